"""Detects chatter and ghost presses. It uses only the edges' own times, so a stall in the program blames no pad."""

from collections import deque
from typing import Literal

from cabinet.timing.debounce import BRIEFEST_HAND_NS
from cabinet.timing.edges import Edge
from cabinet.timing.units import MS, NEVER, SECOND

CHATTER_PRESSES = 18
"""This many presses in a second are chatter. The quickest hands manage about twelve."""
CHATTER_EDGES = 40
"""So are this many edges a second, for `_NOISY_FOR_S` seconds with no press. They would backdate a real press."""
_NOISY_FOR_S = 3
STILL_NS = 25 * MS
RESTLESS_NS = 125 * MS
"""A contact under the quickest hand rests for `STILL_NS` more often than this, but a floating pin does not.

It is less than `REPEAT_WITHIN_NS`, so such a pin makes one slap at most before it is caught.
"""

Symptom = Literal["chatter", "ghost"]


class Symptoms:
    """Watches one button."""

    def __init__(self, press_ns: int) -> None:
        self.closed = False
        self.moved_ns = -NEVER
        self.opened_ns = -NEVER
        """When it last opened after being closed for a second or more."""
        self.noisy_ns = -NEVER
        """When it was last at least half as noisy as chatter."""
        self._press_ns = press_ns
        self._restless_ns = -NEVER
        self._longest_closed_ns = 0
        self._presses_ns: deque[int] = deque(maxlen=CHATTER_PRESSES)
        self._idle_edges_ns: deque[int] = deque(maxlen=CHATTER_EDGES * _NOISY_FOR_S)

    def move(self, edge: Edge) -> Symptom | None:
        now_ns, symptom = edge.time_ns, None if self.closed else self.rest(edge.time_ns)
        if self.closed:
            self._longest_closed_ns = max(self._longest_closed_ns, now_ns - self.moved_ns)
            if now_ns - self.moved_ns >= SECOND:
                self.opened_ns = now_ns
        if now_ns - self.moved_ns >= STILL_NS:
            self._restless_ns = now_ns
        self.closed, self.moved_ns = edge.closed, now_ns
        (idle := self._idle_edges_ns).append(now_ns)
        if now_ns - self._restless_ns >= RESTLESS_NS // 2 or _within(idle, CHATTER_EDGES // 2, SECOND, spread=True):
            self.noisy_ns = now_ns
        noisy = _within(idle, CHATTER_EDGES * _NOISY_FOR_S, _NOISY_FOR_S * SECOND, spread=True)
        return "chatter" if noisy or now_ns - self._restless_ns >= RESTLESS_NS else symptom

    def press(self, now_ns: int) -> Symptom | None:
        self._idle_edges_ns.clear()
        self._presses_ns.append(now_ns)
        if _within(self._presses_ns, CHATTER_PRESSES // 2, SECOND):
            self.noisy_ns = now_ns
        return "chatter" if _within(self._presses_ns, CHATTER_PRESSES, SECOND) else None

    def rest(self, now_ns: int) -> Symptom | None:
        """Call this while the contact is open. A ghost press is long enough to count, but too short for a hand."""
        if now_ns - self.moved_ns < STILL_NS:
            return None
        longest_ns, self._longest_closed_ns = self._longest_closed_ns, 0
        return "ghost" if self._press_ns <= longest_ns < BRIEFEST_HAND_NS else None


def _within(times_ns: deque[int], count: int, span_ns: int, *, spread: bool = False) -> bool:
    """Whether the latest `count` fall within the span. With `spread`, one contact's bounce is not enough."""
    return len(times_ns) >= count and (RESTLESS_NS if spread else 0) <= times_ns[-1] - times_ns[-count] < span_ns
