"""Lists what a frame is made of, and hands the list to a painter.

A Pi has little time for Python, so everything is kept: pixels as images, and stretches of the list as pieces.
In a hurry, a frame that lacks an image is not shown at all. The last picture stays up until it is ready.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from functools import lru_cache, wraps
from math import pi
from typing import TypeVar, cast

import pygame
from pygame._sdl2.video import Renderer

from cabinet.screen.draw import raster, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.layout import WIDTH, table_height
from cabinet.screen.draw.painters import Painter, painter_for
from cabinet.screen.draw.raster import Size
from cabinet.screen.draw.stock import Shelf, Stock
from cabinet.screen.draw.strokes import Image, Sprite, bounds_of
from cabinet.screen.draw.theme import Colour
from cabinet.words import say

_ART_KEPT, _LETTERING_KEPT, _BACKDROPS_KEPT = 6, 2, 3
"""In screens' worth of pixels."""
_PIECES_KEPT = 384
_BACKDROP_STRIPS = 18
"""A whole backdrop would take too long to hand to the GPU in one frame."""
_MOST_ROUNDS = 4
"""Of ordering images for one picture. A drawing that wants a new one in every frame is then waited for."""

Drawing = TypeVar("Drawing", bound=Callable[..., None])


def piece(draw: Drawing) -> Drawing:
    """For a drawing that depends only on its arguments, of which the first is the canvas. It is run once."""

    @wraps(draw)
    def recall(canvas: "Canvas", *arguments: Hashable) -> None:
        try:
            sprites = canvas.pieces(draw, *arguments)
        except _Unfinished:
            return
        canvas.sprites += sprites

    return cast(Drawing, recall)


class _Unfinished(Exception):
    """A piece lacks an image, and must not be kept."""


class Canvas:
    def __init__(
        self, renderer: Renderer, size: Size, painter: Callable[[Renderer, Size], Painter] = painter_for
    ) -> None:
        pygame.font.init()
        self.size = size
        self.height = table_height(size)
        self.sprites: list[Sprite] = []
        self.pieces = lru_cache(maxsize=_PIECES_KEPT)(self._piece)
        self.painter = painter(renderer, size)
        self._stock = Stock(self.painter.adopt)
        self._scale = min(size[0] / WIDTH, size[1] / self.height)
        self._left, self._top = (size[0] - WIDTH * self._scale) / 2, (size[1] - self.height * self._scale) / 2
        self._art, self._lettering, self._backdrops = (
            Shelf(screens * size[0] * size[1]) for screens in (_ART_KEPT, _LETTERING_KEPT, _BACKDROPS_KEPT)
        )
        self._stills: dict[str, tuple[tuple[object, list[Sprite]], ...]] = {}
        self._preparing: tuple[object, Iterator[None]] = (None, iter(()))
        self._language = ""
        self._rounds = 0
        self._understudy: list[Sprite] = []

    @property
    def lacking(self) -> bool:
        """Whether the frame that is being drawn lacks an image."""
        return bool(self._stock.lacked)

    @property
    def uploads(self) -> int:
        """How many images have been made."""
        return self._stock.made

    @property
    def busy(self) -> bool:
        """Whether images are on order."""
        return self._stock.busy

    def hurry(self) -> None:
        """Call it before drawing a frame that must not keep the pads waiting. It lasts until `flush`."""
        if self.painter.has_picture and self._rounds < _MOST_ROUNDS:
            self._stock.hurry()

    def understudy(self, draw: Callable[[], None]) -> bool:
        """What to paint in place of a frame that is `lacking`. False if that lacks an image too."""
        with self._stock.ahead(), suppress(_Unfinished):
            self._understudy = self._record(draw)
        return bool(self._understudy)

    def flush(self) -> bool:
        """False if the frame lacked an image, so that the picture is its understudy, or still the one before."""
        stock, sprites, self.sprites = self._stock, self.sprites, []
        if (whole := not stock.lacked) or self._understudy:
            self.painter.paint(sprites if whole else self._understudy)
        self._understudy = []
        self.painter.show()
        self._rounds = 0 if whole else self._rounds + bool(stock.orders)
        stock.end_frame()
        return whole

    def speak(self, language: str) -> None:
        """What has been kept in another language is drawn again."""
        if language != self._language:
            self._language = language
            self._forget_drawings()

    def still(self, name: str, key: object, draw: Callable[[], None]) -> None:
        """Like a piece, for what cannot be hashed. It keeps two, since an understudy needs the one before."""
        kept = self._stills.get(name, ())
        for kept_key, sprites in kept:
            if kept_key == key:
                self.sprites += sprites
                return
        with suppress(_Unfinished):
            sprites = self._record(draw)
            self._stills[name] = ((key, sprites), *kept[:1])
            self.sprites += sprites

    def prepare(self, key: object, drawings: Callable[[], Iterator[None]]) -> None:
        """Make the images of one more drawing ahead of need, unseen. A new `key` starts again."""
        if self._preparing[0] != key:
            self._preparing = (key, drawings())
        if not (self._stock.busy and self._stock.hurried):
            self.unseen(lambda: next(self._preparing[1], None))

    def unseen(self, draw: Callable[[], object]) -> None:
        """Make the images of a drawing without showing it. In a hurry they are only ordered."""
        with self._stock.ahead(), suppress(_Unfinished):
            self._record(draw)

    def order(self, draw: Callable[[], object]) -> None:
        """Between frames: sets the other core to make the images of a drawing."""
        self._stock.hurry()
        self.unseen(draw)
        self._stock.end_frame()

    def make_on_two_cores(self, draw: Callable[[], object]) -> None:
        """Between frames: orders the images of a drawing, and makes those that the other core has not begun."""
        self.order(draw)
        self._stock.lend_a_hand()

    def backdrop(self, name: str) -> None:
        self.still("backdrop", name, lambda: self._strips(name))

    def foresee(self, backdrop: str) -> None:
        """It is the slowest picture, so another core starts on it now."""
        for strip in range(_BACKDROP_STRIPS):
            self._stock.want(self._backdrops, raster.backdrop_strip, backdrop, self.size, strip, _BACKDROP_STRIPS)
        if not self._stock.hurried:
            self._stock.send_orders()

    def slide(self, start: int, right: float, down: float) -> None:
        """Moves the sprites from that index on, so that a piece can travel without being laid out again."""
        by_x, by_y = round(right * self._scale), round(down * self._scale)
        if by_x or by_y:
            self.sprites[start:] = [
                (
                    (image, (x + by_x, y + by_y, width, height), tilt, turned, alpha, shade),
                    bounds.move(by_x, by_y),
                    what,
                    Box(box.x + right, box.y + down, box.width, box.height, box.turned),
                )
                for (image, (x, y, width, height), tilt, turned, alpha, shade), bounds, what, box in self.sprites[
                    start:
                ]
            ]

    def dim(self) -> None:
        """What has been drawn so far recedes, and is no longer to be read."""
        self.sprites = [(stroke, bounds, None, box) for stroke, bounds, _, box in self.sprites]
        whole = Box(WIDTH / 2, self.height / 2, self.size[0] / self._scale + 2, self.size[1] / self._scale + 2)
        self.bar(whole, theme.INK, alpha=0.8)

    def shape(
        self, box: Box, fill: Colour, radius: float = 0, rim: Colour | None = None, rim_width: float = 4
    ) -> None:
        """A rounded rectangle. A radius of half its side or more makes it a disc."""
        size, style = self._pixels(box), (fill, radius * self._scale, rim, rim_width * self._scale)
        if bands := raster.shape_bands(size, style[1], style[3]):
            left, top = self._corner(box, size)
            for band, down in bands:
                self._put(
                    self._stock.get(self._art, raster.shape_band, band, size[0], *style), left, top + down, box
                )
        else:
            self._place(
                self._stock.get(self._art, raster.shape, size, *style, quick=raster.is_quick(size, style[1])), box
            )

    def bar(self, box: Box, colour: Colour, tilt: float = 0, alpha: float = 1) -> None:
        """A plain rectangle, which costs nothing to stretch."""
        if tilt:  # In software, a turned line of one pixel vanishes.
            box = box._replace(height=max(box.height, 2 / self._scale))
        self._place(self._stock.get(self._art, raster.dot, colour, quick=True), box, tilt=tilt, alpha=alpha)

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
        image = self._stock.get(self._art, raster.picture, name, self._pixels(box), tint)
        if scale != 1 or squash != 1:
            box = box.scaled(scale, scale * squash).nudged(0, box.height * scale * (1 - squash) / 2)
        self._place(image, box, tilt=tilt, alpha=alpha)

    def leaning_picture(self, name: str, box: Box, tint: Colour, lean: float) -> None:
        """For a tilt that never changes, which need not be worked out in every frame."""
        size = self._pixels(box.fitted(raster.aspect(name)))
        image = self._stock.get(self._art, raster.leaning_picture, name, size, tint, lean)
        self._place(image, self._own_size(image, box))

    def photo(self, path: str, box: Box) -> None:
        """A PNG from outside the assets."""
        image = self._stock.get(self._art, raster.photo, path, self._pixels(box))
        self._place(image, self._own_size(image, box), path)

    def card(self, kind: int | None, box: Box, at: Box | None = None, dimmed: bool = False) -> None:
        """None is the back of a card. One that is on the move is made to fit `box`, and drawn `at` somewhere."""
        self._place(self._card(kind, box, 0), at or box, kind, shade=theme.DIMMED if dimmed else None)

    def leaning_card(self, kind: int | None, box: Box, lean: float) -> None:
        image = self._card(kind, box, lean)
        self._place(image, self._own_size(image, box), kind)

    def text(self, text: str, box: Box, colour: Colour = theme.CREAM, align: float = 0.5) -> None:
        """As large as fits. `align` runs from 0, left, to 1, right."""
        if text:
            size = self._pixels(box)
            image = self._stock.get(self._lettering, raster.text, text, size, colour, quick=raster.is_quick(size))
            line = self._own_size(image, box)
            self._place(image, line.nudged((box.width - line.width) * (align - 0.5), 0), text)

    def shout(self, text: str, box: Box, colour: Colour = theme.CREAM, scale: float = 1) -> None:
        if text:
            size = self._pixels(box)
            quick = raster.is_quick(size, outlined=True)
            image = self._stock.get(self._lettering, raster.shout, text, size, colour, quick=quick)
            self._place(image, self._own_size(image, box).scaled(scale, scale), text)

    def label(
        self, text: str, box: Box, fill: Colour, ink: Colour = theme.INK, radius: float = 12, scale: float = 1
    ) -> None:
        recipe = (raster.label, text, self._pixels(box), fill, ink, radius * self._scale)
        image = self._stock.get(self._lettering, *recipe, quick=raster.is_quick(recipe[2], recipe[5]))
        self._place(image, box.scaled(scale, scale), text)

    def letters(self, word: str, box: Box, taken: int, scale: float = 1) -> None:
        image = self._stock.get(self._art, raster.letters, word, self._pixels(box), taken, quick=True)
        self._place(image, box.scaled(scale, scale), word)

    def code(self, link: str, box: Box) -> None:
        image = self._stock.get(self._lettering, raster.code, link, self._pixels(box))
        self._place(image, self._own_size(image, box), link)

    def close(self) -> None:
        """Textures must go before their renderer does."""
        self._stock.close()
        self._forget_drawings()
        self.sprites = []
        del self._art, self._lettering, self._backdrops, self._stock, self.painter
        raster.forget_fonts()

    def _forget_drawings(self) -> None:
        self._stills, self._preparing = {}, (None, iter(()))
        self.pieces.cache_clear()

    def _piece(self, draw: Callable[..., None], *arguments: Hashable) -> list[Sprite]:
        return self._record(draw, self, *arguments)

    def _record(self, draw: Callable[..., object], *arguments: object) -> list[Sprite]:
        outer, self.sprites, lacked = self.sprites, [], self._stock.lacked
        try:
            draw(*arguments)
        finally:
            recorded, self.sprites = self.sprites, outer
        if self._stock.lacked > lacked:
            raise _Unfinished
        return recorded

    def _strips(self, name: str) -> None:
        whole = Box(WIDTH / 2, self.height / 2, WIDTH, self.height)
        for strip in range(_BACKDROP_STRIPS):
            recipe = (raster.backdrop_strip, name, self.size, strip, _BACKDROP_STRIPS)
            self._put(self._stock.get(self._backdrops, *recipe), 0, self.size[1] * strip // _BACKDROP_STRIPS, whole)

    def _put(self, image: Image | None, left: int, top: int, whole: Box) -> None:
        """One part of something larger."""
        if image:
            place = (left, top, image.width, image.height)
            self.sprites.append(((image, place, 0, False, 255, None), pygame.Rect(place), None, whole))

    def _corner(self, box: Box, size: Size) -> tuple[int, int]:
        return int(self._left + box.x * self._scale - size[0] // 2), int(
            self._top + box.y * self._scale - size[1] // 2
        )

    def _card(self, kind: int | None, box: Box, lean: float) -> Image | None:
        name = "" if kind is None else say(f"character.{kind}")
        return self._stock.get(self._art, raster.card, kind, self._pixels(box), lean, name)

    def _pixels(self, box: Box) -> Size:
        return round(box.width * self._scale) or 1, round(box.height * self._scale) or 1

    def _own_size(self, image: Image | None, box: Box) -> Box:
        return (
            Box(box.x, box.y, image.width / self._scale, image.height / self._scale, box.turned) if image else box
        )

    def _place(
        self,
        image: Image | None,
        box: Box,
        what: object = None,
        tilt: float = 0,
        alpha: float = 1,
        shade: Colour | None = None,
    ) -> None:
        if image is None:
            return
        x, y, width, height, turned = box
        scale = self._scale
        width, height = round(width * scale) or 1, round(height * scale) or 1
        place = (int(self._left + x * scale - width // 2), int(self._top + y * scale - height // 2), width, height)
        if tilt:  # In steps that move its edge by a pixel, as its place does. Less need not be painted.
            steps = max(width, height) * pi / 360
            tilt = round(tilt * steps) / steps
        stroke = (image, place, tilt, turned, 255 if alpha >= 1 else max(0, round(255 * alpha)), shade)
        self.sprites.append((stroke, bounds_of(stroke) if tilt else pygame.Rect(place), what, box))
