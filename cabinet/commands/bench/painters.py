"""The cabinet's two painters, as the bench needs them."""

from pygame import Rect

from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.painters import Painter, SurfacePainter, TexturePainter
from cabinet.screen.draw.strokes import Stroke, bounds_of
from cabinet.screen.draw.window import Window

_ONE_PIXEL = Rect(0, 0, 1, 1)


class Unfilled(TexturePainter):
    """Every texture is uploaded and every command is given. One pixel stands for those that a GPU would fill."""

    def show(self, *, wiped: bool) -> None:
        self._picture.draw(_ONE_PIXEL, _ONE_PIXEL)

    def _draw(self, stroke: Stroke, place: Rect) -> None:
        # Untilted, since SDL's software renderer would take its time even over turning one pixel.
        super()._draw((*stroke[:2], 0, False, *stroke[4:]) if stroke[2] or stroke[3] else stroke, _ONE_PIXEL)


class Counted(SurfacePainter):
    _painted: tuple[tuple[Rect, list[Stroke]], ...] = ()

    def take_overdraw(self) -> float:
        """The pixels of the last frame, in screens: all that was painted again, and the whole copy that a GPU makes."""
        painted, self._painted = self._painted, ()
        parts = (area.clip(bounds_of(*stroke[1:3])) for area, strokes in painted for stroke in strokes)
        return 1 + sum(part.w * part.h for part in parts) / (self._screen.w * self._screen.h)

    def _repaint(self, areas: list[tuple[Rect, list[Stroke]]]) -> None:
        self._painted = tuple(areas)
        super()._repaint(areas)


def paint_with(window: Window, painter: type[Painter]) -> None:
    window.canvas.close()
    window.canvas = Canvas(window.renderer, window.canvas.size, painter)
