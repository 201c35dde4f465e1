"""What the arcade knows of the players' phones."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, Protocol

from cabinet.timing.units import MS, SECOND

REVEAL_LEAD_NS = 300 * MS
"""Cards go to the phones at least this long before they turn up, so that every link has them in time."""
LONGEST_WAIT_NS = 300 * SECOND
"""After this, a phone's stirring no longer keeps the table waiting."""


class Handset(NamedTuple):
    """A seat's phone, as the whole room may see it."""

    state: Literal["none", "scanned", "joining", "paired", "away", "slow"] = "none"
    """It is "scanned" once a phone has named the seat, and "joining" from the slap until its clock is matched."""
    link: str = ""
    """While the seat wants a phone, a link with which a program joins and names the seat in one step."""
    check: str = ""
    """While it is "scanned", the number that the phone shows."""


class Invitation(NamedTuple):
    """What the screen offers to phones."""

    link: str = ""
    """One for the whole table."""
    wifi: str = ""
    """What the code for joining the Wi-Fi says, if the cabinet knows."""
    hotspot: bool = False
    """Whether joining the Wi-Fi opens the page by itself."""
    trouble: str = ""
    activity_count: int = 0
    """It goes up whenever a phone arrives, names a seat or is confirmed."""


class Phones(Protocol):
    @property
    def trouble(self) -> str:
        """Why there can be no phones now, or nothing."""

    @property
    def handsets(self) -> Mapping[int, Handset]:
        """Replaced whenever one changes."""

    @property
    def invitation(self) -> Invitation: ...

    def invite(self, seat: int) -> None:
        """Let a phone name that seat, whenever the seat's own is not here."""

    def stop_inviting(self) -> None: ...

    def confirm(self, seat: int) -> None:
        """Its pad has been slapped."""

    def lead_ns(self, seats: Iterable[int]) -> int:
        """How far ahead the slowest of those seats' phones needs its cards."""

    def forgive(self) -> None:
        """The table has dealt with the phones that are slow."""

    def unpair_all(self) -> None: ...
