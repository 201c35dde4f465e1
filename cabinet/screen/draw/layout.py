"""Where things go, in units that make the table 1920 wide. Seats run clockwise from the top left."""

from functools import lru_cache

from cabinet.arcade.seats.places import Row, rows_of
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.panel import NOWHERE, Panel, arrange
from cabinet.support.structs import Struct

WIDTH = 1920
SAFE = 0.05
"""The share of each edge that a TV may crop. Notices and captions stay out of it."""

_GAP = 12
_LINE = 52
_CHIP_HEIGHT, _WIDEST_CHIP = 124, 465


class Layout(Struct, frozen=True, eq=False):
    panels: dict[int, Panel]
    pig: Box
    pen: Box
    headlines: tuple[Box, ...]
    boards: tuple[Box, ...]
    """For hints and the order of a race. On a flat table, each side has a headline and a board of its own."""
    replays: tuple[Box, ...]
    """A slow-motion replay has the whole middle of the table."""
    clock: Box = NOWHERE
    line: Box = NOWHERE
    """For captions and notices. The Rubber Pig stands in the middle of it."""


class Spread(Struct, frozen=True, eq=False):
    """Between games: a page for each side that is read from, and a chip for each seat."""

    pages: tuple[Box, ...]
    chips: dict[int, Box]
    flanks: tuple[Box, ...]
    """The room that a flat table has to spare."""


def table_height(size: tuple[int, int]) -> float:
    """Screens wider or taller than this allows are filled out with the backdrop."""
    return min(1440, max(1000, WIDTH * size[1] / size[0]))


def footer(height: float, flat: bool = False) -> Box:
    """The line for captions and notices between games. On a flat table it lies between the two pages."""
    return Box(WIDTH / 2, height / 2 if flat else height * (1 - SAFE) - _LINE / 2, WIDTH * (1 - 2 * SAFE), _LINE)


@lru_cache(maxsize=16)
def lay_out(
    seats: tuple[int, ...], height: float, flat: bool, pads: tuple[int, ...] = (), cards: int = 4
) -> Layout:
    """The panels suit hands of that many `cards`. A side where nobody plays gives its room to the other."""
    rows, stage_height = rows_of(pads, seats), height * 0.27
    far, near = (any(seat in seats for seat in row) for row in rows)
    if far and near:
        panel_height, middle = (height - stage_height) / 2 - 2 * _GAP, height / 2
    else:
        panel_height = height * (1 - SAFE) - stage_height - 3 * _GAP
        middle = height / 2 + (1 if far else -1) * (panel_height + 2 * _GAP + (stage_height - height) / 2)
    reach = (stage_height + panel_height) / 2 + _GAP
    places = _round_the_table(seats, rows, Box(WIDTH / 2, middle, WIDTH, panel_height), reach, flat)
    panels = {seat: arrange(place, cards) for seat, place in places.items()}

    whole = Box(WIDTH / 2, middle, WIDTH - 80, stage_height)
    stage = whole.part(0, 0, whole.width, stage_height - _LINE - 4)
    if flat:
        sides = (stage.column(0, 0.345)._replace(turned=True), stage.column(0.655, 1))
        headlines = tuple(side.band(0, 0.48) for side in sides)
        boards = tuple(side.band(0.5, 1) for side in sides)
        replays: tuple[Box, ...] = (stage.column(0, 0.495)._replace(turned=True), stage.column(0.505, 1))
    else:
        headlines, boards = (stage.area(0, 0.1, 0.345, 0.94),), (stage.area(0.655, 0.02, 1, 1),)
        replays = (stage,)
    pig = whole.column(0.452, 0.65).fitted(400 / 320)
    pen = stage.area(0.35, 0.26, 0.45, 1).fitted(200 / 220)
    line = footer(height)._replace(y=middle + (stage_height - _LINE) / 2)
    return Layout(panels, pig, pen, headlines, boards, replays, stage.area(0.355, 0, 0.445, 0.25), line)


@lru_cache(maxsize=16)
def spread_out(seats: tuple[int, ...], height: float, flat: bool, pads: tuple[int, ...] = ()) -> Spread:
    bottom = height if flat else footer(height).y - _LINE / 2 + _GAP / 2
    reach = bottom / 2 - _GAP - _CHIP_HEIGHT / 2
    largest = Box(WIDTH / 2, bottom / 2, _WIDEST_CHIP, _CHIP_HEIGHT)
    chips = _round_the_table(seats, rows_of(pads, seats), largest, reach, flat)
    room = Box(WIDTH / 2, bottom / 2, WIDTH - 80, bottom - 2 * (2 * _GAP + (_CHIP_HEIGHT if seats else 0)))
    if not flat:
        return Spread((room.fitted(2.6 if seats else 1.9),), chips, ())
    half = (room.height - _LINE) / 2 - 4
    page = Box(WIDTH / 2, (height + room.height - half) / 2, min(room.width, half * (3.8 if seats else 3.2)), half)
    pages = (page._replace(y=height - page.y, turned=True), page)
    spare = (1 - page.width / room.width) / 2 - 0.01
    flanks = (room.area(0, 0, spare, 0.45)._replace(turned=True), room.area(1 - spare, 0.55, 1, 1))
    return Spread(pages, chips, flanks if spare > 0.1 else ())


def _round_the_table(
    seats: tuple[int, ...], rows: tuple[Row, Row], largest: Box, reach: float, flat: bool
) -> dict[int, Box]:
    """Two rows, `reach` above and below the middle of `largest`. All are of one size, the widest that will do."""
    fewest = max(1, *(sum(seat in seats for seat in row) for row in rows))
    places: dict[int, Box] = {}
    for across in range(fewest, max(fewest, *map(len, rows)) + 1):
        width = min(largest.width, (WIDTH - _GAP) / across - _GAP)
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
    return [WIDTH / 2 + (index - (count - 1) / 2) * (width + _GAP) for index in range(count)]


def _clear_of_each_other(wanted: list[float], width: float) -> list[float]:
    step, edge = width + _GAP, width / 2 + _GAP
    centres: list[float] = []
    for index, x in enumerate(wanted):
        furthest = WIDTH - edge - (len(wanted) - 1 - index) * step
        centres.append(min(furthest, max(x, centres[-1] + step if centres else edge)))
    return centres
