"""The Linux console that the cabinet runs on, and the keyboards plugged into it.

Under KMSDRM, SDL reads every keyboard whichever console is in front, and turns off the kernel's Ctrl-Alt-F keys.
"""

import os
import re
import struct
from contextlib import suppress
from pathlib import Path
from typing import Literal

from cabinet.support.errors import NoDisplay

_VT_GETSTATE, _VT_ACTIVATE = 0x5603, 0x5606
_CONSOLE_MAJOR, _CONSOLES = 4, range(1, 64)
_LETTER_KEYS = sum(1 << code for code in (16, 25, 50))
"""The keys Q, P and M. A TV's remote control, a power button and an arcade encoder have keys too, but not these."""

Keyboard = Literal["working", "absent", "forbidden"]


class BehindConsole(NoDisplay):
    """The display works, but somebody is using another console."""


class Console:
    def __init__(self, number: int, descriptor: int) -> None:
        self.number = number
        self._descriptor = descriptor

    @classmethod
    def own(cls) -> "Console | None":
        """This process's console, or None in a desktop's terminal, over SSH, and on other systems."""
        with suppress(OSError):
            terminal = int(Path("/proc/self/stat").read_text().rpartition(")")[2].split()[4])
            if os.major(terminal) == _CONSOLE_MAJOR and os.minor(terminal) in _CONSOLES:
                return cls(os.minor(terminal), os.open("/dev/tty", os.O_RDONLY))
        return None

    def in_front(self) -> bool:
        from fcntl import ioctl  # Windows has none.

        with suppress(OSError):  # It may have been hung up.
            front: int = struct.unpack("3H", ioctl(self._descriptor, _VT_GETSTATE, bytes(6)))[0]
            return front == self.number
        return True

    def switch_to(self, number: int) -> None:
        from fcntl import ioctl

        with suppress(OSError):
            ioctl(self._descriptor, _VT_ACTIVATE, number)

    def close(self) -> None:
        os.close(self._descriptor)


def find_keyboard(root: Path = Path("/")) -> Keyboard:
    try:
        listed = (root / "proc/bus/input/devices").read_text(errors="replace")
    except OSError:
        return "working"
    devices = re.findall(r"(?ms)^H: Handlers=[^\n]*?(event\d+)(?:(?!\n\n).)*^B: KEY=[^\n]*?([0-9a-f]+)$", listed)
    nodes = [root / "dev/input" / node for node, keys in devices if int(keys, 16) & _LETTER_KEYS == _LETTER_KEYS]
    if any(os.access(node, os.R_OK) for node in nodes):
        return "working"
    return "forbidden" if any(node.exists() for node in nodes) else "absent"
