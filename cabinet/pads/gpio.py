"""Reads buttons on a Pi's pins, timed by the kernel in the interrupt. A busy pin loses only its own button."""

import time
from typing import Any

from cabinet.pads.chip import find_chip, import_gpiod
from cabinet.pads.irq_delay import IrqDelays
from cabinet.pads.kernel_events import AUDIT_EVERY_NS, KernelEvents, LineEvent
from cabinet.pads.seats import button_pins
from cabinet.pads.settings import SourceContext
from cabinet.pads.sources import PadSource, Wiring, busy_pin, seats_wired
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase
from cabinet.timing.edges import ButtonName, Edge, Fault, Report
from cabinet.timing.units import NEVER, US

_CONSUMER = "pigasus"
_BUFFER_EVENTS = 1024


class GpioPads:
    due_ns = NEVER
    _audited_ns: int
    _events: KernelEvents
    _found: dict[ButtonName, bool] | None

    def __init__(self, wiring: Wiring, chip: str | None, tolerance_ns: int) -> None:
        self._gpiod = import_gpiod()
        self._path = find_chip(chip)
        self.name: str = phrase("GPIO on {chip}, kernel timestamps", chip=self._path.name)
        self.tolerance_ns = tolerance_ns
        self.seats = seats_wired(wiring.values())
        self._wiring = wiring
        self._busy = self._busy_pins()
        if len(self._busy) == len(wiring):
            raise CabinetError(next(iter(self._busy.values())).message)
        self._listen()

    @property
    def descriptors(self) -> list[int]:
        return [self._request.fd]

    @property
    def knows_delays(self) -> bool:
        """Whether the doubt of an overwritten stamp is measured, rather than the worst being assumed."""
        return self._delays.known

    def peek_edges(self) -> list[Edge]:
        """The edges that have just arrived. The next poll gives them too, when it is sure of them."""
        # One read empties the buffer, and a line that never stops chattering cannot keep us here.
        if not self._request.wait_edge_events(0):
            return []
        events = self._request.read_edge_events(_BUFFER_EVENTS)
        self._unread += events
        falling, wiring = self._falling, self._wiring
        return [Edge(each.timestamp_ns, *wiring[each.line_offset], each.event_type is falling) for each in events]

    def poll(self, now_ns: int) -> Report:
        levels = None
        if now_ns - self._audited_ns >= AUDIT_EVERY_NS:
            levels, self._audited_ns = self._read_levels(), now_ns
        early = self.peek_edges()
        report = self._events.report(self._take_events(), now_ns, levels)
        found, self._found = self._found, None
        return report._replace(early=early, notices=tuple(self._busy.values()), levels=found)

    def close(self) -> None:
        self._delays.close()
        self._request.release()

    def _busy_pins(self) -> dict[int, Fault]:
        busy = {}
        with self._gpiod.Chip(str(self._path)) as device:
            lines = device.get_info().num_lines
            for pin, (seat, button) in self._wiring.items():
                if pin >= lines:
                    raise CabinetError(
                        f"GPIO {pin} (seat {seat}'s {button} button) does not exist: "
                        f"{self._path} has 0 to {lines - 1}. Choose another."
                    )
                if (line := device.get_line_info(pin)).used:
                    busy[pin] = busy_pin(pin, (seat, button), line.consumer or "Linux")
        return busy

    def _listen(self) -> None:
        gpiod = self._gpiod
        self._pins = [pin for pin in self._wiring if pin not in self._busy]
        self._falling = gpiod.EdgeEvent.Type.FALLING_EDGE
        # The kernel's own debounce stays off: it would restamp a press, and reorder close ones.
        settings = gpiod.LineSettings(
            direction=gpiod.line.Direction.INPUT,
            edge_detection=gpiod.line.Edge.BOTH,
            bias=gpiod.line.Bias.PULL_UP,
            event_clock=gpiod.line.Clock.MONOTONIC,
        )
        try:
            self._request = gpiod.request_lines(
                str(self._path), {tuple(self._pins): settings}, consumer=_CONSUMER, event_buffer_size=_BUFFER_EVENTS
            )
        except OSError as error:
            raise CabinetError(
                f"Cannot watch GPIO {self._pins} on {self._path}: {error.strerror}. Check them with `gpioinfo`."
            ) from None
        self._delays = IrqDelays(_CONSUMER, self._pins)
        self._unread: list[Any] = []
        self._audited_ns = time.monotonic_ns()
        levels = self._read_levels()
        self._found = {self._wiring[pin]: closed for pin, closed in levels.items()}
        self._events = KernelEvents({pin: self._wiring[pin] for pin in self._pins}, levels, self._audited_ns)

    def _read_levels(self) -> dict[int, bool]:
        values, low = self._request.get_values(self._pins), self._gpiod.line.Value.INACTIVE
        return {pin: value == low for pin, value in zip(self._pins, values, strict=True)}

    def _take_events(self) -> list[LineEvent]:
        events, self._unread = self._unread, []
        self._delays.read({event.line_offset for event in events})
        return [
            LineEvent(
                event.timestamp_ns,
                event.line_offset,
                event.event_type is self._falling,
                event.global_seqno,
                event.line_seqno,
                self._delays.waited_ns(event.line_offset, event.timestamp_ns),
            )
            for event in events
        ]


def open_pads(context: SourceContext) -> GpioPads:
    seats, gpio = context.config.seats, context.config.gpio
    return GpioPads(button_pins(seats, gpio.service_pin, gpio.coin_pin), gpio.chip, gpio.tolerance_us * US)


SOURCE = PadSource(open_pads, on_pins=True)
