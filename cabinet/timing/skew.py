"""With one switch wired to every slap input, a press should reach all seats at once. This measures how nearly."""

from collections.abc import Sequence
from math import ceil
from statistics import mean

from cabinet.support.structs import Struct
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, US

_SAME_PRESS_NS = 50 * MS
_HEADROOM = 1.5


class Skew(Struct, frozen=True):
    presses: int
    late_ns: dict[int, int]
    """How far each seat is behind the earliest, on average."""
    worst_ns: int
    """The widest that any one press was spread."""

    @property
    def tolerance_us(self) -> int:
        return max(1, ceil(self.worst_ns * _HEADROOM / US))


def measure_skew(presses: Sequence[Press]) -> Skew | None:
    """Measures the presses that reached the most seats. Returns None if no press reached two."""
    groups: list[dict[int, int]] = []
    for press in presses:
        if press.button == "slap":
            if not groups or press.time_ns - min(groups[-1].values()) > _SAME_PRESS_NS:
                groups.append({})
            groups[-1].setdefault(press.seat, press.time_ns)
    seats = max(map(sorted, groups), key=len) if groups else []
    if len(seats) < 2:
        return None
    whole = [group for group in groups if sorted(group) == seats]
    late = {seat: mean(group[seat] - min(group.values()) for group in whole) for seat in seats}
    worst_ns = max(max(group.values()) - min(group.values()) for group in whole)
    return Skew(len(whole), {seat: round(late[seat] - min(late.values())) for seat in seats}, worst_ns)
