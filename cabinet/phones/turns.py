"""The queue of phones that want to pair.

Phones begin one after another, and then give their cues side by side. A phone begins only when the earlier ones
know which pads are following them, and those pads cannot pass for it. So a pad never follows two phones at once.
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
        """The phones that are pairing or waiting to, in the order in which they asked."""
        self._challenges: dict[Phone, Challenge] = {}
        self.chance: Random = SystemRandom()
        self._log = PressLog()
        self._last_down_ns: dict[int, int] = {}

    def cue(self, phone: Phone) -> str:
        """What that phone is to show: "hold", "let_go", "queue", or nothing if it is not pairing."""
        if challenge := self._challenges.get(phone):
            return "hold" if challenge.hold else "let_go"
        return "queue" if phone in self.queue else ""

    def is_cued(self, seat: int) -> bool:
        return any(challenge.may_be(seat) for challenge in self._challenges.values())

    def withdraw(self, phone: Phone) -> None:
        if phone in self.queue:
            self._challenges.pop(phone, None)
            self.queue.remove(phone)

    def update(self, held_ns: Mapping[int, int], now_ns: int) -> list[tuple[Phone, int | None]]:
        """Call this at every tick. It returns each phone whose turn has ended, with the pad that passed, if any."""
        for time_ns, seat, down in sorted(self._edges(held_ns, now_ns)):
            self._log.record(seat, time_ns, down=down)
            for challenge in self._challenges.values():
                challenge.on_edge(seat, time_ns, down=down)
        self._last_down_ns |= dict.fromkeys(held_ns, now_ns)
        if not self.queue:
            return []
        self._begin_next(now_ns)
        ended = []
        for phone, challenge in list(self._challenges.items()):
            challenge.advance(now_ns)
            if challenge.over:
                self.withdraw(phone)
                phone.last_turn = range(challenge.began_ns, now_ns + _LET_GO_NS)
                ended.append((phone, challenge.seat))
        return ended

    def _begin_next(self, now_ns: int) -> None:
        running = self._challenges.values()
        if len(running) < len(self.queue) and all(challenge.make_way(now_ns) for challenge in running):
            phone = self.queue[len(running)]
            lag_ns = min(phone.punctuality.lag_ns, _MOST_LAG_NS)
            taken = {seat for challenge in running for seat in challenge.followers}
            self._challenges[phone] = Challenge(self._log, self.chance, now_ns, lag_ns, phone.last_turn, taken)

    def _edges(self, held_ns: Mapping[int, int], now_ns: int) -> Iterator[tuple[int, int, bool]]:
        """The time, seat and direction of each press and release since the last tick."""
        for seat in {*held_ns, *self._log.down_ns}:
            was_down, open_until_ns = seat in self._log.down_ns, held_ns.get(seat, now_ns)
            released = was_down and open_until_ns - self._last_down_ns[seat] > _DROP_OUT_NS
            if released:
                yield open_until_ns - _DROP_OUT_NS, seat, False
            if seat in held_ns and (released or not was_down):
                yield held_ns[seat], seat, True
