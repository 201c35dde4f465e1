"""Turns text into pixels, as large as fits. Any thread may call it."""

import re
import unicodedata
from functools import cache
from math import cos, sin, tau
from threading import Lock

import pygame
from pygame import Surface

from cabinet.screen.draw import artwork, raster, theme
from cabinet.screen.draw.boxes import Box, Size, letter_tiles
from cabinet.screen.draw.raster import Layer
from cabinet.screen.draw.theme import Colour
from cabinet.support.resources import ASSETS

FONT, FALLBACK_FONT = "Fredoka-SemiBold.ttf", "Nunito-ExtraBold.ttf"

_NOT_IN_FONT = re.compile("[^\n -~\xa0-\xff\u0131\u0152\u0153\u2013\u2014\u2018-\u201a\u201c-\u201e•…€™\u2212]")
_MEASURED_AT = 200
"""Words are measured in one size of type, so that no font is opened only to find it too wide."""
_QUICK_PIXELS, _QUICK_OUTLINED_PIXELS = 80_000, 16_000
_TYPESETTING = Lock()
"""FreeType serves one thread at a time."""


def is_quick(size: Size, *, outlined: bool = False) -> bool:
    """Whether text in a box of that size can be set within a frame."""
    return size[0] * size[1] <= (_QUICK_OUTLINED_PIXELS if outlined else _QUICK_PIXELS)


def font_for(lines: str) -> str:
    """A text with any letter that the usual font lacks is set wholly in the other, so that its letters match."""
    return FALLBACK_FONT if _NOT_IN_FONT.search(lines) else FONT


def text(lines: str, size: Size, colour: Colour) -> Surface:
    lines = unicodedata.normalize("NFC", lines)
    parts, name = lines.split("\n"), font_for(lines)
    with _TYPESETTING:
        ruler = _font(name, _MEASURED_AT)
        width, height = max(1, *(ruler.size(line)[0] for line in parts)), ruler.get_linesize() * len(parts)
        pixels = _type_size(int(_MEASURED_AT * min(size[0] / width, size[1] / height)))
        while (width := max(_font(name, pixels).size(line)[0] for line in parts)) > size[0] and pixels > 1:
            pixels = _type_size(min(pixels - 1, pixels * size[0] // width))
        return _font(name, pixels).render(lines, True, colour)


def shout(lines: str, size: Size, colour: Colour) -> Surface:
    """Text with an ink outline and a drop, which can be read on any backdrop."""
    edge = max(1, round(min(size[1] / (lines.count("\n") + 1) * 0.055, size[0] * 0.018)))
    room = (max(1, size[0] - 2 * edge), max(1, size[1] - 3 * edge))
    face, shadow = text(lines, room, colour), text(lines, room, theme.INK)
    surface = Surface((face.width + 2 * edge, face.height + 3 * edge), pygame.SRCALPHA)
    steps = 8 + edge
    ring = {(round(edge * cos(step * tau / steps)), round(edge * sin(step * tau / steps))) for step in range(steps)}
    surface.blits([(shadow, (edge + x, edge + y + (edge if y > 0 else 0))) for x, y in ring])
    surface.blit(face, (edge, edge))
    return surface


def label(lines: str, size: Size, ink: Colour, radius: float, layers: tuple[Layer, ...]) -> Surface:
    """Text on a rounded shape."""
    surface, inset = raster.shape(size, radius, layers), layers[-1].inset
    room = (max(1, round(size[0] * 0.88 - 2 * inset)), max(1, round(size[1] * 0.96 - inset)))
    return _centred(text(lines, room, ink), surface)


def letters(word: str, size: Size, taken: int, faint: Colour) -> Surface:
    """A seat's word. The letters that it has taken are red, on tiles, and the rest are `faint`."""
    surface, whole = Surface(size, pygame.SRCALPHA), Box(size[0] / 2, size[1] / 2, *size)
    for index, (letter, tile) in enumerate(zip(word, letter_tiles(whole, len(word), taken), strict=True)):
        place = pygame.Rect(0, 0, max(1, tile.width - 1), max(1, tile.height)).move_to(center=(tile.x, tile.y))
        if index < taken:
            layers = (Layer(theme.INK), Layer(theme.CREAM, max(1, place.width * 0.06)))
            surface.blit(raster.shape(place.size, place.width * 0.24, layers), place)
        face = _capital(letter, int(min(place.height, place.width * 1.2)), theme.RED if index < taken else faint)
        surface.blit(face, face.get_rect(center=place.center))
    return surface


def stamp(taken: str, size: Size) -> Surface:
    """A letter or two as they are stamped on a loser, a little askew."""
    face = pygame.transform.rotozoom(text(taken, (int(size[0] * 0.62), int(size[1] * 0.86)), theme.RED), 12, 1)
    return _centred(face, artwork.picture("marks/stamp", size))


def close_fonts() -> None:
    with _TYPESETTING:
        _font.cache_clear()


def _capital(letter: str, pixels: int, colour: Colour) -> Surface:
    with _TYPESETTING:
        return _font(font_for(letter), _type_size(pixels)).render(letter, True, colour)


def _centred(face: Surface, ground: Surface) -> Surface:
    ground.blit(face, face.get_rect(center=ground.get_rect().center))
    return ground


def _type_size(most: int) -> int:
    """Large sizes come in steps of a few percent, because each is a font to open and keep."""
    step = 1 << max(0, most.bit_length() - 5)
    return max(1, most // step * step)


@cache
def _font(name: str, pixels: int) -> pygame.font.Font:
    font = pygame.font.Font(ASSETS / "fonts" / name, pixels)
    font.align = pygame.FONT_CENTER
    return font
