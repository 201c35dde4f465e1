"""The games there are, a row for each, and what each must provide."""

from collections.abc import Callable, Collection, Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar, cast

from cabinet.games.deck import matched_kinds
from cabinet.games.events import CardsShown, Event
from cabinet.games.inputs import Note, RuleInput
from cabinet.games.options import variants_of
from cabinet.timing.edges import SEATS

if TYPE_CHECKING:  # These import this module, to check a set-up against its game's row.
    from cabinet.games.setup import Setup
    from cabinet.games.view import View

S = TypeVar("S")


class Rules(Protocol[S]):
    """The functions of a game's package. Its state is frozen, and has the game's `setup` as a field."""

    def start(self, setup: "Setup", now_ns: int) -> tuple[S, list[Event]]: ...

    def step(self, state: S, item: RuleInput | None) -> tuple[S, list[Event]]:
        """Take one input, or with None act on the deadline. They must come in time order."""

    def resume(self, state: S, now_ns: int) -> tuple[S, list[Event]]:
        """Go on after a halt. A round that was not settled is void, and costs nobody anything."""

    def deadline(self, state: S) -> int:
        """When the game next moves on by itself."""

    def cue(self, state: S) -> int | None:
        """The time of the change that the game is waiting to have `Shown`, if any."""

    def view(self, state: S, viewer: int | None) -> "View[Any]":
        """What a seat may see, or with None, the shared screen."""

    def cards(self, state: S) -> dict[str, list[int]]:
        """Every card, once, by where it lies."""


class Matches(NamedTuple):
    """What there is to call in one showing."""

    callers: Collection[int] = ()
    kinds: frozenset[int] = frozenset()


def matches_in_hands(setup: "Setup", shown: CardsShown, alike: int = 2) -> Matches:
    held = {seat: matched_kinds(hand, alike) for seat, hand in shown.cards.items()}
    callers = [seat for seat in held if held[seat] or setup.options.hands == "open"]
    return Matches(callers, frozenset().union(*held.values()))


class Extras(NamedTuple):
    """What a game's package may also provide, under the name `EXTRAS`. Each has a default that does nothing."""

    scores: Callable[[Any], Mapping[int, int]] = lambda state: {}
    """How each seat stands, the higher the better. Places after the winners' go by it."""
    note: Callable[[Any, Note], Any] = lambda state, note: state
    """The state after a note from the host: a held button, a stand-in, or the end of a heat's time."""
    matches: Callable[["Setup", CardsShown], Matches] = lambda setup, shown: Matches()
    """People who let matches go by are asked whether they are still there."""
    point_ns: int = 0
    """When the table is evened up, the handicap that each point of lead in `scores` brings."""
    tip: Callable[[Event, "View[Any]"], str] = lambda event, view: ""
    """The rule that this event, which led to this view, is a lesson in. Its words are `tip.NAME`."""
    up_ns: Callable[["View[Any]"], int] = lambda view: 0
    """How long this showing lasts, where the cards then go face down. A phone covers its own on time."""


class Box(NamedTuple):
    """What it says on a game's box."""

    fewest_players: int
    variants: tuple[str, ...]
    has_hands: bool = True
    package: str = ""
    """The module that has its `Rules`."""
    most_players: int = len(SEATS)
    listed: bool = True
    """Whether the lobby, the menu and attract mode offer it among the games."""
    everyone_races: bool = True
    """A seat that does not slap loses by it, so a bot must stand in for whoever is not playing."""
    figures: tuple[str, ...] = ()
    """Which of its special figures `pigasus simulate` prints."""

    @property
    def rules(self) -> Rules[Any]:
        return cast(Rules[Any], import_module(self.package))

    @property
    def extras(self) -> Extras:
        return getattr(self.rules, "EXTRAS", Extras())


CATALOGUE = {
    "pigasus": Box(
        2,
        variants_of("pigasus"),
        package="cabinet.games.pigasus",
        figures=("letters_per_game", "opening_match_share", "pig_out_share"),
    ),
    "oink": Box(
        2,
        variants_of("oink"),
        has_hands=False,
        package="cabinet.games.oink",
        everyone_races=False,
        figures=("median_flips", "opening_match_share", "penalties_per_game"),
    ),
    "run-piggy-run": Box(
        3,
        variants_of("run-piggy-run"),
        package="cabinet.games.run_piggy_run",
        figures=("letters_per_game", "mean_passes"),
    ),
    "sprint": Box(
        1, (), False, package="cabinet.games.sprint.rules", most_players=1, listed=False, everyone_races=False
    ),
}
BOXES = {name: box for name, box in CATALOGUE.items() if box.listed}
"""The games that guests choose among."""


def __getattr__(name: str) -> dict[str, Rules[Any]]:
    """`GAMES`, each game's rules by name, cannot be built until the games have imported this module."""
    if name != "GAMES":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return {game: box.rules for game, box in CATALOGUE.items()}
