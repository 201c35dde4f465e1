"""What the arcade knows of the players' phones."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Protocol

from cabinet.timing.units import MS

REVEAL_LEAD_NS = 300 * MS
"""Cards go to the phones this long before they turn up, so that a slow link has them in time."""


class Handset(NamedTuple):
    """A seat's phone, as the whole room may see it."""

    state: Literal["none", "scanned", "paired", "away"] = "none"
    link: str = ""
    """What its code says, while one is on offer."""
    check: str = ""
    """Once scanned, a number that the phone shows too, so that nobody confirms a stranger's."""


class Phones(Protocol):
    @property
    def trouble(self) -> str:
        """Why there can be no phones now, or nothing."""

    @property
    def handsets(self) -> Mapping[int, Handset]:
        """Replaced whenever one changes."""

    def invite(self, seat: int) -> None:
        """Offer a code, unless one is on offer or the seat's phone is here."""

    def confirm(self, seat: int) -> None: ...

    def end_sitting(self) -> None: ...
