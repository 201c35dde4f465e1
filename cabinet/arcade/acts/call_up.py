"""Announces the next heat: its game, its twist, and who has a shield or how many lives.

Before the final, or when a free pad has been slapped, it is also a roll call. Everybody slaps to say where they
are, which tells a newcomer from a passer-by, and both from a player who has changed pads.
"""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

from cabinet.arcade.modes.cup import seating
from cabinet.arcade.modes.cup.state import Cup, Heat
from cabinet.arcade.seats.blinking import blink
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, SECOND

_READ_NS, _READ_MORE_NS = 3 * SECOND, 5 * SECOND
COME_NS = 10 * SECOND
_SETTLE_NS = 1200 * MS
_SECOND_SLAP_NS = 700 * MS
"""A free pad's slap confirms its first one only if it comes at least this much later."""


class CallUp(Struct, frozen=True, kw_only=True, dict=True):
    cup: Cup
    heat: Heat
    since_ns: int
    knocked_ns: Mapping[int, int] = field(default_factory=dict)
    """When each free pad was first slapped."""
    came: tuple[int, ...] = ()
    latest_ns: int = 0
    closed: bool = False
    """True when it only shows a heat that the roll call has changed."""
    done: bool = False

    @staticmethod
    def of(cup: Cup, heat: Heat, knocked: Collection[int], now_ns: int) -> "CallUp":
        return CallUp(
            cup=cup, heat=heat, since_ns=now_ns, knocked_ns=dict.fromkeys(knocked, now_ns - _SECOND_SLAP_NS)
        )

    @cached_property
    def asked(self) -> tuple[int, ...]:
        """The pads that the roll call is for, if there is one."""
        wanted = (self.heat.final or self.knocked_ns) and not self.closed
        return tuple(sorted({*self.cup.people, *self.knocked_ns})) if wanted else ()

    @cached_property
    def awaited(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.asked if seat not in self.came)

    @property
    def due_ns(self) -> int:
        if self.awaited:
            return self.since_ns + COME_NS
        more_to_read = self.heat.twist or self.heat.final or (self.cup.teams and not self.cup.heats)
        read_ns = self.since_ns + (_READ_MORE_NS if more_to_read else _READ_NS)
        return max(read_ns, self.latest_ns + _SETTLE_NS) if self.came else read_ns

    def lit(self, now_ns: int) -> Iterable[int]:
        ready = (seat for seat in (*self.heat.seats, *self.came) if seat not in self.awaited)
        return (*ready, *blink(self.awaited, now_ns - self.since_ns))

    def step(self, press: Press | None) -> "CallUp":
        if press is None:
            return replace(self, done=True)
        seat, now_ns = press.seat, press.time_ns
        if press.button != "slap" or self.closed or seat in self.came:
            return self
        cup = seating.returned(self.cup, seat)
        if cup.heats and seat not in cup.people:
            knocked_ns = self.knocked_ns.get(seat, now_ns)
            if now_ns - knocked_ns < _SECOND_SLAP_NS:
                return replace(self, knocked_ns={**self.knocked_ns, seat: knocked_ns})
        elif seat in self.cup.people and not self.asked:
            return self
        return replace(self, cup=cup, came=(*self.came, seat), latest_ns=now_ns)
