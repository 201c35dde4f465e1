"""Margins, for a TV that crops the picture, and rotation, for one that is hung on its side."""

import pygame
from pygame._sdl2.video import Renderer, Texture

from cabinet.screen.draw.raster import Size


class Framing:
    """Between `begin` and `finish`, the renderer draws on a picture of `size`. Rotation costs a second pass."""

    def __init__(self, renderer: Renderer, screen: Size, margin: int = 0, rotation: int = 0) -> None:
        self.made_for = (screen, margin, rotation)
        self._renderer, self._rotation = renderer, rotation
        whole = pygame.Rect((0, 0), screen)
        self._area = whole.inflate(-2 * round(whole.w * margin / 100), -2 * round(whole.h * margin / 100))
        self.size: Size = (self._area.h, self._area.w) if rotation % 180 else self._area.size
        self._plain = not (margin or rotation)
        self._upright = Texture(renderer, self.size, target=True) if rotation else None

    def begin(self) -> None:
        if self._upright:
            self._renderer.target = self._upright
        elif not self._plain:
            self._clear()
            self._renderer.set_viewport(self._area)

    def finish(self) -> None:
        if self._upright:
            self._renderer.target = None
            self._clear()
            place = pygame.Rect((0, 0), self.size).move_to(center=self._area.center)
            self._upright.draw(None, place, self._rotation)
        elif not self._plain:
            self._renderer.set_viewport(None)

    def _clear(self) -> None:
        self._renderer.draw_color = pygame.Color("black")
        self._renderer.clear()
