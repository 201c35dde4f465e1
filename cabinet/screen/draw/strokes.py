"""A frame as a list of strokes, and the parts of the screen in which two frames differ."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import Any

from pygame import Rect

from cabinet.screen.draw.theme import Colour

_MOST_AREAS = 24
"""Past this, as under confetti, it is quicker to paint them all as one."""


class Image:
    """Pixels, in the form that the painter wants. Two images are equal only if they are the same one."""

    __slots__ = ("height", "pixels", "width")

    def __init__(self, pixels: Any, size: tuple[int, int]) -> None:
        self.pixels = pixels
        self.width, self.height = size


Place = tuple[int, int, int, int]
"""Left, top, width and height, in pixels."""
Stroke = tuple[Image, Place, float, bool, int, Colour | None]
"""An image and its place, a tilt in degrees clockwise, whether it is upside down, its alpha of 255, and a shade."""


def bounds_of(place: Place, tilt: float) -> Rect:
    """All that a stroke can touch."""
    bounds = Rect(place)
    if tilt:
        along, across, (width, height) = abs(cos(radians(tilt))), abs(sin(radians(tilt))), bounds.size
        bounds.inflate_ip(width * (along - 1) + height * across + 6, height * (along - 1) + width * across + 6)
    return bounds


def damage(before: Sequence[Stroke], after: Sequence[Stroke], screen: Rect) -> list[Rect]:
    """Areas, of which none overlap, outside which the two frames are the same."""
    if before == after:
        return []
    changed = set(before).symmetric_difference(after)
    if [each for each in before if each not in changed] != [each for each in after if each not in changed]:
        return [screen]  # Something has come to the front.
    areas: list[Rect] = []
    for stroke in changed:
        if area := bounds_of(stroke[1], stroke[2]).clip(screen):
            while (met := area.collidelist(areas)) >= 0:
                area.union_ip(areas.pop(met))
            areas.append(area)
    return areas if len(areas) <= _MOST_AREAS else [areas[0].unionall(areas)]
