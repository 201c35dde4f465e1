"""Linux's input devices. They are listed from sysfs, so a keyboard or a mouse is never opened just to be named."""

import re
import struct
import time
from array import array
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from cabinet.support.errors import CabinetError
from cabinet.timing.units import MS, US

EV_SYN, EV_KEY = 0, 1
SYN_REPORT, SYN_DROPPED = 0, 3

_JOYSTICK_BUTTONS = frozenset([*range(0x120, 0x140), *range(0x2C0, 0x2E8)])
_BTN_LEFT = 0x110
_BUS_USB = 3
_EVIOCSCLOCKID, _EVIOCSMASK = 0x400445A0, 0x40104593


class Plug(NamedTuple):
    """A USB input device that has keys or buttons."""

    serial: int
    """The kernel counts up for every device plugged in, and never reuses a number."""
    node: Path
    port: str
    name: str
    keys: frozenset[int]
    interval_ns: int = 0
    """How often it asks to be polled, if that is known."""

    @property
    def buttons(self) -> list[int]:
        """Its joystick buttons in order, which make it an encoder. A keyboard or a mouse has none."""
        return [] if self.is_mouse else sorted(self.keys & _JOYSTICK_BUTTONS)

    @property
    def is_mouse(self) -> bool:
        return _BTN_LEFT in self.keys


class Device(Protocol):
    """The part of `evdev.InputDevice` that is used."""

    def read(self) -> Iterable[Any]: ...
    def active_keys(self) -> list[int]: ...
    def grab(self) -> None: ...
    def close(self) -> None: ...


class Inputs(Protocol):
    def plugs(self) -> list[Plug]: ...
    def open(self, plug: Plug) -> Device: ...


class LinuxInputs:
    def __init__(self, root: Path = Path("/")) -> None:
        try:
            import evdev
        except ImportError:
            raise CabinetError(
                "The usb pads need the evdev package, on Linux. On a Pi, run `sudo apt install python3-evdev`. "
                "Elsewhere, run `pip install evdev-binary`."
            ) from None
        self._input_device: Any = evdev.InputDevice
        self._nodes, self._classes = root / "dev/input", root / "sys/class/input"
        if not self._nodes.is_dir():
            raise CabinetError(
                f"The usb pads need {self._nodes}, and there is none. Plug in an encoder and run "
                "`sudo modprobe evdev`. A container must be given that folder."
            )
        self._described: dict[Path, Plug | None] = {}

    def plugs(self) -> list[Plug]:
        known, self._described = self._described, {}
        for folder in self._classes.glob("input*"):
            # A device that is half plugged in, or half gone, is looked at again next time.
            with suppress(OSError, StopIteration):
                self._described[folder] = known[folder] if folder in known else self._describe(folder)
        return sorted(plug for plug in self._described.values() if plug)

    def open(self, plug: Plug) -> Device:
        from fcntl import ioctl

        device: Device = (opened := self._input_device(str(plug.node)))
        ioctl(opened.fd, _EVIOCSCLOCKID, struct.pack("i", time.CLOCK_MONOTONIC))
        # Keys only, or a jittering axis would fill the kernel's short queue during one slow frame.
        kinds = array("L", [1 << EV_KEY])
        ioctl(opened.fd, _EVIOCSMASK, struct.pack("IIQ", EV_SYN, kinds.itemsize, kinds.buffer_info()[0]))
        with suppress(BlockingIOError):
            list(device.read())  # Changing the clock marks what was already queued as dropped.
        return device

    def _describe(self, folder: Path) -> Plug | None:
        def read(name: str) -> str:
            return (folder / name).read_text(encoding="utf-8", errors="replace").strip()

        keys = _bits(read("capabilities/key"))
        if not keys or int(read("id/bustype"), 16) != _BUS_USB:
            return None
        node = self._nodes / next(folder.glob("event*")).name
        port = read("phys").lower() or "unknown"
        name = " ".join(read("name").split())
        return Plug(int(folder.name.removeprefix("input")), node, port, name, keys, _interval_ns(folder))


def _bits(bitmap: str) -> frozenset[int]:
    """sysfs prints a bitmap as machine words in hexadecimal, highest first."""
    width = 8 * struct.calcsize("L")
    number = sum(int(word, 16) << width * place for place, word in enumerate(reversed(bitmap.split())))
    return frozenset(bit for bit in range(number.bit_length()) if number >> bit & 1)


def _interval_ns(folder: Path) -> int:
    for parent in folder.resolve().parents:
        # An endpoint's address starts with 8 if it sends to the host.
        for endpoint in sorted(parent.glob("ep_8?/interval")):
            if found := re.match(r"(\d+)([mu])s", endpoint.read_text()):
                return int(found[1]) * (MS if found[2] == "m" else US)
    return 0
