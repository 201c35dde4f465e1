"""Counts the pulses of a coin or token acceptor.

A pulse is judged once it is over, and is timed then. So it never holds up a race, and neither a spike on the cable
nor a switch that is held down buys anything.
"""

from cabinet.support.structs import replace
from cabinet.timing.edges import Edge
from cabinet.timing.units import MS, NEVER

SHORTEST_PULSE_NS = 12 * MS
"""A pulse must be closed for this long in all. Acceptors are set to between 20 and 100 ms, and relays bounce."""
LONGEST_PULSE_NS = 250 * MS
OPEN_TO_END_NS = 8 * MS


class CoinLine:
    def __init__(self, first: Edge) -> None:
        self.due_ns = NEVER
        self._last = replace(first, closed=False)
        self._began_ns: int | None = None
        self._closed_ns = 0

    def move(self, edge: Edge) -> None:
        if self._last.closed:
            self._closed_ns += edge.time_ns - self._last.time_ns
        elif edge.closed and self._began_ns is None:
            self._began_ns = edge.time_ns
        self._last = edge
        self.due_ns = NEVER if edge.closed else edge.time_ns + OPEN_TO_END_NS

    def expire(self) -> Edge | None:
        """Act on the timer. Returns an edge if a good pulse has ended."""
        brief = self._began_ns is not None and self._last.time_ns - self._began_ns <= LONGEST_PULSE_NS
        good = brief and self._closed_ns >= SHORTEST_PULSE_NS
        counted = replace(self._last, time_ns=self.due_ns, closed=True, doubt_ns=0)
        self.due_ns, self._began_ns, self._closed_ns = NEVER, None, 0
        return counted if good else None
