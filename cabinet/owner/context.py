"""What the owner's page is given by the rest of the cabinet."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import IO, NamedTuple, Protocol

from cabinet.arcade.scores.records import Records
from cabinet.arcade.settings.settings import Settings
from cabinet.config.saving import Changes
from cabinet.kiosk.clock import WallClock
from cabinet.packs.listener import Packs
from cabinet.storage.writer import Writer
from cabinet.support.structs import Struct


class Saver(Protocol):
    notices: tuple[str, ...]

    def save_now(self, changes: Changes) -> None:
        """Waits until they are in the config, or raises `CabinetError`."""

    def restart_after_menu(self) -> None: ...


class OwnerContext(Struct, frozen=True, kw_only=True):
    config_path: Path | None
    data_dir: Path
    saver: Saver
    writer: Writer
    packs: Packs
    clock: WallClock
    manages_wifi: bool
    """True on a kiosk, which sets up whatever Wi-Fi the config asks for."""
    notices: Callable[[], Iterable[str]]
    pad_notices: Callable[[], Iterable[str]]
    """The notices that are about pads. Both are called only in the main loop."""
    checkup: Callable[[], Iterable[tuple[str, str, str]]]
    """Each check's name, state and detail, as `pigasus doctor` gives them. It runs in a worker thread."""


class Snapshot(Struct, frozen=True, kw_only=True):
    """The cabinet at one moment, which another thread may read."""

    settings: Settings
    records: Records
    credits: int
    can_take_back: bool
    """True if the staff have given a credit that is not spent yet."""
    notices: tuple[str, ...]
    pad_notices: tuple[str, ...]
    version: str
    has_service_button: bool
    """True if one opened the menu, which proves that it is there and works."""


class Locked(Exception):
    """The page's key is wrong, or has ended."""


class Download(NamedTuple):
    body: bytes | IO[bytes]
    """A file is closed once it has been sent."""
    content_type: str
    file_name: str = ""
    """With none, the browser shows it instead of saving it."""
