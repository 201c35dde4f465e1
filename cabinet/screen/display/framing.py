"""Margins, for a TV that crops the picture, and rotation, for one that is hung on its side."""

import pygame
from pygame._sdl2.video import Renderer, Texture

from cabinet.screen.draw.boxes import Size

LONGEST_SIDE = 2048
"""A Pi 3 can hold no larger texture, so a larger screen gets a picture of this size, stretched to fill it."""


class Framing:
    """Between `begin` and `finish`, the renderer draws on a picture of `size`. Rotation costs a second pass."""

    def __init__(self, renderer: Renderer, screen: Size, margin: int = 0, rotation: int = 0) -> None:
        self.made_for = (screen, margin, rotation)
        self._renderer, self._rotation = renderer, rotation
        whole = pygame.Rect((0, 0), screen)
        self._area = whole.inflate(-2 * round(whole.w * margin / 100), -2 * round(whole.h * margin / 100))
        self._upright_size = (self._area.h, self._area.w) if rotation % 180 else self._area.size
        width, height = self._upright_size
        shrink = min(1, LONGEST_SIDE / max(width, height))
        self.size: Size = (round(width * shrink), round(height * shrink))
        self.is_plain = not (margin or rotation) and self.size == screen
        """True if the picture goes on to the screen pixel for pixel."""
        self._upright = Texture(renderer, self.size, target=True) if rotation else None

    def begin(self) -> None:
        if self._upright:
            self._renderer.target = self._upright
        elif not self.is_plain:
            self._clear()
            self._renderer.set_viewport(self._area)

    def finish(self) -> None:
        if self._upright:
            self._renderer.target = None
            self._clear()
            place = pygame.Rect((0, 0), self._upright_size).move_to(center=self._area.center)
            self._upright.draw(None, place, self._rotation)
        elif not self.is_plain:
            self._renderer.set_viewport(None)

    def _clear(self) -> None:
        self._renderer.draw_color = pygame.Color("black")
        self._renderer.clear()
