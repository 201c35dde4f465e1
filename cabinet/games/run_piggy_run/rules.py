"""How a game of Run Piggy Run moves on.

Invariant: until the call window ends, no time and no draw of luck depends on whether there is a match.
"""

from cabinet.games import letters as spelling
from cabinet.games import showdown as showdowns
from cabinet.games.chance import Chance
from cabinet.games.deck import (
    COPIES,
    KINDS,
    Cards,
    clockwise_from,
    deal,
    left_of,
    matched_kinds,
    pass_cards,
    right_of,
)
from cabinet.games.events import CardsShown, Chant, Dealt, GameOver, LapRun, Piggy
from cabinet.games.inputs import RuleInput, Shown
from cabinet.games.race import Race
from cabinet.games.rulings import MOST_PASSES
from cabinet.games.run_piggy_run.state import Beat, Lap, Over, State, Step
from cabinet.games.setup import Setup
from cabinet.games.showdown import Showdown
from cabinet.support.errors import CabinetError
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.units import NEVER


def start(setup: Setup, now_ns: int) -> Step:
    seats = setup.seats
    wanted = {kind for top in setup.tops.values() for kind in top if kind in KINDS}
    if len(wanted) > len(seats):
        raise CabinetError(f"piles: {len(seats)} players use {len(seats)} kinds of card, not {len(wanted)}.")
    kinds = sorted(KINDS, key=lambda kind: kind not in wanted)[: len(seats)]
    hands = deal(kinds * COPIES, seats, seats[-1], Chance(setup.seed, "deal", 1), setup.tops)
    state = State(
        setup, Beat("deal", now_ns, setup.times.deal, now_ns), seats[-1], dict.fromkeys(seats, 0), hands, {}
    )
    return state, [Dealt(now_ns, state.dealer)]


def deadline(state: State) -> int:
    match state.phase:
        case Beat(seen_ns=int(seen_ns), length_ns=length_ns):
            return seen_ns + length_ns
        case Showdown() as showdown:
            return showdowns.deadline(showdown, state.setup.times)
        case Lap(since_ns=since_ns):
            return since_ns + state.setup.times.lap_step
        case _:
            return NEVER


def cue(state: State) -> int | None:
    match state.phase:
        case Beat(seen_ns=None, cue_ns=cue_ns):
            return cue_ns
        case Showdown() as showdown:
            return showdowns.cue(showdown)
        case _:
            return None


def step(state: State, item: RuleInput | None) -> Step:
    if item is None:
        return _expire(state, deadline(state))
    if item.cue_ns != cue(state) if isinstance(item, Shown) else item.seat not in state.hands:
        return state, []
    match state.phase, item:
        case Showdown() as showdown, _:
            showdown, events = showdowns.step(showdown, item)
            return replace(state, phase=showdown), events
        case Beat() as beat, Shown(time_ns):
            state = replace(state, phase=replace(beat, seen_ns=time_ns))
            if beat.stage == "up":
                return replace(state, shown_ns=time_ns), [CardsShown(time_ns, dict(state.hands))]
            return state, [Chant(time_ns)] if beat.stage == "chant" else []
        case Beat(stage="up" | "wait"), Press(button="slap") as slap:
            return _call(state, slap), []
        # Until the slide has been seen, the players still think that they are choosing.
        case Beat(stage="up" | "chant") | Beat(stage="down", seen_ns=None), Press(seat=seat):
            return replace(state, markers={**state.markers, seat: (state.markers[seat] + 1) % COPIES}), []
        case Lap() as lap, Press(button="slap") as slap:
            return _run(state, lap, slap)
        case _:
            return state, []


def resume(state: State, now_ns: int) -> Step:
    match state.phase:
        case Over():
            return state, []
        case Lap() | Showdown(decided=True):
            return _expire(state, now_ns)
        case _:
            return _deal_again(state, now_ns)


def _expire(state: State, now_ns: int) -> Step:
    seats, times = state.setup.seats, state.setup.times
    match state.phase:
        case Beat(stage="deal"):
            return _turn_up(state, now_ns), []
        case Beat(stage="up") if _holders(state):
            return replace(state, phase=Beat("wait", now_ns, times.uncalled - times.up, now_ns)), []
        case Beat(stage="up") if state.passes < MOST_PASSES:
            chant_ns = times.chant if _assisted(state.setup) else times.chant_unassisted
            return replace(state, phase=Beat("chant", now_ns, chant_ns, None)), []
        case Beat(stage="up" | "wait"):
            return replace(state, phase=Beat("stuck", now_ns, times.pig_out, now_ns)), []
        case Beat(stage="chant"):
            return replace(state, phase=Beat("down", now_ns, times.slide, None)), []
        case Beat(stage="down"):
            hands = pass_cards(state.hands, state.markers, {seat: right_of(seat, seats) for seat in seats})
            return _turn_up(replace(state, hands=hands, passes=state.passes + 1), now_ns), []
        case Showdown(decided=False) as showdown:
            return _judge(state, showdown, now_ns)
        case Showdown() if state.piggies:
            lap = Lap(tuple(clockwise_from(state.piggies[0], seats)), now_ns, now_ns)
            return replace(state, phase=lap), [Piggy(now_ns, state.piggies)]
        case Lap():
            return _end(state, now_ns, lap_ns=None)
        case _:
            return _deal_again(state, now_ns)


def _deal_again(state: State, now_ns: int) -> Step:
    setup, deals = state.setup, state.deals + 1
    dealer = left_of(state.dealer, setup.seats)
    deck = [card for hand in state.hands.values() for card in hand]
    hands = deal(deck, setup.seats, dealer, Chance(setup.seed, "deal", deals), {})
    phase = Beat("deal", now_ns, setup.times.deal, now_ns)
    return State(setup, phase, dealer, state.letters, hands, markers={}, deals=deals), [Dealt(now_ns, dealer)]


def least_held(hand: Cards) -> list[int]:
    """The places of the cards that a sensible player would pass."""
    fewest = min(map(hand.count, hand))
    return [place for place, kind in enumerate(hand) if hand.count(kind) == fewest]


def _assisted(setup: Setup) -> bool:
    return setup.options.length == "quick" if setup.options.assist is None else setup.options.assist


def _turn_up(state: State, now_ns: int) -> State:
    markers = state.markers  # Unassisted, it stays put, which is where the card received now lies.
    if _assisted(state.setup) or not markers:
        chance = Chance(state.setup.seed, "markers", state.deals, state.passes)
        markers = {}
        for seat, hand in state.hands.items():
            places = least_held(hand) if _assisted(state.setup) else range(COPIES)
            markers[seat] = places[chance.below(len(places))]
    return replace(state, phase=Beat("up", now_ns, state.setup.times.up, None), markers=markers, shown_ns=None)


def _holders(state: State) -> tuple[int, ...]:
    return tuple(seat for seat, hand in state.hands.items() if matched_kinds(hand, COPIES))


def _call(state: State, slap: Press) -> State:
    seats, holders = state.setup.seats, _holders(state)
    callers = seats if holders and state.setup.options.hands == "open" else holders
    race = Race(seats, state.shown_ns, NEVER, callers, (slap,), state.setup.handicaps)
    showdown = Showdown(race, spelling.on_last_letter(state.letters, seats, state.word), slap.time_ns)
    return replace(state, phase=showdown, markers={})


def _judge(state: State, showdown: Showdown, now_ns: int) -> Step:
    chance = Chance(state.setup.seed, "signal", state.deals, showdown.slap_offs)
    showdown, events = showdowns.expire(showdown, now_ns, state.setup.times, chance)
    losers = showdown.result.losers if showdown.result else ()
    letters, given = spelling.give(state.letters, losers, state.word, now_ns)
    return replace(state, phase=showdown, letters=letters), events + given


def _run(state: State, lap: Lap, slap: Press) -> Step:
    if lap.pads == (slap.seat,):
        return _end(state, slap.time_ns, lap_ns=slap.time_ns - lap.started_ns)
    if slap.seat == lap.pads[0]:
        return replace(state, phase=Lap(lap.pads[1:], lap.started_ns, slap.time_ns)), []
    return _end(state, slap.time_ns, lap_ns=None) if slap.seat == lap.pads[-1] else (state, [])


def _end(state: State, now_ns: int, lap_ns: int | None) -> Step:
    over = GameOver(now_ns, state.winners)
    return replace(state, phase=Over(now_ns, lap_ns)), [over] if lap_ns is None else [LapRun(now_ns, lap_ns), over]
