"""What passes between the phones and the cabinet. Times are milliseconds on the cabinet's monotonic clock."""

from typing import Annotated, Protocol

from msgspec import Meta

from cabinet.games.rulings import FULL_HAND
from cabinet.support.structs import Struct


class _Message(Struct, tag=str.lower, forbid_unknown_fields=True):
    pass


class Join(_Message):
    token: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")]
    """A code from the screen, or the key that was given in exchange for it."""


class Ping(_Message):
    sent: float


class Ready(_Message):
    """The phone's clock is matched, and it has its pictures."""


class Seen(_Message):
    reveal: int
    late_ms: float


class Choose(_Message):
    place: Annotated[int, Meta(ge=0, lt=FULL_HAND)]


Message = Join | Ping | Ready | Seen | Choose


class Line(Protocol):
    """The way to the phones. Each connection is a number. Nothing here blocks."""

    @property
    def trouble(self) -> str:
        """Why there is no line, as a word of the catalogue's `open.` texts, or nothing."""

    @property
    def address(self) -> str: ...

    def take(self) -> list[tuple[int, Message | None]]:
        """What has come since the last call. None is a connection's end."""

    def send(self, connection: int, state: dict[str, object]) -> None: ...

    def drop(self, connection: int, *, for_good: bool) -> None:
        """A phone that is dropped for good forgets its key. Any other tries again."""


class NoLine:
    trouble = "off"
    address = ""

    def take(self) -> list[tuple[int, Message | None]]:
        return []

    def send(self, connection: int, state: dict[str, object]) -> None:
        """There is nobody to hear."""

    def drop(self, connection: int, *, for_good: bool) -> None:
        """Nor anybody to drop."""
