"""The two ways in which lamps move. Neither flashes a lamp more than twice a second."""

from collections.abc import Iterable, Sequence

from cabinet.timing.units import MS

_BLINK_NS = 500 * MS
_CHASE_NS = 250 * MS


def blink(seats: Iterable[int], age_ns: int) -> Iterable[int]:
    return seats if age_ns // _BLINK_NS % 2 == 0 else ()


def chase(seats: Sequence[int], age_ns: int) -> Iterable[int]:
    """One light running round the table, with a dark step so that even a lone lamp is seen to move."""
    place = age_ns // _CHASE_NS % (len(seats) + 1)
    return seats[place : place + 1]
