"""Turns the SVG files in assets/ into pixels. It is slow, so the canvas keeps the results. Any thread may call it.

A name is a path without its suffix, such as `pig/idle`. In `outer+inner`, the second picture is drawn inside the
element of the first whose id is `inset`, as a face is in a costume and a head is on a body.
"""

from copy import deepcopy
from functools import cache, lru_cache
from importlib.resources.abc import Traversable
from io import BytesIO
from math import ceil, cos, radians, sin
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pygame
from pygame import Surface

from cabinet.games.catalogue import games
from cabinet.screen.draw import theme
from cabinet.screen.draw.boxes import Size
from cabinet.screen.draw.theme import Colour
from cabinet.support.resources import ASSETS

_WITH_ALPHA, _OPAQUE = Surface((1, 1), pygame.SRCALPHA), Surface((1, 1), depth=32)


@cache
def aspect(name: str) -> float:
    width, height = _view_size(name)
    return width / height


def measure_all() -> None:
    """Reads the shape of every shared picture, so that no frame has to. A game's own are read when first drawn."""
    for path in ASSETS.rglob("*.svg"):
        aspect(path.relative_to(ASSETS).with_suffix("").as_posix())


@cache
def exists(name: str) -> bool:
    return _path(name).is_file()


def room_for(size: Size, lean: float) -> Size:
    """The size of a picture that leans by so many degrees, with its corners."""
    (width, height), along, across = size, abs(cos(radians(lean))), abs(sin(radians(lean)))
    return ceil(width * along + height * across), ceil(height * along + width * across)


def picture(name: str, size: Size, tint: Colour | None = None, lean: float = 0, mirrored: bool = False) -> Surface:
    """`tint` becomes the picture's `currentColor`. A picture that has none is multiplied by it.

    A `lean`, in degrees clockwise, makes the surface larger than `size`, so that the corners fit.
    """
    (width, height), (view_width, view_height) = size, _view_size(name)
    room = room_for(size, lean)
    scale = min(width / view_width, height / view_height)
    transform = (
        f"translate({room[0] / 2} {room[1] / 2}) rotate({lean}) scale({-scale if mirrored else scale} {scale}) "
        f"translate({-view_width / 2} {-view_height / 2})"
    )
    markup, own_colour = _markup(name), _file(name.partition("+")[0]).get("color")
    if own_colour:
        markup = markup.replace("currentColor", css(tint) if tint else own_colour)
    surface = render(f'<g transform="{transform}">{markup}</g>', room)
    if tint and not own_colour and tint != theme.WHITE:
        surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def strip(name: str, size: Size, tint: Colour | None, lean: float, mirrored: bool, rows: range) -> Surface:
    """What is not clear of those rows of a picture, as a subsurface, which knows its place.

    They are cut from the whole, since edges that are drawn apart do not quite meet.
    """
    whole = _picture_being_cut(name, size, tint, lean, mirrored)
    if rows.stop == whole.height:
        _picture_being_cut.cache_clear()
    inked = whole.subsurface((0, rows.start, whole.width, len(rows))).get_bounding_rect()
    return whole.subsurface((inked.left, rows.start + inked.top, inked.width or 1, inked.height or 1))


_picture_being_cut = lru_cache(maxsize=1)(picture)


def backdrop(name: str, size: Size, rows: range | None = None) -> Surface:
    """The picture, cropped to cover a screen of that size, or just those rows of it. It is opaque."""
    (width, height), (view_width, view_height) = size, _view_size(name)
    rows = rows or range(height)
    scale = max((width + 2) / view_width, (height + 2) / view_height)
    left, top = (width - view_width * scale) / 2, (height - view_height * scale) / 2 - rows.start
    markup = f'<g transform="translate({left} {top}) scale({scale})">{_markup(name)}</g>'
    return render(markup, (width, len(rows))).convert(_OPAQUE)


def render(markup: str, size: Size) -> Surface:
    """Draws SVG elements whose units are pixels."""
    svg = f'<svg width="{size[0]}" height="{size[1]}">{markup}</svg>'
    return in_screen_order(pygame.image.load_sized_svg(BytesIO(svg.encode()), size))


def in_screen_order(surface: Surface) -> Surface:
    """The same pixels with their bytes in the screen's order, which both painters take without converting."""
    return surface if surface.get_masks()[:3] == _WITH_ALPHA.get_masks()[:3] else surface.convert(_WITH_ALPHA)


def css(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def _path(name: str) -> Traversable:
    """`games/NAME` is that game's icon, and `games/NAME/mud` is art/mud.svg in its folder."""
    match name.split("/"):
        case ["games", game, *rest] if game in games():
            return games()[game].folder / "art" / f"{'/'.join(rest) or 'icon'}.svg"
    return ASSETS / f"{name}.svg"


@cache
def _file(name: str) -> Element:
    root = ElementTree.fromstring(_path(name).read_bytes())
    for element in root.iter():  # SDL does not know a tag that has a namespace.
        element.tag = element.tag.rpartition("}")[2]
    return root


def _view_size(name: str) -> tuple[float, float]:
    return _file_size(name.partition("+")[0])


@cache
def _file_size(name: str) -> tuple[float, float]:
    with _path(name).open("rb") as file:
        _, root = next(ElementTree.iterparse(file, ("start",)))
    _, _, width, height = root.attrib["viewBox"].split()
    return float(width), float(height)


@lru_cache(maxsize=256)
def _markup(name: str) -> str:
    return "".join(ElementTree.tostring(child, "unicode") for child in _composed(name))


def _composed(name: str) -> Element:
    outer, _, inner = name.partition("+")
    root = deepcopy(_file(outer))
    if inner:
        inset = _composed(inner)
        for group in inset.findall(".//*[@class='bust']/.."):  # A head on a body needs no disc or shoulders.
            group[:] = [child for child in group if child.get("class") != "bust"]
        root.findall(".//*[@id='inset']")[0].extend(inset)
    return root
