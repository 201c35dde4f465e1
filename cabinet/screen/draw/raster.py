"""Turns art, shapes and text into pixels. It is slow, so the canvas keeps what it makes. Any thread may call it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from importlib.resources.abc import Traversable
from io import BytesIO
from itertools import product
from math import ceil, cos, sin, tau
from threading import Lock

import pygame
from pygame import Surface

from cabinet import words
from cabinet.games.catalogue import games
from cabinet.screen.draw import theme
from cabinet.screen.draw.boxes import Box, letter_tiles
from cabinet.screen.draw.theme import Colour
from cabinet.support.resources import ASSETS

Size = tuple[int, int]

LONGEST_WORD = 7

_LINE_HEIGHT = 1.21
_MEASURED_AT = 200
"""Words are measured in one size of type, so that no font is opened only to find it too wide."""
_SMALLEST_NAMED_CARD = 90
_QUICK_CORNERS, _QUICK_PIXELS, _QUICK_OUTLINED_PIXELS = 110, 80_000, 16_000
_BANDED_PIXELS, _BAND = 200_000, 64
_WITH_ALPHA = Surface((1, 1), pygame.SRCALPHA)
_OPAQUE = Surface((1, 1), depth=32)
_TYPESETTING = Lock()
"""FreeType serves one thread at a time."""
_FONTS: dict[int, pygame.font.Font] = {}
_QUICKLY = ContextVar("quickly", default=False)


class NotQuick(Exception):
    """The lettering needs a new size of type, whose first words take ten times as long as any others."""


@contextmanager
def quickly() -> Iterator[None]:
    """Meanwhile, on this thread, lettering may raise `NotQuick`."""
    token = _QUICKLY.set(True)
    try:
        yield
    finally:
        _QUICKLY.reset(token)


def _art_file(name: str) -> Traversable:
    """`games/oink` is that game's icon, and `games/oink/mud` is art/mud.svg in its folder."""
    match name.split("/"):
        case ["games", game, *rest] if game in games():
            return games()[game].folder / "art" / f"{'/'.join(rest) or 'icon'}.svg"
    return ASSETS / f"{name}.svg"


@cache
def _source(name: str) -> bytes:
    """`outer+inner` is one picture with another drawn at the place that it marks, as a face is in a costume."""
    outer, _, inner = name.partition("+")
    svg = _art_file(outer).read_bytes()
    return svg.replace(b"<!-- inset -->", re.sub(rb"</?svg[^>]*>", b"", _source(inner))) if inner else svg


@cache
def aspect(name: str) -> float:
    width, height = re.findall(rb'viewBox="0 0 (\d+) (\d+)"', _source(name.partition("+")[0]))[0]
    return int(width) / int(height)


def picture(name: str, size: Size, tint: Colour = theme.WHITE) -> Surface:
    surface = _rasterised(_source(name), size)
    if tint != theme.WHITE:
        surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def backdrop(name: str, size: Size) -> Surface:
    """Cropped to cover the screen, and opaque, which is quicker to draw."""
    return _covering(name, size).convert(_OPAQUE)


def _covering(name: str, size: Size) -> Surface:
    """As SDL draws it, since each copy of a whole screen is felt at start-up."""
    height = ceil(max(size[1], size[0] / aspect(name)))
    whole = pygame.image.load_sized_svg(BytesIO(_source(name)), (ceil(height * aspect(name)), height))
    if whole.width < size[0] or whole.height < size[1]:  # It rounds down.
        whole = pygame.transform.scale(whole, (max(whole.width, size[0]), max(whole.height, size[1])))
    return whole.subsurface(
        pygame.Rect((0, 0), size).move_to(center=whole.get_rect().center).clamp(whole.get_rect())
    )


def backdrop_strip(name: str, size: Size, strip: int, strips: int) -> Surface:
    top, foot = (size[1] * edge // strips for edge in (strip, strip + 1))
    pixels = _latest_backdrop(name, size).subsurface((0, top, size[0], foot - top)).convert(_OPAQUE)
    if strip == strips - 1:
        _latest_backdrop.cache_clear()
    return pixels


def card(kind: int | None, size: Size, lean: float = 0, name: str = "") -> Surface:
    """None is the back of a card. With no name, it has its English one."""
    face = picture("cards/back" if kind is None else f"cards/{kind:02}", size)
    width, height = size
    if kind is not None and height >= _SMALLEST_NAMED_CARD:
        line = text(name or words.CARD_NAMES[kind], (round(width * 0.84), round(height * 0.12)), theme.WHITE)
        face.blit(line, line.get_rect(center=(width / 2, height * 0.912)))
    return _leaning(face, lean) if lean else face


def leaning_picture(name: str, size: Size, tint: Colour, lean: float) -> Surface:
    return _leaning(picture(name, size, tint), lean)


def dot(colour: Colour) -> Surface:
    (surface := Surface((1, 1), pygame.SRCALPHA)).fill(colour)
    return surface


def is_quick(size: Size, radius: float = 0, *, outlined: bool = False) -> bool:
    """Whether a shape or some lettering is small enough to be made within a frame."""
    most = _QUICK_OUTLINED_PIXELS if outlined else _QUICK_PIXELS
    return min(*size, 2 * radius) <= _QUICK_CORNERS and size[0] * size[1] <= most


def shape(size: Size, fill: Colour, radius: float, rim: Colour | None = None, rim_width: float = 0) -> Surface:
    """Only the corners are drawn. The row and the column between them are stretched."""
    corner = ceil(max(min(radius, min(size) / 2), rim_width if rim else 0)) + 1
    small = _drawn_shape((min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)), fill, radius, rim, rim_width)

    def parts(axis: int) -> list[tuple[int, int, int, int]]:
        """The start and length of each, before stretching and after."""
        before, after = small.size[axis], size[axis]
        if before == after:
            return [(0, before, 0, after)]
        return [
            (0, corner, 0, corner),
            (corner, 1, corner, after - 2 * corner),
            (corner + 1, corner, after - corner, corner),
        ]

    surface = Surface(size, pygame.SRCALPHA)
    for (x, width, to_x, to_width), (y, height, to_y, to_height) in product(parts(0), parts(1)):
        place = surface.subsurface((to_x, to_y, to_width, to_height))
        if width == height == 1:
            place.fill(small.get_at((x, y)))
        else:
            pygame.transform.scale(small.subsurface((x, y, width, height)), place.size, place)
    return surface


def shape_bands(size: Size, radius: float, rim_width: float) -> list[tuple[int, int]]:
    """A large shape is a top, a middle again and again, and a foot: the number of each band, and how far down."""
    width, height = size
    if width * height < _BANDED_PIXELS or height < 3 * _BAND or max(radius, rim_width) >= _BAND:
        return []
    middles = [(1, min(down, height - 2 * _BAND)) for down in range(_BAND, height - _BAND, _BAND)]
    return [(0, 0), *middles, (2, height - _BAND)]


def shape_band(band: int, width: int, fill: Colour, radius: float, rim: Colour | None, rim_width: float) -> Surface:
    return (
        shape((width, 3 * _BAND), fill, radius, rim, rim_width).subsurface((0, band * _BAND, width, _BAND)).copy()
    )


@lru_cache(maxsize=128)
def _drawn_shape(size: Size, fill: Colour, radius: float, rim: Colour | None, rim_width: float) -> Surface:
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
    with _TYPESETTING:
        ems = max(1, *(_font(_MEASURED_AT).size(line)[0] for line in parts)) / _MEASURED_AT
        pixels = _type_size(int(min(size[1] / _LINE_HEIGHT / len(parts), size[0] / ems)))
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
    surface = shape(size, fill, radius)
    face = text(lines, (max(1, round(size[0] * 0.86)), max(1, round(size[1] * 0.94))), ink)
    surface.blit(face, face.get_rect(center=surface.get_rect().center))
    return surface


def letters(word: str, size: Size, taken: int) -> Surface:
    """A seat's word. The letters that it has taken are on tiles, and as large as a capital can be there."""
    surface, whole = Surface(size, pygame.SRCALPHA), Box(size[0] / 2, size[1] / 2, *size)
    for index, (letter, tile) in enumerate(zip(word, letter_tiles(whole, len(word), taken), strict=True)):
        place = pygame.Rect(0, 0, max(1, tile.width), max(1, tile.height)).move_to(center=(tile.x, tile.y))
        if index < taken:
            surface.blit(shape(place.size, theme.RED, min(place.size) * 0.2), place)
        type_size = _type_size(int(min(place.height * 1.1, place.width * 1.28)))
        with _TYPESETTING:
            face = _font(type_size).render(letter, True, theme.WHITE if index < taken else theme.FAINT)
        surface.blit(face, face.get_rect(center=place.center))
    return surface


def photo(path: str, size: Size) -> Surface:
    """A picture of the owner's, on cream so that a dark one shows. One that cannot be read comes out blank."""
    try:
        loaded = pygame.image.load(path)
    except (OSError, pygame.error):
        return Surface((1, 1), pygame.SRCALPHA)
    image, edge = Surface(loaded.size, pygame.SRCALPHA), min(size) // 12
    image.blit(loaded)
    fit = image.get_rect().fit(pygame.Rect((0, 0), size).inflate(-2 * edge, -2 * edge))
    surface = shape((max(1, fit.w) + 2 * edge, max(1, fit.h) + 2 * edge), theme.CREAM, 1.5 * edge)
    surface.blit(pygame.transform.smoothscale(image, fit.size), (edge, edge))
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
    with _TYPESETTING:
        _FONTS.clear()


def is_round(surface: Surface) -> bool:
    if surface.width != surface.height:
        return False
    corners = surface.copy()
    pygame.draw.circle(corners, (0, 0, 0, 0), corners.get_rect().center, surface.width / 2 + 1)
    return not corners.get_bounding_rect()


def for_painting(surface: Surface) -> Surface:
    """In the screen's order of bytes, which both painters take without converting."""
    return surface if surface.get_masks()[:3] == _WITH_ALPHA.get_masks()[:3] else surface.convert(_WITH_ALPHA)


_latest_backdrop = lru_cache(maxsize=1)(_covering)


def _leaning(upright: Surface, lean: float) -> Surface:
    framed = Surface((upright.width + 4, upright.height + 4), pygame.SRCALPHA)  # Or the turned edges are jagged.
    framed.blit(upright, (2, 2))
    return pygame.transform.rotozoom(framed, -lean, 1)


def _type_size(most: int) -> int:
    """Large sizes come in steps of a few percent, because each is a font to open and keep."""
    step = 1 << max(0, most.bit_length() - 5)
    return max(1, most // step * step)


def _font(pixels: int) -> pygame.font.Font:
    if (font := _FONTS.get(pixels)) is None:
        if _QUICKLY.get():
            raise NotQuick
        font = _FONTS[pixels] = pygame.font.Font(ASSETS / "fonts" / "Fredoka-SemiBold.ttf", pixels)
        font.align = pygame.FONT_CENTER
    return font


def _rasterised(svg: bytes, size: Size) -> Surface:
    surface = for_painting(pygame.image.load_sized_svg(BytesIO(svg), size))
    if surface.size == size:
        return surface
    if max(size[0] - surface.width, size[1] - surface.height) > 3:
        return pygame.transform.smoothscale(surface, size)
    padded = Surface(size, pygame.SRCALPHA, surface)  # It is only rounding, and scaling would blur.
    padded.blit(surface, surface.get_rect(center=padded.get_rect().center), special_flags=pygame.BLEND_RGBA_MAX)
    return padded
