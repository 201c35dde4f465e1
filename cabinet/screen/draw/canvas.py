"""All that a screen can draw. It turns boxes, in the units of the layout, into sprites, in pixels."""

from collections.abc import Callable
from itertools import pairwise
from math import ceil, pi

import pygame
from pygame._sdl2.video import Renderer

from cabinet.arcade.faces import Face
from cabinet.screen.draw import artwork, cards, lettering, raster, theme
from cabinet.screen.draw.boxes import Box, Size
from cabinet.screen.draw.display_list import DisplayList
from cabinet.screen.draw.image_cache import STRIP_PIXELS, Pool, pool_for
from cabinet.screen.draw.layout import WIDTH, table_height
from cabinet.screen.draw.painters import Painter, painter_for
from cabinet.screen.draw.raster import Layer
from cabinet.screen.draw.sprites import Image, Sprite, Stroke
from cabinet.screen.draw.theme import Colour
from cabinet.support.structs import replace


class Canvas(DisplayList):
    def __init__(
        self, renderer: Renderer, size: Size, painter: Callable[[Renderer, Size], Painter] = painter_for
    ) -> None:
        super().__init__(size, painter(renderer, size))
        pygame.font.init()
        self.size = size
        self.height = table_height(size)
        self._scale = min(size[0] / WIDTH, size[1] / self.height)
        self._left, self._top = (size[0] - WIDTH * self._scale) / 2, (size[1] - self.height * self._scale) / 2
        self.whole = Box(WIDTH / 2, self.height / 2, size[0] / self._scale + 2, size[1] / self._scale + 2)
        """The screen from edge to edge, which may be wider or taller than the layout."""
        self._language = ""
        self._faces: tuple[Face, ...] = ()
        self._looks: dict[int | None, Face] = {}

    def set_language_and_faces(self, language: str, faces: tuple[Face, ...]) -> None:
        """What was kept in another language, or with another pack's cards, will be drawn again."""
        if language != self._language or faces != self._faces:
            self._language, self._faces, self._looks = language, faces, {}
            self._forget_drawings()

    def close(self) -> None:
        super().close()
        lettering.close_fonts()

    def backdrop(self, name: str) -> None:
        """A picture that covers the screen. It replaces all that has been drawn so far."""

        def strips() -> None:
            pool: Pool = "games' places" if name.startswith("games/") else "stages"
            for rows in _strips(self.size):
                if strip := self.images.get(pool, artwork.backdrop, name, self.size, rows):
                    self._add(Stroke(strip, 0, rows.start, strip.width, strip.height), self.whole)

        self.sprites.clear()
        self.still("backdrop", name, strips)

    def shape(
        self, box: Box, fill: Colour, radius: float = 0, rim: Colour | None = None, rim_width: float = 4
    ) -> None:
        """A rounded rectangle. A radius of half its side or more makes it a disc."""
        self.layered(box, radius, (Layer(rim), Layer(fill, rim_width)) if rim else (Layer(fill),))

    def layered(self, box: Box, radius: float, layers: tuple[Layer, ...]) -> None:
        """Rounded rectangles, one inside another."""
        size, radius, layers = self._pixels(box), radius * self._scale, self._in_pixels(layers)
        if bands := raster.shape_bands(size, radius, layers):
            left, top = self._corner(box, *size)
            for band, rows in enumerate(bands):
                if image := self.images.get("medium", raster.shape_band, band, size[0], radius, layers):
                    down = size[1] - rows.stop if box.turned else rows.start
                    self._add(Stroke(image, left, top + down, size[0], len(rows), turned=box.turned), box)
        else:
            quick = raster.is_quick(size, radius)
            self.place(self.images.get(pool_for(size), raster.shape, size, radius, layers, quick=quick), box)

    def bar(self, box: Box, colour: Colour, tilt: float = 0, alpha: float = 1) -> None:
        """A plain rectangle, which costs nothing to stretch."""
        if tilt:  # In software, a turned line of one pixel vanishes.
            box = replace(box, height=max(box.height, 2 / self._scale))
        self.place(self.images.get("small", raster.dot, colour, quick=True), box, tilt=tilt, alpha=alpha)

    def picture(
        self, name: str, box: Box, tint: Colour | None = None, *, lean: float = 0, mirrored: bool = False
    ) -> None:
        """An SVG from the assets, fitted to the box. A `lean` is drawn into the image, so it must stay the same."""
        box = box.fitted(artwork.aspect(name))
        width, height = room = artwork.room_for(size := self._pixels(box), lean)
        whole = Box(box.x, box.y, width / self._scale, height / self._scale, box.turned) if lean else box
        if width * height <= STRIP_PIXELS:
            self.place(self.images.get(pool_for(size), artwork.picture, name, size, tint, lean, mirrored), whole)
            return
        for rows in _strips(room):
            strip = self.images.get("large", artwork.strip, name, size, tint, lean, mirrored, rows)
            self._put(strip, whole, room)

    def animated(
        self,
        name: str,
        box: Box,
        tint: Colour | None = None,
        *,
        scale: float = 1,
        tilt: float = 0,
        alpha: float = 1,
    ) -> None:
        """A picture that may be scaled, tilted or faded in every frame. It is one image, so keep it small."""
        box = box.fitted(artwork.aspect(name))
        size = self._pixels(box)
        image = self.images.get(pool_for(size), artwork.picture, name, size, tint, 0, False)
        self.place(image, box.scaled(scale, scale), tilt=tilt, alpha=alpha)

    def photo(self, path: str, box: Box) -> None:
        """A PNG from outside the assets, on a plate."""
        size = self._pixels(box)
        image = self.images.get(pool_for(size), raster.photo, path, size)
        self.place(image, self._own_size(image, box), path)

    def card(
        self,
        kind: int | None,
        box: Box,
        at: Box | None = None,
        *,
        shade: Colour | None = None,
        lean: float = 0,
        tilt: float = 0,
    ) -> None:
        """A `kind` of None is the back. A card on the move is made to fit `box`, and drawn `at` somewhere else."""
        look = self._looks.get(kind) or self._looks.setdefault(kind, cards.look_of(kind, self._faces))
        image = self.images.get("cards", cards.face, kind, self._pixels(box), look.name, lean, look.picture)
        self.place(image, self._own_size(image, box) if lean else at or box, kind, tilt=tilt, shade=shade)

    def text(self, text: str, box: Box, colour: Colour = theme.CREAM, align: float = 0.5) -> None:
        """Plain text, as large as fits. `align` runs from 0, left, to 1, right."""
        if text:
            size = self._pixels(box)
            image = self.images.get(
                pool_for(size), lettering.text, text, size, colour, quick=lettering.is_quick(size)
            )
            line = self._own_size(image, box)
            self.place(image, line.nudged((box.width - line.width) * (align - 0.5), 0), text)

    def shout(self, text: str, box: Box, colour: Colour = theme.CREAM, scale: float = 1) -> None:
        """Outlined text, which can be read on any backdrop."""
        if text:
            size = self._pixels(box)
            quick = lettering.is_quick(size, outlined=True)
            image = self.images.get(pool_for(size), lettering.shout, text, size, colour, quick=quick)
            self.place(image, self._own_size(image, box).scaled(scale, scale), text)

    def label(
        self, text: str, box: Box, fill: Colour, ink: Colour | None = None, radius: float = 12, scale: float = 1
    ) -> None:
        """Text on a rounded shape with an ink outline."""
        size, radius = self._pixels(box), radius * self._scale
        layers = self._in_pixels((Layer(theme.INK), Layer(fill, min(6, box.height * 0.07))))
        recipe = (lettering.label, text, size, ink or theme.ink_on(fill), radius, layers)
        image = self.images.get(pool_for(size), *recipe, quick=raster.is_quick(size, radius))
        self.place(image, box.scaled(scale, scale), text)

    def letters(self, word: str, box: Box, taken: int, faint: Colour = theme.FAINT) -> None:
        """A word of which the first letters have been `taken`."""
        size = self._pixels(box)
        recipe = (lettering.letters, word, size, taken, faint)
        self.place(self.images.get(pool_for(size), *recipe, quick=True), box, word)

    def stamp(self, letter: str, box: Box, scale: float = 1) -> None:
        size = self._pixels(square := box.fitted(1))
        image = self.images.get(pool_for(size), lettering.stamp, letter, size)
        self.place(image, square.scaled(scale, scale), letter)

    def code(self, link: str, box: Box) -> None:
        """A QR code."""
        size = self._pixels(box)
        image = self.images.get(pool_for(size), raster.code, link, size)
        self.place(image, self._own_size(image, box), link)

    def place(
        self,
        image: Image | None,
        box: Box,
        content: str | int | None = None,
        *,
        tilt: float = 0,
        alpha: float = 1,
        shade: Colour | None = None,
    ) -> None:
        """Adds a sprite that stretches the image to fill the box."""
        if image is None:
            return
        width, height = self._pixels(box)
        if tilt:  # It goes by steps that move its edge a pixel, since a smaller one need not be painted.
            steps = max(width, height) * pi / 360
            tilt = round(tilt * steps) / steps
        left, top = self._corner(box, width, height)
        opacity = 255 if alpha >= 1 else max(0, round(255 * alpha))
        stroke = Stroke(image, left, top, width, height, tilt, box.turned, opacity, shade)
        self.sprites.append(Sprite(stroke, stroke.bounds, box, content))

    def slide(self, start: int, right: float, down: float) -> None:
        """Moves the sprites from that index on, so that a piece can travel without being laid out again."""
        by_x, by_y = round(right * self._scale), round(down * self._scale)
        for index in range(start, len(self.sprites)) if by_x or by_y else ():
            sprite = self.sprites[index]
            stroke, box = sprite.stroke, sprite.box
            self.sprites[index] = Sprite(
                replace(stroke, left=stroke.left + by_x, top=stroke.top + by_y),
                sprite.bounds.move(by_x, by_y),
                Box(box.x + right, box.y + down, box.width, box.height, box.turned),
                sprite.content,
            )

    def dim(self, alpha: float = 0.8) -> None:
        """Darkens all that has been drawn so far, which is then no longer meant to be read."""
        self.sprites = [replace(sprite, content=None) for sprite in self.sprites]
        self.bar(self.whole, theme.INK, alpha=alpha)

    def _add(self, stroke: Stroke, whole: Box) -> None:
        """Adds a sprite for one part of something larger."""
        self.sprites.append(Sprite(stroke, stroke.place, whole))

    def _put(self, strip: Image | None, whole: Box, size: Size) -> None:
        """Adds a sprite for a strip that was cut from a picture of that size."""
        if strip:
            (left, top), (right, down) = self._corner(whole, *size), strip.offset
            if whole.turned:
                right, down = size[0] - right - strip.width, size[1] - down - strip.height
            self._add(
                Stroke(strip, left + right, top + down, strip.width, strip.height, turned=whole.turned), whole
            )

    def _corner(self, box: Box, width: int, height: int) -> tuple[int, int]:
        scale = self._scale
        return int(self._left + box.x * scale - width // 2), int(self._top + box.y * scale - height // 2)

    def _pixels(self, box: Box) -> Size:
        return round(box.width * self._scale) or 1, round(box.height * self._scale) or 1

    def _in_pixels(self, layers: tuple[Layer, ...]) -> tuple[Layer, ...]:
        return tuple(Layer(colour, inset * self._scale, lift * self._scale) for colour, inset, lift in layers)

    def _own_size(self, image: Image | None, box: Box) -> Box:
        if image is None:
            return box
        return Box(box.x, box.y, image.width / self._scale, image.height / self._scale, box.turned)


def _strips(size: Size) -> list[range]:
    """The rows of each strip that an image of that size is cut into."""
    count = ceil(size[0] * size[1] / STRIP_PIXELS)
    return [range(size[1] * top // count, size[1] * foot // count) for top, foot in pairwise(range(count + 1))]
