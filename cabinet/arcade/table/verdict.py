"""The parts of a verdict, which the screen, the lamps and the speaker all keep time to."""

from typing import NamedTuple

from cabinet.arcade.table.play import Play

REPLAY_ARRIVALS = (0.5, 0.72)
"""How far through a replay each of the last two hands lands."""


class Verdict(NamedTuple):
    """When each part begins. A close race is replayed in slow motion before it is `told`."""

    told_ns: int
    take_off_ns: int
    lands_ns: int
    returns_ns: int
    ends_ns: int


def verdict_of(play: Play) -> Verdict | None:
    view = play.view
    if view.result is None or view.stage not in ("verdict", "over"):
        return None
    length_ns = min(view.verdict_ns, play.times.verdict) if view.result.close else view.verdict_ns
    told_ns = view.since_ns + view.verdict_ns - length_ns
    return Verdict(*(told_ns + length_ns * percent // 100 for percent in (0, 16, 46, 68, 100)))
