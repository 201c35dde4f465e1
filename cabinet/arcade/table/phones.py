"""What the arcade knows of the players' phones."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, Protocol

from cabinet.timing.units import MS, SECOND

REVEAL_LEAD_NS = 300 * MS
"""Cards go to the phones at least this long before they turn up, so that every link has them in time."""
LONGEST_WAIT_NS = 300 * SECOND
"""After this long, activity on a phone no longer keeps the table waiting."""

Handset = Literal["joining", "paired", "asked", "away", "slow", "restless"]
"""The state of a seat's phone, which the whole room may see.

    joining   it is matching its clock to the cabinet's
    paired    it can be sent cards
    asked     a game has ended or a bot has stood in, and its holder has not said that they are still at that pad
    away      it is not connected
    slow      its cards keep coming late, or its link keeps failing
    restless  its holder keeps leaving the page
"""


class Invitation(NamedTuple):
    """What the screen offers to phones, and how they are taking it up."""

    link: str = ""
    wifi: str = ""
    """The text of the QR code that joins the Wi-Fi, if the cabinet knows the password."""
    trouble: str = ""
    activity_count: int = 0
    """It goes up whenever a phone arrives, or begins or ends an attempt to pair."""
    busy: bool = False
    """True while a phone is pairing."""


class Phones(Protocol):
    @property
    def trouble(self) -> str:
        """Why phones cannot connect now, or nothing."""

    @property
    def handsets(self) -> Mapping[int, Handset]:
        """The seats that have phones. The mapping is replaced whenever it changes."""

    @property
    def invitation(self) -> Invitation: ...

    def is_cued(self, seat: int) -> bool:
        """Whether a press of that pad may be the answer to a phone's cue, and so should mean nothing else."""

    def lead_ns(self, seats: Iterable[int]) -> int:
        """How far ahead the slowest of those seats' phones needs its cards."""

    def forgive(self) -> None:
        """Gives the slow and restless phones another chance, once the table has voted on them."""

    def unpair_all(self) -> None: ...
