"""The smallest whole game: two cards turn up, and the first to slap at a pair scores. Three points win."""

from cabinet.games.chance import Chance
from cabinet.games.events import CardsShown, Dealt, GameOver
from cabinet.games.inputs import Shown, TimeUp
from cabinet.games.rules import Rules
from cabinet.games.setup import Setup
from cabinet.games.view import SeatView, View
from cabinet.support.structs import Struct, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import NEVER


class State(Struct, frozen=True):
    setup: Setup
    stage: str
    since_ns: int
    points: dict[int, int]
    hand: tuple[int, ...] = ()
    shown_ns: int | None = None
    showings: int = 0
    time_up: bool = False
    winners: tuple[int, ...] = ()


def start(setup, now_ns):
    return State(setup, "deal", now_ns, dict.fromkeys(setup.seats, 0)), [Dealt(now_ns, setup.seats[-1])]


def resume(state, now_ns):
    return state if state.winners else replace(state, stage="deal", since_ns=now_ns, hand=()), []


def deadline(state):
    if state.stage == "deal":
        return state.since_ns + state.setup.times.deal
    return NEVER if state.winners or state.shown_ns is None else state.shown_ns + state.setup.times.up


def cue(state):
    return state.since_ns if state.stage == "up" and state.shown_ns is None else None


def step(state, item):
    if item is None:
        return _turn_up(state, deadline(state))
    if isinstance(item, Shown) and item.cue_ns == cue(state):
        shown = CardsShown(item.time_ns, dict.fromkeys(state.setup.seats, state.hand))
        return replace(state, shown_ns=item.time_ns), [shown]
    if isinstance(item, Press) and item.button == "slap" and state.stage == "up" and item.seat in state.points:
        gain = 1 if state.hand[0] == state.hand[1] else -1
        return resume(
            replace(state, points={**state.points, item.seat: state.points[item.seat] + gain}), item.time_ns
        )
    return state, []


def _turn_up(state, now_ns):
    leader = max(state.points, key=state.points.get)
    if state.time_up or state.points[leader] == 3:
        return replace(state, stage="over", since_ns=now_ns, winners=(leader,)), [GameOver(now_ns, (leader,))]
    chance = Chance(state.setup.seed, "toy", state.showings)
    hand = (chance.below(3), chance.below(3))
    return replace(state, stage="up", since_ns=now_ns, hand=hand, shown_ns=None, showings=state.showings + 1), []


def view(state, viewer):
    seats = {seat: SeatView(pile=points) for seat, points in state.points.items()}
    return View(state.stage, state.since_ns, seats, state.hand, winners=state.winners)


def cards(state):
    return {"middle": list(state.hand)}


RULES = Rules(
    start=start,
    step=step,
    resume=resume,
    deadline=deadline,
    cue=cue,
    view=view,
    cards=cards,
    scores=lambda state: state.points,
    note=lambda state, note: replace(state, time_up=state.time_up or isinstance(note, TimeUp)),
)
