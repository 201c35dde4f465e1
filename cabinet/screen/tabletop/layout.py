"""How the screen is shared out in a game: a cell for each seat, and a band in the middle for the Rubber Pig."""

from functools import lru_cache
from math import atan2, ceil, degrees

from cabinet.arcade.seats.places import Row, rows_of
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.layout import GAP, SAFE, WIDTH, round_the_table
from cabinet.support.structs import Struct, replace

PIG_ASPECT = 400 / 320

_BAND_SHARE, _LEAST_BAND, _MOST_BAND = 0.16, 184, 380
_WING_FOOT = 0.86
"""How far down the band its wings reach."""
_TALL = 0.7
"""On a TV, a side that is this high for its width has its seats in two lines."""
_STEEPEST = 0.5
"""Arms are steered towards the top and the foot of the screen by this much, so that they leave its ends clear."""


class Layout(Struct, frozen=True, eq=False):
    cells: dict[int, Box]
    bearings: dict[int, float]
    """Where each seat's arm comes from, in degrees clockwise from the top of the screen."""
    pig: Box
    wings: tuple[Box, Box]
    """The room for words on each side of the Rubber Pig. On a flat table, the left one faces the far side."""
    ends: tuple[Box, Box]
    """The ends of the band. The clock has the left one, and a game may use the right."""


@lru_cache(maxsize=16)
def lay_out(seats: tuple[int, ...], height: float, flat: bool, pads: tuple[int, ...] = ()) -> Layout:
    """A side where nobody plays gives its room to the other."""
    rows = rows_of(pads, seats)
    if len(seats) == 2 and not flat and height < WIDTH:  # Two on a TV are side by side, with larger cards.
        rows = (tuple(seat for row in rows for seat in row), ())
    far, near = (any(seat in seats for seat in row) for row in rows)
    band_height = min(_MOST_BAND, max(_LEAST_BAND, height * _BAND_SHARE))
    if far and near:
        cell_height, middle = (height - band_height) / 2 - 1.7 * GAP, height / 2
    else:
        band_height *= 1.15
        cell_height = height * (1 - SAFE) - band_height * _WING_FOOT - GAP - 1
        middle = height / 2 + (1 if far else -1) * (GAP + cell_height + (band_height - height) / 2)
    largest, reach = Box(WIDTH / 2, middle, WIDTH, cell_height), (band_height + cell_height) / 2
    if flat or cell_height < _TALL * WIDTH:
        cells = round_the_table(seats, rows, largest, reach, flat)
    else:
        cells = _in_two_lines(seats, rows, largest, reach)

    band = Box(WIDTH / 2, middle, WIDTH - 2 * GAP, band_height)
    pig, end = band.fitted(PIG_ASPECT).scaled(1.08, 1.08), 0.076
    inner = 0.5 - pig.width * 0.56 / band.width
    left, right = (
        band.area(start, 1 - _WING_FOOT, stop, _WING_FOOT) for start, stop in ((end, inner), (1 - inner, 1 - end))
    )
    bearings = {
        seat: round(degrees(atan2((cell.x - WIDTH / 2) * _STEEPEST, middle - cell.y)))
        for seat, cell in cells.items()
    }
    ends = (band.column(0, end - 0.004), band.column(1.004 - end, 1))
    return Layout(cells, _fanned_out(bearings), pig, (replace(left, turned=flat), right), ends)


def _in_two_lines(seats: tuple[int, ...], rows: tuple[Row, Row], largest: Box, reach: float) -> dict[int, Box]:
    playing = [[seat for seat in row if seat in seats] for row in rows]
    across, cells = ceil(max(map(len, playing)) / 2), dict[int, Box]()
    for row, side in zip(playing, (-1, 1), strict=True):
        lines = [line for line in (row[:across], row[across:]) if line]
        for index, line in enumerate(lines):
            room = largest.nudged(0, side * reach).band(index / len(lines), (index + 1) / len(lines))
            cells |= {
                seat: cell.grown(-1.7 * GAP)
                for seat, cell in zip(line, room.cells(len(line), 1 / across), strict=True)
            }
    return dict(sorted(cells.items()))


def _fanned_out(bearings: dict[int, int]) -> dict[int, float]:
    """Seats that are in line with each other are parted, so that no arm hides another."""
    fanned: dict[int, float] = {}
    for seat, bearing in bearings.items():
        while any(abs(bearing - other) < 14 for other in fanned.values()):
            bearing += 8
        fanned[seat] = bearing
    return fanned
