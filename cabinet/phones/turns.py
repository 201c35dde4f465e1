"""The queue of phones that want to pair.

Only one phone gives cues at a time, so one guest's answers, however slow, are never taken for another's.
"""

from collections.abc import Iterator, Mapping
from random import Random, SystemRandom

from cabinet.phones.challenge import Challenge, PressLog
from cabinet.phones.phone import Phone
from cabinet.timing.units import MS, SECOND

_DROP_OUT_NS = 40 * MS
"""A worn contact can open for this long under a hand that has not moved."""
_MOST_LAG_NS = 400 * MS
"""A phone reports its own lag, so it must not be able to widen its time limits much."""
_LET_GO_NS = 2 * SECOND
"""After a turn, its holder may take this long to let go."""


class Turns:
    def __init__(self) -> None:
        self.queue: list[Phone] = []
        self.challenge: Challenge | None = None
        """The turn of the first phone in the queue, once it has begun."""
        self.chance: Random = SystemRandom()
        self._log = PressLog()
        self._last_down_ns: dict[int, int] = {}

    def cue(self, phone: Phone) -> str:
        """What that phone is to show: "hold", "let_go", "queue", or nothing if it is not pairing."""
        if self.challenge and phone is self.queue[0]:
            return "hold" if self.challenge.hold else "let_go"
        return "queue" if phone in self.queue else ""

    def withdraw(self, phone: Phone) -> None:
        if phone in self.queue:
            if phone is self.queue[0]:
                self.challenge = None
            self.queue.remove(phone)

    def update(self, held_ns: Mapping[int, int], now_ns: int) -> tuple[Phone, int | None] | None:
        """Call this at every tick. When a turn ends, it returns the phone and the pad that passed, if any."""
        for time_ns, seat, down in sorted(self._edges(held_ns, now_ns)):
            self._log.record(seat, time_ns, down=down)
            if self.challenge:
                self.challenge.on_edge(seat, time_ns, down=down)
        self._last_down_ns |= dict.fromkeys(held_ns, now_ns)
        if not self.queue:
            return None
        phone = self.queue[0]
        lag_ns = min(phone.punctuality.lag_ns, _MOST_LAG_NS)
        self.challenge = challenge = self.challenge or Challenge(
            self._log, self.chance, now_ns, lag_ns, phone.last_turn
        )
        challenge.advance(now_ns)
        if not challenge.over:
            return None
        self.withdraw(phone)
        phone.last_turn = range(challenge.began_ns, now_ns + _LET_GO_NS)
        return phone, challenge.seat

    def _edges(self, held_ns: Mapping[int, int], now_ns: int) -> Iterator[tuple[int, int, bool]]:
        """The time, seat and direction of each press and release since the last tick."""
        for seat in {*held_ns, *self._log.down_ns}:
            was_down, open_until_ns = seat in self._log.down_ns, held_ns.get(seat, now_ns)
            released = was_down and open_until_ns - self._last_down_ns[seat] > _DROP_OUT_NS
            if released:
                yield open_until_ns - _DROP_OUT_NS, seat, False
            if seat in held_ns and (released or not was_down):
                yield held_ns[seat], seat, True
