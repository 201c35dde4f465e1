"""Measures how a switch bounces, and suggests debounce times that would make one press of each slap."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from cabinet.timing.debounce import USUAL_TIMES
from cabinet.timing.edges import ButtonName, Edge
from cabinet.timing.units import MS

BETWEEN_SLAPS_NS = 90 * MS
"""A switch that is open for less than this is taken to be bouncing."""
_HEADROOM = 1.25


class Bounce(NamedTuple):
    """The worst value of each measure, over all the slaps."""

    slaps: int
    """The number of slaps on the switch that had most."""
    settle_ns: int
    """The time from the first contact until it closed for long enough to be a press."""
    early_gap_ns: int
    """The longest that it was open while it settled."""
    gap_ns: int
    """The longest that it was open at any time within a slap."""

    @property
    def suggested_ms(self) -> dict[str, int]:
        """Values for [debounce]. They are never below the defaults, as a switch gets worse with age."""
        usual = USUAL_TIMES
        wanted = {
            "noise_ms": (usual.noise_ns, self.early_gap_ns, 50),
            "burst_ms": (usual.burst_ns, self.settle_ns + usual.press_ns, 100),
            "release_ms": (usual.release_ns, self.gap_ns, 100),
        }
        return {key: min(most, ceil(max(ns, seen * _HEADROOM) / MS)) for key, (ns, seen, most) in wanted.items()}


def measure_bounce(edges: Iterable[Edge]) -> Bounce | None:
    """Returns None if no slap was both pressed and let go."""
    switches: defaultdict[ButtonName, list[list[Edge]]] = defaultdict(list)
    for edge in edges:
        if edge.button == "slap":
            slaps = switches[edge.seat, edge.button]
            if not slaps or (not slaps[-1][-1].closed and edge.time_ns - slaps[-1][-1].time_ns >= BETWEEN_SLAPS_NS):
                slaps.append([])
            slaps[-1].append(edge)
    measured = [[found for slap in slaps if (found := _measure(slap))] for slaps in switches.values()]
    if not (every := [found for slaps in measured for found in slaps]):
        return None
    return Bounce(max(map(len, measured)), *map(max, zip(*every, strict=True)))


def _measure(slap: list[Edge]) -> tuple[int, int, int] | None:
    spells = [(one, other.time_ns - one.time_ns) for one, other in pairwise(slap)]
    firm_ns = next((one.time_ns for one, ns in spells if one.closed and ns >= USUAL_TIMES.press_ns), None)
    if firm_ns is None or slap[-1].closed:
        return None
    gaps = [(one.time_ns, ns) for one, ns in spells if not one.closed]
    early_ns = max((ns for at_ns, ns in gaps if at_ns < firm_ns), default=0)
    return firm_ns - slap[0].time_ns, early_ns, max((ns for _, ns in gaps), default=0)
