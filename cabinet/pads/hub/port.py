"""Finding and opening the hub's serial port."""

import errno
from pathlib import Path

import serial
from serial.tools import list_ports

from cabinet.pads.hub.messages import BAUD
from cabinet.support.errors import CabinetError

USB_IDS = tuple((vendor, product) for vendor in (0x2341, 0x2A03) for product in (0x0010, 0x0042, 0x0210, 0x0242))
"""The Mega 2560's. Clones have the ids of USB chips that anything may use, so they must be named."""

NOT_FOUND = "No hub is plugged in. Plug it in, or if it is a clone board, name its port."
_BRLTTY = " brltty takes some boards for Braille displays. If you use none, run `sudo apt remove brltty`."


def brltty_remedy(root: Path = Path("/")) -> str:
    """For a port that is missing or busy. Its udev rules make a clone's port vanish as it appears."""
    return _BRLTTY if any(root.glob("usr/lib/udev/rules.d/*brltty*.rules")) else ""


def find_ports() -> list[str]:
    return sorted(port.device for port in list_ports.comports() if (port.vid, port.pid) in USB_IDS)


def open_port(path: str) -> serial.Serial:
    """Neither reading nor writing ever waits."""
    try:
        return serial.Serial(path, BAUD, timeout=0, write_timeout=0, exclusive=True)
    except (OSError, ValueError) as error:
        match getattr(error, "errno", None):
            case errno.ENOENT:
                raise CabinetError(f"The hub is not on {path}. Plug it in.{brltty_remedy()}") from None
            case errno.EACCES:
                raise CabinetError(
                    f"No permission to open {path}. Run `sudo usermod -aG dialout $USER`, then log in again."
                ) from None
            case errno.EBUSY | errno.EAGAIN:
                raise CabinetError(
                    f"{path} is busy. Stop what has it: another cabinet, brltty or ModemManager.{brltty_remedy()}"
                ) from None
            case _:
                raise CabinetError(f"{path} cannot be used as a serial port ({error}). Check the name.") from None
