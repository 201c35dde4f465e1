"""The parts of a verdict, which the screen, the lamps and the speaker all keep time to."""

from collections.abc import Sequence
from typing import NamedTuple

from cabinet.arcade.table.play import Play
from cabinet.timing.edges import Press
from cabinet.timing.ties import clearly_before
from cabinet.timing.units import MS

REPLAY_ARRIVALS = (0.5, 0.72)
"""How far through a replay each of the last two hands lands."""
REACH_NS = 70 * MS
"""How long a hand on the screen takes to come down."""

_STAMP_PERCENT = 46


class Verdict(NamedTuple):
    """The times of a verdict's parts."""

    told_ns: int
    """When the loser is shown. Before that, a close race is replayed in slow motion."""
    lands_ns: int
    """When the stamp lands on the loser."""
    ends_ns: int

    def hands_ns(self, slaps: Sequence[Press]) -> dict[int, int]:
        """When each seat's hand lands on the pile, which is complete a little before the stamp."""
        return landings(slaps, self.told_ns, (self.lands_ns - self.told_ns) * 4 // 5)


def verdict_of(play: Play) -> Verdict | None:
    view = play.view
    if view.result is None or view.stage not in ("verdict", "over"):
        return None
    length_ns = min(view.verdict_ns, play.times.verdict) if view.result.close else view.verdict_ns
    told_ns = view.since_ns + view.verdict_ns - length_ns
    return Verdict(told_ns, told_ns + length_ns * _STAMP_PERCENT // 100, told_ns + length_ns)


def landings(slaps: Sequence[Press], since_ns: int, length_ns: int) -> dict[int, int]:
    """When each seat's hand lands, first to last. Tied hands land together, and the last comes after a beat."""
    ranks = {slap.seat: sum(clearly_before(other, slap) for other in slaps) for slap in slaps}
    last = max(ranks.values(), default=0)
    step_ns = (length_ns - REACH_NS) // (last + 1)
    return {seat: since_ns + REACH_NS + step_ns * (rank + (0 < rank == last)) for seat, rank in ranks.items()}
