"""The painting that the bench does itself: its baseline, and a painter that stands in for a GPU."""

import time
from weakref import WeakSet

from pygame import SRCALPHA, Rect, Surface
from pygame._sdl2.video import Renderer, Texture

from cabinet.games.deck import KINDS
from cabinet.screen.draw import artwork, cards
from cabinet.screen.draw.boxes import Size
from cabinet.screen.draw.context import FAIR
from cabinet.screen.draw.painters import Painter, TexturePainter

_ONE_PIXEL = Rect(0, 0, 1, 1)


class PlainRedraw:
    """The background and 40 alpha cards, with every surface already in the screen's format."""

    def __init__(self, size: Size) -> None:
        self._screen = Surface(size, depth=32)
        self._background = artwork.backdrop(FAIR, size).convert(self._screen)
        faces = [cards.face(kind, (200, 280)).convert(Surface((1, 1), SRCALPHA)) for kind in KINDS]
        self._cards = [(faces[index % len(faces)], (index % 10 * 190, index // 10 * 266)) for index in range(40)]

    def cost_ns(self) -> int:
        start_ns = time.thread_time_ns()
        self._screen.blit(self._background, (0, 0))
        self._screen.blits(self._cards, doreturn=False)
        return time.thread_time_ns() - start_ns


class _OnePixelTexture:
    """A real texture of which only one pixel is ever drawn."""

    def __init__(self, texture: Texture) -> None:
        self.texture = texture

    def draw(self, *where_and_how: object) -> None:
        self.texture.draw(_ONE_PIXEL, _ONE_PIXEL)


class Unfilled(TexturePainter):
    """Every texture is uploaded and every command is given. One pixel stands for those that a GPU would fill."""

    def __init__(self, renderer: Renderer, size: Size) -> None:
        super().__init__(renderer, size)
        self._uploaded = WeakSet[_OnePixelTexture]()

    @property
    def texture_sizes(self) -> list[Size]:
        """Of all the textures that exist at this moment."""
        textures = (self._picture, self._spare, *(uploaded.texture for uploaded in self._uploaded))
        return [(texture.width, texture.height) for texture in textures]

    def upload(self, surface: Surface) -> object:
        self._uploaded.add(uploaded := _OnePixelTexture(Texture.from_surface(self._renderer, surface)))
        return uploaded

    def show(self) -> None:
        self._picture.draw(_ONE_PIXEL, _ONE_PIXEL)

    def _take_picture(self) -> object:
        super()._take_picture()
        return _OnePixelTexture(self._spare)


def overdraw(painter: Painter, size: Size) -> float:
    """The pixels of the last frame, in screens: all that was painted again, and one for its way to the screen."""
    parts = (area.clip(stroke.bounds) for area, strokes in painter.painted for stroke in strokes)
    return 1 + sum(part.w * part.h for part in parts) / (size[0] * size[1])
