"""Edges planned ahead of time, as bots and the simulated cabinet make them."""

from heapq import heappop, heappush
from itertools import count

from cabinet.timing.edges import SERVICE_SEAT, Button, Edge
from cabinet.timing.units import MS, NEVER, US

HOLD_NS = 60 * MS
_BOUNCE_NS = (0, 150 * US, 400 * US)


def bouncing_press(seat: int, button: Button, at_ns: int, hold_ns: int = HOLD_NS) -> list[Edge]:
    """The edges of a press whose contact bounces once as it closes and once as it opens."""
    return [
        Edge(start_ns + offset_ns, seat, button, closing == (index % 2 == 0))
        for start_ns, closing in ((at_ns, True), (at_ns + hold_ns, False))
        for index, offset_ns in enumerate(_BOUNCE_NS)
    ]


def coin_pulse(at_ns: int, width_ns: int = 50 * MS) -> list[Edge]:
    """The edges of one pulse from a coin acceptor."""
    return [Edge(at_ns, SERVICE_SEAT, "coin", True), Edge(at_ns + width_ns, SERVICE_SEAT, "coin", False)]


class Schedule:
    def __init__(self) -> None:
        self._heap: list[tuple[int, int, Edge]] = []
        self._order = count()

    def add(self, *edges: Edge) -> None:
        for edge in edges:
            heappush(self._heap, (edge.time_ns, next(self._order), edge))

    def take(self, until_ns: int) -> list[Edge]:
        """Remove and return the edges up to and including that time, in time order."""
        edges = []
        while self._heap and self._heap[0][0] <= until_ns:
            edges.append(heappop(self._heap)[2])
        return edges

    @property
    def due_ns(self) -> int:
        return self._heap[0][0] if self._heap else NEVER
