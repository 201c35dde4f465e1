"""Root's side of setting the clock. It trusts nothing in a request, and checks each part again.

systemd runs this module with the cabinet's connection as its input and output. It is not a `pigasus` command, so
that root loads none of the rest of the program, and the owner does not wait for that.
"""

import logging
import struct
import sys
import time
from pathlib import Path

import msgspec

from cabinet.kiosk.clock import LOCAL_ZONE, WAS_SET, ZONES, Request, check_time, known_zone
from cabinet.support.errors import CabinetError
from cabinet.support.files import sync_folder

if sys.platform == "linux":
    import fcntl

log = logging.getLogger(__name__)

_LONGEST_REQUEST = 200
_RTC_SET_TIME = 0x4024700A


def answer_request(line: bytes, root: Path) -> str:
    """Returns "ok", or what went wrong. A request with a mistake in it changes nothing."""
    try:
        request = msgspec.json.decode(line, type=Request)
        zone = None if request.zone is None else known_zone(request.zone, root)
        if request.monotonic_zero_s is not None:
            check_time(unix_s := request.monotonic_zero_s + time.monotonic())
            time.clock_settime(time.CLOCK_REALTIME, unix_s)
            _set_chip(root / "dev/rtc0", unix_s)
        if zone:
            _set_zone(zone, root)
        # This comes last, because the cabinet begins to date its games as soon as it sees the file.
        if request.monotonic_zero_s is not None:
            (root / WAS_SET).touch()
    except (msgspec.MsgspecError, CabinetError, OSError) as error:
        return " ".join(str(error).split())
    return "ok"


def _set_chip(device: Path, unix_s: float) -> None:
    """A chip with a battery then has the time at the next boot too."""
    if device.exists():
        utc = time.gmtime(round(unix_s))
        fields = (utc.tm_sec, utc.tm_min, utc.tm_hour, utc.tm_mday, utc.tm_mon - 1, utc.tm_year - 1900, 0, 0, 0)
        try:
            with device.open("rb") as chip:
                fcntl.ioctl(chip, _RTC_SET_TIME, struct.pack("9i", *fields))
        except OSError as error:
            log.warning("The time is set, but the clock chip did not take it: %s", error)


def _set_zone(zone: str, root: Path) -> None:
    link, target = root / LOCAL_ZONE, "/" / ZONES / zone
    if not (link.is_symlink() and link.readlink() == target):
        (draft := link.with_name(".localtime.new")).unlink(missing_ok=True)
        draft.symlink_to(target)
        draft.replace(link)
        sync_folder(link.parent)


if __name__ == "__main__":
    print(answer_request(sys.stdin.buffer.readline(_LONGEST_REQUEST), Path("/")))
