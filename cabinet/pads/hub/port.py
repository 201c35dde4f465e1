"""Finding and opening the hub's serial port."""

import errno

import serial
from serial.tools import list_ports

from cabinet.pads.hub.messages import BAUD
from cabinet.support.errors import CabinetError

USB_IDS = ((0x2341, 0x0010), (0x2341, 0x0042), (0x2341, 0x0242), (0x2A03, 0x0010), (0x2A03, 0x0042))
"""The Mega 2560's. Clones have the ids of USB chips that anything may use, so they must be named."""

NOT_FOUND = "No hub is plugged in. Plug it in, or if it is a clone board, name its port."


def find_ports() -> list[str]:
    return sorted(port.device for port in list_ports.comports() if (port.vid, port.pid) in USB_IDS)


def open_port(path: str) -> serial.Serial:
    """Neither reading nor writing ever waits."""
    try:
        return serial.Serial(path, BAUD, timeout=0, write_timeout=0, exclusive=True)
    except (OSError, ValueError) as error:
        match getattr(error, "errno", None):
            case errno.ENOENT:
                raise CabinetError(f"The hub is not on {path}. Plug it in.") from None
            case errno.EACCES:
                raise CabinetError(
                    f"No permission to open {path}. Run `sudo usermod -aG dialout $USER`, then log in again."
                ) from None
            case errno.EBUSY | errno.EAGAIN:
                raise CabinetError(
                    f"{path} is busy. Stop what has it: another cabinet, brltty or ModemManager."
                ) from None
            case _:
                raise CabinetError(f"{path} cannot be used as a serial port ({error}). Check the name.") from None
