"""The way into the service menu for a cabinet with no service button.

The slap that wakes attract mode is held down throughout. Meanwhile one other pad taps out each digit of the code,
with a pause after each. Any other press spoils it, and so does one tap too many, so mashing cannot get through.
"""

from collections.abc import Collection

from cabinet.arcade.acts.act import Act
from cabinet.arcade.acts.lobby import Lobby
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, NEVER, SECOND

DIGITS = "123456789"
CODE_LENGTHS = range(4, 7)

_PAUSE_NS = 800 * MS
_GIVE_UP_NS = 4 * SECOND


class CodeEntry:
    def __init__(self, code: str, held: Press) -> None:
        self._code, self._held, self._last = code, held, held
        self._taps: list[int] = []
        self.spoiled = not code

    def on_press(self, press: Press) -> None:
        gap_ns = press.time_ns - self._last.time_ns
        right_pad = press.seat == self._last.seat if self._taps else press.seat != self._held.seat
        if not self._taps or gap_ns >= _PAUSE_NS:
            self._taps.append(0)
        self._taps[-1] += 1
        self._last = press
        too_many = len(self._taps) > max(CODE_LENGTHS) or self._taps[-1] > len(DIGITS)
        self.spoiled |= press.button != "slap" or not right_pad or too_many or gap_ns > _GIVE_UP_NS

    def update_held(self, held: Collection[int]) -> None:
        self.spoiled |= self._held.seat not in held

    def under_way(self, now_ns: int) -> bool:
        return bool(self._taps) and not self.spoiled and now_ns - self._last.time_ns <= _GIVE_UP_NS

    def digits(self, now_ns: int) -> int:
        """The number of digits that have been begun. It says nothing of whether they are right."""
        return len(self._taps) if self.under_way(now_ns) else 0

    def held_open(self, act: Act) -> Act:
        """The first slap opened a lobby, which must not start a game while another digit could still come."""
        due_ns = self._last.time_ns + _GIVE_UP_NS
        if isinstance(act, Lobby) and self.under_way(due_ns) and act.due_ns < due_ns:
            return replace(act, due_ns=due_ns)
        return act

    @property
    def opens_ns(self) -> int:
        right = not self.spoiled and self._taps == list(map(int, self._code))
        return self._last.time_ns + 2 * _PAUSE_NS if right else NEVER
