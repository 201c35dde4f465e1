"""Shows the points between heats. As in a game, a player who wants to stop holds their button, and holds again."""

from collections.abc import Collection, Iterable

from cabinet.arcade.modes.cup import seating
from cabinet.arcade.modes.cup.state import Cup
from cabinet.arcade.seats.blinking import blink
from cabinet.arcade.table.pause import HOLD_TO_PAUSE_NS
from cabinet.support.structs import Struct, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, SECOND

COUNTED_NS = 2 * SECOND
"""By then the points have been added up."""
_LEAST_NS, _MOST_NS = 5 * SECOND, 14 * SECOND
_TO_CONFIRM_NS = 4 * SECOND
_WHILE_HELD_NS = 700 * MS


class Standings(Struct, frozen=True, kw_only=True):
    cup: Cup
    since_ns: int
    due_ns: int
    knocked: tuple[int, ...] = ()
    """The free pads that have been slapped. The next call-up asks whether they mean to play."""
    leaving: tuple[Press, ...] = ()
    """The holds of players who are being asked to confirm that they are leaving."""
    done: bool = False

    @staticmethod
    def of(cup: Cup, slapped: Collection[int], now_ns: int) -> "Standings":
        """`slapped` are the pads that were slapped during the heat, and were not in it."""
        standings = Standings(cup=cup, since_ns=now_ns, due_ns=now_ns + _LEAST_NS)
        for seat in sorted(slapped):
            standings = standings.step(Press(now_ns, seat))
        return standings

    def lit(self, now_ns: int) -> Iterable[int]:
        return (*self.knocked, *blink([hold.seat for hold in self.leaving], now_ns - self.since_ns))

    def step(self, press: Press | None) -> "Standings":
        if press is None:
            return replace(self, done=True)
        if press.button != "slap" or press.seat in (*self.cup.people, *self.knocked):
            return self
        if seating.absent_from(self.cup, press.seat):
            return replace(self, cup=seating.returned(self.cup, press.seat))
        return replace(self, knocked=(*self.knocked, press.seat))

    def held(self, press: Press, now_ns: int) -> "Standings":
        if press.seat not in self.cup.people or press in self.leaving:
            return self
        if now_ns - press.time_ns < HOLD_TO_PAUSE_NS:
            return self._open_until(now_ns + _WHILE_HELD_NS)
        others = tuple(hold for hold in self.leaving if hold.seat != press.seat)
        if others == self.leaving:
            return replace(self, leaving=(*others, press))._open_until(now_ns + _TO_CONFIRM_NS)
        return replace(self, cup=seating.left(self.cup, [press.seat]), leaving=others)

    def _open_until(self, due_ns: int) -> "Standings":
        return replace(self, due_ns=min(self.since_ns + _MOST_NS, max(self.due_ns, due_ns)))
