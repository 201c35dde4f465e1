"""From a call in Pigasus to its letters."""

from cabinet.games import letters as spelling
from cabinet.games import showdown as showdowns
from cabinet.games.chance import Chance
from cabinet.games.deck import matched_kinds
from cabinet.games.events import Challenged, Event, GameOver, Out
from cabinet.games.pigasus.challenge import Challenge
from cabinet.games.pigasus.state import WORD, Beat, Over, State, Step
from cabinet.games.race import Race, false_call
from cabinet.games.showdown import Showdown
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.units import NEVER


def call(state: State, beat: Beat, slap: Press, began_ns: int) -> State:
    """A sign is in time if it was begun in time."""
    hidden_ns = NEVER if beat.face_up or beat.seen_ns is None else beat.seen_ns + state.times.grace
    if began_ns < hidden_ns:
        if beat.move == "open":
            return state  # The grace time of a new round: there are no hands yet to be wrong about.
        hidden_ns = max(hidden_ns, slap.time_ns + 1)
    seats = state.seats_in
    callers = seats if state.setup.options.bluff else _backed_by_a_match(state)
    race = Race(seats, state.shown_ns, hidden_ns, callers, (slap,), state.setup.handicaps)
    showdown = Showdown(race, spelling.on_last_letter(state.letters, seats, WORD), slap.time_ns)
    return replace(state, phase=showdown, markers={})


def judge(state: State, showdown: Showdown, now_ns: int) -> Step:
    chance = Chance(state.setup.seed, "signal", state.beats, showdown.slap_offs)
    showdown, events = showdowns.expire(showdown, now_ns, state.times, chance)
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
    holders = tuple(seat for seat, hand in state.hands.items() if matched_kinds(hand))
    return state.seats_in if holders and state.setup.options.hands == "open" else holders


def _settle(state: State, showdown: Showdown, now_ns: int) -> Step:
    """Give the race's letters if it has losers yet, and then a wrong challenger's."""
    state = replace(state, phase=showdown)
    if showdown.result is None or not showdown.result.losers:
        return state, []
    state, events = _give_letters(state.with_hands_penned(), showdown, showdown.result.losers, now_ns)
    if not state.challenger_owes or isinstance(state.phase, Over):
        return state, events
    owing = tuple(seat for seat in state.challengers if seat in state.piles)
    state = replace(state, challenger_owes=False)
    if owing == spelling.on_last_letter(state.letters, state.seats_in, WORD) != ():
        return replace(state, phase=showdowns.save_one(owing, state.setup, now_ns)), events
    state, more = _give_letters(state, showdown, owing, now_ns)
    return state, events + more


def _give_letters(state: State, showdown: Showdown, seats: tuple[int, ...], now_ns: int) -> Step:
    letters, given = spelling.give(state.letters, seats, WORD, now_ns)
    out = [seat for seat in seats if letters[seat] == len(WORD)]
    events: list[Event] = [*given, *(Out(now_ns, seat) for seat in out)]
    pen = tuple(card for seat in out for card in state.piles[seat]) + state.pen
    piles = {seat: pile for seat, pile in state.piles.items() if seat not in out}
    state = replace(state, letters=letters, piles=piles, hands=dict.fromkeys(piles, ()), pen=pen)
    if out and (state.setup.options.length == "quick" or len(piles) == 1):
        winners = tuple(seat for seat in piles if letters[seat] == min(letters.values()))
        return replace(state, phase=Over(winners, showdown)), [*events, GameOver(now_ns, winners)]
    return state, events
