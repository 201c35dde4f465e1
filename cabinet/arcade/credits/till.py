"""What things cost, how the credits stand, and the event that announces a change in them."""

from typing import Literal, NamedTuple

from cabinet.games.events import Event
from cabinet.support.structs import Struct

CUP_GAMES = 3
"""A Cup with no price of its own costs as much as this many games."""

Cause = Literal["coin", "given", "spent", "returned"]


class Prices(Struct, frozen=True):
    """In credits, for the whole table. One pulse from the acceptor is one credit."""

    game: int = 0
    cup: int | None = None

    @property
    def charges(self) -> bool:
        """True if anything costs a credit."""
        return bool(self.game or self.cup)

    def of(self, mode: str) -> int:
        """`mode` is one of `MODES`, or empty for a single game."""
        if mode in ("cup", "party"):
            return CUP_GAMES * self.game if self.cup is None else self.cup
        return self.game


class Till(NamedTuple):
    credits: int = 0
    refundable: int = 0
    """What a fault would give back, of the game or Cup that has not ended yet."""
    price: int = 0
    """What was paid for that game or Cup."""


class Credit(Event, frozen=True):
    kind = "credit"
    cause: Cause
    count: int
    """It is negative only when the staff take back a credit that they gave."""
    credits: int
    """How many there are now."""
