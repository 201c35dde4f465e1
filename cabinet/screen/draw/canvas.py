"""Lists what a frame is made of, and hands the list to SDL's renderer.

A Pi has little time for Python, so everything is kept: pixels as textures, and stretches of the list as pieces.
"""

from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache, partial, wraps
from typing import Any, TypeVar, cast

import pygame
from pygame._sdl2.video import Renderer, Texture

from cabinet.screen.draw import raster, theme
from cabinet.screen.draw.layout import WIDTH, Box, table_height
from cabinet.screen.draw.raster import Size
from cabinet.screen.draw.theme import Colour

_ART_KEPT, _LETTERING_KEPT, _PIECES_KEPT = 256, 384, 384

Sprite = tuple[Callable[..., None], tuple[Any, ...], object, Box]
"""A call to the renderer and its arguments, then what it shows (text, or a card's kind, or None) and where."""
Drawing = TypeVar("Drawing", bound=Callable[..., None])


def piece(draw: Drawing) -> Drawing:
    """For a drawing that depends only on its arguments, of which the first is the canvas. It is run once."""

    @wraps(draw)
    def recall(canvas: "Canvas", *arguments: Hashable) -> None:
        sprites = canvas.pieces(draw, *arguments)
        canvas.sprites += sprites

    return cast(Drawing, recall)


class _Backdrop:
    """It is the slowest picture, so another core makes it meanwhile, until it is first drawn."""

    def __init__(self, name: str, size: Size, upload: Callable[..., Texture]) -> None:
        self._upload = upload
        worker = ThreadPoolExecutor(1)
        self._pixels = worker.submit(raster.backdrop, name, size)
        worker.shutdown(wait=False)

    @cached_property
    def _texture(self) -> Texture:
        texture = self._upload(self._pixels.result)
        del self._pixels
        return texture

    def draw(self) -> None:
        self._texture.draw()


class Canvas:
    def __init__(self, renderer: Renderer, size: Size) -> None:
        pygame.font.init()
        self.size = size
        self.height = table_height(size)
        self.sprites: list[Sprite] = []
        self.uploads = 0
        """How many textures have been made."""
        self.pieces = lru_cache(maxsize=_PIECES_KEPT)(lambda draw, *arguments: self._record(draw, self, *arguments))
        self._renderer = renderer
        self._scale = min(size[0] / WIDTH, size[1] / self.height)
        self._left, self._top = (size[0] - WIDTH * self._scale) / 2, (size[1] - self.height * self._scale) / 2
        self._art = lru_cache(maxsize=_ART_KEPT)(self._upload)
        self._lettering = lru_cache(maxsize=_LETTERING_KEPT)(self._upload)
        self._backdrops = lru_cache(maxsize=2)(lambda name: _Backdrop(name, size, self._upload))
        self._stills: dict[str, tuple[object, list[Sprite]]] = {}
        self._preparing: tuple[object, Iterator[None]] = (None, iter(()))

    def flush(self) -> None:
        for draw, arguments, _, _ in self.sprites:
            draw(*arguments)
        self.sprites = []

    def still(self, name: str, key: object, draw: Callable[[], None]) -> None:
        """Like a piece, for what cannot be hashed: `draw` is run again only when `key` is not the last one."""
        kept = self._stills.get(name)
        if kept is None or kept[0] != key:
            kept = self._stills[name] = (key, self._record(draw))
        self.sprites += kept[1]

    def prepare(self, key: object, drawings: Callable[[], Iterator[None]]) -> None:
        """Make the textures of one more drawing ahead of need, unseen. A new `key` starts again."""
        if self._preparing[0] != key:
            self._preparing = (key, drawings())
        self._record(next, self._preparing[1], None)

    def backdrop(self, name: str) -> None:
        whole = Box(WIDTH / 2, self.height / 2, WIDTH, self.height)
        self.sprites.append((self._backdrops(name).draw, (), None, whole))

    def foresee(self, backdrop: str) -> None:
        self._backdrops(backdrop)

    def dim(self) -> None:
        """What has been drawn so far recedes, and is no longer to be read."""
        self.sprites = [(draw, arguments, None, box) for draw, arguments, _, box in self.sprites]
        whole = Box(WIDTH / 2, self.height / 2, self.size[0] / self._scale + 2, self.size[1] / self._scale + 2)
        self.bar(whole, theme.INK, alpha=0.8)

    def shape(
        self, box: Box, fill: Colour, radius: float = 0, rim: Colour | None = None, rim_width: float = 4
    ) -> None:
        """A rounded rectangle. A radius of half its side or more makes it a disc."""
        scale = self._scale
        self._place(self._art(raster.shape, self._pixels(box), fill, radius * scale, rim, rim_width * scale), box)

    def bar(self, box: Box, colour: Colour, tilt: float = 0, alpha: float = 1) -> None:
        """A plain rectangle, which costs nothing to stretch."""
        if tilt:  # In software, a turned line of one pixel vanishes.
            box = box._replace(height=max(box.height, 2 / self._scale))
        self._place(self._art(raster.shape, (4, 4), colour, 0), box, tilt=tilt, alpha=alpha)

    def picture(
        self,
        name: str,
        box: Box,
        tint: Colour = theme.WHITE,
        scale: float = 1,
        tilt: float = 0,
        alpha: float = 1,
        squash: float = 1,
    ) -> None:
        """An SVG from the assets, fitted to the box. `squash` scales its height from the foot."""
        box = box.fitted(raster.aspect(name))
        texture = self._art(raster.picture, name, self._pixels(box), tint)
        if scale != 1 or squash != 1:
            box = box.scaled(scale, scale * squash).nudged(0, box.height * scale * (1 - squash) / 2)
        self._place(texture, box, tilt=tilt, alpha=alpha)

    def leaning_picture(self, name: str, box: Box, tint: Colour, lean: float) -> None:
        """For a tilt that never changes, which need not be worked out in every frame."""
        texture = self._art(raster.leaning_picture, name, self._pixels(box.fitted(raster.aspect(name))), tint, lean)
        self._place(texture, self._own_size(texture, box))

    def card(self, kind: int | None, box: Box, at: Box | None = None, dimmed: bool = False) -> None:
        """None is the back of a card. One that is on the move is made to fit `box`, and drawn `at` somewhere."""
        texture = self._art(raster.card, kind, self._pixels(box))
        self._place(texture, at or box, kind, shade=theme.DIMMED if dimmed else None)

    def leaning_card(self, kind: int | None, box: Box, lean: float) -> None:
        texture = self._art(raster.card, kind, self._pixels(box), lean)
        self._place(texture, self._own_size(texture, box), kind)

    def text(self, text: str, box: Box, colour: Colour = theme.CREAM, align: float = 0.5) -> None:
        """As large as fits. `align` runs from 0, left, to 1, right."""
        if text:
            texture = self._lettering(raster.text, text, self._pixels(box), colour)
            line = self._own_size(texture, box)
            self._place(texture, line.nudged((box.width - line.width) * (align - 0.5), 0), text)

    def shout(self, text: str, box: Box, colour: Colour = theme.CREAM, scale: float = 1) -> None:
        if text:
            texture = self._lettering(raster.shout, text, self._pixels(box), colour)
            self._place(texture, self._own_size(texture, box).scaled(scale, scale), text)

    def label(
        self, text: str, box: Box, fill: Colour, ink: Colour = theme.INK, radius: float = 12, scale: float = 1
    ) -> None:
        texture = self._lettering(raster.label, text, self._pixels(box), fill, ink, radius * self._scale)
        self._place(texture, box.scaled(scale, scale), text)

    def letters(self, word: str, box: Box, taken: int) -> None:
        self._place(self._art(raster.letters, word, self._pixels(box), taken), box, word)

    def code(self, link: str, box: Box) -> None:
        texture = self._lettering(raster.code, link, self._pixels(box))
        self._place(texture, self._own_size(texture, box), link)

    def close(self) -> None:
        """Textures must go before their renderer does."""
        self.sprites, self._stills, self._preparing = [], {}, (None, iter(()))
        for kept in (self.pieces, self._art, self._lettering, self._backdrops):
            kept.cache_clear()
        raster.forget_fonts()

    def _record(self, draw: Callable[..., object], *arguments: object) -> list[Sprite]:
        outer, self.sprites = self.sprites, []
        draw(*arguments)
        recorded, self.sprites = self.sprites, outer
        return recorded

    def _upload(self, make: Callable[..., pygame.Surface], *arguments: Hashable) -> Texture:
        self.uploads += 1
        return Texture.from_surface(self._renderer, make(*arguments))

    def _pixels(self, box: Box) -> Size:
        return round(box.width * self._scale) or 1, round(box.height * self._scale) or 1

    def _own_size(self, texture: Texture, box: Box) -> Box:
        return Box(box.x, box.y, texture.width / self._scale, texture.height / self._scale, box.turned)

    def _place(
        self,
        texture: Texture,
        box: Box,
        what: object = None,
        tilt: float = 0,
        alpha: float = 1,
        shade: Colour | None = None,
    ) -> None:
        x, y, width, height, turned = box
        scale = self._scale
        width, height = round(width * scale) or 1, round(height * scale) or 1
        rect = pygame.Rect(self._left + x * scale - width // 2, self._top + y * scale - height // 2, width, height)
        arguments = (None, rect, tilt, None, turned, turned) if tilt or turned else (None, rect)
        draw: Callable[..., None] = texture.draw
        if shade or alpha < 1:
            draw = partial(_draw_shaded, texture, pygame.Color(shade or theme.WHITE), round(255 * alpha))
        self.sprites.append((draw, arguments, what, box))


_UNSHADED = pygame.Color(theme.WHITE)


def _draw_shaded(texture: Texture, shade: pygame.Color, alpha: int, *arguments: Any) -> None:
    texture.color, texture.alpha = shade, alpha
    texture.draw(*arguments)
    texture.color, texture.alpha = _UNSHADED, 255
