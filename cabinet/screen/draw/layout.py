"""Where things go, in units that make the table 1920 wide. Seats run clockwise from the top left."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from cabinet.support.structs import Struct

WIDTH = 1920
CARD_ASPECT = 200 / 280

_GAP = 16
_FOOTER = 40
_WIDEST_PANEL = 1100
_CHIP_HEIGHT, _WIDEST_CHIP = 116, 460


class Box(NamedTuple):
    """A rectangle by its centre. One that is `turned` faces the far side of the table."""

    x: float
    y: float
    width: float
    height: float
    turned: bool = False

    def part(self, left: float, top: float, width: float, height: float) -> "Box":
        """A rectangle within this one, measured from the top left as its own reader sees it."""
        sign = -1 if self.turned else 1
        x = self.x + sign * (left + (width - self.width) / 2)
        y = self.y + sign * (top + (height - self.height) / 2)
        return Box(x, y, width, height, self.turned)

    def band(self, start: float, end: float) -> "Box":
        """The full width between two fractions of the height."""
        return self.part(0, start * self.height, self.width, (end - start) * self.height)

    def column(self, start: float, end: float) -> "Box":
        return self.part(start * self.width, 0, (end - start) * self.width, self.height)

    def grown(self, margin: float) -> "Box":
        return self._replace(width=self.width + 2 * margin, height=self.height + 2 * margin)

    def fitted(self, aspect: float) -> "Box":
        """The largest rectangle of that shape that fits."""
        height = min(self.height, self.width / aspect)
        return self._replace(width=height * aspect, height=height)

    def area(self, left: float, top: float, right: float, bottom: float) -> "Box":
        """A rectangle within this one, by fractions of its sides."""
        return self.band(top, bottom).column(left, right)

    def nudged(self, right: float, down: float) -> "Box":
        sign = -1 if self.turned else 1
        return Box(self.x + sign * right, self.y + sign * down, self.width, self.height, self.turned)

    def scaled(self, across: float, down: float) -> "Box":
        return Box(self.x, self.y, self.width * across, self.height * down, self.turned)

    def cells(self, count: int, widest: float = 1) -> list["Box"]:
        """Equal columns, centred, each at most that fraction of the width."""
        share = min(widest, 1 / max(1, count))
        start = (1 - share * count) / 2
        return [self.column(start + index * share, start + (index + 1) * share) for index in range(count)]

    def towards(self, other: "Box", share: float) -> "Box":
        x, y, width, height, turned = self
        return Box(
            x + (other.x - x) * share,
            y + (other.y - y) * share,
            width + (other.width - width) * share,
            height + (other.height - height) * share,
            other.turned if share > 0.5 else turned,
        )


class Panel(Struct, frozen=True, eq=False):
    """One seat's part of the table."""

    whole: Box
    badge: Box
    word: Box
    tag: Box
    pile: Box
    handicap: Box
    time: Box
    place: Box
    hand: Box


class Layout(Struct, frozen=True, eq=False):
    panels: dict[int, Panel]
    pig: Box
    pen: Box
    headlines: tuple[Box, ...]
    boards: tuple[Box, ...]
    """Where the order of a race goes. On a flat table, each side has a headline and a board of its own."""
    replays: tuple[Box, ...]
    """A slow-motion replay has the whole middle of the table."""


class Spread(Struct, frozen=True, eq=False):
    """Between games: a page for each side that is read from, and a chip for each seat."""

    pages: tuple[Box, ...]
    chips: dict[int, Box]
    flanks: tuple[Box, ...]
    """The room that a flat table has to spare."""


def table_height(size: tuple[int, int]) -> float:
    """Screens wider or taller than this allows are filled out with the backdrop."""
    return min(1440, max(1000, WIDTH * size[1] / size[0]))


@lru_cache(maxsize=16)
def lay_out(seats: tuple[int, ...], height: float, flat: bool) -> Layout:
    stage_height = height * 0.29
    panel_height = (height - _FOOTER - stage_height - 3 * _GAP) / 2
    middle = _GAP * 2 + panel_height + stage_height / 2
    reach = (stage_height + panel_height) / 2 + _GAP
    places = _round_the_table(seats, Box(WIDTH / 2, middle, _WIDEST_PANEL, panel_height), reach, flat)
    panels = {seat: _panel(place) for seat, place in places.items()}

    stage = Box(WIDTH / 2, middle, WIDTH - 5 * _GAP, stage_height)
    if flat:
        sides = (stage.column(0, 0.34)._replace(turned=True), stage.column(0.66, 1))
        headlines = tuple(side.band(0, 0.36) for side in sides)
        boards = tuple(side.band(0.38, 1) for side in sides)
        replays: tuple[Box, ...] = (stage.column(0, 0.495)._replace(turned=True), stage.column(0.505, 1))
    else:
        headlines, boards, replays = (
            (stage.area(0, 0.18, 0.34, 0.82),),
            (stage.area(0.66, 0.04, 1, 0.96),),
            (stage,),
        )
    pig, pen = stage.column(0.455, 0.655).fitted(400 / 320), stage.column(0.35, 0.455).fitted(200 / 260)
    return Layout(panels, pig, pen, headlines, boards, replays)


@lru_cache(maxsize=16)
def spread_out(seats: tuple[int, ...], height: float, flat: bool) -> Spread:
    middle = (height - _FOOTER + _GAP) / 2
    reach = middle - _GAP - _CHIP_HEIGHT / 2
    chips = _round_the_table(seats, Box(WIDTH / 2, middle, _WIDEST_CHIP, _CHIP_HEIGHT), reach, flat)
    room = Box(WIDTH / 2, middle, WIDTH - 5 * _GAP, 2 * (middle - _GAP - (_CHIP_HEIGHT + _GAP if seats else 0)))
    aspect = 2.5 if seats else 1.9
    if not flat:
        return Spread((room.fitted(aspect),), chips, ())
    pages = (room.band(0, 0.49)._replace(turned=True).fitted(aspect), room.band(0.51, 1).fitted(aspect))
    spare = (1 - pages[0].width / room.width) / 2 - 0.02
    return Spread(pages, chips, (room.column(0, spare)._replace(turned=True), room.column(1 - spare, 1)))


def side_of(seat: int) -> int:
    """-1 for the far side of the table, which is the top of the screen, and 1 for the near side."""
    return -1 if seat <= 4 else 1


def footer(height: float) -> Box:
    return Box(WIDTH / 2, height - _FOOTER / 2, WIDTH - 2 * _GAP, 32)


def _round_the_table(seats: tuple[int, ...], largest: Box, reach: float, flat: bool) -> dict[int, Box]:
    """Two rows, `reach` above and below the middle of `largest`."""
    across = max(1, ceil(len(seats) / 2))
    width = min(largest.width, (WIDTH - _GAP) / across - _GAP)
    places = {}
    for row, side in ((seats[:across], -1), (seats[across:][::-1], 1)):
        for index, seat in enumerate(row):
            x = WIDTH / 2 + (index - (len(row) - 1) / 2) * (width + _GAP)
            places[seat] = Box(x, largest.y + side * reach, width, largest.height, turned=flat and side < 0)
    return places


def _panel(whole: Box) -> Panel:
    inner = whole.grown(-14)
    head, side = 58, min(96, inner.width * 0.19)
    body = inner.part(0, head + 12, inner.width, inner.height - head - 12)
    return Panel(
        whole,
        badge=inner.part(0, 0, head, head),
        word=inner.part(head + 8, 0, inner.width - head - 88, head).fitted(min(6.6, (inner.width - 146) / head)),
        tag=inner.part(inner.width - 72, 4, 72, head - 8),
        pile=body.part(0, 0, side, min(side / CARD_ASPECT, body.height - 124)).fitted(CARD_ASPECT),
        handicap=body.part(0, body.height - 110, side, 28),
        time=body.part(0, body.height - 80, side, 32),
        place=body.part(0, body.height - 46, side, 46),
        hand=body.part(side + 10, 0, body.width - side - 10, body.height),
    )


@lru_cache(maxsize=256)
def card_slots(area: Box, count: int) -> tuple[Box, ...]:
    """Places for a hand, in as many rows as make the cards largest. Cards never overlap."""

    def cell_height(rows: int) -> float:
        return min(area.height / rows, area.width / ceil(count / rows) / CARD_ASPECT)

    if count == 0:
        return ()
    rows = max((1, 2, 3), key=cell_height)
    across, height = ceil(count / rows), cell_height(rows)
    width = height * CARD_ASPECT
    slots = []
    for index in range(count):
        row, column = divmod(index, across)
        left = (area.width - min(across, count - row * across) * width) / 2 + column * width
        top = (area.height - rows * height) / 2 + row * height
        slots.append(area.part(left, top, width, height).grown(-4).fitted(CARD_ASPECT))
    return tuple(slots)
