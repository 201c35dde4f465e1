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

EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
SYN_REPORT, SYN_DROPPED = 0, 3
BTN_SOUTH = 0x130

_JOYSTICK_BUTTONS = frozenset([*range(0x120, 0x140), *range(0x2C0, 0x2E8)])
_BTN_LEFT = 0x110
_BTN_TL2, _BTN_TR2 = 0x138, 0x139
_ABS_Z, _ABS_RZ, _ABS_GAS, _ABS_BRAKE = 2, 5, 9, 10
_POWER_KEYS = frozenset((116, 142, 143, 205))
_BUS_USB, _BUS_BLUETOOTH, _BUS_HOST = 3, 5, 0x19
_BLUETOOTH_NS = 30 * MS
"""A report waits for the pad's turn on the air, at most about 15 ms, and for another if it is lost."""
_GPIO_KEYS_NS = 20 * MS
"""That driver stamps a key when its debounce timer runs out: after the bounce, and on a tick of the kernel."""
_EVIOCSCLOCKID, _EVIOCSMASK = 0x400445A0, 0x40104593


class Plug(NamedTuple):
    """An input device that has keys or buttons: on USB, on Bluetooth, or a HAT's through `gpio-keys`."""

    serial: int
    """The kernel counts up for every device plugged in, and never reuses a number."""
    node: Path
    port: str
    name: str
    keys: frozenset[int]
    interval_ns: int = 0
    """How late it may report a press, if that is known."""
    usb_id: tuple[int, int] = (0, 0)
    triggers: tuple[tuple[int, int], ...] = ()
    """Each axis that is a trigger, and the button that it is read as."""
    slot: int = 0
    """Which of a wireless receiver's pads it is, from 0."""
    address: str = ""
    """Its own address or serial number, if the kernel knows one."""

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
    def absinfo(self, axis: int) -> Any: ...
    def fileno(self) -> int: ...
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
        # Keys and triggers only, or a jittering stick would fill the kernel's short queue during one slow frame.
        for kind, codes in ((EV_SYN, (EV_KEY, EV_ABS)), (EV_ABS, dict(plug.triggers))):
            mask = array("L", [sum(1 << code for code in codes)])
            ioctl(opened.fd, _EVIOCSMASK, struct.pack("IIQ", kind, mask.itemsize, mask.buffer_info()[0]))
        with suppress(BlockingIOError):
            list(device.read())  # Changing the clock marks what was already queued as dropped.
        return device

    def _describe(self, folder: Path) -> Plug | None:
        def read(name: str) -> str:
            return (folder / name).read_text(encoding="utf-8", errors="replace").strip()

        keys, bus, port = _bits(read("capabilities/key")), int(read("id/bustype"), 16), read("phys").lower()
        if keys <= _POWER_KEYS:
            return None
        if bus == _BUS_USB:
            interval_ns = _interval_ns(folder)
        elif bus == _BUS_BLUETOOTH:  # Its `phys` is the adapter's address, which all pads share.
            port, interval_ns = f"bluetooth-{read('uniq').lower() or port}", _BLUETOOTH_NS
        elif bus == _BUS_HOST and port.startswith("gpio-keys"):
            interval_ns = _GPIO_KEYS_NS
        else:
            return None
        return Plug(
            int(folder.name.removeprefix("input")),
            self._nodes / next(folder.glob("event*")).name,
            port or "unknown",
            " ".join(read("name").split()),
            keys,
            interval_ns,
            (int(read("id/vendor"), 16), int(read("id/product"), 16)),
            _triggers(keys, _bits(read("capabilities/abs"))),
            _slot(folder),
            read("uniq").lower(),
        )


def _triggers(keys: frozenset[int], axes: frozenset[int]) -> tuple[tuple[int, int], ...]:
    """xpad gives Z and RZ. A pad that has buttons for its triggers too, as Sony's do, may use those for a stick."""
    if BTN_SOUTH not in keys:
        return ()
    if axes >= {_ABS_BRAKE, _ABS_GAS}:
        return ((_ABS_BRAKE, _BTN_TL2), (_ABS_GAS, _BTN_TR2))
    return ((_ABS_Z, _BTN_TL2), (_ABS_RZ, _BTN_TR2)) if axes >= {_ABS_Z, _ABS_RZ} and _BTN_TL2 not in keys else ()


def _bits(bitmap: str) -> frozenset[int]:
    """sysfs prints a bitmap as machine words in hexadecimal, highest first."""
    width = 8 * struct.calcsize("L")
    number = sum(int(word, 16) << width * place for place, word in enumerate(reversed(bitmap.split())))
    return frozenset(bit for bit in range(number.bit_length()) if number >> bit & 1)


def _slot(folder: Path) -> int:
    """xpad gives all the pads of a receiver one `phys`, but each has a USB interface of its own."""
    interface = (folder / "device").resolve()
    if not (interface / "bInterfaceNumber").exists():
        return 0
    driver = (interface / "driver").resolve()
    earlier = [other for other in interface.parent.glob("*:*") if other < interface]
    return sum((other / "driver").resolve() == driver for other in earlier)


def _interval_ns(folder: Path) -> int:
    for parent in folder.resolve().parents:
        # An endpoint's address starts with 8 if it sends to the host.
        for endpoint in sorted(parent.glob("ep_8?/interval")):
            if found := re.match(r"(\d+)([mu])s", endpoint.read_text()):
                return int(found[1]) * (MS if found[2] == "m" else US)
    return 0


def key_name(code: int) -> str:
    """Linux's name for it, such as KEY_LEFTCTRL."""
    from evdev.ecodes import keys

    names = keys.get(code, "unnamed")
    return names if isinstance(names, str) else str(names[0])
