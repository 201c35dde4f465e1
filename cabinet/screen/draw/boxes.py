"""Rectangles that know which way up they are read, and the places of cards and letters in them."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil, inf

from cabinet.support.structs import Struct

Size = tuple[int, int]
"""A width and a height, in pixels."""

CARD_ASPECT = 200 / 280

_SPARE_LETTER = 0.62
"""The width of a letter that has not been taken, beside one that has."""


class Box(Struct, frozen=True, gc=False, cache_hash=True):
    """A rectangle by its centre. One that is `turned` faces the far side of the table."""

    x: float
    y: float
    width: float
    height: float
    turned: bool = False

    def part(self, left: float, top: float, width: float, height: float) -> "Box":
        """A rectangle within this one, measured from the top left as its own reader sees it."""
        right, down = left + (width - self.width) / 2, top + (height - self.height) / 2
        if self.turned:
            return Box(self.x - right, self.y - down, width, height, turned=True)
        return Box(self.x + right, self.y + down, width, height)

    def band(self, start: float, end: float) -> "Box":
        """The full width between two fractions of the height."""
        return self.part(0, start * self.height, self.width, (end - start) * self.height)

    def column(self, start: float, end: float) -> "Box":
        return self.part(start * self.width, 0, (end - start) * self.width, self.height)

    def grown(self, margin: float) -> "Box":
        return Box(self.x, self.y, self.width + 2 * margin, self.height + 2 * margin, self.turned)

    def fitted(self, aspect: float) -> "Box":
        """The largest rectangle of that shape that fits."""
        height = min(self.height, self.width / aspect)
        return Box(self.x, self.y, height * aspect, height, self.turned)

    def area(self, left: float, top: float, right: float, bottom: float) -> "Box":
        """A rectangle within this one, by fractions of its sides."""
        width, height = self.width, self.height
        return self.part(left * width, top * height, (right - left) * width, (bottom - top) * height)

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

    def halves(self) -> tuple["Box", "Box"]:
        """Two halves for a line of text each: side by side in a long box, and otherwise one above the other."""
        if self.width > 3 * self.height:
            return self.column(0, 0.5), self.column(0.5, 1)
        return self.band(0, 0.5), self.band(0.5, 1)

    def split(self, *shares: float) -> list["Box"]:
        """Parts of those relative lengths, along the longer side."""
        cut = self.column if self.width >= self.height else self.band
        return [cut(start / sum(shares), end / sum(shares)) for start, end in pairwise(accumulate((0, *shares)))]

    def around(self, others: Iterable["Box"]) -> "Box":
        """The smallest rectangle that holds this one and the others."""
        boxes = (self, *others)
        left, right = min(box.x - box.width / 2 for box in boxes), max(box.x + box.width / 2 for box in boxes)
        top, foot = min(box.y - box.height / 2 for box in boxes), max(box.y + box.height / 2 for box in boxes)
        return Box((left + right) / 2, (top + foot) / 2, right - left, foot - top, self.turned)

    def touches(self, other: "Box") -> bool:
        across, down = abs(self.x - other.x), abs(self.y - other.y)
        return 2 * across < self.width + other.width and 2 * down < self.height + other.height


@lru_cache(maxsize=256)
def card_slots(area: Box, count: int, highest: float = inf) -> tuple[Box, ...]:
    """Places for a hand, in as many rows as make the cards clearly largest. A short last row is to the left."""

    def cell_height(rows: int) -> float:
        return min(highest, area.height / rows, area.width / ceil(count / rows) / CARD_ASPECT)

    if count == 0:
        return ()
    rows = max((1, 2, 3), key=lambda rows: cell_height(rows) * 0.95**rows)
    across, height = ceil(count / rows), cell_height(rows)
    width = height * CARD_ASPECT
    left, top = (area.width - across * width) / 2, (area.height - rows * height) / 2
    cells = (divmod(index, across) for index in range(count))
    return tuple(
        area.part(left + column * width, top + row * height, width, height).grown(-4).fitted(CARD_ASPECT)
        for row, column in cells
    )


def letter_tiles(area: Box, count: int, taken: int) -> list[Box]:
    """Places for a word's letters, in a row. Those that are taken get most of the room."""
    shares = [1 if index < taken else _SPARE_LETTER for index in range(count)]
    step = min(area.height * 0.9, area.width / sum(shares))
    height = min(area.height, step * 1.25)
    left, tiles = (area.width - step * sum(shares)) / 2, []
    for share in shares:
        tiles.append(area.part(left, (area.height - height) / 2, step * share, height))
        left += step * share
    return tiles


def squares(area: Box, count: int, aspect: float = 1) -> list[Box]:
    """Centred places for that many faces or badges, in as many rows as make them largest."""

    def height_in(rows: int) -> float:
        return min(area.height / rows, area.width / ceil(count / rows) / aspect)

    if count == 0:
        return []
    rows = max(range(1, count + 1), key=height_in)
    across, height = ceil(count / rows), height_in(rows)
    width, places = height * aspect, []
    for index in range(count):
        row, column = divmod(index, across)
        left = (area.width - min(across, count - row * across) * width) / 2 + column * width
        top = (area.height - rows * height) / 2 + row * height
        places.append(area.part(left, top, width, height).scaled(0.96, 0.96))
    return places
