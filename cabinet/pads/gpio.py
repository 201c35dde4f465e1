"""Buttons on a Pi's pins, timed by the kernel in the interrupt itself."""

import time
from collections.abc import Iterator

from cabinet.pads.bank import Wiring, seats_wired
from cabinet.pads.chip import find_chip, import_gpiod
from cabinet.pads.kernel_events import AUDIT_EVERY_NS, KernelEvents, LineEvent
from cabinet.pads.seats import button_pins
from cabinet.pads.settings import Fittings
from cabinet.support.errors import CabinetError
from cabinet.timing.edges import Report
from cabinet.timing.units import US

_BUFFER_EVENTS = 1024


class GpioPads:
    def __init__(self, wiring: Wiring, chip: str | None, tolerance_ns: int) -> None:
        gpiod = import_gpiod()
        path = find_chip(chip)
        self.name = f"GPIO on {path.name}, kernel timestamps"
        self.tolerance_ns = tolerance_ns
        self.seats = seats_wired(wiring.values())
        self._pins = list(wiring)
        self._falling = gpiod.EdgeEvent.Type.FALLING_EDGE
        self._low = gpiod.line.Value.INACTIVE
        # The kernel's own debounce stays off: it would restamp a press, and reorder close ones.
        settings = gpiod.LineSettings(
            direction=gpiod.line.Direction.INPUT,
            edge_detection=gpiod.line.Edge.BOTH,
            bias=gpiod.line.Bias.PULL_UP,
            event_clock=gpiod.line.Clock.MONOTONIC,
        )
        with gpiod.Chip(str(path)) as device:
            lines = device.get_info().num_lines
            for pin, (seat, button) in wiring.items():
                which = f"GPIO {pin} (seat {seat}'s {button} button)"
                if pin >= lines:
                    raise CabinetError(f"{which} does not exist: {path} has 0 to {lines - 1}. Choose another.")
                if (line := device.get_line_info(pin)).used:
                    raise CabinetError(
                        f'{which} is busy: "{line.consumer or "the kernel"}" has it. Stop that program or '
                        "turn off that interface, or choose another pin in the config."
                    )
            try:
                self._request = device.request_lines(
                    {tuple(self._pins): settings}, consumer="pigasus", event_buffer_size=_BUFFER_EVENTS
                )
            except OSError as error:
                raise CabinetError(
                    f"Cannot watch GPIO {self._pins} on {path}: {error.strerror}. Check them with `gpioinfo`."
                ) from None
        self._audited_ns = time.monotonic_ns()
        self._events = KernelEvents(wiring, self._read_levels(), self._audited_ns)

    def poll(self, now_ns: int) -> Report:
        levels = None
        if now_ns - self._audited_ns >= AUDIT_EVERY_NS:
            levels, self._audited_ns = self._read_levels(), now_ns
        return self._events.report(self._read_events(), now_ns, levels)

    def close(self) -> None:
        self._request.release()

    def _read_levels(self) -> dict[int, bool]:
        values = self._request.get_values(self._pins)
        return {pin: value == self._low for pin, value in zip(self._pins, values, strict=True)}

    def _read_events(self) -> Iterator[LineEvent]:
        # One read empties the buffer, and a line that never stops chattering cannot keep us here.
        if self._request.wait_edge_events(0):
            for event in self._request.read_edge_events(_BUFFER_EVENTS):
                closed = event.event_type == self._falling
                yield LineEvent(event.timestamp_ns, event.line_offset, closed, event.global_seqno, event.line_seqno)


def open_pads(fittings: Fittings) -> GpioPads:
    seats, gpio = fittings.config.seats, fittings.config.gpio
    return GpioPads(button_pins(seats, gpio.service_pin, gpio.coin_pin), gpio.chip, gpio.tolerance_us * US)
