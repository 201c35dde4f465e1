"""Who could have been first or last, given what the pads can tell apart. Seat numbers play no part."""

from collections.abc import Sequence

from cabinet.timing.edges import Press


def tolerance_between(one: Press, other: Press) -> int:
    """A pair is judged by its coarser pad. Between two clocks, that is no finer than they are matched."""
    same_clock = bool(one.sync_ns) == bool(other.sync_ns)
    return max(one.tolerance_ns, other.tolerance_ns, 0 if same_clock else one.sync_ns + other.sync_ns)


def clearly_before(one: Press, other: Press) -> bool:
    return other.time_ns > one.time_ns and other.time_ns - one.time_ns > tolerance_between(one, other)


def tied_first(presses: Sequence[Press]) -> tuple[Press, ...]:
    """The presses that nobody clearly beat."""
    return tuple(press for press in presses if not any(clearly_before(other, press) for other in presses))


def tied_last(presses: Sequence[Press]) -> tuple[Press, ...]:
    """The presses that clearly beat nobody."""
    return tuple(press for press in presses if not any(clearly_before(press, other) for other in presses))
