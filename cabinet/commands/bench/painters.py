"""What the bench needs of the painters."""

from pygame import Rect

from cabinet.screen.draw.painters import Painter, TexturePainter
from cabinet.screen.draw.strokes import Stroke, bounds_of

_ONE_PIXEL = Rect(0, 0, 1, 1)


class Unfilled(TexturePainter):
    """Every texture is uploaded and every command is given. One pixel stands for those that a GPU would fill."""

    def show(self) -> None:
        self._picture.draw(_ONE_PIXEL, _ONE_PIXEL)

    def _confine_to(self, area: Rect) -> None:
        super()._confine_to(_ONE_PIXEL)

    def _draw(self, stroke: Stroke, place: Rect) -> None:
        # SDL's software renderer would scale and turn the whole image before it clipped it.
        super()._draw((*stroke[:2], 0, False, *stroke[4:]) if stroke[2] or stroke[3] else stroke, _ONE_PIXEL)


def overdraw(painter: Painter, size: tuple[int, int]) -> float:
    """The pixels of the last frame, in screens: all that was painted again, and one for its way to the screen."""
    parts = (area.clip(bounds_of(stroke)) for area, strokes in painter.painted for stroke in strokes)
    return 1 + sum(part.w * part.h for part in parts) / (size[0] * size[1])
