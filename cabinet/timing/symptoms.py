"""Signs that no hand is behind a button's edges. Invariant: only the edges' own times count, never the clock's."""

from collections import deque
from typing import Literal

from cabinet.timing.debounce import BRIEFEST_HAND_NS
from cabinet.timing.edges import Edge
from cabinet.timing.units import MS, NEVER, SECOND

CHATTER_PRESSES = 18
"""In one second. The quickest mashers manage about twelve."""
CHATTER_EDGES = 40
"""A second, for `_NOISY_FOR_S` seconds, with no press among them. Such noise would backdate a real press."""
_NOISY_FOR_S = 3
STILL_NS = 25 * MS
RESTLESS_NS = 125 * MS
"""Even under a masher, a contact is still for `STILL_NS` more often than this. A floating pin is not.

It is less than the time within which a second slap is an echo, so such a pin gets one slap in at most.
"""

Symptom = Literal["chatter", "ghost"]


class Symptoms:
    """Of one button."""

    def __init__(self, press_ns: int) -> None:
        self.closed = False
        self.moved_ns = -NEVER
        self.opened_ns = -NEVER
        """When it last opened after longer than any slap."""
        self.unruly_ns = -NEVER
        """When it last did half of what counts as chatter."""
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
            self.unruly_ns = now_ns
        noisy = _within(idle, CHATTER_EDGES * _NOISY_FOR_S, _NOISY_FOR_S * SECOND, spread=True)
        return "chatter" if noisy or now_ns - self._restless_ns >= RESTLESS_NS else symptom

    def press(self, now_ns: int) -> Symptom | None:
        self._idle_edges_ns.clear()
        self._presses_ns.append(now_ns)
        if _within(self._presses_ns, CHATTER_PRESSES // 2, SECOND):
            self.unruly_ns = now_ns
        return "chatter" if _within(self._presses_ns, CHATTER_PRESSES, SECOND) else None

    def rest(self, now_ns: int) -> Symptom | None:
        """It has been open until now. A ghost closes it for long enough to be a press, but not to be a hand's."""
        if now_ns - self.moved_ns < STILL_NS:
            return None
        longest_ns, self._longest_closed_ns = self._longest_closed_ns, 0
        return "ghost" if self._press_ns <= longest_ns < BRIEFEST_HAND_NS else None


def _within(times_ns: deque[int], count: int, span_ns: int, *, spread: bool = False) -> bool:
    """Whether the latest `count` fall within the span. With `spread`, one contact's bounce is not enough."""
    return len(times_ns) >= count and (RESTLESS_NS if spread else 0) <= times_ns[-1] - times_ns[-count] < span_ns
