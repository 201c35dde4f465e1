"""Turns rounded shapes, the café's logo and QR codes into pixels. Any thread may call it."""

from functools import lru_cache
from io import BytesIO
from itertools import product
from math import ceil
from typing import NamedTuple

import pygame
from pygame import Surface

from cabinet.screen.draw import artwork, theme
from cabinet.screen.draw.boxes import Size
from cabinet.screen.draw.theme import Colour

_BANDED_PIXELS = 60_000
_QUICK_CORNERS, _QUICK_PIXELS = 110, 80_000
_LOGO_PLATES = (theme.CREAM, theme.INK, theme.FAINT)
_TOO_ALIKE = (60, 60, 60, 255)
"""A logo's pixel is lost on a plate if red, green and blue all differ from the plate's by less than this."""


class Layer(NamedTuple):
    """One of the rounded rectangles that a shape is painted with, from the outside in."""

    colour: Colour
    inset: float = 0
    lift: float = 0
    """A further inset at the foot, where the layer below shows as a lip."""


class _Span(NamedTuple):
    start: int
    length: int
    stretched_start: int
    stretched_length: int


def dot(colour: Colour) -> Surface:
    (surface := Surface((1, 1), pygame.SRCALPHA)).fill(colour)
    return surface


def is_quick(size: Size, radius: float) -> bool:
    """Whether a shape is small enough to be made within a frame."""
    return min(*size, 2 * radius) <= _QUICK_CORNERS and size[0] * size[1] <= _QUICK_PIXELS


def shape(size: Size, radius: float, layers: tuple[Layer, ...]) -> Surface:
    """Only the corners are drawn. The row and the column between them are stretched."""
    corner = _corner(size, radius, layers)
    small = drawn_shape((min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)), radius, layers)

    def spans(before: int, after: int) -> list[_Span]:
        if before == after:
            return [_Span(0, before, 0, after)]
        middle = _Span(corner, 1, corner, after - 2 * corner)
        return [_Span(0, corner, 0, corner), middle, _Span(corner + 1, corner, after - corner, corner)]

    surface = Surface(size, pygame.SRCALPHA)
    for across, down in product(spans(small.width, size[0]), spans(small.height, size[1])):
        part = small.subsurface((across.start, down.start, across.length, down.length))
        place = surface.subsurface(
            (across.stretched_start, down.stretched_start, across.stretched_length, down.stretched_length)
        )
        if part.size == (1, 1):
            place.fill(part.get_at((0, 0)))
        else:
            pygame.transform.scale(part, place.size, place)
    return surface


def shape_bands(size: Size, radius: float, layers: tuple[Layer, ...]) -> list[range]:
    """The rows of a large shape's top, of its middle, which is one row stretched, and of its foot."""
    (width, height), corner = size, _corner(size, radius, layers)
    if width * height < _BANDED_PIXELS or 3 * corner > height:
        return []
    return [range(corner), range(corner, height - corner), range(height - corner, height)]


def shape_band(band: int, width: int, radius: float, layers: tuple[Layer, ...]) -> Surface:
    """The top, the middle or the foot, which suits a shape of any height. The middle is opaque."""
    corner = _corner((width, width), radius, layers)
    whole = shape((width, 2 * corner + 1), radius, layers)
    rows = (range(corner), range(corner, corner + 1), range(corner + 1, whole.height))[band]
    return whole.subsurface((0, rows.start, width, len(rows)))


@lru_cache(maxsize=32)
def drawn_shape(size: Size, radius: float, layers: tuple[Layer, ...]) -> Surface:
    def rectangle(layer: Layer) -> str:
        width, height = max(1, size[0] - 2 * layer.inset), max(1, size[1] - 2 * layer.inset - layer.lift)
        corner = max(0, min(radius - layer.inset, width / 2, height / 2))
        place = f'x="{layer.inset}" y="{layer.inset}" width="{width}" height="{height}" rx="{corner}"'
        return f'<rect {place} fill="{artwork.css(layer.colour)}"/>'

    return artwork.render("".join(map(rectangle, layers)), size)


def photo(path: str, size: Size) -> Surface:
    """The owner's logo, on whichever plate hides least of it. One that cannot be read comes out blank."""
    try:
        loaded = pygame.image.load(path)
    except (OSError, pygame.error):
        return Surface((1, 1), pygame.SRCALPHA)
    logo, edge = Surface(loaded.size, pygame.SRCALPHA), min(size) // 12
    logo.blit(loaded)
    fit = logo.get_rect().fit(pygame.Rect((0, 0), size).inflate(-2 * edge, -2 * edge))
    plate = (Layer(theme.CREAM), Layer(_plate_for(logo), edge / 4))
    surface = shape((max(1, fit.w) + 2 * edge, max(1, fit.h) + 2 * edge), 1.5 * edge, plate)
    surface.blit(pygame.transform.smoothscale(logo, fit.size), (edge, edge))
    return surface


def code(link: str, size: Size) -> Surface:
    """A QR code with whole pixels to a module, which cameras read best."""
    import segno  # Most cabinets start with no QR code to show.

    symbol, file = segno.make_qr(link, error="l"), BytesIO()
    symbol.save(file, kind="png", border=3, scale=max(1, min(size) // int(symbol.symbol_size(border=3)[0])))
    file.seek(0)
    image = pygame.image.load(file)
    surface = Surface(image.size, depth=32)
    surface.blit(image)
    return surface


def _corner(size: Size, radius: float, layers: tuple[Layer, ...]) -> int:
    """How far from each edge the shape stops changing."""
    return ceil(max(max(min(radius, min(size) / 2), layer.inset) + layer.lift for layer in layers)) + 1


def _plate_for(logo: Surface) -> Colour:
    """Only the logo's outline touches the plate, so that is what must stand out from it."""
    solid = pygame.mask.from_surface(logo)
    inner = solid.copy()
    for offset in ((2, 0), (-2, 0), (0, 2), (0, -2)):
        inner = inner.overlap_mask(solid, offset)
    solid.erase(inner, (0, 0))

    def twentieths_lost(plate: Colour) -> int:
        alike = pygame.mask.from_threshold(logo, plate, _TOO_ALIKE)
        return 20 * solid.overlap_area(alike, (0, 0)) // max(1, solid.count())

    return min(_LOGO_PLATES, key=twentieths_lost)
