"""Buttons held down during a game, which ask for a pause and, in a pause, to end the game.

The press that begins a hold may be a false call. Its verdict waits, and a pause takes it back, once a game.
"""

from collections import Counter
from collections.abc import Collection, Mapping

from cabinet.arcade.table.pause import HOLD_TO_PAUSE_NS, MOST_PAUSES
from cabinet.timing.edges import Press
from cabinet.timing.units import NEVER


class Holds:
    def __init__(self) -> None:
        self.since_ns: Mapping[int, int] = {}
        """When each hold that would count began. It is replaced, never changed in place."""
        self.in_doubt: set[int] = set()
        """The seats whose verdicts are waiting to see whether the press is a hold."""
        self._let_go_ns: dict[int, int] = {}
        self._pauses: Counter[int] = Counter()
        self._taken_back: set[int] = set()

    def begin(self, slap: Press, *, paused: bool) -> None:
        if paused or self._pauses[slap.seat] < MOST_PAUSES:
            self.since_ns = {**self.since_ns, slap.seat: slap.time_ns}
            self._let_go_ns.pop(slap.seat, None)

    def may_take_back(self, seat: int) -> bool:
        return seat in self.since_ns and seat not in self._taken_back

    def update_held(self, down: Collection[int], now_ns: int) -> None:
        for seat in self.since_ns:
            if seat not in down:
                self._let_go_ns.setdefault(seat, now_ns)

    @property
    def due_ns(self) -> int:
        return min(map(self._ends_ns, self.since_ns)) if self.since_ns else NEVER

    def take(self) -> tuple[int, bool]:
        """The seat whose hold ends at `due_ns`, and whether it was held for long enough."""
        seat = min(self.since_ns, key=self._ends_ns)
        long_enough = self._ends_ns(seat) == self.since_ns[seat] + HOLD_TO_PAUSE_NS
        self.since_ns = {other: since_ns for other, since_ns in self.since_ns.items() if other != seat}
        return seat, long_enough

    def count_pause(self, seat: int) -> None:
        self._pauses[seat] += 1

    def halted(self) -> None:
        self._taken_back |= self.in_doubt
        self.since_ns, self.in_doubt = {}, set()

    def _ends_ns(self, seat: int) -> int:
        return min(self.since_ns[seat] + HOLD_TO_PAUSE_NS, self._let_go_ns.get(seat, NEVER))
