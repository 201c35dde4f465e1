"""A big party signs in: each slap on any pad is one more guest, who is shown their pig."""

from collections.abc import Iterable, Mapping

from cabinet.arcade.cup.state import MOST_GUESTS, Cup
from cabinet.support.structs import Struct, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, SECOND

WAIT_NS = 12 * SECOND
"""For the next guest to reach a pad."""
LOOK_NS = 1500 * MS
"""A pad is deaf for this long after a slap, so that one guest does not sign in twice."""


class SignIn(Struct, frozen=True):
    cup: Cup
    pads: tuple[int, ...]
    since_ns: int
    latest: Mapping[int, tuple[int, int]]
    """For each pad, the character that signed in there last, and when."""
    done: bool = False

    @property
    def full(self) -> bool:
        return len(self.cup.entrants) >= MOST_GUESTS

    @property
    def due_ns(self) -> int:
        return max(at_ns for _, at_ns in self.latest.values()) + (2 * LOOK_NS if self.full else WAIT_NS)

    def free_ns(self, seat: int) -> int:
        return self.latest[seat][1] + LOOK_NS if seat in self.latest else self.since_ns

    def lit(self, now_ns: int) -> Iterable[int]:
        return (seat for seat in self.pads if now_ns >= self.free_ns(seat) and not self.full)

    def step(self, press: Press | None) -> "SignIn":
        if press is None:
            return replace(self, done=True)
        if press.button != "slap" or self.full or press.time_ns < self.free_ns(press.seat):
            return self
        cup = self.cup.joined()
        return replace(
            self, cup=cup, latest={**self.latest, press.seat: (cup.entrants[-1].character, press.time_ns)}
        )
