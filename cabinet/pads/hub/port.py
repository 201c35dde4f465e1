"""Finding and opening the hub's serial port."""

import errno
from pathlib import Path

import serial
from serial.tools import list_ports

from cabinet.pads.hub.messages import BAUD
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase

USB_IDS = tuple((vendor, product) for vendor in (0x2341, 0x2A03) for product in (0x0010, 0x0042, 0x0210, 0x0242))
"""The ids of a genuine Mega 2560. Clones have the ids of common USB chips, so their ports must be named."""

NOT_FOUND = phrase("No hub is plugged in. Plug it in, or if it is a clone board, name its port.")


def with_brltty(trouble: str, root: Path = Path("/")) -> str:
    """Adds a hint if brltty is installed, since its udev rules make a clone's port vanish as it appears."""
    if not any(root.glob("usr/lib/udev/rules.d/*brltty*.rules")):
        return trouble
    return phrase(
        "{trouble} brltty takes some boards for Braille displays. If you use none, run `sudo apt remove brltty`.",
        trouble=trouble,
    )


def find_ports() -> list[str]:
    return sorted(port.device for port in list_ports.comports() if (port.vid, port.pid) in USB_IDS)


def open_port(path: str) -> serial.Serial:
    """Opens the port so that neither reading nor writing ever blocks."""
    try:
        return serial.Serial(path, BAUD, timeout=0, write_timeout=0, exclusive=True)
    except (OSError, ValueError) as error:
        raise CabinetError(_refusal(path, error)) from None


def _refusal(path: str, error: Exception) -> str:
    match getattr(error, "errno", None):
        case errno.ENOENT:
            return with_brltty(phrase("The hub is not on {port}. Plug it in.", port=path))
        case errno.EACCES:
            return phrase(
                "No permission to open {device}. Run `sudo usermod -aG {group} $USER`, then log in again.",
                device=path,
                group="dialout",
            )
        case errno.EBUSY | errno.EAGAIN:
            return with_brltty(
                phrase("{port} is busy. Stop what has it: another cabinet, brltty or ModemManager.", port=path)
            )
    return phrase("{port} cannot be used as a serial port ({cause}). Check the name.", port=path, cause=error)
