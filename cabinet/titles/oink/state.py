"""A game of Oink at one instant."""

from collections.abc import Mapping
from typing import Literal

from cabinet.games.events import Capture, Event, Penalty, PigPen, Shuffled
from cabinet.games.hosting import Hosting
from cabinet.games.rulings import OWN_CARD_FROM
from cabinet.games.setup import Setup
from cabinet.games.showdown import Showdown
from cabinet.support.structs import Struct, field
from cabinet.timing.edges import Press
from cabinet.timing.units import NEVER
from cabinet.titles.oink.piles import Piles

News = Capture | PigPen | Penalty | Shuffled


class Flipping(Struct, frozen=True):
    since_ns: int
    """When the cards last changed."""
    next_flip_ns: int
    """This is NEVER until the flip made at `cue_ns` has been shown."""
    cue_ns: int | None = None
    shown_ns: int = NEVER
    calls: tuple[Press, ...] = ()
    """A good call and the slaps since, which are judged together. No card is flipped meanwhile."""


class WrongCall(Struct, frozen=True):
    seat: int
    why: Literal["no_match", "too_early", "not_yours", "gone"]
    tops: Mapping[int, int]
    """The top cards that it was judged on."""
    due_ns: int = NEVER
    """When it is to be paid for. NEVER while its button is held, for that may ask for a pause."""


class Swapping(Struct, frozen=True):
    """The flips stop while the teams swap their players."""

    since_ns: int


class Over(Struct, frozen=True):
    winners: tuple[int, ...]
    since_ns: int


class State(Struct, frozen=True):
    setup: Setup
    phase: Flipping | Swapping | Showdown | Over
    piles: Piles
    flippers: tuple[int, ...]
    """Who flipped last. Before the first flip, the dealer."""
    callers: tuple[int, ...]
    """Who may still slap. In `quick`, that includes players with no cards until they make a wrong call."""
    flips: int = 0
    dry_flips: int = 0
    wrong_calls: Mapping[int, int] = field(default_factory=dict)
    frozen_until: Mapping[int, int] = field(default_factory=dict)
    """The last flip on which each seat's slaps are ignored."""
    tops_before: Mapping[int, int] = field(default_factory=dict)
    """What showed before the last flip, on which a slap too early for it is judged."""
    flippers_before: tuple[int, ...] = ()
    forgiven_ns: int = -NEVER
    """Until this time, a call on nothing is only late."""
    news: News | None = None
    hosting: Hosting = Hosting()
    owing: tuple[WrongCall, ...] = ()
    wrong: WrongCall | None = None
    """The call that earned the latest penalty."""
    shields: Mapping[int, int] = field(default_factory=dict)
    races: int = 0
    """The matches that have been called since the teams last swapped."""

    @property
    def frozen(self) -> tuple[int, ...]:
        return tuple(seat for seat, flip in self.frozen_until.items() if self.flips <= flip)


def own_card_only(setup: Setup) -> bool:
    return setup.options.speedy and setup.options.own_card and len(setup.seats) >= OWN_CARD_FROM


Step = tuple[State, list[Event]]


def cards(state: State) -> dict[str, list[int]]:
    zones = {f"pile:{seat}": list(pile) for seat, pile in state.piles.down.items()}
    return (
        zones | {f"up:{seat}": list(pile) for seat, pile in state.piles.up.items()} | {"pen": list(state.piles.pen)}
    )
