"""Lists the sprites of a frame, and hands the list to a painter.

A Pi has little time for Python, so everything is kept: pixels as images, and stretches of the list as pieces.
A hurried frame that lacks an image is not shown at all. The last picture stays up until the image is ready.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from functools import lru_cache, wraps
from itertools import pairwise
from math import ceil, pi
from typing import TypeVar, cast

import pygame
from pygame._sdl2.video import Renderer

from cabinet.arcade.faces import Face
from cabinet.screen.draw import artwork, cards, lettering, raster, theme
from cabinet.screen.draw.boxes import Box, Size
from cabinet.screen.draw.image_cache import ImageCache, Pool
from cabinet.screen.draw.layout import WIDTH, table_height
from cabinet.screen.draw.painters import Painter, painter_for
from cabinet.screen.draw.raster import Layer
from cabinet.screen.draw.sprites import Image, Sprite, Stroke
from cabinet.screen.draw.theme import Colour
from cabinet.support.structs import replace

_PIECES_KEPT = 384
_LARGE = 380 * 380
_STRIP_PIXELS = 1920 * 90
"""A larger image takes too long to hand to the GPU in one frame, so backdrops and scenery are cut into strips."""
_MOST_ROUNDS = 4
"""After this many rounds of requests for one picture, its images are waited for, or it might never be shown."""

Drawing = TypeVar("Drawing", bound=Callable[..., None])


def piece(draw: Drawing) -> Drawing:
    """Decorates a drawing that depends only on its arguments, the canvas first. It is run once, and replayed."""

    @wraps(draw)
    def replay(canvas: "Canvas", *arguments: Hashable) -> None:
        try:
            sprites = canvas.pieces(draw, *arguments)
        except _Unfinished:
            return
        canvas.sprites += sprites

    return cast(Drawing, replay)


class _Unfinished(Exception):
    """A piece lacks an image, and must not be kept."""


class Canvas:
    def __init__(
        self, renderer: Renderer, size: Size, painter: Callable[[Renderer, Size], Painter] = painter_for
    ) -> None:
        pygame.font.init()
        self.size = size
        self.height = table_height(size)
        self._scale = min(size[0] / WIDTH, size[1] / self.height)
        self._left, self._top = (size[0] - WIDTH * self._scale) / 2, (size[1] - self.height * self._scale) / 2
        self.whole = Box(WIDTH / 2, self.height / 2, size[0] / self._scale + 2, size[1] / self._scale + 2)
        """The screen from edge to edge, which may be wider or taller than the layout."""
        self.sprites: list[Sprite] = []
        self.pieces = lru_cache(maxsize=_PIECES_KEPT)(self._piece)
        self.painter = painter(renderer, size)
        self.images = ImageCache(size, self.painter.upload)
        self._stills: dict[str, tuple[tuple[object, list[Sprite]], ...]] = {}
        self._prefetch_key: object = None
        self._prefetch_steps: Iterator[None] | None = None
        self._language = ""
        self._faces: tuple[Face, ...] = ()
        self._rounds = 0
        self._fallback: list[Sprite] = []

    # The life of a frame.

    @property
    def lacking(self) -> bool:
        """Whether the frame that is being drawn lacks an image."""
        return bool(self.images.misses)

    def hurry(self, *, overdue: bool = False) -> None:
        """Call it before drawing a frame that must not keep the pads waiting. It lasts until `flush`.

        A frame that is `overdue` waits for its own images, as does one that has no picture before it.
        """
        self.images.hurried = True
        self.images.overdue = overdue or not self.painter.has_picture or self._rounds >= _MOST_ROUNDS

    def is_held(self) -> bool:
        """Whether a hurried frame like the last would still lack an image, so that it need not be drawn at all."""
        return self.images.hurried and not self.images.overdue and self.images.still_lacking()

    def fallback_frame(self, draw: Callable[[], None]) -> bool:
        """Sets what to paint in place of a frame that is `lacking`. False if that lacks an image too."""
        with self.images.prefetching(), suppress(_Unfinished):
            self._fallback = self._record(draw)
        return bool(self._fallback)

    def flush(self) -> bool:
        """Paints the frame. False if it lacked an image, so that the picture is its fallback or the one before."""
        sprites, self.sprites = self.sprites, []
        if whole := not self.lacking:
            self.painter.paint(sprites)
        elif self._fallback:
            self.painter.paint(self._fallback)
        self._fallback = []
        self.painter.show()
        self._rounds = 0 if whole else self._rounds + bool(self.images.requests)
        self.images.end_frame()
        return whole

    def set_language(self, language: str) -> None:
        """What was kept in another language will be drawn again."""
        if language != self._language:
            self._language = language
            self._forget_drawings()

    def set_faces(self, faces: tuple[Face, ...]) -> None:
        """What was kept with another pack's cards will be drawn again."""
        if faces != self._faces:
            self._faces = faces
            self._forget_drawings()

    def close(self) -> None:
        """Textures must go before their renderer does."""
        self.images.close()
        self._forget_drawings()
        self.sprites = []
        del self.images, self.painter
        lettering.close_fonts()

    # Keeping drawings, and making their images ahead of need.

    def still(self, name: str, key: object, draw: Callable[[], None]) -> None:
        """Like a piece, for a key that cannot be hashed. The last two are kept, as a fallback needs the older."""
        kept = self._stills.get(name, ())
        for kept_key, sprites in kept:
            if kept_key == key:
                self.sprites += sprites
                return
        with suppress(_Unfinished):
            sprites = self._record(draw)
            self._stills[name] = ((key, sprites), *kept[:1])
            self.sprites += sprites

    def prefetch(self, key: object, drawings: Callable[[], Iterator[None]]) -> None:
        """Runs `drawings` unseen as far as its next `yield`, to make its images. A new `key` starts it again."""
        if self._prefetch_key != key:
            self._prefetch_key, self._prefetch_steps = key, drawings()
            self.pieces.cache_clear()  # Or they would keep alive images that the cache has let go.
        if self._prefetch_steps and not (self.images.busy and self.images.hurried):
            self._request(self._next_prefetch_step)

    def unseen(self, draw: Callable[[], object]) -> None:
        """Makes the images of a drawing without showing it. A hurried frame leaves them to the worker.

        Call it in every frame, because it does nothing while the frame lacks an image or the worker has a backlog.
        """
        if not (self.images.hurried and (self.lacking or self.images.has_backlog)):
            self._request(draw)

    def optional(self, draw: Callable[[], object]) -> None:
        """Draws something that the frame can do without, if its images are not ready."""
        with self.images.prefetching(), suppress(_Unfinished):
            sprites = self._record(draw)
            self.sprites += sprites

    def prefetch_between_frames(self, draw: Callable[[], object]) -> None:
        """Sets the worker to make the images of a drawing."""
        self.images.hurried = True
        self._request(draw)
        self.images.end_frame()

    # What can be drawn.

    def backdrop(self, name: str) -> None:
        """A picture that covers the screen. It replaces all that has been drawn so far."""

        def strips() -> None:
            for rows in _strips(self.size):
                strip = self.images.get("backdrops", artwork.backdrop, name, self.size, rows)
                self._put(strip, 0, rows.start, self.whole)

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
            for band, down in bands:
                image = self.images.get("art", raster.shape_band, band, size[0], radius, layers)
                self._put(image, left, top + (size[1] - raster.BAND - down if box.turned else down), box)
        else:
            quick = raster.is_quick(size, radius)
            self.place(self.images.get("art", raster.shape, size, radius, layers, quick=quick), box)

    def bar(self, box: Box, colour: Colour, tilt: float = 0, alpha: float = 1) -> None:
        """A plain rectangle, which costs nothing to stretch."""
        if tilt:  # In software, a turned line of one pixel vanishes.
            box = box._replace(height=max(box.height, 2 / self._scale))
        self.place(self.images.get("art", raster.dot, colour, quick=True), box, tilt=tilt, alpha=alpha)

    def picture(
        self,
        name: str,
        box: Box,
        tint: Colour | None = None,
        scale: float = 1,
        tilt: float = 0,
        *,
        alpha: float = 1,
        squash: float = 1,
        lean: float = 0,
        mirrored: bool = False,
    ) -> None:
        """An SVG from the assets, fitted to the box. `squash` scales its height from the foot.

        A `tilt` may change in every frame. A `lean` is drawn into the image, so it is free but must stay the same.
        """
        box = box.fitted(artwork.aspect(name))
        pool: Pool = "large art" if box.width * box.height > _LARGE else "art"
        image = self.images.get(pool, artwork.picture, name, self._pixels(box), tint, lean, mirrored)
        if lean:
            box = self._own_size(image, box)
        if scale != 1 or squash != 1:
            box = box.scaled(scale, scale * squash).nudged(0, box.height * scale * (1 - squash) / 2)
        self.place(image, box, tilt=tilt, alpha=alpha)

    def scenery(self, name: str, box: Box, tint: Colour | None = None, *, lean: float = 0) -> None:
        """A picture that may be very large. It can slide, but cannot be scaled or tilted."""
        box = box.fitted(artwork.aspect(name))
        width, height = room = artwork.room_for(size := self._pixels(box), lean)
        if width * height <= _STRIP_PIXELS:
            self.picture(name, box, tint, lean=lean)
            return
        left, top = self._corner(box, width, height)
        whole = Box(box.x, box.y, width / self._scale, height / self._scale, box.turned)
        for rows in _strips(room):
            strip = self.images.get("large art", artwork.strip, name, size, tint, lean, rows)
            self._put(strip, left, top + (height - rows.stop if box.turned else rows.start), whole)

    def photo(self, path: str, box: Box) -> None:
        """A PNG from outside the assets, on a plate."""
        image = self.images.get("art", raster.photo, path, self._pixels(box))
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
        look = cards.look_of(kind, self._faces)
        image = self.images.get("cards", cards.face, kind, self._pixels(box), look.name, lean, look.picture)
        self.place(image, self._own_size(image, box) if lean else at or box, kind, tilt=tilt, shade=shade)

    def text(self, text: str, box: Box, colour: Colour = theme.CREAM, align: float = 0.5) -> None:
        """Plain text, as large as fits. `align` runs from 0, left, to 1, right."""
        if text:
            size = self._pixels(box)
            image = self.images.get("lettering", lettering.text, text, size, colour, quick=lettering.is_quick(size))
            line = self._own_size(image, box)
            self.place(image, line.nudged((box.width - line.width) * (align - 0.5), 0), text)

    def shout(self, text: str, box: Box, colour: Colour = theme.CREAM, scale: float = 1) -> None:
        """Outlined text, which can be read on any backdrop."""
        if text:
            size = self._pixels(box)
            quick = lettering.is_quick(size, outlined=True)
            image = self.images.get("lettering", lettering.shout, text, size, colour, quick=quick)
            self.place(image, self._own_size(image, box).scaled(scale, scale), text)

    def label(
        self, text: str, box: Box, fill: Colour, ink: Colour | None = None, radius: float = 12, scale: float = 1
    ) -> None:
        """Text on a rounded shape with an ink outline."""
        size, radius = self._pixels(box), radius * self._scale
        layers = self._in_pixels((Layer(theme.INK), Layer(fill, min(6, box.height * 0.07))))
        recipe = (lettering.label, text, size, ink or theme.ink_on(fill), radius, layers)
        image = self.images.get("lettering", *recipe, quick=raster.is_quick(size, radius))
        self.place(image, box.scaled(scale, scale), text)

    def letters(self, word: str, box: Box, taken: int, faint: Colour = theme.FAINT) -> None:
        """A word of which the first letters have been `taken`."""
        recipe = (lettering.letters, word, self._pixels(box), taken, faint)
        self.place(self.images.get("lettering", *recipe, quick=True), box, word)

    def stamp(self, letter: str, box: Box, scale: float = 1) -> None:
        square = box.fitted(1)
        image = self.images.get("art", lettering.stamp, letter, self._pixels(square))
        self.place(image, square.scaled(scale, scale), letter)

    def code(self, link: str, box: Box) -> None:
        """A QR code."""
        image = self.images.get("lettering", raster.code, link, self._pixels(box))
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

    def _forget_drawings(self) -> None:
        self._stills, self._prefetch_key, self._prefetch_steps = {}, None, None
        self.pieces.cache_clear()

    def _request(self, draw: Callable[[], object]) -> None:
        with self.images.prefetching(), suppress(_Unfinished):
            self._record(draw)

    def _next_prefetch_step(self) -> None:
        if self._prefetch_steps and next(self._prefetch_steps, "done") == "done":
            self._prefetch_steps = None

    def _piece(self, draw: Callable[..., None], *arguments: Hashable) -> list[Sprite]:
        return self._record(draw, self, *arguments)

    def _record(self, draw: Callable[..., object], *arguments: object) -> list[Sprite]:
        """Returns the sprites of a drawing, without adding them to the frame."""
        outer, self.sprites, misses = self.sprites, [], self.images.misses
        try:
            draw(*arguments)
        finally:
            recorded, self.sprites = self.sprites, outer
        if self.images.misses > misses:
            raise _Unfinished
        return recorded

    def _put(self, image: Image | None, left: int, top: int, whole: Box) -> None:
        """Adds a sprite for one part of something larger, at a place in pixels."""
        if image:
            stroke = Stroke(image, left, top, image.width, image.height, turned=whole.turned)
            self.sprites.append(Sprite(stroke, stroke.place, whole))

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
    count = ceil(size[0] * size[1] / _STRIP_PIXELS)
    return [range(size[1] * top // count, size[1] * foot // count) for top, foot in pairwise(range(count + 1))]
