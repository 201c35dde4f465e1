"""How far ahead one phone needs its cards, and whether it stops the game too often to play on."""

from collections import deque
from typing import Literal

from cabinet.arcade.table.phones import REVEAL_LEAD_NS
from cabinet.timing.units import MS

Complaint = Literal["slow", "restless"]

LONGEST_LEAD_NS = 1000 * MS
MOST_STOPS: dict[Complaint, int] = {"slow": 3, "restless": 6}
"""The table is asked what to do about a phone that has stopped the game this often in its last 20 reveals."""

_MARGIN_NS = 100 * MS
_EASED_NS = 5 * MS


class Punctuality:
    def __init__(self) -> None:
        self.lag_ns = 0
        """The longest that a message has lately taken to reach the phone, by its own account."""
        self.complaint: Complaint | None = None
        self._learnt_ns = 0
        self._reveals: deque[Complaint | None] = deque(maxlen=20)

    @property
    def lead_ns(self) -> int:
        return min(LONGEST_LEAD_NS, max(REVEAL_LEAD_NS, self.lag_ns + _MARGIN_NS, self._learnt_ns))

    @property
    def left_the_page(self) -> bool:
        """Whether the game was last stopped because the page was hidden, with no reveal since."""
        return bool(self._reveals) and self._reveals[-1] == "restless"

    def on_time(self) -> None:
        self._reveals.append(None)
        self._learnt_ns -= _EASED_NS

    def missed(self, needed_ns: int) -> None:
        """`needed_ns` is the lead with which the phone would just have been on time."""
        self._learnt_ns = min(LONGEST_LEAD_NS, needed_ns + _MARGIN_NS)
        self.stopped_the_game("slow")

    def stopped_the_game(self, why: Complaint) -> None:
        self._reveals.append(why)
        if self._reveals.count(why) >= MOST_STOPS[why]:
            self.complaint = why
