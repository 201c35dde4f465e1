"""A pad that is being drummed on is ignored until it has been left alone, so that the others keep their game."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from cabinet.games.events import Event, Letter, Penalty, Shielded
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, NEVER, SECOND

ECHO_NS = 280 * MS
"""A tremor, or a hand that bounces, repeats a slap within this time."""
_RECENT_NS = 5 * SECOND
_SLAPS_AFTER_A_LOSS, _SLAPS_ALONE = 5, 10
"""How many recent slaps are drumming, if they have cost something and if they have not."""
COOL_NS = 2 * SECOND
"""It doubles each time, for a drummer who only stops to be let back in."""
_MOST_DOUBLINGS = 3


class Drumming:
    def __init__(self) -> None:
        self.cooling: Mapping[int, range] = {}
        """From each such seat's latest slap until it is heard again. It is replaced, never changed in place."""
        self._slaps_ns: dict[int, list[int]] = defaultdict(list)
        self._lost_ns: dict[int, int] = {}
        self._times: Counter[int] = Counter()
        self._unechoed_ns: dict[int, int] = {}

    def is_echo(self, slap: Press, taps: int) -> bool:
        """Whether it only repeats the slap before. Each slap has at most one echo, so a drum roll still counts."""
        if taps > 1 or slap.seat in self.cooling:
            return False
        if slap.time_ns - self._unechoed_ns.pop(slap.seat, -NEVER) < ECHO_NS:
            return True
        self._unechoed_ns[slap.seat] = slap.time_ns
        return False

    def saw(self, event: Event) -> None:
        if isinstance(event, Letter | Penalty | Shielded):
            self._lost_ns[event.seat] = event.time_ns

    def ignores(self, slap: Press, taps: int) -> bool:
        """`taps` is the view's: how many presses make one call."""
        seat, now_ns = slap.seat, slap.time_ns
        if seat not in self.cooling:
            if not taps:
                return False
            recent = self._slaps_ns[seat] = [
                *(at for at in self._slaps_ns[seat] if now_ns - at < _RECENT_NS),
                now_ns,
            ]
            lost = now_ns - self._lost_ns.get(seat, -NEVER) < _RECENT_NS
            if len(recent) < (_SLAPS_AFTER_A_LOSS if lost else _SLAPS_ALONE) + 2 * (taps - 1):
                return False
            self._times[seat] += 1
            del self._slaps_ns[seat]
        cool_ns = COOL_NS << min(self._times[seat] - 1, _MOST_DOUBLINGS)
        self.cooling = {**self.cooling, seat: range(now_ns, now_ns + cool_ns)}
        return True

    @property
    def due_ns(self) -> int:
        return min(times.stop for times in self.cooling.values()) if self.cooling else NEVER

    def take_cooled(self) -> int:
        """The seat that is heard again at `due_ns`."""
        seat = min(self.cooling, key=lambda seat: self.cooling[seat].stop)
        self.cooling = {other: times for other, times in self.cooling.items() if other != seat}
        return seat
