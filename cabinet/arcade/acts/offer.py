"""A game that was cut short, and the offer to carry on with it."""

from collections.abc import Iterable, Mapping

from cabinet.arcade.seats.blinking import blink
from cabinet.arcade.table.saved_game import GameSummary
from cabinet.games.view import SeatView
from cabinet.support.structs import Struct, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import SECOND

_ON_OFFER_NS = 30 * SECOND


class Offer(Struct, frozen=True):
    """A slap from one of its players takes it up, on a free pad if theirs has failed. Any other starts afresh."""

    summary: GameSummary
    seats: Mapping[int, SeatView]
    word: str
    since_ns: int
    slapped_by: int | None = None
    done: bool = False
    points: Mapping[int, int] | None = None
    """Each seat's points, if it is a Cup that is on offer."""

    @property
    def due_ns(self) -> int:
        return self.since_ns + _ON_OFFER_NS

    def lit(self, now_ns: int) -> Iterable[int]:
        return blink(self.summary.people, now_ns - self.since_ns)

    def step(self, press: Press | None) -> "Offer":
        if press is None:
            return replace(self, done=True)
        return replace(self, slapped_by=press.seat, done=True) if press.button == "slap" else self
