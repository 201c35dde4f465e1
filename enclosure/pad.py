"""The slap pad that stands alone: a finger-jointed box on a base that is too wide to tip."""

from dataclasses import dataclass, field
from itertools import product

from enclosure.bought import ADAPTER, LABEL, PLUG, Button, mount_button
from enclosure.model import Furniture, Part, Space, Stock
from enclosure.shapes import X, Y, Z, around, block, circle, extruded, rectangle, union

LASER_SHEET = Stock(length=600, width=400, thickness=6, cutter=0, play=0)
FOOT, FOOT_HEIGHT = 20, 4
CABLE_X = 64
FINGER = 22


@dataclass(frozen=True, kw_only=True)
class PadSize:
    stock: Stock = LASER_SHEET
    button: Button = field(default_factory=Button)
    base: float = 236


def build_pad(size: PadSize) -> Furniture:
    pad, thickness = Furniture(stock=size.stock), size.stock.thickness
    xs, ys = around(0, LABEL[0] + 10), around(0, LABEL[1] + 10)
    surface, floor = FOOT_HEIGHT + size.button.room, FOOT_HEIGHT + thickness

    # The hole in the base admits a hand to the nut and the spades, and lets a spilled drink straight out.
    outline = rectangle(around(0, size.base), around(0, size.base), 24)
    tie_holes = union(circle(x, 20, 4) for x in around(CABLE_X, ADAPTER[0] + 5))
    base = pad.add_panel("base", Z, FOOT_HEIGHT, outline - rectangle((-70, 36), (-45, 45), 30) - tie_holes)
    top = pad.add_panel("top", Z, surface - thickness, rectangle(xs, ys))
    mount_button(pad, top, size.button, 1, 0, 0)

    long_wall, short_wall = (
        rectangle(us, (floor, surface)) + rectangle((us[0] + thickness, us[1] - thickness), (FOOT_HEIGHT, floor))
        for us in (xs, ys)
    )
    cable_slot = rectangle(around(CABLE_X, 20), (floor + 3, floor + 20), 4)
    long_walls = [
        pad.add_panel("front", Y, ys[0], long_wall),
        pad.add_panel("back", Y, ys[1] - thickness, long_wall - cable_slot),
    ]
    short_walls = [pad.add_panel("side", X, x, short_wall) for x in (xs[0], xs[1] - thickness)]
    for long, short in product(long_walls, short_walls):
        pad.join(long, short, FINGER)
    for wall in (*long_walls, *short_walls):
        pad.join(top, wall, FINGER)
        pad.join(base, wall, 2 * FINGER)
    pad.relieve_corners()

    behind = ys[1] - thickness
    adapter = block(around(CABLE_X, ADAPTER[0]), (behind - ADAPTER[1], behind), (floor, floor + ADAPTER[2]))
    pad.parts.append(Part("adapter", adapter))
    plug = block(around(CABLE_X, 14), (behind, behind + PLUG), (floor + 5, floor + 18))
    pad.spaces.append(Space("the cable's plug", plug, "adapter"))
    for x, y in product(around(0, size.base - FOOT - 14), repeat=2):
        pad.parts.append(Part("foot", extruded(circle(x, y, FOOT), Z, (0, FOOT_HEIGHT))))
    return pad
