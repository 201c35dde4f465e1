"""A frame as a list of sprites, and the parts of the screen in which two frames differ."""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import Any

from pygame import Rect

from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.theme import Colour
from cabinet.support.structs import Struct

_MOST_AREAS, _MOST_CHANGES = 24, 100
"""With more than these, as under confetti, it is quicker to paint them all as one."""


class Image(Struct, frozen=True, eq=False, weakref=True):
    pixels: Any
    """A texture or a surface, whichever the painter paints from."""
    width: int
    height: int
    offset: tuple[int, int] = (0, 0)
    """Its place in the picture that it was cut from."""
    is_snapshot: bool = False
    """True for a whole picture, which hides all that is behind it."""


class Stroke(Struct, frozen=True, gc=False, cache_hash=True):
    """One image, painted at one place. The place is in pixels."""

    image: Image
    left: int
    top: int
    width: int
    height: int
    tilt: float = 0
    """In degrees clockwise."""
    turned: bool = False
    """True if it is upside down."""
    alpha: int = 255
    shade: Colour | None = None
    """A colour that the image is multiplied by."""

    @property
    def place(self) -> Rect:
        return Rect(self.left, self.top, self.width, self.height)

    @property
    def bounds(self) -> Rect:
        """All the pixels that it can touch."""
        place, width, height = self.place, self.width, self.height
        if not self.tilt:
            return place
        along, across = abs(cos(radians(self.tilt))), abs(sin(radians(self.tilt)))
        return place.inflate(width * (along - 1) + height * across + 6, height * (along - 1) + width * across + 6)


class Sprite(Struct, frozen=True, gc=False):
    stroke: Stroke
    bounds: Rect
    box: Box
    """Its place in the units of the layout."""
    content: str | int | None = None
    """The text that it shows, or the kind of a face-up card."""


def damage(before: Sequence[Sprite], after: Sequence[Sprite], screen: Rect) -> list[Rect]:
    """Areas, of which none overlap, outside which the two frames are the same."""
    areas, changed = list[Rect](), _changed(before, after)
    if len(changed) > _MOST_CHANGES:
        changed = [changed[0].unionall(changed)]
    for bounds in changed:
        if area := bounds.clip(screen):
            while (met := area.collidelist(areas)) >= 0:
                area.union_ip(areas.pop(met))
            areas.append(area)
    return areas if len(areas) <= _MOST_AREAS else [areas[0].unionall(areas)]


def _changed(before: Sequence[Sprite], after: Sequence[Sprite]) -> list[Rect]:
    """The bounds of every sprite, leaving out some that both frames have in the same order."""
    if len(before) == len(after):
        pairs = zip(before, after, strict=True)
        return [old.bounds.union(new.bounds) for old, new in pairs if old is not new and old.stroke != new.stroke]
    first_at = {before[index].stroke: index for index in reversed(range(len(before)))}
    changed: list[Sprite] = []
    passed, count = 0, len(before)
    for sprite in after:
        if passed < count and before[passed] is sprite:
            passed += 1
        elif (index := first_at.get(sprite.stroke, -1)) >= passed:
            changed += before[passed:index]
            passed = index + 1
        else:
            changed.append(sprite)
    return [sprite.bounds for sprite in (*changed, *before[passed:])]
