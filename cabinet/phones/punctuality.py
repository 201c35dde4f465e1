"""How far ahead one phone needs its cards, and whether it is too late too often to play on."""

from collections import deque

from cabinet.arcade.table.phones import REVEAL_LEAD_NS
from cabinet.timing.units import MS

LONGEST_LEAD_NS = 1000 * MS
MISSES, AMONG_REVEALS = 3, 20
"""So many misses among its latest reveals, and the table is asked what to do."""

_MARGIN_NS = 100 * MS
_EASED_NS = 5 * MS


class Punctuality:
    def __init__(self) -> None:
        self.lag_ns = 0
        """The longest that a message has lately taken to reach it, by its own account."""
        self.slow = False
        self._learnt_ns = 0
        self._missed: deque[bool] = deque(maxlen=AMONG_REVEALS)

    @property
    def lead_ns(self) -> int:
        return min(LONGEST_LEAD_NS, max(REVEAL_LEAD_NS, self.lag_ns + _MARGIN_NS, self._learnt_ns))

    def on_time(self) -> None:
        self._missed.append(False)
        self._learnt_ns -= _EASED_NS

    def missed(self, needed_ns: int) -> None:
        """`needed_ns` is the lead with which it would just have been on time."""
        self._learnt_ns = min(LONGEST_LEAD_NS, needed_ns + _MARGIN_NS)
        self.stopped_the_game()

    def stopped_the_game(self) -> None:
        self._missed.append(True)
        self.slow = sum(self._missed) >= MISSES
