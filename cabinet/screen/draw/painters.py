"""Turns strokes into the picture: with textures on a GPU, and otherwise with pygame's own blits.

A painter keeps the picture from frame to frame, and paints again only where it has changed. The first stroke of a
frame must cover the screen.
"""

import os
from abc import ABC, abstractmethod
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface
from pygame._sdl2.video import Renderer, Texture

from cabinet.screen.draw import theme
from cabinet.screen.draw.raster import Size
from cabinet.screen.draw.strokes import Sprite, Stroke, damage
from cabinet.screen.draw.theme import Colour

_SDL_BLENDFACTOR_ONE, _SDL_BLENDOPERATION_SUBTRACT = 2, 2
_UNSHADED = pygame.Color(theme.WHITE)
_PLAIN = (0, False, 255, None)

Areas = list[tuple[Rect, list[Stroke]]]
"""Parts of the screen, each with the strokes that touch it."""


class Painter(ABC):
    def __init__(self, renderer: Renderer, size: Size) -> None:
        self._renderer, self._screen = renderer, Rect((0, 0), size)
        self._sprites: Sequence[Sprite] = ()
        self.painted: Areas = []
        """What the last frame took."""

    @property
    def has_picture(self) -> bool:
        return bool(self._sprites)

    def forget(self) -> None:
        """The picture or the screen has been lost, so the next frame is painted whole."""
        self._sprites = ()

    def paint(self, sprites: Sequence[Sprite]) -> None:
        areas = damage(self._sprites, sprites, self._screen) if self._sprites else [self._screen]
        bounds = [sprite[1] for sprite in sprites] if areas else []
        self._sprites = sprites
        self.painted = [(area, [sprites[index][0] for index in area.collidelistall(bounds)]) for area in areas]
        if areas:
            self._repaint(self.painted)

    @abstractmethod
    def adopt(self, surface: Surface) -> object:
        """Pixels, in the form that it paints from."""

    @abstractmethod
    def show(self) -> None:
        """Copy the picture to wherever the renderer is drawing."""

    @abstractmethod
    def _repaint(self, areas: Areas) -> None: ...


class TexturePainter(Painter):
    def __init__(self, renderer: Renderer, size: Size) -> None:
        super().__init__(renderer, size)
        os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
        self._picture = Texture(renderer, size, target=True)

    def adopt(self, surface: Surface) -> Texture:
        return Texture.from_surface(self._renderer, surface)

    def show(self) -> None:
        self._picture.draw()

    def _repaint(self, areas: Areas) -> None:
        renderer, outer = self._renderer, self._renderer.target
        renderer.target = self._picture
        for area, strokes in areas:
            self._confine_to(area)
            left, top = area.topleft
            for stroke in strokes:
                image, (x, y, width, height), tilt, turned, alpha, shade = stroke
                if tilt or turned or shade or alpha < 255 or width != image.width or height != image.height:
                    self._draw(stroke, Rect(x - left, y - top, width, height))
                else:
                    image.pixels.draw(None, Rect(x - left, y - top, width, height))
        renderer.target = outer

    def _confine_to(self, area: Rect) -> None:
        """It clips, and it moves the origin."""
        self._renderer.set_viewport(area)

    def _draw(self, stroke: Stroke, place: Rect) -> None:
        image, _, tilt, turned, alpha, shade = stroke
        texture = image.pixels
        if shaded := shade or alpha < 255:
            texture.color, texture.alpha = pygame.Color(shade or theme.WHITE), alpha
        texture.draw(None, place, tilt, None, turned, turned)
        if shaded:
            texture.color, texture.alpha = _UNSHADED, 255


class SurfacePainter(Painter):
    """pygame blends, scales and turns pixels several times as fast as SDL's software renderer does."""

    def __init__(self, renderer: Renderer, size: Size, window: pygame.Window | None = None) -> None:
        """Given the renderer's window, it paints straight on that, which spares two copies of every pixel."""
        super().__init__(renderer, size)
        self._window = window
        self._own = None if window else (Surface(size, depth=32), Texture(renderer, size, streaming=True))
        self._posed: dict[object, Surface] = {}
        self._posed_before: dict[object, Surface] = {}
        """The scaled and turned images of this frame and of the last, which may well be wanted again."""

    def adopt(self, surface: Surface) -> Surface:
        return surface

    def show(self) -> None:
        if self._own:
            self._own[1].draw()

    def _repaint(self, areas: Areas) -> None:
        self._posed_before, self._posed = self._posed, {}
        if self._window:
            self._paint_on(self._window.get_surface(), areas)
        elif self._own:
            picture, texture = self._own
            self._paint_on(picture, areas)
            # The same memory under the texture's own format, which spares a conversion.
            as_texture = pygame.image.frombuffer(picture.get_buffer(), picture.size, "BGRA")  # type: ignore[arg-type]
            for area, _ in areas:  # Given a Rect, pygame would move it to the corner.
                texture.update(as_texture.subsurface(area), (*area,))

    def _paint_on(self, picture: Surface, areas: Areas) -> None:
        for area, strokes in areas:
            picture.set_clip(area)
            for stroke in strokes:
                image, place, tilt, _, alpha, _ = stroke
                if stroke[2:] == _PLAIN and place[2:] == (image.width, image.height):
                    picture.blit(image.pixels, place)
                elif image.width == image.height == 1 and not tilt:
                    _wash(picture, area.clip(place), image.pixels.get_at((0, 0)), alpha)
                else:
                    (posed := self._pose(stroke)).set_alpha(alpha)
                    picture.blit(posed, posed.get_rect(center=Rect(place).center))
                    posed.set_alpha(255)
        picture.set_clip(None)

    def _pose(self, stroke: Stroke) -> Surface:
        image, place, tilt, turned, _, shade = stroke
        key = (image, place[2:], tilt, turned, shade)
        if (posed := self._posed.get(key) or self._posed_before.get(key)) is None:
            if not tilt:
                posed = _scaled(_turned_and_shaded(image.pixels, turned, shade), place[2:])
            elif image.round and place[2] == place[3] >= image.width:  # It is quicker to turn while it is small.
                posed = _scaled(_spun(_turned_and_shaded(image.pixels, turned, shade), tilt), place[2:])
            else:
                posed = pygame.transform.rotate(self._pose((image, place, 0, turned, 255, shade)), -tilt)
        self._posed[key] = posed
        return posed


def _wash(picture: Surface, area: Rect, colour: pygame.Color, alpha: int) -> None:
    if alpha == 255:
        picture.fill(colour, area)
    else:
        picture.fill((255 - alpha,) * 3, area, pygame.BLEND_RGB_MULT)
        picture.fill([part * alpha // 255 for part in colour[:3]], area, pygame.BLEND_RGB_ADD)


def _turned_and_shaded(surface: Surface, turned: bool, shade: Colour | None) -> Surface:
    if turned:
        surface = pygame.transform.flip(surface, True, True)
    if shade:
        (surface := surface.copy()).fill(shade, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _scaled(surface: Surface, size: Size) -> Surface:
    if size == surface.size:
        return surface
    smooth = min(*size, *surface.size) > 2  # Smoothing needs a neighbour on each side.
    return (pygame.transform.smoothscale if smooth else pygame.transform.scale)(surface, size)


def _spun(disc: Surface, tilt: float) -> Surface:
    """Of the same size."""
    spun = pygame.transform.rotate(disc, -tilt)
    return spun.subsurface(disc.get_rect(center=spun.get_rect().center).clip(spun.get_rect()))


def painter_for(renderer: Renderer, size: Size, window: pygame.Window | None = None) -> Painter:
    """Give the `window` if the picture is to fill it, and nothing else will draw on it."""
    # pygame does not say which renderer it has, but only the software one refuses a blend mode of our own.
    mode = (_SDL_BLENDFACTOR_ONE, _SDL_BLENDFACTOR_ONE, _SDL_BLENDOPERATION_SUBTRACT)
    try:
        Texture(renderer, (1, 1)).blend_mode = Renderer.compose_custom_blend_mode(mode, mode)
    except (pygame.error, RuntimeError):
        return SurfacePainter(renderer, size, window)
    return TexturePainter(renderer, size)
