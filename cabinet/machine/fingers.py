"""Presses the buttons of simulated pins, for scripts and for the simulated cabinet."""

from collections import defaultdict
from collections.abc import Iterable

from cabinet.timing.edges import SERVICE_SEAT, Button, Edge
from cabinet.timing.schedule import HOLD_NS, Schedule, bouncing_press, coin_pulse
from cabinet.timing.units import MS

_REST_NS = 190 * MS
"""A finger waits this long before it presses the same button again, so that two presses are not taken for one."""


class Fingers:
    def __init__(self, schedule: Schedule) -> None:
        self.schedule = schedule
        self._free_ns: defaultdict[tuple[int, Button], int] = defaultdict(int)

    def free_ns(self, seat: int, button: Button) -> int:
        """When that button can next be pressed."""
        return self._free_ns[seat, button]

    def press(self, seat: int, button: Button, at_ns: int, hold_ns: int = HOLD_NS) -> None:
        self._add(bouncing_press(seat, button, at_ns, hold_ns), _REST_NS)

    def coin(self, at_ns: int) -> None:
        pulse = coin_pulse(at_ns)
        self._add(pulse, pulse[-1].time_ns - at_ns)

    def service(self, at_ns: int) -> None:
        self.press(SERVICE_SEAT, "service", at_ns)

    def _add(self, edges: Iterable[Edge], rest_ns: int) -> None:
        for edge in edges:
            self.schedule.add(edge)
            self._free_ns[edge.seat, edge.button] = edge.time_ns + rest_ns
