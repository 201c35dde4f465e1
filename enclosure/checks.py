"""Checks on the solid model. Each yields a sentence for every fault that it finds."""

from collections.abc import Iterator
from itertools import combinations
from math import cos, radians, sin, tau

import numpy as np
from manifold3d import CrossSection, Manifold

from enclosure.cutting import Sheet
from enclosure.model import Furniture
from enclosure.shapes import Point, Y, Z, around, block, centre, extent, holes_in, mirrored, rectangle, union

# These are from the 2010 ADA Standards, sections 306, 308 and 902.
KNEE_WIDTH, KNEE_DEPTH, KNEE_HEIGHT = 760, 430, 685
HIGHEST_TABLE = 865
CHILD_REACH = 915
"""The highest thing that a child of three or four can work."""

FURTHEST_PAD = 200
"""From the table's edge to the middle of a pad."""
GRAVITY = 9.81
SLAP_NEWTONS, SLAP_DEGREES = 200, 30
SITTER_KG, SHOVE_NEWTONS = 100, 200
LEAST_VENT_CM2 = 60
LEAST_GLASS_LAP = 15

Load = tuple[str, Point, Point]
"""A description, where it acts, and its force in newtons."""


def pad_faults(pad: Furniture, layout: list[Sheet]) -> list[str]:
    return [*overlaps(pad), *clearances(pad), *sheets(pad, layout), *tipping(pad, slaps(pad))]


def table_faults(table: Furniture, layout: list[Sheet]) -> list[str]:
    return [
        *overlaps(table),
        *clearances(table),
        *sheets(table, layout),
        *tipping(table, rough_use(table)),
        *reach(table),
        *knee_room(table),
        *spills(table),
        *air(table),
    ]


def overlaps(furniture: Furniture) -> Iterator[str]:
    solids = [(piece.name, piece.solid) for piece in furniture.pieces]
    for (name, solid), (other_name, other) in combinations(solids, 2):
        if _collide(solid, other):
            yield f"The {name} and the {other_name} overlap."


def clearances(furniture: Furniture) -> Iterator[str]:
    """Nuts, plugs and coins have their room, above the ground."""
    solids = [(piece.name, piece.solid) for piece in furniture.pieces]
    for space in furniture.spaces:
        if extent(space.solid, Z)[0] < 0:
            yield f"The ground is in the way of {space.name}."
        for name, solid in solids:
            if name != space.owner and _collide(space.solid, solid):
                yield f"The {name} is in the way of {space.name}."


def sheets(furniture: Furniture, layout: list[Sheet]) -> Iterator[str]:
    """Every panel is in one piece, on a sheet, with room for the cutter all round it."""
    stock = furniture.stock
    on_sheets = [placed.panel for sheet in layout for placed in sheet]
    for panel in furniture.panels:
        if len(panel.shape.decompose()) != 1:
            yield f"The {panel.name} does not come out in one piece."
        if panel not in on_sheets:
            yield f"The {panel.name} does not fit on a sheet of {stock.length:g} by {stock.width:g} mm."
    usable = rectangle((0, stock.length), (0, stock.width)).offset(-stock.gap / 2)
    for sheet in layout:
        grown = [(placed.panel.name, placed.shape.hull().offset(stock.gap / 2 - 0.1)) for placed in sheet]
        for name, shape in grown:
            if not (shape - usable).is_empty():
                yield f"The {name} runs off its sheet."
        for (name, shape), (other_name, other) in combinations(grown, 2):
            if not (shape ^ other).is_empty():
                yield f"The {name} and the {other_name} are too close on their sheet."


def reach(table: Furniture) -> Iterator[str]:
    """Every pad is at the same height and distance from the edge, and a child can slap it."""
    top = table.panel("top").solid
    heights = [extent(button.solid, Z)[1] for button in table.buttons]
    setbacks = [extent(top, Y)[1] - abs(centre(button.solid)[Y]) for button in table.buttons]
    for what, lengths, most in (("high", heights, CHILD_REACH), ("from the edge", setbacks, FURTHEST_PAD)):
        if max(lengths) - min(lengths) > 0.5:
            yield f"The pads are unequal: from {min(lengths):.0f} to {max(lengths):.0f} mm {what}."
        if max(lengths) > most:
            yield f"A pad is {max(lengths):.0f} mm {what}, and a child can reach {most} mm."
    if (height := extent(top, Z)[1]) > HIGHEST_TABLE:
        yield f"The top is {height:.0f} mm high, and a wheelchair user needs {HIGHEST_TABLE} mm or less."


def knee_room(table: Furniture) -> Iterator[str]:
    """A wheelchair can pull in at every pad, with the pad no more than 200 mm to one side."""
    whole, edge = table.solid, extent(table.panel("top").solid, Y)[1]
    for button in table.buttons:
        x, y, _ = centre(button.solid)
        ys = mirrored(1 if y > 0 else -1, edge - KNEE_DEPTH, edge)
        places = (block(around(x + aside, KNEE_WIDTH), ys, (0, KNEE_HEIGHT)) for aside in (0, -200, 200, -175, 175))
        if all(_collide(place, whole) for place in places):
            yield f"A wheelchair has no knee room at {button.name}."


def slaps(pad: Furniture) -> Iterator[Load]:
    dome = pad.buttons[0].solid
    crown = (*centre(dome)[:2], extent(dome, Z)[1])
    down, sideways = (SLAP_NEWTONS * part(radians(SLAP_DEGREES)) for part in (cos, sin))
    for x, y in _directions():
        yield f"a slap at {SLAP_DEGREES}° from upright", crown, (x * sideways, y * sideways, -down)
    for corner in _rim(pad):
        yield "a slap on its corner", corner, (0, 0, -SLAP_NEWTONS)


def rough_use(table: Furniture) -> Iterator[Load]:
    rim = _rim(table)
    for point in rim:
        yield f"{SITTER_KG} kg on its edge", point, (0, 0, -SITTER_KG * GRAVITY)
    for x, y in _directions():
        yield f"a shove of {SHOVE_NEWTONS} N", (0, 0, rim[0][Z]), (x * SHOVE_NEWTONS, y * SHOVE_NEWTONS, 0)


def tipping(furniture: Furniture, loads: Iterator[Load]) -> Iterator[str]:
    """It stands as long as the load and its own weight together press on the ground within its feet."""
    feet = furniture.solid.slice(0.01).hull()
    weights = np.array([piece.kg * GRAVITY for piece in furniture.pieces])
    moment = weights @ np.array([centre(piece.solid)[:2] for piece in furniture.pieces])
    tipped_by = set()
    for name, point, force in loads:
        turning = -force[Z] * np.array(point[:2]) + point[Z] * np.array(force[:2])
        pressed_at = (moment + turning) / (weights.sum() - force[Z])
        if not feet.winding_number([pressed_at])[0]:
            tipped_by.add(name)
    yield from (f"It tips under {name}." for name in sorted(tipped_by))


def spills(table: Furniture) -> Iterator[str]:
    """Every hole in the top is under the glass, or over a bay that has a drain and is clear of the electrics."""
    top, floor = table.panel("top"), table.panel("floor")
    sealed = table.part("glass").solid.project().offset(-LEAST_GLASS_LAP)
    puddle_level = floor.start + floor.thickness + 20
    walls = union(panel.solid.slice(puddle_level) for panel in table.panels)
    bays = (top.shape.hull() - walls.offset(0.5)).decompose()  # Glue and sealant close a joint's play.
    drains = union(holes_in(floor.shape)) - walls.offset(table.stock.cutter + 1)
    for hole in holes_in(top.shape):
        if (hole - sealed).is_empty():
            continue
        wet = union(bay for bay in bays if not (bay ^ hole).is_empty())
        for part in table.parts:
            if part.keep_dry and not (wet ^ part.solid.project()).is_empty():
                yield f"A drink spilled at {_place(hole)} can reach the {part.name}."
        if (wet ^ drains).is_empty():
            yield f"A drink spilled at {_place(hole)} has no drain."


def air(table: Furniture) -> Iterator[str]:
    whole = table.solid
    for vent in table.vents:
        level = vent.panel.start + vent.panel.thickness / 2
        if (cm2 := (vent.region - whole.slice(level)).area() / 100) < LEAST_VENT_CM2:
            yield f"There is {cm2:.0f} cm² for air in {vent.name}, and it needs {LEAST_VENT_CM2}."


def _collide(one: Manifold, other: Manifold) -> bool:
    """Pieces that only touch share less than a cubic millimetre."""
    return bool((one ^ other).volume() > 1)


def _directions() -> list[tuple[float, float]]:
    return [(cos(step * tau / 8), sin(step * tau / 8)) for step in range(8)]


def _rim(furniture: Furniture) -> list[Point]:
    top = furniture.panel("top")
    return [(x, y, top.start + top.thickness) for x, y in top.shape.hull().to_polygons()[0]]


def _place(shape: CrossSection) -> str:
    left, bottom, right, top = shape.bounds()
    return f"({(left + right) / 2:.0f}, {(bottom + top) / 2:.0f})"
