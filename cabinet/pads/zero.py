"""Buttons through gpiozero, on any pin factory, at that factory's true precision."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial

from gpiozero import Factory, Pin

from cabinet.pads.bank import Wiring, seats_wired
from cabinet.pads.seats import button_pins
from cabinet.pads.settings import Fittings
from cabinet.support.errors import CabinetError
from cabinet.timing.edges import Edge, Report
from cabinet.timing.units import MS, SECOND, US

CALLBACK_DELAY_NS = 50 * MS
"""How long a callback thread is given to get its turn in Python."""
CALLBACK_TOLERANCE_NS = 20 * MS
"""For a factory that can only read the clock once its callback runs."""


class ZeroPads:
    def __init__(self, factory: Factory, wiring: Wiring, tolerance_ns: int) -> None:
        """`tolerance_ns` applies if the factory passes on the kernel's timestamps, as only lgpio does."""
        library = type(factory).__name__.removesuffix("Factory")
        self._stamped = library == "LGPIO"
        self.name = f"gpiozero on {library}, {'kernel timestamps' if self._stamped else 'millisecond-grade'}"
        self.tolerance_ns = tolerance_ns if self._stamped else max(tolerance_ns, CALLBACK_TOLERANCE_NS)
        self.seats = seats_wired(wiring.values())
        self._factory = factory
        self._edges: deque[Edge] = deque()
        self._pins: dict[int, Pin] = {}
        self._handlers: list[Callable[[float, int], None]] = []  # gpiozero holds its handlers weakly.
        for number, (seat, button) in wiring.items():
            self._handlers.append(partial(self._on_change, Edge(0, seat, button, False)))
            try:
                self._pins[number] = pin = factory.pin(number)
                pin.input_with_pull("up")
                pin.bounce = None
                pin.edges = "both"
                pin.when_changed = self._handlers[-1]
            except Exception as error:  # Each pin library raises errors of its own.
                self.close()
                raise CabinetError(
                    f"{library} cannot watch GPIO {number} (seat {seat}'s {button} button): {error}. If it is "
                    "busy, stop what has it or choose another pin. RPi.GPIO cannot watch any pin on Linux 6.6 "
                    "or later: use --pads gpio."
                ) from None

    def poll(self, now_ns: int) -> Report:
        return Report(self._drain(), now_ns - CALLBACK_DELAY_NS)

    def close(self) -> None:
        for pin in self._pins.values():
            pin.when_changed = None
        self._pins.clear()

    def _drain(self) -> list[Edge]:
        return [self._edges.popleft() for _ in range(len(self._edges))]

    def _on_change(self, edge: Edge, ticks: float, level: int) -> None:
        self._edges.append(edge._replace(time_ns=self._time_ns(ticks), closed=not level))

    def _time_ns(self, ticks: float) -> int:
        if self._stamped:
            # These are the kernel's monotonic seconds. Reading two clocks to convert them would add jitter.
            return round(ticks * SECOND)
        age: float = self._factory.ticks_diff(self._factory.ticks(), ticks)
        return time.monotonic_ns() - round(age * SECOND)


def open_pads(fittings: Fittings) -> ZeroPads:
    seats, gpio = fittings.config.seats, fittings.config.gpio
    return ZeroPads(
        fittings.pin_factory, button_pins(seats, gpio.service_pin, gpio.coin_pin), gpio.tolerance_us * US
    )
