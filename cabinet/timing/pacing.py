"""Decides when to start each frame.

Handing a frame over blocks until the display's next refresh, and no pad is answered meanwhile. So a frame starts
as late as is safe, and the time before it goes to the pads.
"""

from collections import deque

from cabinet.timing.units import MS, SECOND

FRAME_NS = SECOND // 60

_MARGIN_NS = 3 * MS
_FRAMES_REMEMBERED = 30


def frame_ns_at(refresh_hz: int) -> int:
    """A fast display gets a frame every few refreshes, and one of unknown rate (0) gets 60 a second."""
    return SECOND * max(1, refresh_hz // 50) // refresh_hz if refresh_hz > 0 else FRAME_NS


class Pacer:
    def __init__(self, frame_ns: int = FRAME_NS) -> None:
        self._frame_ns = frame_ns
        self.due_ns = 0
        self._costs_ns: deque[int] = deque(maxlen=_FRAMES_REMEMBERED)

    def skip(self) -> None:
        """The frame that is due will not be drawn."""
        self.due_ns += self._frame_ns

    def drew(self, started_ns: int, handed_over_ns: int, cost_ns: int) -> None:
        """`cost_ns` is the processor time that the frame took, which leaves out any wait for the display."""
        self._costs_ns.append(cost_ns)
        before_refresh_ns = handed_over_ns + self._frame_ns - max(self._costs_ns) - _MARGIN_NS
        self.due_ns = max(self.due_ns + self._frame_ns, started_ns, before_refresh_ns)
