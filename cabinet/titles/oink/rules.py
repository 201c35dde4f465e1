"""How a game of Oink moves on.

Invariant: until somebody slaps, no time depends on whether there is a match.
"""

from cabinet.games import showdown as showdowns
from cabinet.games.chance import Chance
from cabinet.games.deck import DECK, KINDS, deal, left_of
from cabinet.games.events import Dealt, Flipped, GameOver, Shuffled, SwapCalled
from cabinet.games.inputs import RuleInput, Shown
from cabinet.games.rules import Rules
from cabinet.games.rulings import DRY_FLIPS, RACES_A_TURN
from cabinet.games.setup import Setup
from cabinet.games.showdown import Showdown
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, NEVER
from cabinet.titles.oink import calls, extras, views
from cabinet.titles.oink.piles import Piles, flip, matches, shuffle_each
from cabinet.titles.oink.state import Flipping, Over, State, Step, Swapping, cards


def start(setup: Setup, now_ns: int) -> Step:
    seats = setup.seats
    kinds = setup.rulings.oink_kinds_for_two if len(seats) == 2 and not setup.tops else len(KINDS)
    deck = [place % kinds for place in range(len(DECK))]
    piles = Piles(deal(deck, seats, seats[-1], Chance(setup.seed, "deal", 1), setup.tops), dict.fromkeys(seats, ()))
    phase = Flipping(now_ns, now_ns + setup.times.deal + setup.times.down_least)
    state = State(setup, phase, piles, flippers=seats[-1:], callers=seats, shields=setup.shields)
    return state, [Dealt(now_ns, seats[-1])]


def deadline(state: State) -> int:
    match state.phase:
        case Flipping() as phase:
            if phase.calls:
                return calls.closes_ns(state, phase)
            return min([phase.next_flip_ns, *(max(wrong.due_ns, phase.since_ns) for wrong in state.owing)])
        case Swapping(since_ns):
            return since_ns + state.setup.times.swap
        case Showdown() as showdown:
            return showdowns.deadline(showdown, state.setup.times)
        case _:
            return NEVER


def cue(state: State) -> int | None:
    match state.phase:
        case Flipping(cue_ns=cue_ns):
            return cue_ns
        case Showdown() as showdown:
            return showdowns.cue(showdown)
        case _:
            return None


def step(state: State, item: RuleInput | None) -> Step:
    if item is None:
        return _expire(state, deadline(state))
    if isinstance(item, Shown) and item.cue_ns != cue(state):
        return state, []
    match state.phase, item:
        case Flipping() as phase, Shown(time_ns):
            return _seen(state, phase, time_ns)
        case Flipping() as phase, Press(button="slap") as press if state.flips and press.seat in state.callers:
            return calls.slap(state, phase, press)
        case Showdown() as showdown, _:
            showdown, events = showdowns.step(showdown, item)
            return replace(state, phase=showdown), events
        case _:
            return state, []


def resume(state: State, now_ns: int) -> Step:
    match state.phase:
        case Flipping() | Swapping():
            state = replace(state, forgiven_ns=now_ns + state.setup.times.late, news=None, owing=())
            return replace(state, phase=Flipping(now_ns, now_ns)), []
        case Showdown(decided=True):
            return _expire(state, now_ns)
        case Showdown(on_last_letter=seats, for_the_win=for_the_win):
            again = showdowns.play_off if for_the_win else showdowns.save_one
            return replace(state, phase=again(seats, state.setup, now_ns)), []
        case _:
            return state, []


def _expire(state: State, now_ns: int) -> Step:
    phase, piles, setup = state.phase, state.piles, state.setup
    if isinstance(phase, Showdown):
        if phase.decided:
            return calls.win(state, min(phase.saved), now_ns)
        showdown, events = showdowns.expire(phase, now_ns, setup, Chance(setup.seed, "signal", phase.slap_offs))
        return replace(state, phase=showdown), events
    if isinstance(phase, Swapping):
        return resume(state, now_ns)
    if isinstance(phase, Flipping) and phase.calls:
        return calls.judge(state, phase, now_ns)
    if isinstance(phase, Flipping) and (due := [wrong for wrong in state.owing if wrong.due_ns <= now_ns]):
        owing = tuple(wrong for wrong in state.owing if wrong is not due[0])
        return calls.penalise(replace(state, owing=owing), phase, due[0], now_ns)
    if state.hosting.time_up or (setup.options.length == "quick" and state.flips == setup.rulings.quick_flips):
        winners = state.hosting.leaders(setup, {seat: piles.count(seat) for seat in setup.seats})
        if len(winners) > 1 and setup.one_winner:
            return replace(state, phase=showdowns.play_off(winners, setup, now_ns)), []
        return replace(state, phase=Over(winners, now_ns)), [GameOver(now_ns, winners)]
    if setup.teams and state.races >= RACES_A_TURN:
        return replace(state, phase=Swapping(now_ns), races=0), [SwapCalled(now_ns)]
    if state.dry_flips == DRY_FLIPS:
        news, rest_ns = Shuffled(now_ns), now_ns + setup.times.deal
        piles = shuffle_each(piles, Chance(setup.seed, "shuffle", state.flips))
        state = replace(state, piles=piles, dry_flips=0, tops_before={}, forgiven_ns=rest_ns, news=news)
        return replace(state, phase=Flipping(now_ns, rest_ns)), [news]
    return _flip(state, now_ns), []


def _flip(state: State, now_ns: int) -> State:
    piles, holders = state.piles, state.piles.holders
    flippers = holders if state.setup.options.speedy else (left_of(state.flippers[-1], holders),)
    chance = Chance(state.setup.seed, "turn over", state.flips)
    for seat in flippers:
        piles = flip(piles, seat, chance)
    return replace(
        state,
        phase=Flipping(now_ns, NEVER, cue_ns=now_ns),
        piles=piles,
        flippers=flippers,
        flips=state.flips + 1,
        dry_flips=0 if matches(piles.tops) else state.dry_flips + 1,
        tops_before=state.piles.tops,
        flippers_before=state.flippers,
    )


def _seen(state: State, phase: Flipping, time_ns: int) -> Step:
    times, piles, before = state.setup.times, state.piles, state.tops_before
    wait_ns = Chance(state.setup.seed, "flip", state.flips).between(times.flip_least, times.flip_most)
    phase = replace(
        phase, next_flip_ns=time_ns + wait_ns + state.hosting.patience_ns // 2, cue_ns=None, shown_ns=time_ns
    )
    pen_was_open = bool(piles.pen) and any(before.get(seat) == piles.pen[0] for seat in state.flippers_before)
    # If the old match still shows, a slap wins it. This matters only if the flip has covered it.
    forgiven_ns = time_ns + times.just_covered if matches(before) or pen_was_open else state.forgiven_ns
    cards = {seat: (kind,) for seat, kind in piles.tops.items()}
    flipper = None if state.setup.options.speedy else state.flippers[0]
    state = replace(state, phase=phase, forgiven_ns=max(forgiven_ns, state.forgiven_ns))
    return state, [Flipped(time_ns, dict(cards), flipper)]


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
    matches=extras.matches,
    point_ns=25 * MS,
    tip=extras.tip,
)
