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
from cabinet.screen.draw.strokes import Image, Sprite, Stroke, damage

_SDL_BLENDFACTOR_ONE, _SDL_BLENDOPERATION_SUBTRACT = 2, 2
_UNSHADED = pygame.Color(theme.WHITE)
_PLAIN = (0, False, 255, None)


class Painter(ABC):
    def __init__(self, renderer: Renderer, size: Size) -> None:
        self._renderer, self._screen = renderer, Rect((0, 0), size)
        self._sprites: Sequence[Sprite] = ()

    @property
    def has_picture(self) -> bool:
        return bool(self._sprites)

    def forget(self) -> None:
        """The picture or the screen has been lost, so the next frame is painted whole."""
        self._sprites = ()

    def paint(self, sprites: Sequence[Sprite]) -> None:
        areas = damage(self._sprites, sprites, self._screen) if self._sprites else [self._screen]
        self._sprites = sprites
        if areas:
            bounds = [sprite[1] for sprite in sprites]
            self._repaint([(area, [sprites[index][0] for index in area.collidelistall(bounds)]) for area in areas])

    @abstractmethod
    def adopt(self, surface: Surface) -> Image: ...

    @abstractmethod
    def show(self, *, wiped: bool) -> None:
        """Copy the picture to wherever the renderer is drawing. A GPU's screen is as good as `wiped` every time."""

    @abstractmethod
    def _repaint(self, areas: list[tuple[Rect, list[Stroke]]]) -> None: ...


class TexturePainter(Painter):
    def __init__(self, renderer: Renderer, size: Size) -> None:
        super().__init__(renderer, size)
        os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
        self._picture = Texture(renderer, size, target=True)

    def adopt(self, surface: Surface) -> Image:
        return Image(Texture.from_surface(self._renderer, surface), surface.size)

    def show(self, *, wiped: bool) -> None:
        self._picture.draw()

    def _repaint(self, areas: list[tuple[Rect, list[Stroke]]]) -> None:
        renderer, outer = self._renderer, self._renderer.target
        renderer.target = self._picture
        for area, strokes in areas:
            renderer.set_viewport(area)  # It clips, and it moves the origin.
            left, top = area.topleft
            for stroke in strokes:
                x, y, width, height = stroke[1]
                self._draw(stroke, Rect(x - left, y - top, width, height))
        renderer.target = outer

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

    def __init__(self, renderer: Renderer, size: Size) -> None:
        super().__init__(renderer, size)
        self._picture = Surface(size, depth=32)
        self._texture = Texture(renderer, size, streaming=True)
        self._unshown: list[Rect] = []
        self._posed: dict[object, Surface] = {}
        self._posed_before: dict[object, Surface] = {}
        """The scaled and turned images of this frame and of the last, which may well be wanted again."""

    def adopt(self, surface: Surface) -> Image:
        return Image(surface, surface.size)

    def show(self, *, wiped: bool) -> None:
        for area in [self._screen] if wiped else self._unshown:
            self._texture.draw(area, area)
        self._unshown = []

    def _repaint(self, areas: list[tuple[Rect, list[Stroke]]]) -> None:
        picture, self._posed_before, self._posed = self._picture, self._posed, {}
        for area, strokes in areas:
            picture.set_clip(area)
            for stroke in strokes:
                image, place = stroke[:2]
                if stroke[2:] == _PLAIN and place[2:] == (image.width, image.height):
                    picture.blit(image.pixels, place)
                elif image.width == image.height == 1 and not stroke[2]:
                    self._wash(area.clip(place), image.pixels.get_at((0, 0)), stroke[4])
                else:
                    self._draw(stroke)
        # The same memory under the texture's own format, which spares a conversion. It locks the picture.
        as_texture = pygame.image.frombuffer(picture.get_buffer(), picture.size, "BGRA")  # type: ignore[arg-type]
        for area, _ in areas:  # Given a Rect, pygame would move it to the corner.
            self._texture.update(as_texture.subsurface(area), (*area,))
            self._unshown.append(area)

    def _wash(self, area: Rect, colour: pygame.Color, alpha: int) -> None:
        if alpha == 255:
            self._picture.fill(colour, area)
        else:
            self._picture.fill((255 - alpha,) * 3, area, pygame.BLEND_RGB_MULT)
            self._picture.fill([part * alpha // 255 for part in colour[:3]], area, pygame.BLEND_RGB_ADD)

    def _draw(self, stroke: Stroke) -> None:
        image, place, tilt, turned, alpha, shade = stroke
        key: object = (image, place[2:], turned, shade)
        upright = self._posed.get(key) or self._posed_before.get(key) or _posed(stroke)
        posed = self._posed[key] = upright
        if tilt:
            key = (key, tilt)
            posed = self._posed.get(key) or self._posed_before.get(key) or pygame.transform.rotate(upright, -tilt)
            self._posed[key] = posed
        posed.set_alpha(alpha)
        self._picture.blit(posed, posed.get_rect(center=Rect(place).center))
        posed.set_alpha(255)


def _posed(stroke: Stroke) -> Surface:
    """All but its tilt and its alpha, which are what most often change."""
    image, place, _, turned, _, shade = stroke
    surface: Surface = image.pixels
    if place[2:] != surface.size:
        smooth = min(*place[2:], *surface.size) > 2  # Smoothing needs a neighbour on each side.
        surface = (pygame.transform.smoothscale if smooth else pygame.transform.scale)(surface, place[2:])
    if turned:
        surface = pygame.transform.flip(surface, True, True)
    if shade:
        (surface := surface.copy()).fill(shade, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def painter_for(renderer: Renderer, size: Size) -> Painter:
    """pygame does not say which renderer it has, but only the software one refuses a blend mode of our own."""
    mode = (_SDL_BLENDFACTOR_ONE, _SDL_BLENDFACTOR_ONE, _SDL_BLENDOPERATION_SUBTRACT)
    try:
        Texture(renderer, (1, 1)).blend_mode = Renderer.compose_custom_blend_mode(mode, mode)
    except (pygame.error, RuntimeError):
        return SurfacePainter(renderer, size)
    return TexturePainter(renderer, size)
