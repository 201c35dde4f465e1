"""Turns art, shapes and text into pixels. It is slow, so the canvas keeps what it makes."""

import re
from functools import cache, lru_cache
from io import BytesIO
from math import ceil, cos, sin, tau

import pygame
from pygame import Surface

from cabinet import words
from cabinet.screen.draw import theme
from cabinet.screen.draw.theme import Colour
from cabinet.support.resources import ASSETS

Size = tuple[int, int]

LONGEST_WORD = 7

_LINE_HEIGHT = 1.21
_SMALLEST_NAMED_CARD = 90


@cache
def _source(name: str) -> bytes:
    """`outer+inner` is one picture with another drawn at the place that it marks, as a face is in a costume."""
    outer, _, inner = name.partition("+")
    svg = (ASSETS / f"{outer}.svg").read_bytes()
    return svg.replace(b"<!-- inset -->", re.sub(rb"</?svg[^>]*>", b"", _source(inner))) if inner else svg


@cache
def aspect(name: str) -> float:
    width, height = re.findall(rb'viewBox="0 0 (\d+) (\d+)"', _source(name))[0]
    return int(width) / int(height)


def picture(name: str, size: Size, tint: Colour = theme.WHITE) -> Surface:
    surface = _rasterised(_source(name), size)
    if tint != theme.WHITE:
        surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def backdrop(name: str, size: Size) -> Surface:
    """Cropped to cover the screen, and opaque, which is quicker to draw."""
    height = ceil(max(size[1], size[0] / aspect(name)))
    whole, crop = picture(name, (ceil(height * aspect(name)), height)), pygame.Rect((0, 0), size)
    crop.center = whole.get_rect().center
    return whole.subsurface(crop.clamp(whole.get_rect())).convert(Surface((1, 1), depth=32))


def card(kind: int | None, size: Size, lean: float = 0) -> Surface:
    """None is the back of a card."""
    face = picture("cards/back" if kind is None else f"cards/{kind:02}", size)
    width, height = size
    if kind is not None and height >= _SMALLEST_NAMED_CARD:
        name = text(words.CARD_NAMES[kind], (round(width * 0.84), round(height * 0.12)), theme.WHITE)
        face.blit(name, name.get_rect(center=(width / 2, height * 0.912)))
    return _leaning(face, lean) if lean else face


def leaning_picture(name: str, size: Size, tint: Colour, lean: float) -> Surface:
    return _leaning(picture(name, size, tint), lean)


def shape(size: Size, fill: Colour, radius: float, rim: Colour | None = None, rim_width: float = 0) -> Surface:
    def rectangle(inset: float, colour: Colour) -> str:
        width, height = max(1, size[0] - 2 * inset), max(1, size[1] - 2 * inset)
        corner = max(0, min(radius - inset, width / 2, height / 2))
        place = f'x="{inset}" y="{inset}" width="{width}" height="{height}" rx="{corner}"'
        return f'<rect {place} fill="#{bytes(colour).hex()}"/>'

    body = rectangle(0, rim) + rectangle(rim_width, fill) if rim else rectangle(0, fill)
    return _rasterised(f'<svg width="{size[0]}" height="{size[1]}">{body}</svg>'.encode(), size)


def text(lines: str, size: Size, colour: Colour) -> Surface:
    """As large as fits."""
    parts = lines.split("\n")
    pixels = _type_size(int(size[1] / _LINE_HEIGHT / len(parts)))
    while (width := max(_font(pixels).size(line)[0] for line in parts)) > size[0] and pixels > 1:
        pixels = _type_size(min(pixels - 1, pixels * size[0] // width))
    return _font(pixels).render(lines, True, colour)


def shout(lines: str, size: Size, colour: Colour) -> Surface:
    """Text with an outline and a drop, like the art's."""
    edge = max(1, round(min(size[1] / (lines.count("\n") + 1) * 0.045, size[0] * 0.01)))
    face = text(lines, (max(1, size[0] - 2 * edge), max(1, size[1] - 3 * edge)), colour)
    shadow = text(lines, (max(1, size[0] - 2 * edge), max(1, size[1] - 3 * edge)), theme.INK)
    surface = Surface((face.width + 2 * edge, face.height + 3 * edge), pygame.SRCALPHA)
    ring = {(round(edge * cos(step * tau / 10)), round(edge * sin(step * tau / 10))) for step in range(10)}
    surface.blits([(shadow, (edge + x, edge + y + (edge if y > 0 else 0))) for x, y in ring])
    surface.blit(face, (edge, edge))
    return surface


def label(lines: str, size: Size, fill: Colour, ink: Colour, radius: float) -> Surface:
    surface = _plate(size, fill, radius).copy()
    face = text(lines, (max(1, round(size[0] * 0.86)), max(1, round(size[1] * 0.94))), ink)
    surface.blit(face, face.get_rect(center=surface.get_rect().center))
    return surface


def letters(word: str, size: Size, taken: int) -> Surface:
    """A seat's word. The letters that it has taken are on tiles."""
    surface, step = Surface(size, pygame.SRCALPHA), size[0] / LONGEST_WORD
    for index, letter in enumerate(word):
        fill, ink = (theme.RED, theme.WHITE) if index < taken else (theme.PANEL, theme.FAINT)
        tile = label(letter, (max(1, round(step * 0.92)), size[1]), fill, ink, step * 0.22)
        surface.blit(tile, (round((index + (LONGEST_WORD - len(word)) / 2) * step), 0))
    return surface


def code(link: str, size: Size) -> Surface:
    """A QR code with whole pixels to a module, which cameras read best."""
    import segno  # Only a cabinet with phones needs it.

    symbol, file = segno.make_qr(link, error="l"), BytesIO()
    symbol.save(file, kind="png", border=3, scale=max(1, min(size) // int(symbol.symbol_size(border=3)[0])))
    file.seek(0)
    image = pygame.image.load(file)
    surface = Surface(image.size, depth=32)
    surface.blit(image)
    return surface


def forget_fonts() -> None:
    _font.cache_clear()


_plate = lru_cache(maxsize=32)(shape)


def _leaning(upright: Surface, lean: float) -> Surface:
    framed = Surface((upright.width + 4, upright.height + 4), pygame.SRCALPHA)  # Or the turned edges are jagged.
    framed.blit(upright, (2, 2))
    return pygame.transform.rotozoom(framed, -lean, 1)


def _type_size(most: int) -> int:
    """Large sizes come in steps of a few percent, because each is a font to open and keep."""
    step = 1 << max(0, most.bit_length() - 5)
    return max(1, most // step * step)


@lru_cache(maxsize=64)
def _font(pixels: int) -> pygame.font.Font:
    font = pygame.font.Font(ASSETS / "fonts" / "Fredoka-SemiBold.ttf", pixels)
    font.align = pygame.FONT_CENTER
    return font


def _rasterised(svg: bytes, size: Size) -> Surface:
    surface = pygame.image.load_sized_svg(BytesIO(svg), size)
    if surface.size == size:
        return surface
    if max(size[0] - surface.width, size[1] - surface.height) > 3:
        return pygame.transform.smoothscale(surface, size)
    padded = Surface(size, pygame.SRCALPHA, surface)  # It is only rounding, and scaling would blur.
    padded.blit(surface, surface.get_rect(center=padded.get_rect().center), special_flags=pygame.BLEND_RGBA_MAX)
    return padded
