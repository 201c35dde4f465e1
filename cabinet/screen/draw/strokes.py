"""A frame as a list of strokes, and the parts of the screen in which two frames differ."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import Any

from pygame import Rect

from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.theme import Colour

_MOST_AREAS = 24
"""Past this, as under confetti, it is quicker to paint them all as one."""


class Image:
    """Pixels, in the form that the painter wants. Two images are equal only if they are the same one."""

    __slots__ = ("height", "pixels", "round", "width")

    def __init__(self, pixels: Any, size: tuple[int, int], *, is_round: bool = False) -> None:
        self.pixels = pixels
        self.width, self.height = size
        self.round = is_round
        """It is square and its corners are clear, so it takes no more room when it turns."""


Place = tuple[int, int, int, int]
"""Left, top, width and height, in pixels."""
Stroke = tuple[Image, Place, float, bool, int, Colour | None]
"""An image and its place, a tilt in degrees clockwise, whether it is upside down, its alpha of 255, and a shade."""
Sprite = tuple[Stroke, Rect, object, Box]
"""A stroke and its bounds, then what it shows (text, or a card's kind, or None) and where."""


def bounds_of(stroke: Stroke) -> Rect:
    """All that it can touch."""
    image, bounds, tilt = stroke[0], Rect(stroke[1]), stroke[2]
    if tilt and image.round and bounds.w == bounds.h:
        bounds.inflate_ip(4 + bounds.w // 50, 4 + bounds.w // 50)
    elif tilt:
        along, across, (width, height) = abs(cos(radians(tilt))), abs(sin(radians(tilt))), bounds.size
        bounds.inflate_ip(width * (along - 1) + height * across + 6, height * (along - 1) + width * across + 6)
    return bounds


def damage(before: Sequence[Sprite], after: Sequence[Sprite], screen: Rect) -> list[Rect]:
    """Areas, of which none overlap, outside which the two frames are the same."""
    areas: list[Rect] = []
    for bounds in _changed(before, after):
        if area := bounds.clip(screen):
            while (met := area.collidelist(areas)) >= 0:
                area.union_ip(areas.pop(met))
            areas.append(area)
    return areas if len(areas) <= _MOST_AREAS else [areas[0].unionall(areas)]


def _changed(before: Sequence[Sprite], after: Sequence[Sprite]) -> list[Rect]:
    """The bounds of all but some sprites that both frames have, in the same order."""
    if len(before) == len(after):
        pairs = zip(before, after, strict=True)
        return [one[1].union(other[1]) for one, other in pairs if one is not other and one[0] != other[0]]
    first_at = {before[index][0]: index for index in reversed(range(len(before)))}
    changed: list[Sprite] = []
    passed, count = 0, len(before)
    for sprite in after:
        if passed < count and before[passed] is sprite:
            passed += 1
        elif (index := first_at.get(sprite[0], -1)) >= passed:
            changed += before[passed:index]
            passed = index + 1
        else:
            changed.append(sprite)
    return [sprite[1] for sprite in (*changed, *before[passed:])]
