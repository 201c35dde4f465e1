"""From a call in Pigasus to its letters."""

from collections.abc import Collection

from cabinet.games import letters as spelling
from cabinet.games import showdown as showdowns
from cabinet.games.chance import Chance
from cabinet.games.deck import matched_kinds
from cabinet.games.events import Challenged, Event, GameOver, Out
from cabinet.games.race import Race, Result, false_call
from cabinet.games.showdown import Showdown
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.units import NEVER
from cabinet.titles.pigasus.challenge import Challenge
from cabinet.titles.pigasus.state import WORD, Beat, Over, State, Step


def call(state: State, beat: Beat, slap: Press, began_ns: int) -> State:
    """A sign is in time if it was begun in time."""
    times, late_calls = state.times, state.setup.rulings.late_calls
    callable_down = late_calls and beat.move != "open"
    hidden_ns = NEVER if beat.face_up or callable_down or beat.seen_ns is None else beat.seen_ns + times.grace
    if began_ns < hidden_ns:
        if beat.move == "open":
            return state  # The grace time of a new round: there are no hands yet to be wrong about.
        hidden_ns = max(hidden_ns, slap.time_ns + 1)
    seats = state.seats_in
    callers = seats if state.setup.options.bluff and not state.wolf else _backed_by_a_match(state)
    race = Race(seats, state.shown_ns, hidden_ns, callers, (slap,), state.setup.handicaps)
    if late_calls and beat.face_up and state.missed_match and _answers_the_last_showing(state, race, began_ns):
        return replace(state, hosting=state.hosting.after_call(times, late=True), missed_match=False)
    if not false_call(race) and slap.seat in _backed_by_a_match(state):
        state = replace(state, hosting=state.hosting.after_call(times, late=not beat.face_up))
    showdown = Showdown(race, state.tally.on_last_letter(seats), slap.time_ns)
    return replace(state, phase=showdown, markers={}, tally=state.tally.for_new_race())


def _answers_the_last_showing(state: State, race: Race, began_ns: int) -> bool:
    """Whether the hand was already on its way to the match before. It is then only late, and costs nothing."""
    return bool(false_call(race)) and (state.shown_ns is None or began_ns < state.shown_ns + state.times.grace)


def finish(state: State, showdown: Showdown | None, now_ns: int) -> Step:
    """The game is ending, and `showdown`, if any, has just been decided."""
    winners = leaders(state)
    if state.setup.is_one_side(winners) or not state.setup.one_winner:
        return replace(state, phase=Over(winners, showdown, now_ns)), [GameOver(now_ns, winners)]
    if showdown:
        return state, []  # The slap-off for the win comes once this verdict has been seen.
    return replace(
        state.with_hands_penned(), phase=showdowns.play_off(winners, state.setup, now_ns), markers={}
    ), []


def leaders(state: State) -> tuple[int, ...]:
    return spelling.leaders(state.tally, state.setup, state.hosting, state.seats_in)


def judge(state: State, showdown: Showdown, now_ns: int) -> Step:
    chance = Chance(state.setup.seed, "signal", state.beats, showdown.slap_offs)
    showdown, events = showdowns.expire(showdown, now_ns, state.setup, chance)
    if state.setup.options.bluff and not showdown.slap_offs and not false_call(showdown.race):
        return replace(state, phase=Challenge(showdown, now_ns)), events
    state, letters = _settle(state, showdown, now_ns)
    return state, events + letters


def close_challenge(state: State, challenge: Challenge, now_ns: int) -> Step:
    showdown, challengers = replace(challenge.showdown, since_ns=now_ns), challenge.challengers
    if not challengers:  # The order has been on show all through the window.
        showdown = replace(showdown, verdict_ns=showdown.verdict_ns // 2)
    caught = bool(challengers) and set(challenge.callers).isdisjoint(_backed_by_a_match(state))
    if caught and showdown.result is not None:
        result = replace(showdown.result, outcome="bluff", losers=challenge.callers, slap_off=())
        showdown = replace(showdown, result=result)
    state = replace(state, challengers=challengers, challenger_owes=bool(challengers) and not caught)
    state, events = _settle(state, showdown, now_ns)
    return state, [Challenged(now_ns, challengers, caught), *events] if challengers else events


def _backed_by_a_match(state: State) -> tuple[int, ...]:
    if state.wolf:
        return ()
    holders = tuple(seat for seat, hand in state.hands.items() if matched_kinds(hand))
    return state.seats_in if holders and state.setup.options.hands == "open" else holders


def _settle(state: State, showdown: Showdown, now_ns: int) -> Step:
    """Give the race's letters if it has losers yet, and then a wrong challenger's."""
    state, result, setup = replace(state, phase=showdown), showdown.result, state.setup
    events: list[Event] = []
    if result and not showdown.slap_offs:
        tally, events = spelling.reward_first(state.tally, setup, result, now_ns)
        state = replace(state, tally=tally)
    if result is None or not result.losers:
        return state.with_hands_penned() if showdown.decided else state, events
    if showdown.for_the_win:
        winners = state.hosting.with_partners(setup, showdown.saved)
        return replace(state, phase=Over(winners, showdown)), [GameOver(now_ns, winners)]
    extra = result.losers if _golden_race(state, result) else spelling.extra_losers(setup, result)
    state, given = _give_letters(state.with_hands_penned(), showdown, result.losers, now_ns, extra)
    events += given
    if not state.challenger_owes or state.ending:
        return state, events
    owing = tuple(seat for seat in state.challengers if seat in state.piles)
    state = replace(state, challenger_owes=False)
    if owing == state.tally.on_last_letter(state.seats_in) != ():
        return replace(state, phase=showdowns.save_one(owing, state.setup, now_ns)), events
    state, more = _give_letters(state, showdown, owing, now_ns)
    return state, events + more


def _golden_race(state: State, result: Result) -> bool:
    paired = (kind for hand in state.seen_hands.values() for kind in matched_kinds(hand))
    return result.outcome in ("last", "no_slap") and any(kind in state.golden for kind in paired)


def _spared(state: State) -> Collection[int]:
    """A stand-in neither ends the game for the others, nor wins a final by outlasting them."""
    if state.setup.lives:
        present = set(state.seats_in) - state.hosting.away
        return present if len(present) == 1 else ()
    return state.hosting.spared(state.setup) if state.ends_at_first_out else ()


def _give_letters(
    state: State, showdown: Showdown, seats: tuple[int, ...], now_ns: int, extra: tuple[int, ...] = ()
) -> Step:
    tally, given = spelling.give(state.tally, state.setup, seats, now_ns, extra=extra, spared=_spared(state))
    out = [seat for seat in seats if tally.letters[seat] == len(WORD)]
    events: list[Event] = [*given, *(Out(now_ns, seat) for seat in out)]
    pen = tuple(card for seat in out for card in state.piles[seat]) + state.pen
    piles = {seat: pile for seat, pile in state.piles.items() if seat not in out}
    state = replace(state, tally=tally, piles=piles, hands=dict.fromkeys(piles, ()), pen=pen)
    state, ending = finish(state, showdown, now_ns) if state.ending else (state, [])
    return state, events + ending
