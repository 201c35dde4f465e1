"""What a game's rules provide: a few pure functions over a frozen state that has a `setup` field."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from cabinet.games.deck import WOLF, matched_kinds
from cabinet.games.events import CardsShown, Event
from cabinet.games.inputs import Note, RuleInput
from cabinet.games.setup import Setup
from cabinet.games.view import View
from cabinet.support.structs import Struct

S = TypeVar("S")


class Matches(NamedTuple):
    """What there is to call in one showing."""

    callers: Collection[int] = ()
    kinds: frozenset[int] = frozenset()


def matches_in_hands(setup: Setup, shown: CardsShown, alike: int = 2) -> Matches:
    if any(WOLF in hand for hand in shown.cards.values()):
        return Matches()
    held = {seat: matched_kinds(hand, alike) for seat, hand in shown.cards.items()}
    callers = [seat for seat in held if held[seat] or setup.options.hands == "open"]
    return Matches(callers, frozenset().union(*held.values()))


class Rules(Struct, Generic[S], frozen=True, kw_only=True):
    start: Callable[[Setup, int], tuple[S, list[Event]]]
    """Deals the game at that time."""
    step: Callable[[S, RuleInput | None], tuple[S, list[Event]]]
    """Takes one input, or acts on the deadline when given None. Inputs come in time order."""
    resume: Callable[[S, int], tuple[S, list[Event]]]
    """Goes on after a pause. A round that was not settled is void, and costs nobody anything."""
    deadline: Callable[[S], int]
    """When the game next moves on by itself."""
    cue: Callable[[S], int | None]
    """The time of a change that the game is waiting to have `Shown` on the screen, if any."""
    view: Callable[[S, int | None], View[Any]]
    """What a seat may see, or what the shared screen may see when given None."""
    cards: Callable[[S], dict[str, list[int]]]
    """Every card, once, by where it lies."""
    scores: Callable[[S], Mapping[int, int]]
    """Each seat's score, where higher is better. It decides the places below the winner."""
    note: Callable[[S, Note], S]
    """Takes news from the table: a held button, a stand-in, or the end of a heat's time."""
    matches: Callable[[Setup, CardsShown], Matches] = lambda setup, shown: Matches()
    """The matches in a showing. People who let several go by are asked whether they are still there."""
    point_ns: int = 0
    """The handicap for each point of lead in `scores`, at a table that has asked for handicaps."""
    tip: Callable[[Event, View[Any]], str] = lambda event, view: ""
    """The name of a rule that this event teaches. Its words are `tip.NAME`."""
    up_ns: Callable[[View[Any]], int] = lambda view: 0
    """How long this showing lasts, if the cards then go face down. A phone uses it to cover its cards on time."""
