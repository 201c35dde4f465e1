"""Detects a slap sooner than debounce can confirm it, for the pad's own lamp and squeak. It never decides a game.

A slap is detected `press_ns` after its first contact, if the contact has been closed for the last half of that.
"""

from collections.abc import Sequence

from cabinet.timing.debounce import HeldContact, TimesOf
from cabinet.timing.edges import Edge
from cabinet.timing.units import NEVER


class Reflex:
    """Watches the slap buttons of one source."""

    def __init__(self, times_of: TimesOf) -> None:
        self.due_ns = NEVER
        """When `detect` may next have something to return."""
        self._times_of = times_of
        self._last: dict[int, Edge] = {}
        self._first: dict[int, Edge] = {}
        """The first contact of each slap that has begun but has not been detected yet."""
        self._due_ns: dict[int, int] = {}
        self._holds: dict[int, HeldContact] = {}
        self._release_ns: dict[int, int] = {}

    def detect(self, edges: Sequence[Edge], now_ns: int) -> list[Edge]:
        """Returns the first contact of each slap that has been detected since the last call."""
        detected: list[Edge] = []
        for edge in edges:
            if edge.button == "slap":
                if self._due_ns.pop(edge.seat, NEVER) <= edge.time_ns:
                    detected.append(self._first.pop(edge.seat))
                self._move(edge)
        self.due_ns = NEVER
        for seat, due_ns in list(self._due_ns.items()):
            if due_ns <= now_ns:
                del self._due_ns[seat]
                detected.append(self._first.pop(seat))
            elif due_ns < self.due_ns:
                self.due_ns = due_ns
        return detected

    def _move(self, edge: Edge) -> None:
        seat, times = edge.seat, self._times_of((edge.seat, "slap"))
        last, self._last[seat] = self._last.get(seat), edge
        rest_ns = times.noise_ns if seat in self._first else self._release_ns.get(seat, 0)
        if last is None or (not last.closed and edge.time_ns - last.time_ns >= rest_ns):
            self._first[seat], self._holds[seat] = edge, HeldContact(edge.time_ns, times)
        else:
            self._release_ns[seat] = self._holds[seat].move(last, edge.time_ns)
        if edge.closed and (first := self._first.get(seat)):
            self._due_ns[seat] = max(first.time_ns + times.press_ns, edge.time_ns + times.press_ns // 2)
