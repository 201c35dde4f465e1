"""What passes between the phones and the cabinet. Times are milliseconds on the cabinet's monotonic clock."""

from typing import Annotated, NamedTuple, Protocol

from msgspec import Meta

from cabinet.games.rulings import FULL_HAND
from cabinet.support.structs import Struct
from cabinet.timing.edges import SEATS

ON_HOTSPOT = "wifi"
"""It serves as the table's code on the cabinet's own Wi-Fi, which was itself joined by a code on the screen."""


class Network(NamedTuple):
    """The Wi-Fi that phones are to join."""

    name: str
    password: str
    own: bool
    """Whether it is the cabinet's hotspot."""

    @property
    def code(self) -> str:
        """What a camera takes as an offer to join it."""
        from segno.helpers import make_wifi_data  # Only a cabinet with phones needs it.

        return make_wifi_data(self.name, self.password, "WPA") if self.password else ""


class _Message(Struct, tag=str.lower, forbid_unknown_fields=True):
    pass


class Join(_Message):
    token: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")]
    """A code from the screen, or the key that was given in exchange for it."""


class Ping(_Message):
    sent: float


class Ready(_Message):
    """The phone's clock is matched, and it has its pictures."""


class Claim(_Message):
    """Its holder has named their pad or, with 0, taken that back."""

    seat: Annotated[int, Meta(ge=0, le=SEATS[-1])]


class Lag(_Message):
    """The longest that a message has lately taken to reach the phone."""

    ms: Annotated[int, Meta(ge=0, le=60_000)]


class Seen(_Message):
    reveal: int
    late_ms: float


class Choose(_Message):
    place: Annotated[int, Meta(ge=0, lt=FULL_HAND)]


Message = Join | Ping | Ready | Claim | Lag | Seen | Choose


class Transport(Protocol):
    """The way to the phones. Each connection is a number. Nothing here blocks."""

    language: str
    """That of the page. The cabinet sets it."""

    @property
    def trouble(self) -> str:
        """Why there is no line, as a word of the catalogue's `open.` texts, or nothing."""

    @property
    def address(self) -> str: ...

    @property
    def wifi(self) -> str:
        """What the code for joining the Wi-Fi says, or nothing."""

    @property
    def hotspot(self) -> bool: ...

    def take(self) -> list[tuple[int, Message | None]]:
        """What has come since the last call. None is a connection's end."""

    def send(self, connection: int, state: dict[str, object]) -> None: ...

    def drop(self, connection: int, *, for_good: bool) -> None:
        """A phone that is dropped for good forgets its key. Any other tries again."""


class NoTransport:
    trouble = "off"
    address = wifi = language = ""
    hotspot = False

    def take(self) -> list[tuple[int, Message | None]]:
        return []

    def send(self, connection: int, state: dict[str, object]) -> None:
        """There is nobody to hear."""

    def drop(self, connection: int, *, for_good: bool) -> None:
        """Nor anybody to drop."""
