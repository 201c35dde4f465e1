"""Where things go, in units that make the screen 1920 wide. Seats run clockwise from the top left."""

from functools import lru_cache

from cabinet.arcade.seats.places import Row, rows_of
from cabinet.screen.draw.boxes import Box, Size
from cabinet.support.structs import Struct, replace

WIDTH = 1920
SAFE = 0.05
"""The share of each edge that a TV may crop. Notices and captions stay out of it."""
GAP = 12

_LINE = 52
_CHIP_HEIGHT, _WIDEST_CHIP = 124, 465
_LEAST_HEIGHT, _MOST_HEIGHT = 1000, 3420


class Spread(Struct, frozen=True, eq=False):
    """The service screen's layout: a page for each side that is read from, and a chip for each seat."""

    pages: tuple[Box, ...]
    chips: dict[int, Box]


def table_height(size: Size) -> float:
    """The layout suits screens from 9:16 to about 2:1. Beyond that, the backdrop fills the rest."""
    return min(_MOST_HEIGHT, max(_LEAST_HEIGHT, WIDTH * size[1] / size[0]))


def footer(height: float, flat: bool = False) -> Box:
    """The line for captions and notices. On a flat table it lies between the two pages."""
    return Box(WIDTH / 2, height / 2 if flat else height * (1 - SAFE) - _LINE / 2, WIDTH * (1 - 2 * SAFE), _LINE)


def edges(height: float) -> tuple[Box, Box]:
    """A line for captions at each edge of a flat table, for a screen whose middle is taken."""
    near = footer(height)
    return replace(near, y=height - near.y, turned=True), near


@lru_cache(maxsize=4)
def sides(height: float, flat: bool) -> tuple[Box, ...]:
    """All of the screen but the footer. On a flat table it is two halves, of which the far one is turned."""
    room = footer(height, flat).y - _LINE / 2 - 2 * GAP
    top = Box(WIDTH / 2, GAP + room / 2, WIDTH - 80, room, turned=flat)
    return (top, Box(top.x, height - top.y, top.width, room)) if flat else (top,)


@lru_cache(maxsize=4)
def upright_sides(height: float, flat: bool) -> tuple[Box, ...]:
    """Like `sides`, but on a wide table the halves are side by side, which suits a pig that is standing up."""
    if not flat or height > WIDTH:
        return sides(height, flat)
    far, near = Box(WIDTH / 2, height / 2, WIDTH - 40, height * (1 - 2 * SAFE) - 2 * _LINE).cells(2)
    return replace(far, turned=True), near


@lru_cache(maxsize=16)
def spread_out(seats: tuple[int, ...], height: float, flat: bool, pads: tuple[int, ...] = ()) -> Spread:
    bottom = height if flat else footer(height).y - _LINE / 2 + GAP / 2
    reach = bottom / 2 - GAP - _CHIP_HEIGHT / 2
    largest = Box(WIDTH / 2, bottom / 2, _WIDEST_CHIP, _CHIP_HEIGHT)
    chips = round_the_table(seats, rows_of(pads, seats), largest, reach, flat)
    room = Box(WIDTH / 2, bottom / 2, WIDTH - 80, bottom - 2 * (2 * GAP + (_CHIP_HEIGHT if seats else 0)))
    if not flat:
        return Spread((room.fitted(2.6 if seats else 1.9),), chips)
    half = (room.height - _LINE) / 2 - 4
    page = Box(WIDTH / 2, (height + room.height - half) / 2, min(room.width, half * (3.8 if seats else 3.2)), half)
    pages = (replace(page, y=height - page.y, turned=True), page)
    return Spread(pages, chips)


def round_the_table(
    seats: tuple[int, ...], rows: tuple[Row, Row], largest: Box, reach: float, flat: bool
) -> dict[int, Box]:
    """Two rows, `reach` above and below the middle of `largest`. All are of one size, the widest that will do."""
    fewest = max(1, *(sum(seat in seats for seat in row) for row in rows))
    places: dict[int, Box] = {}
    for across in range(fewest, max(fewest, *map(len, rows)) + 1):
        width = min(largest.width, (WIDTH - GAP) / across - GAP)
        at_their_pads = True
        for row, side in zip(rows, (-1, 1), strict=True):
            pads_x = {seat: WIDTH * (index + 0.5) / len(row) for index, seat in enumerate(row) if seat in seats}
            wanted = list(pads_x.values()) if flat else _centred(len(pads_x), width)
            for seat, x in zip(pads_x, _clear_of_each_other(wanted, width), strict=True):
                places[seat] = Box(x, largest.y + side * reach, width, largest.height, turned=flat and side < 0)
                at_their_pads &= abs(x - pads_x[seat]) < width / 2
        if at_their_pads or not flat:
            break
    return dict(sorted(places.items()))


def _centred(count: int, width: float) -> list[float]:
    return [WIDTH / 2 + (index - (count - 1) / 2) * (width + GAP) for index in range(count)]


def _clear_of_each_other(wanted: list[float], width: float) -> list[float]:
    step, edge = width + GAP, width / 2 + GAP
    centres: list[float] = []
    for index, x in enumerate(wanted):
        furthest = WIDTH - edge - (len(wanted) - 1 - index) * step
        centres.append(min(furthest, max(x, centres[-1] + step if centres else edge)))
    return centres
