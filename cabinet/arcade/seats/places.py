"""Where each pad is round the table, for the screen and the speaker.

Invariant: a pad's side, and its order along that side, depend on the cabinet's pads and never on who is playing.
"""

from collections.abc import Collection
from math import ceil

Row = tuple[int, ...]


def rows_of(pads: Collection[int], seats: Collection[int] = ()) -> tuple[Row, Row]:
    """The far row and the near one, each from the screen's left. Pads run clockwise from the top left.

    Those of `seats` that have no pad are bots, and close the ring on the left.
    """
    ring = sorted(pads or seats)
    across = ceil(len(ring) / 2) if len(ring) > 1 else 0
    bots = sorted(set(seats) - set(ring))
    near_bots = max(0, (len(ring) + len(bots)) // 2 - len(ring[across:]))
    return (*bots[near_bots:], *ring[:across]), (*ring[across:], *bots[:near_bots])[::-1]


def side_of(seat: int, pads: Collection[int], seats: Collection[int] = ()) -> int:
    """-1 for the far side of the table, which is the top of the screen, and 1 for the near side."""
    return -1 if seat in rows_of(pads, {*seats, seat})[0] else 1


def pan_of(seat: int, pads: Collection[int], seats: Collection[int] = ()) -> float:
    """How far across the screen its place is, from -1 at the left edge to 1 at the right."""
    row = next(row for row in rows_of(pads, {*seats, seat}) if seat in row)
    return (2 * row.index(seat) + 1) / len(row) - 1
