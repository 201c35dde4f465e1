"""The date and time: whether they can be trusted, and how the unprivileged cabinet has them set.

A Pi has no clock battery, so it wakes up believing that no time has passed. The cabinet may not set the system's
clock itself. It asks through a socket, behind which systemd runs `set_clock.py` as root.
"""

import ctypes
import re
import socket
import sys
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, Protocol
from uuid import uuid4

import msgspec
from babel.core import get_global

from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase

SOCKET = Path("run/pigasus-clock/socket")
WAS_SET = SOCKET.with_name("set")
"""Root leaves this file when it has set the time. It is in memory, so it is gone after a power cut."""
ZONES, LOCAL_ZONE = Path("usr/share/zoneinfo"), Path("etc/localtime")

EARLIEST_S, LATEST_S = (datetime(year, 1, 1, tzinfo=UTC).timestamp() for year in (2026, 2100))
"""No cabinet was built before the first, and clock chips count no further than the second."""

_ZONE_NAME = re.compile(r"[A-Z][\w+-]{0,30}(/[\w+-]{1,30}){0,2}", re.ASCII)
_CHIP_AGREES_WITHIN_S = 300
_LOOK_EVERY_S = 5
_ANSWER_WITHIN_S = 120
_UNSYNCHRONISED = 5
"""`TIME_ERROR`, from adjtimex(2)."""

Source = Literal["ntp", "chip", "set", "computer"]
"""Why the time is believed: a time server, a clock chip, somebody set it, or this is an ordinary computer."""


class Request(msgspec.Struct, forbid_unknown_fields=True):
    """One line of JSON on the socket. The answer is one line too: "ok", or what went wrong."""

    monotonic_zero_s: float | None
    """The Unix time at which the monotonic clock read zero. It stays right however long root takes to start."""
    zone: str | None


class WallClock(Protocol):
    """What the rest of the cabinet needs of a clock."""

    boot_id: str
    """The same until the machine is switched off, even if the program restarts."""

    @property
    def source(self) -> Source | None:
        """None while the time cannot be trusted. It is cheap enough to ask in every frame."""

    @property
    def zone(self) -> str:
        """Such as "Europe/Prague"."""

    @property
    def can_be_set(self) -> bool: ...

    def now(self) -> datetime | None:
        """The local time, with its offset, or None while it cannot be trusted."""

    def uptime_s(self) -> float:
        """Seconds since the machine was switched on. Setting the clock does not change it."""

    def set(self, unix_s: float | None, zone: str | None) -> None:
        """Sets either or both, or raises `CabinetError`. It takes a few seconds, so keep it off the main loop."""


class SystemClock:
    """The machine's own clock."""

    def __init__(self, root: Path = Path("/")) -> None:
        self._root = root
        self.boot_id = _read(root / "proc/sys/kernel/random/boot_id") or str(uuid4())
        is_pi = _read(root / "sys/firmware/devicetree/base/model").startswith("Raspberry Pi")
        self._source: Source | None = None if is_pi or self.can_be_set else "computer"
        self._next_look_s, self._being_set = 0.0, False

    @property
    def source(self) -> Source | None:
        # A clock that was right once stays right until the power goes. While it is being set, the zone may lag.
        if self._source is None and not self._being_set and time.monotonic() >= self._next_look_s:
            self._next_look_s = time.monotonic() + _LOOK_EVERY_S
            self._source = self._find_source()
        return self._source

    @property
    def zone(self) -> str:
        with suppress(OSError):
            return (self._root / LOCAL_ZONE).readlink().as_posix().partition("zoneinfo/")[2] or "UTC"
        return "UTC"

    @property
    def can_be_set(self) -> bool:
        return (self._root / SOCKET).exists()

    def now(self) -> datetime | None:
        return datetime.now().astimezone() if self.source else None

    def uptime_s(self) -> float:
        return time.monotonic()

    def set(self, unix_s: float | None, zone: str | None) -> None:
        if not self.can_be_set:
            raise CabinetError(phrase("Only a kiosk can set its own clock. Set it in this computer's settings."))
        if unix_s is not None:
            check_time(unix_s)
        # A time server knows better than a phone.
        zero_s = None if unix_s is None or self._follows_ntp() else unix_s - time.monotonic()
        request = Request(zero_s, None if zone is None else known_zone(zone, self._root))
        self._being_set = True
        answer = self._ask(request)
        time.tzset()
        self._being_set = False
        if answer != "ok":
            raise CabinetError(phrase("The clock could not be set: {cause}", cause=answer))
        self._source = self._find_source() or self._source

    def _ask(self, request: Request) -> str:
        try:
            with socket.socket(socket.AF_UNIX) as link, link.makefile(encoding="utf-8") as answers:
                link.settimeout(_ANSWER_WITHIN_S)
                link.connect(str(self._root / SOCKET))
                link.sendall(msgspec.json.encode(request) + b"\n")
                return answers.readline().strip() or "pigasus-clock@.service gave no answer."
        except OSError as error:
            return str(error)

    def _find_source(self) -> Source | None:
        if self._follows_ntp():
            return "ntp"
        if (self._root / WAS_SET).exists():
            return "set"
        # A Pi 5 has a chip even with no battery. That one starts from 1970, far from the system's guess.
        chip = _read(self._root / "sys/class/rtc/rtc0/since_epoch")
        if chip.isdigit() and int(chip) >= EARLIEST_S and abs(int(chip) - time.time()) < _CHIP_AGREES_WITHIN_S:
            return "chip"
        return None

    def _follows_ntp(self) -> bool:
        """systemd's own client leaves a file. Any other, such as chrony, tells only the kernel."""
        if (self._root / "run/systemd/timesync/synchronized").exists():
            return True
        if sys.platform != "linux" or self._root != Path("/"):
            return False
        # A `struct timex` of zeros changes nothing, and only reads the state.
        return ctypes.CDLL(None).adjtimex(ctypes.create_string_buffer(512)) not in (-1, _UNSYNCHRONISED)


def check_time(unix_s: float) -> None:
    if not EARLIEST_S <= unix_s < LATEST_S:
        raise CabinetError(phrase("That date cannot be right. Check the phone's own clock."))


def known_zone(name: str, root: Path) -> str:
    """The system's name for that zone. Browsers still say "Europe/Kiev", which Trixie has dropped."""
    for zone in (name, str(get_global("zone_aliases").get(name, ""))):
        if _ZONE_NAME.fullmatch(zone) and _read(root / ZONES / zone).startswith("TZif"):
            return zone
    raise CabinetError(phrase("The cabinet does not know the time zone {zone}.", zone=name[:40]))


def _read(path: Path) -> str:
    with suppress(OSError):
        return path.read_text(encoding="utf-8", errors="replace").strip()
    return ""
