"""What a card looks like. Every card on the screen is drawn here."""

from collections.abc import Sequence
from contextlib import suppress

import pygame
from pygame import Surface

from cabinet.arcade.faces import Face, face_of
from cabinet.games.deck import WOLF
from cabinet.screen.draw import artwork, lettering, raster, theme
from cabinet.screen.draw.boxes import Size
from cabinet.screen.draw.raster import Layer
from cabinet.words import say

_SMALLEST_NAMED = 90
"""In pixels of height. A smaller card has no room for its name."""


def look_of(kind: int | None, faces: Sequence[Face]) -> Face:
    """A pack's face for that kind, or else no picture and the pig's name in the language in force."""
    name = "" if kind is None else say("card.wolf" if kind == WOLF else f"character.{kind}")
    return face_of(kind, faces) or Face("", name)


def face(kind: int | None, size: Size, name: str = "", lean: float = 0, picture: str = "") -> Surface:
    """A `kind` of None is the back. The ink edge keeps a card apart from a tray of any colour."""
    width, height = size
    edge = max(1, round(width * 0.016))
    card = raster.shape(size, width * 0.1, (Layer(theme.INK),))
    card.blit(_art(kind, picture, (max(1, width - 2 * edge), max(1, height - 2 * edge))), (edge, edge))
    if name and height >= _SMALLEST_NAMED:
        line = lettering.text(name, (round(width * 0.8), round(height * 0.115)), theme.WHITE)
        card.blit(line, line.get_rect(center=(width / 2, height * (0.908 if picture else 0.899))))
    if not lean:
        return card
    framed = Surface((width + 4, height + 4), pygame.SRCALPHA)  # Without a clear border, turned edges are jagged.
    framed.blit(card, (2, 2))
    return pygame.transform.rotozoom(framed, -lean, 1)


def _art(kind: int | None, picture: str, size: Size) -> Surface:
    if picture:
        with suppress(OSError, pygame.error):  # If the pack's file has gone, the pig takes its place.
            loaded = (
                pygame.image.load_sized_svg(picture, size)
                if picture.endswith(".svg")
                else pygame.image.load(picture)
            )
            return pygame.transform.smoothscale(loaded, size)
    return artwork.picture("cards/back" if kind is None else f"cards/{kind:02}", size)
