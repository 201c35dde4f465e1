"""Turns sprites into the picture: with textures on a GPU, and otherwise with pygame's own blits.

A painter keeps the picture from frame to frame, and paints again only where it has changed. The first sprites of a
frame must cover the screen.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from weakref import ref

import pygame
from pygame import Rect, Surface
from pygame._sdl2.video import Renderer, Texture

from cabinet.screen.draw import theme
from cabinet.screen.draw.boxes import Size
from cabinet.screen.draw.sprites import Image, Sprite, Stroke, damage
from cabinet.screen.draw.theme import Colour
from cabinet.support.structs import replace

_SDL_BLENDFACTOR_ONE, _SDL_BLENDOPERATION_SUBTRACT = 2, 2
_UNSHADED = pygame.Color(theme.WHITE)

Areas = list[tuple[Rect, list[Stroke]]]
"""Parts of the screen, each with the strokes that touch it."""


class Painter(ABC):
    def __init__(self, renderer: Renderer, size: Size) -> None:
        self._renderer, self._screen = renderer, Rect((0, 0), size)
        self._sprites: Sequence[Sprite] = ()
        self.painted: Areas = []
        """What was painted for the last frame."""
        self._snapshot: Callable[[], Image | None] = lambda: None
        """The last snapshot, for as long as it is in use."""

    @property
    def has_picture(self) -> bool:
        return bool(self._sprites)

    def forget(self) -> None:
        """The picture or the screen has been lost, so the next frame is painted whole."""
        self._sprites = ()

    def paint(self, sprites: Sequence[Sprite]) -> None:
        areas = damage(self._sprites, sprites, self._screen) if self._sprites else [self._screen]
        bounds = [sprite.bounds for sprite in sprites] if areas else []
        self._sprites = sprites
        self.painted = [(area, [sprites[index].stroke for index in area.collidelistall(bounds)]) for area in areas]
        if self._snapshot():
            self.painted = [part for area, strokes in self.painted for part in _in_sight(area, strokes)]
        if areas:
            self._repaint(self.painted)

    def close(self) -> None:
        """Lets go of every texture. One that is freed after its window has closed crashes SDL."""
        self._sprites, self.painted = (), []

    def snapshot(self) -> Image:
        """Returns the picture as it stands. The next frame is then painted whole."""
        self.forget()
        self._snapshot = ref(image := Image(self._take_picture(), *self._screen.size, is_snapshot=True))
        return image

    @abstractmethod
    def upload(self, surface: Surface) -> object:
        """Returns the pixels in the form that this painter paints from."""

    @abstractmethod
    def show(self) -> None:
        """Copies the picture to wherever the renderer is drawing, stretched to fill it."""

    @abstractmethod
    def _take_picture(self) -> object: ...

    @abstractmethod
    def _repaint(self, areas: Areas) -> None: ...


class TexturePainter(Painter):
    def __init__(self, renderer: Renderer, size: Size) -> None:
        super().__init__(renderer, size)
        self._picture, self._spare = (Texture(renderer, size, target=True) for _ in range(2))

    def upload(self, surface: Surface) -> object:
        return Texture.from_surface(self._renderer, surface)

    def close(self) -> None:
        super().close()
        del self._picture, self._spare

    def _take_picture(self) -> object:
        """Two textures take turns to be the picture, so nothing is copied. It lasts until the next snapshot."""
        self._picture, self._spare = self._spare, self._picture
        return self._spare

    def show(self) -> None:
        self._picture.draw()

    def _repaint(self, areas: Areas) -> None:
        renderer, outer = self._renderer, self._renderer.target
        renderer.target = self._picture
        for area, strokes in areas:
            renderer.set_viewport(area)  # This clips, and it moves the origin.
            left, top = area.topleft
            for stroke in strokes:
                texture = stroke.image.pixels
                place = Rect(stroke.left - left, stroke.top - top, stroke.width, stroke.height)
                if shaded := stroke.shade or stroke.alpha < 255:
                    texture.color, texture.alpha = pygame.Color(stroke.shade or theme.WHITE), stroke.alpha
                texture.draw(None, place, stroke.tilt, None, stroke.turned, stroke.turned)
                if shaded:
                    texture.color, texture.alpha = _UNSHADED, 255
        renderer.target = outer


class SurfacePainter(Painter):
    """pygame blends, scales and turns pixels several times as fast as SDL's software renderer does."""

    def __init__(self, renderer: Renderer, size: Size, window: pygame.Window | None = None) -> None:
        """Given the renderer's window, it paints straight on that, which spares two copies of every pixel."""
        super().__init__(renderer, size)
        self._target = window or Surface(size, depth=32)
        self._texture = None if window else Texture(renderer, size, streaming=True)
        self._posed: dict[Stroke, Surface] = {}
        self._posed_before: dict[Stroke, Surface] = {}
        """The scaled and turned images of this frame and of the last, which may well be wanted again."""

    @property
    def _picture(self) -> Surface:
        return self._target if isinstance(self._target, Surface) else self._target.get_surface()

    def upload(self, surface: Surface) -> object:
        return surface.copy() if surface.get_parent() else surface

    def close(self) -> None:
        super().close()
        self._texture = None

    def _take_picture(self) -> object:
        return self._picture.copy()

    def show(self) -> None:
        if self._texture:
            self._texture.draw()

    def _repaint(self, areas: Areas) -> None:
        self._posed_before, self._posed = self._posed, {}
        picture = self._picture
        for area, strokes in areas:
            picture.set_clip(area)
            for stroke in strokes:
                self._blit(picture, area, stroke)
        picture.set_clip(None)
        if self._texture:
            # This is the same memory under the texture's own format, which spares a conversion.
            as_texture = pygame.image.frombuffer(picture.get_buffer(), picture.size, "BGRA")  # type: ignore[arg-type]
            for area, _ in areas:  # Given a Rect, pygame would move it to the corner.
                self._texture.update(as_texture.subsurface(area), (*area,))

    def _blit(self, picture: Surface, area: Rect, stroke: Stroke) -> None:
        image = stroke.image
        if stroke == Stroke(image, stroke.left, stroke.top, image.width, image.height):
            picture.blit(image.pixels, (stroke.left, stroke.top))
        elif image.width == image.height == 1 < stroke.width * stroke.height and not stroke.tilt:
            _wash(picture, area.clip(stroke.place), image.pixels.get_at((0, 0)), stroke.alpha)
        elif image.height == 1 < stroke.height and image.width == stroke.width and not stroke.tilt:
            # The middle of a shape is opaque, and the same when it is turned.
            place = area.clip(stroke.place)
            row = image.pixels.subsurface((place.left - stroke.left, 0, place.width, 1))
            pygame.transform.scale(row, place.size, picture.subsurface(place))
        else:
            posed = self._pose(replace(stroke, left=0, top=0, alpha=255))
            posed.set_alpha(stroke.alpha)
            picture.blit(posed, posed.get_rect(center=stroke.place.center))
            posed.set_alpha(255)

    def _pose(self, stroke: Stroke) -> Surface:
        """The stroke's image, scaled, turned and shaded."""
        image, size = stroke.image, (stroke.width, stroke.height)
        if (posed := self._posed.get(stroke) or self._posed_before.get(stroke)) is None:
            if not stroke.tilt:
                posed = _scaled(_turned_and_shaded(image.pixels, stroke.turned, stroke.shade), size)
            else:
                posed = pygame.transform.rotate(self._pose(replace(stroke, tilt=0)), -stroke.tilt)
        self._posed[stroke] = posed
        return posed


def _in_sight(area: Rect, strokes: list[Stroke]) -> Areas:
    """Leaves out what is behind the curtain, which is a snapshot that covers the top of the screen."""
    for index, stroke in enumerate(strokes):
        if stroke.image.is_snapshot and stroke.place.contains(area.topleft, (area.width, 1)):
            hidden = area.clip(stroke.place)
            below = Rect(hidden.bottomleft, (area.width, area.height - hidden.height))
            seen = [stroke for stroke in strokes if below.colliderect(stroke.bounds)]
            return [(hidden, strokes[index:]), *([(below, seen)] if below else [])]
    return [(area, strokes)]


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


def painter_for(renderer: Renderer, size: Size, window: pygame.Window | None = None) -> Painter:
    """Give the `window` if the picture is to fill it, and nothing else will draw on it."""
    # pygame does not say which renderer it has, but only the software one refuses a blend mode of our own.
    mode = (_SDL_BLENDFACTOR_ONE, _SDL_BLENDFACTOR_ONE, _SDL_BLENDOPERATION_SUBTRACT)
    try:
        Texture(renderer, (1, 1)).blend_mode = Renderer.compose_custom_blend_mode(mode, mode)
    except (pygame.error, RuntimeError):
        return SurfacePainter(renderer, size, window)
    return TexturePainter(renderer, size)
