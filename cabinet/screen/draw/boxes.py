"""Rectangles that know which way up they are read, and the places of cards and letters in them."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

CARD_ASPECT = 200 / 280

_SPARE_LETTER = 0.56
"""The width of a letter that has not been taken, beside one that has."""


class Box(NamedTuple):
    """A rectangle by its centre. One that is `turned` faces the far side of the table."""

    x: float
    y: float
    width: float
    height: float
    turned: bool = False

    def part(self, left: float, top: float, width: float, height: float) -> "Box":
        """A rectangle within this one, measured from the top left as its own reader sees it."""
        x, y, own_width, own_height, turned = self
        right, down = left + (width - own_width) / 2, top + (height - own_height) / 2
        return _box(
            (x - right, y - down, width, height, True) if turned else (x + right, y + down, width, height, False)
        )

    def band(self, start: float, end: float) -> "Box":
        """The full width between two fractions of the height."""
        return self.part(0, start * self.height, self.width, (end - start) * self.height)

    def column(self, start: float, end: float) -> "Box":
        return self.part(start * self.width, 0, (end - start) * self.width, self.height)

    def grown(self, margin: float) -> "Box":
        return _box((self.x, self.y, self.width + 2 * margin, self.height + 2 * margin, self.turned))

    def fitted(self, aspect: float) -> "Box":
        """The largest rectangle of that shape that fits."""
        height = min(self.height, self.width / aspect)
        return _box((self.x, self.y, height * aspect, height, self.turned))

    def area(self, left: float, top: float, right: float, bottom: float) -> "Box":
        """A rectangle within this one, by fractions of its sides."""
        width, height = self.width, self.height
        return self.part(left * width, top * height, (right - left) * width, (bottom - top) * height)

    def nudged(self, right: float, down: float) -> "Box":
        sign = -1 if self.turned else 1
        return _box((self.x + sign * right, self.y + sign * down, self.width, self.height, self.turned))

    def scaled(self, across: float, down: float) -> "Box":
        return _box((self.x, self.y, self.width * across, self.height * down, self.turned))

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


_box: Callable[[tuple[float, float, float, float, bool]], Box] = partial(tuple.__new__, Box)
"""Twice as quick as calling the class, and a frame makes hundreds."""


@lru_cache(maxsize=256)
def card_slots(area: Box, count: int) -> tuple[Box, ...]:
    """Places for a hand, in as many rows as make the cards clearly largest. A short last row is to the left."""

    def cell_height(rows: int) -> float:
        return min(area.height / rows, area.width / ceil(count / rows) / CARD_ASPECT)

    if count == 0:
        return ()
    rows = max((1, 2, 3), key=lambda rows: cell_height(rows) * 0.95**rows)
    across, height = ceil(count / rows), cell_height(rows)
    width = height * CARD_ASPECT
    left, top = (area.width - across * width) / 2, (area.height - rows * height) / 2
    cells = (divmod(index, across) for index in range(count))
    return tuple(
        area.part(left + column * width, top + row * height, width, height).grown(-3).fitted(CARD_ASPECT)
        for row, column in cells
    )


def letter_tiles(area: Box, count: int, taken: int) -> list[Box]:
    """Places for a word's letters, along the area or down it. Those that are taken get most of the room."""
    shares = [1 if index < taken else _SPARE_LETTER for index in range(count)]
    along, thick = max(area.width, area.height), min(area.width, area.height)
    upright = area.height > area.width
    step = min(thick * (1.3 if upright else 0.95), along / sum(shares))
    start, tiles = (along - step * sum(shares)) / 2, []
    for share in shares:
        length = step * share
        tile = area.part(0, start, thick, length) if upright else area.part(start, 0, length, thick)
        tiles.append(tile.grown(-2))
        start += length
    return tiles


def squares(area: Box, count: int) -> list[Box]:
    """Places for that many faces or badges, centred, in one row or two."""
    rows = 2 if count > 2 and area.height / 2 > area.width / count else 1
    across = ceil(count / rows)
    side = min(area.height / rows, area.width / max(1, across))
    places = []
    for index in range(count):
        row, column = divmod(index, across)
        left = (area.width - min(across, count - row * across) * side) / 2 + column * side
        places.append(area.part(left, (area.height - rows * side) / 2 + row * side, side, side).scaled(0.96, 0.96))
    return places
