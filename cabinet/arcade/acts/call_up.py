"""The next heat: its game, its twist in a line, and who plays at which pad. In a big party they slap to say so."""

from collections.abc import Iterable

from cabinet.arcade.cup.state import Cup, Heat
from cabinet.arcade.seats.blinking import blink
from cabinet.support.structs import Struct, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, SECOND

_READ_NS, _READ_A_TWIST_NS = 3 * SECOND, 5 * SECOND
COME_NS = 20 * SECOND
_SETTLE_NS = 1500 * MS


class CallUp(Struct, frozen=True):
    cup: Cup
    heat: Heat
    since_ns: int
    came: tuple[int, ...] = ()
    latest_ns: int = 0
    done: bool = False

    @property
    def awaited(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.heat.seats if self.cup.big and seat not in self.came)

    @property
    def due_ns(self) -> int:
        if self.awaited:
            return self.since_ns + COME_NS
        read_ns = _READ_A_TWIST_NS if self.heat.choice.variants else _READ_NS
        return max(self.since_ns + read_ns, self.latest_ns + _SETTLE_NS * bool(self.came))

    def lit(self, now_ns: int) -> Iterable[int]:
        ready = (seat for seat in self.heat.seats if seat not in self.awaited)
        return (*ready, *blink(self.awaited, now_ns - self.since_ns))

    def step(self, press: Press | None) -> "CallUp":
        if press is None:
            return replace(self, done=True)
        if press.button == "slap" and press.seat in self.awaited:
            return replace(self, came=(*self.came, press.seat), latest_ns=press.time_ns)
        return self
