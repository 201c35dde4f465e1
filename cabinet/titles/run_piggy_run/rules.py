"""How a game of Run Piggy Run moves on.

Invariant: until the call window ends, no time and no draw of luck depends on whether there is a match.
"""

from functools import partial

from cabinet.games import letters as spelling
from cabinet.games import showdown as showdowns
from cabinet.games.chance import Chance
from cabinet.games.deck import COPIES, KINDS, clockwise_from, deal, left_of
from cabinet.games.events import CardsShown, Chant, Dealt, Event, GameOver, LapRun, Piggy, SwapCalled
from cabinet.games.inputs import RuleInput, Shown
from cabinet.games.letters import Tally
from cabinet.games.race import Race
from cabinet.games.rules import Rules, matches_in_hands
from cabinet.games.rulings import MOST_PASSES
from cabinet.games.setup import Setup
from cabinet.games.showdown import Showdown
from cabinet.support.errors import CabinetError
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, NEVER
from cabinet.titles.run_piggy_run import extras, views
from cabinet.titles.run_piggy_run.passing import arrow_moved, holders, passed, with_arrows, with_early_passes
from cabinet.titles.run_piggy_run.state import Beat, Lap, Over, State, Step, cards, word_for


def start(setup: Setup, now_ns: int) -> Step:
    seats = setup.seats
    wanted = {kind for top in setup.tops.values() for kind in top if kind in KINDS}
    if len(wanted) > len(seats):
        raise CabinetError(f"piles: {len(seats)} players use {len(seats)} kinds of card, not {len(wanted)}.")
    kinds = sorted(KINDS, key=lambda kind: kind not in wanted)[: len(seats)]
    hands = deal(kinds * COPIES, seats, seats[-1], Chance(setup.seed, "deal", 1), setup.tops)
    phase, tally = Beat("deal", now_ns, setup.times.deal, now_ns), Tally.at_start(setup, word_for(setup))
    state = State(setup=setup, phase=phase, dealer=seats[-1], tally=tally, hands=hands, markers={})
    return with_early_passes(state), [Dealt(now_ns, state.dealer)]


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
        case Beat(stage="down"), Press(button="slap") if state.live_chant:
            return state, []
        # Until the slide has been seen, the players still think that they are choosing.
        case Beat(stage="up" | "chant") | Beat(stage="down", seen_ns=None), Press() as press:
            return arrow_moved(state, press), []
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
        case Showdown() as showdown if state.setup.rulings.hosting and (
            again := showdowns.after_pause(showdown, now_ns)
        ):
            return replace(state, phase=again), []
        case _:
            return _deal_again(state, now_ns)


def _expire(state: State, now_ns: int) -> Step:
    times = state.setup.times
    match state.phase:
        case Beat(stage="deal"):
            return _turn_up(state, now_ns), []
        case Beat(stage="up") if holders(state):
            return replace(state, phase=Beat("wait", now_ns, times.uncalled - times.up, now_ns)), []
        case Beat(stage="up") if state.hosting.time_up:
            return _finish(state, now_ns)
        case Beat(stage="up") if state.passes < MOST_PASSES and state.live_chant:
            return replace(state, phase=Beat("down", now_ns, times.slide, None)), [Chant(now_ns)]
        case Beat(stage="up") if state.passes < MOST_PASSES:
            chant_ns = times.chant if state.assisted else times.chant_unassisted
            return replace(state, phase=Beat("chant", now_ns, chant_ns, None)), []
        case Beat(stage="up" | "wait"):
            return replace(state, phase=Beat("stuck", now_ns, times.pig_out, now_ns)), []
        case Beat(stage="chant"):
            return replace(state, phase=Beat("down", now_ns, times.slide, None)), []
        case Beat(stage="down"):
            return _turn_up(passed(state), now_ns), []
        case Showdown(decided=False) as showdown:
            return _judge(state, showdown, now_ns)
        case Showdown(for_the_win=True) as showdown:
            return _finish(replace(state, best=state.hosting.with_partners(state.setup, showdown.saved)), now_ns)
        case Lap():
            return _end(state, now_ns, lap_ns=None)
        case _:
            return _deal_again(state, now_ns)


def _deal_again(state: State, now_ns: int) -> Step:
    if state.piggies or state.hosting.time_up:
        return _finish(state, now_ns)
    setup, deals = state.setup, state.deals + 1
    if state.tally.swap_due(setup):
        swap = Beat("swap", now_ns, setup.times.swap, now_ns)
        return replace(state, phase=swap, tally=replace(state.tally, races=0), markers={}), [SwapCalled(now_ns)]
    dealer = left_of(state.dealer, setup.seats)
    deck = [card for hand in state.hands.values() for card in hand]
    hands = deal(deck, setup.seats, dealer, Chance(setup.seed, "deal", deals), {})
    phase = Beat("deal", now_ns, setup.times.deal, now_ns)
    dealt = replace(
        state, phase=phase, dealer=dealer, hands=hands, markers={}, shown_ns=None, deals=deals, passes=0
    )
    return with_early_passes(dealt), [Dealt(now_ns, dealer)]


def _turn_up(state: State, now_ns: int) -> State:
    return replace(with_arrows(state), phase=Beat("up", now_ns, state.setup.times.up, None), shown_ns=None)


def _finish(state: State, now_ns: int) -> Step:
    """The best player is found first, where there is to be one. Then the Piggy runs."""
    setup = state.setup
    if setup.one_winner and not state.best:
        best = spelling.leaders(state.tally, setup, state.hosting, state.winners)
        if not setup.is_one_side(best):
            return replace(state, phase=showdowns.play_off(best, setup, now_ns), markers={}), []
        state = replace(state, best=best)
    if not state.runners:
        return _end(state, now_ns, lap_ns=None)
    lap = Lap(tuple(clockwise_from(state.runners[0], setup.seats)), now_ns, now_ns)
    return replace(state, phase=lap), [Piggy(now_ns, state.runners)]


def _call(state: State, slap: Press) -> State:
    seats, holding = state.setup.seats, holders(state)
    callers = seats if holding and state.setup.options.hands == "open" else holding
    race = Race(seats, state.shown_ns, NEVER, callers, (slap,), state.setup.handicaps)
    showdown = Showdown(race, state.tally.on_last_letter(seats), slap.time_ns)
    return replace(state, phase=showdown, markers={}, tally=state.tally.for_new_race())


def _judge(state: State, showdown: Showdown, now_ns: int) -> Step:
    chance = Chance(state.setup.seed, "signal", state.deals, showdown.slap_offs)
    setup, tally = state.setup, state.tally
    showdown, events = showdowns.expire(showdown, now_ns, setup, chance)
    if (result := showdown.result) and not showdown.for_the_win:
        won: list[Event] = []
        if not showdown.slap_offs:
            tally, won = spelling.reward_first(tally, setup, result, now_ns)
        spared = state.hosting.spared(setup)
        extra = spelling.extra_losers(setup, result)
        tally, given = spelling.give(tally, setup, result.losers, now_ns, extra=extra, spared=spared)
        events += won + given
    return replace(state, phase=showdown, tally=tally), events


def _run(state: State, lap: Lap, slap: Press) -> Step:
    if lap.pads == (slap.seat,):
        return _end(state, slap.time_ns, lap_ns=slap.time_ns - lap.started_ns)
    if slap.seat == lap.pads[0]:
        return replace(state, phase=Lap(lap.pads[1:], lap.started_ns, slap.time_ns)), []
    return _end(state, slap.time_ns, lap_ns=None) if slap.seat == lap.pads[-1] else (state, [])


def _end(state: State, now_ns: int, lap_ns: int | None) -> Step:
    over = GameOver(now_ns, state.winners)
    return replace(state, phase=Over(now_ns, lap_ns)), [over] if lap_ns is None else [LapRun(now_ns, lap_ns), over]


RULES = Rules(
    start=start,
    step=step,
    resume=resume,
    deadline=deadline,
    cue=cue,
    view=views.view,
    cards=cards,
    scores=extras.scores,
    note=extras.take_note,
    matches=partial(matches_in_hands, alike=COPIES),
    point_ns=60 * MS,
    tip=extras.tip,
)
