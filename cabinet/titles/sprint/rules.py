"""One minute of spotting pairs. Each pair found brings more cards and less time.

Invariant: until a slap, no time depends on whether there is a pair, and a guess loses more than it wins.
"""

from typing import Literal

from cabinet.games.chance import Chance
from cabinet.games.deck import KINDS, Cards, matched_kinds
from cabinet.games.events import CardsShown, Dealt, Event, GameOver
from cabinet.games.inputs import Note, RuleInput, Shown, TimeUp
from cabinet.games.rules import Rules
from cabinet.games.rulings import SPRINT
from cabinet.games.setup import Setup
from cabinet.games.solo import SoloScore, Spotted
from cabinet.games.view import SeatView, View
from cabinet.support.structs import Struct, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import NEVER


class State(Struct, frozen=True):
    setup: Setup
    stage: Literal["deal", "up", "hit", "slip", "over"]
    since_ns: int
    hand: Cards = ()
    shown_ns: int | None = None
    showings: int = 0
    just_missed: bool = False
    time_up: bool = False
    score: SoloScore = SoloScore()


Step = tuple[State, list[Event]]


def start(setup: Setup, now_ns: int) -> Step:
    return State(setup, "deal", now_ns), [Dealt(now_ns, setup.seats[0])]


def resume(state: State, now_ns: int) -> Step:
    return state if state.stage == "over" else replace(state, stage="deal", since_ns=now_ns, hand=()), []


def deadline(state: State) -> int:
    if state.stage == "up":
        return NEVER if state.shown_ns is None else state.shown_ns + _up_ns(state)
    return state.since_ns + {"deal": SPRINT.deal, "hit": SPRINT.hit, "slip": SPRINT.slip}.get(state.stage, NEVER)


def cue(state: State) -> int | None:
    return state.since_ns if state.stage == "up" and state.shown_ns is None else None


def step(state: State, item: RuleInput | None) -> Step:
    if item is None:
        return _turn_up(state, deadline(state))
    if isinstance(item, Shown) and item.cue_ns == cue(state):
        return replace(state, shown_ns=item.time_ns), [CardsShown(item.time_ns, {state.setup.seats[0]: state.hand})]
    if isinstance(item, Press) and item.button == "slap" and state.stage == "up":
        return _slap(state, item)
    return state, []


def view(state: State, viewer: int | None) -> View[SoloScore]:
    seats = dict.fromkeys(state.setup.seats, SeatView(hand_size=len(state.hand), hand=state.hand))
    winners = state.setup.seats if state.stage == "over" else ()
    return View(state.stage, state.since_ns, seats, state.score, winners=winners)


def cards(state: State) -> dict[str, list[int]]:
    return {f"hand:{state.setup.seats[0]}": list(state.hand)}


def _up_ns(state: State) -> int:
    """The same at every pace, so that scores can be compared."""
    return max(SPRINT.up_least, SPRINT.up_first - SPRINT.up_step * state.score.hits)


def _turn_up(state: State, now_ns: int) -> Step:
    missed = state.stage == "up" and bool(matched_kinds(state.hand))
    state = replace(state, since_ns=now_ns, score=replace(state.score, missed=state.score.missed + missed))
    if state.time_up or state.showings == SPRINT.most_showings:
        return replace(state, stage="over", hand=()), [GameOver(now_ns, state.setup.seats)]
    chance = Chance(state.setup.seed, "sprint", state.showings)
    hand = chance.shuffled(KINDS)[: min(SPRINT.most_cards, SPRINT.first_cards + state.score.hits // 2)]
    if chance.below(SPRINT.showings_a_pair) == 0:
        hand = chance.shuffled([*hand[1:], hand[1]])
    return replace(
        state, stage="up", hand=tuple(hand), shown_ns=None, showings=state.showings + 1, just_missed=missed
    ), []


def _slap(state: State, slap: Press) -> Step:
    score, worth = state.score, SPRINT.points_a_card * len(state.hand)
    taken_ns = 0 if state.shown_ns is None else slap.time_ns - state.shown_ns
    if matched_kinds(state.hand) and taken_ns >= SPRINT.quickest:
        gain = worth + worth * (_up_ns(state) - taken_ns) // _up_ns(state)
        state = replace(state, stage="hit", score=replace(score, hits=score.hits + 1))
    elif state.just_missed and taken_ns < SPRINT.late:
        return replace(state, just_missed=False), []
    else:
        gain = -min(score.points, 2 * worth)
        state = replace(state, stage="slip", score=replace(score, slips=score.slips + 1))
    score = replace(state.score, points=score.points + gain, gain=gain)
    return replace(state, since_ns=slap.time_ns, score=score), [Spotted(slap.time_ns, gain)]


def _note(state: State, note: Note) -> State:
    return replace(state, time_up=True) if isinstance(note, TimeUp) else state


RULES = Rules(
    start=start,
    step=step,
    resume=resume,
    deadline=deadline,
    cue=cue,
    view=view,
    cards=cards,
    scores=lambda state: dict.fromkeys(state.setup.seats, state.score.points),
    note=_note,
)
