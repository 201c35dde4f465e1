"""What passes between the phones and the cabinet. Times are milliseconds on the cabinet's monotonic clock."""

from typing import Annotated, NamedTuple, Protocol

from msgspec import Meta

from cabinet.arcade.faces import Face
from cabinet.games.rulings import FULL_HAND
from cabinet.support.structs import Struct


class Network(NamedTuple):
    """The Wi-Fi that phones are to join."""

    name: str
    password: str
    own: bool
    """Whether it is the cabinet's hotspot."""

    @property
    def code(self) -> str:
        """The text of a QR code that joins this network, or nothing if the password is not known."""
        from segno.helpers import make_wifi_data  # Most cabinets start with no QR code to show.

        return make_wifi_data(self.name, self.password, "WPA") if self.password else ""


class _Message(Struct, tag=str.lower, forbid_unknown_fields=True):
    pass


class Join(_Message):
    token: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{0,64}\Z")] = ""
    """The key that the phone was last given. With any other token, it joins as a new phone."""
    lost: bool = False
    """True if its last connection failed, and false if the page was only hidden or reloaded."""


class Ping(_Message):
    """The server answers this itself, with the cabinet's time."""

    sent: float


class Ready(_Message):
    """The phone's clock is matched, and it has its pictures."""


class Pair(_Message):
    """The holder is ready to follow cues on their pad."""


class Stay(_Message):
    """The holder is still at the same pad, after a game or a stand-in."""


class Leave(_Message):
    """The holder gives up the seat."""


class Lag(_Message):
    """The longest that a message has lately taken to reach the phone."""

    ms: Annotated[int, Meta(ge=0, le=60_000)]


class Seen(_Message):
    """The phone has turned up the cards that were due at `reveal`."""

    reveal: int
    late_ms: float


class Choose(_Message):
    """The holder has tapped a card."""

    place: Annotated[int, Meta(ge=0, lt=FULL_HAND)]


Message = Join | Ping | Ready | Pair | Stay | Leave | Lag | Seen | Choose


class Transport(Protocol):
    """The way to the phones. Each connection is a number. Nothing here blocks."""

    language: str
    """The language in which the page is served. The cabinet sets it."""
    faces: tuple[Face, ...]
    """The cards of the pack that is in use. The cabinet sets them."""

    @property
    def trouble(self) -> str:
        """Why phones cannot connect, as the end of an `open.` key of the words, or nothing."""

    @property
    def address(self) -> str: ...

    @property
    def wifi(self) -> str:
        """What the code for joining the Wi-Fi says, or nothing."""

    @property
    def hotspot(self) -> bool: ...

    def take(self) -> list[tuple[int, Message | None]]:
        """The messages since the last call, each with its connection. None means that the connection has ended."""

    def send(self, connection: int, state: dict[str, object]) -> None: ...

    def drop(self, connection: int, *, for_good: bool) -> None:
        """Closes a connection. Unless that is for good, the page connects again by itself."""


class NoTransport:
    """The transport of a cabinet whose phones are switched off."""

    trouble = "off"
    address = wifi = language = ""
    hotspot = False
    faces: tuple[Face, ...] = ()

    def take(self) -> list[tuple[int, Message | None]]:
        return []

    def send(self, connection: int, state: dict[str, object]) -> None:
        pass

    def drop(self, connection: int, *, for_good: bool) -> None:
        pass
