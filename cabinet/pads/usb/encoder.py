"""One open encoder. Invariant: each button's changes alternate, in time order, whatever the kernel dropped."""

from contextlib import suppress
from typing import Any, NamedTuple

from cabinet.pads.usb.system import EV_ABS, EV_KEY, EV_SYN, SYN_DROPPED, SYN_REPORT, Device, Plug
from cabinet.timing.units import SECOND, US

_KEY_REPEAT = 2
_MOST_READS = 32
"""Each read gives up to 64 events. That is more than the kernel queues, so only a flood is cut short."""


class Change(NamedTuple):
    time_ns: int
    code: int
    closed: bool
    doubt_ns: int = 0


class Encoder:
    def __init__(self, plug: Plug, device: Device, now_ns: int, *, grab: bool) -> None:
        self.plug = plug
        self.overflowed = False
        """Whether the last read lost events."""
        self._device = device
        self._triggers = {axis: (code, device.absinfo(axis)) for axis, code in plug.triggers}
        self._closed: set[int] = set()
        self._closed = self._held()
        self.found_closed = frozenset(self._closed)
        self._read_ns = self._latest_ns = now_ns
        if grab:
            device.grab()

    def read(self, now_ns: int) -> list[Change]:
        """The changes since the last read. Raises OSError once the encoder is unplugged."""
        changes: list[Change] = []
        self.overflowed = broken_report = False
        for event in self._events():
            if event.type == EV_SYN and event.code in (SYN_DROPPED, SYN_REPORT):
                broken_report = event.code == SYN_DROPPED
                self.overflowed |= broken_report
            elif event.type == EV_KEY and event.value != _KEY_REPEAT and not broken_report:
                changes += self._set(event.code, bool(event.value), event.sec * SECOND + event.usec * US)
            elif event.type == EV_ABS and event.code in self._triggers and not broken_report:
                code = self._triggers[event.code][0]
                changes += self._set(
                    code, self._pulled(event.code, event.value), event.sec * SECOND + event.usec * US
                )
        if self.overflowed:
            # This comes last, because asking for the keys discards any key events that are still queued.
            held = self._held()
            for code in sorted(held ^ self._closed):
                changes += self._set(code, code in held, now_ns, doubt_ns=now_ns - self._read_ns)
        self._read_ns = now_ns
        return changes

    def release_all(self, now_ns: int) -> list[Change]:
        return [change for code in sorted(self._closed) for change in self._set(code, False, now_ns)]

    def close(self) -> None:
        with suppress(OSError):
            self._device.close()

    def fileno(self) -> int:
        return self._device.fileno()

    def _held(self) -> set[int]:
        device, triggers = self._device, self._triggers
        pulled = (code for axis, (code, _) in triggers.items() if self._pulled(axis, device.absinfo(axis).value))
        return {*device.active_keys(), *pulled}

    def _pulled(self, axis: int, value: int) -> bool:
        """It closes past half way and opens below a quarter, so a trembling finger is one press."""
        code, scale = self._triggers[axis]
        return bool(value - scale.min > (scale.max - scale.min) // (4 if code in self._closed else 2))

    def _events(self) -> list[Any]:
        events: list[Any] = []
        with suppress(BlockingIOError):
            for _ in range(_MOST_READS):
                events += self._device.read()
        return events

    def _set(self, code: int, closed: bool, time_ns: int, doubt_ns: int = 0) -> list[Change]:
        if closed == (code in self._closed):
            return []
        self._closed ^= {code}
        self._latest_ns = max(self._latest_ns, time_ns)
        return [Change(self._latest_ns, code, closed, doubt_ns)]
