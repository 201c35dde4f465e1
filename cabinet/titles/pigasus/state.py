"""A game of Pigasus at one instant.

Invariant: piles, hands and Pen together hold the whole deck, and no state is ever changed in place.
"""

from collections.abc import Mapping
from typing import Literal

from cabinet.games.deck import WOLF, Cards
from cabinet.games.events import Event
from cabinet.games.hosting import Hosting
from cabinet.games.letters import Tally
from cabinet.games.rulings import Times
from cabinet.games.setup import Setup
from cabinet.games.showdown import Showdown
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.units import NEVER
from cabinet.titles.pigasus.challenge import Challenge
from cabinet.titles.pigasus.dares import PickingDare
from cabinet.titles.pigasus.signs import Inventing, Signing, Trying

WORD = "PIGASUS"

Move = Literal["open", "pass", "draw"]
CARDS_DRAWN = {"open": 2, "draw": 1, "pass": 0}


class Pause(Struct, frozen=True):
    """There is nothing to slap at while cards are dealt, a dare is shown or the teams swap."""

    reason: Literal["deal", "pig_out", "dare", "swap"]
    since_ns: int


class Beat(Struct, frozen=True):
    """The cards are up, or down for a move. Its time runs from when the players saw that."""

    face_up: bool
    move: Move
    """The move that is coming, or being made."""
    cue_ns: int
    length_ns: int
    seen_ns: int | None = None


class Over(Struct, frozen=True):
    winners: tuple[int, ...]
    showdown: Showdown | None
    since_ns: int = 0
    """When a heat ran out of time, if it has no verdict to show."""


class State(Struct, frozen=True, kw_only=True):
    setup: Setup
    phase: Pause | PickingDare | Inventing | Trying | Beat | Showdown | Challenge | Over
    dealer: int
    tally: Tally
    piles: Mapping[int, Cards]
    """Like `hands`, this has an entry for each seat that is still in."""
    hands: Mapping[int, Cards]
    markers: Mapping[int, int]
    """Before a pass, the place in each hand of the card that will go."""
    seen_hands: Mapping[int, Cards]
    """The hands as last turned up this round, which a verdict shows after they have gone to the Pen."""
    shown_ns: int | None = None
    pen: Cards = ()
    deals: int = 1
    beats: int = 0
    signing: Signing | None = None
    veil_ns: int = NEVER
    """When the cards on show will be covered, although they can still be called."""
    veiled: bool = False
    challengers: tuple[int, ...] = ()
    challenger_owes: bool = False
    hosting: Hosting = Hosting()
    rounds: int = 0
    """The rounds since the last deal that stopped the game."""
    missed_match: bool = False
    """Whether the showing before this one held a match."""
    dare: str = ""
    golden: Cards = ()
    wolf: tuple[int, int] | None = None
    """The seat, and the place in its hand, that the wolf covered in the latest showing."""
    backing: Mapping[int, int] = field(default_factory=dict)
    """In a final, the seat that each player who is out has chosen to cheer for."""

    @property
    def ending(self) -> bool:
        """No further round will be played."""
        playing = len(self.piles)
        somebody_out = playing < len(self.setup.seats) and self.ends_at_first_out
        return self.hosting.time_up or somebody_out or playing == 1

    @property
    def ends_at_first_out(self) -> bool:
        return self.setup.options.length == "quick" and not self.setup.lives

    def with_wolf(self, hands: Mapping[int, Cards]) -> dict[int, Cards]:
        """Those hands as they are shown."""
        return {
            seat: tuple(WOLF if (seat, place) == self.wolf else kind for place, kind in enumerate(hand))
            for seat, hand in hands.items()
        }

    @property
    def seats_in(self) -> tuple[int, ...]:
        return tuple(self.piles)

    @property
    def times(self) -> Times:
        return self.setup.times

    def with_hands_penned(self) -> "State":
        pen = tuple(card for hand in self.hands.values() for card in hand) + self.pen
        return replace(self, hands=dict.fromkeys(self.hands, ()), pen=pen)

    def with_signs_restarted(self) -> "State":
        """No part of a sign can be made ahead of what it answers."""
        return replace(self, signing=Signing(self.signing.sign)) if self.signing else self


Step = tuple[State, list[Event]]


def cards(state: State) -> dict[str, list[int]]:
    """Every card, once, by where it lies."""
    zones = {f"pile:{seat}": pile for seat, pile in state.piles.items()}
    zones |= {f"hand:{seat}": hand for seat, hand in state.hands.items()}
    zones["pen"] = state.pen
    return {name: list(zone) for name, zone in zones.items()}
