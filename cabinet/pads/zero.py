"""Buttons through gpiozero, on any pin factory, at that factory's true precision."""

import socket
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from cabinet.pads.seats import button_pins
from cabinet.pads.settings import SourceContext
from cabinet.pads.sources import PadSource, Wiring, busy_pin, seats_wired
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase
from cabinet.support.structs import replace
from cabinet.timing.edges import ButtonName, Edge, Fault, Report
from cabinet.timing.units import MS, NEVER, SECOND, US

if TYPE_CHECKING:
    from gpiozero import Factory, Pin

CALLBACK_DELAY_NS = 50 * MS
"""How long a callback thread is given to get its turn in Python."""
CALLBACK_TOLERANCE_NS = 20 * MS
"""For a factory that can only read the clock once its callback runs."""


class ZeroPads:
    def __init__(self, factory: "Factory", wiring: Wiring, tolerance_ns: int) -> None:
        """`tolerance_ns` applies if the factory passes on the kernel's timestamps, as only lgpio does."""
        library = type(factory).__name__.removesuffix("Factory")
        self._stamped = library == "LGPIO"
        self.name: str = (
            phrase("gpiozero on {library}, kernel timestamps", library=library)
            if self._stamped
            else phrase("gpiozero on {library}, millisecond-grade", library=library)
        )
        self.tolerance_ns = tolerance_ns if self._stamped else max(tolerance_ns, CALLBACK_TOLERANCE_NS)
        self.seats = seats_wired(wiring.values())
        self._factory = factory
        self._edges: deque[Edge] = deque()
        self._pins: dict[int, Pin] = {}
        self._handlers: list[Callable[[float, int], None]] = []  # gpiozero holds its handlers weakly.
        self._waker: tuple[socket.socket, socket.socket] | None = None
        self._busy: list[Fault] = []
        self._found: dict[ButtonName, bool] | None = {}
        for number, (seat, button) in wiring.items():
            self._handlers.append(partial(self._on_change, Edge(0, seat, button, False)))
            try:
                pin = factory.pin(number)
                pin.input_with_pull("up")
                pin.bounce = None
                pin.edges = "both"
                pin.when_changed = self._handlers[-1]
                self._pins[number], self._found[seat, button] = pin, not pin.state
            except Exception as error:  # Each pin library raises errors of its own.
                self._busy.append(busy_pin(number, (seat, button), library))
                if "busy" in str(error).lower() and len(self._busy) < len(wiring):
                    continue
                self.close()
                raise CabinetError(
                    f"{library} cannot watch GPIO {number} (seat {seat}'s {button} button): {error}. If it is "
                    "busy, stop what has it or choose another pin. RPi.GPIO cannot watch any pin on Linux 6.6 "
                    "or later: use --pads gpio."
                ) from None

    def poll(self, now_ns: int) -> Report:
        if self._waker:
            with suppress(BlockingIOError):
                self._waker[0].recv(4096)
        edges, found, self._found = self._drain(), self._found, None
        return Report(edges, now_ns - CALLBACK_DELAY_NS, early=edges, notices=self._busy, levels=found)

    @property
    def descriptors(self) -> list[int]:
        """The callbacks run in another thread, which writes here to wake the main one."""
        if self._waker is None:
            self._waker = socket.socketpair()
            for end in self._waker:
                end.setblocking(False)
        return [self._waker[0].fileno()]

    @property
    def due_ns(self) -> int:
        return NEVER

    def close(self) -> None:
        for pin in self._pins.values():
            pin.when_changed = None
        self._pins.clear()
        for end in self._waker or ():
            end.close()

    def _drain(self) -> list[Edge]:
        return [self._edges.popleft() for _ in range(len(self._edges))]

    def _on_change(self, edge: Edge, ticks: float, level: int) -> None:
        self._edges.append(replace(edge, time_ns=self._time_ns(ticks), closed=not level))
        if self._waker:
            with suppress(OSError):
                self._waker[1].send(b".")

    def _time_ns(self, ticks: float) -> int:
        if self._stamped:
            # These are the kernel's monotonic seconds. Reading two clocks to convert them would add jitter.
            return round(ticks * SECOND)
        age: float = self._factory.ticks_diff(self._factory.ticks(), ticks)
        return time.monotonic_ns() - round(age * SECOND)


def open_pads(context: SourceContext) -> ZeroPads:
    seats, gpio = context.config.seats, context.config.gpio
    return ZeroPads(
        context.pin_factory, button_pins(seats, gpio.service_pin, gpio.coin_pin), gpio.tolerance_us * US
    )


SOURCE = PadSource(open_pads, on_pins=True)
