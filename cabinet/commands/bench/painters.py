"""What the bench needs of the painters."""

from pygame import Rect, Surface
from pygame._sdl2.video import Texture

from cabinet.screen.draw.boxes import Size
from cabinet.screen.draw.painters import Painter, TexturePainter
from cabinet.screen.draw.sprites import Image
from cabinet.support.structs import replace

_ONE_PIXEL = Rect(0, 0, 1, 1)


class _OnePixelTexture:
    """A real texture of which only one pixel is ever drawn."""

    def __init__(self, texture: Texture) -> None:
        self._texture = texture

    def draw(self, *where_and_how: object) -> None:
        self._texture.draw(_ONE_PIXEL, _ONE_PIXEL)


class Unfilled(TexturePainter):
    """Every texture is uploaded and every command is given. One pixel stands for those that a GPU would fill."""

    def upload(self, surface: Surface) -> object:
        return _OnePixelTexture(Texture.from_surface(self._renderer, surface))

    def snapshot(self) -> Image:
        image = super().snapshot()
        return replace(image, pixels=_OnePixelTexture(image.pixels))

    def show(self) -> None:
        self._picture.draw(_ONE_PIXEL, _ONE_PIXEL)


def overdraw(painter: Painter, size: Size) -> float:
    """The pixels of the last frame, in screens: all that was painted again, and one for its way to the screen."""
    parts = (area.clip(stroke.bounds) for area, strokes in painter.painted for stroke in strokes)
    return 1 + sum(part.w * part.h for part in parts) / (size[0] * size[1])
