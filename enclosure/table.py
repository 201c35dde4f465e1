"""The café table: a shallow tray on two pedestals, with the pads along its long sides, as the screen seats them.

Two bulkheads divide the tray. The screen lies in the dry well between them, and each button hangs in a drained bay
outside them. The pedestal on the screen's right holds the Pi, the coin acceptor and the cash box.
"""

from dataclasses import dataclass, field
from itertools import product
from math import ceil

from manifold3d import CrossSection

from cabinet.arcade.seats.places import rows_of
from enclosure.bought import ADAPTER, BOARD, LABEL, PLUG, Button, Screen, mount_button
from enclosure.model import Furniture, Panel, Part, Space, Stock, Vent
from enclosure.shapes import X, Y, Z, around, block, circle, extruded, mirrored, rectangle, union

FULL_SHEET = Stock(length=2440, width=1220, thickness=12, cutter=6, play=0.3)
SIDES = (-1, 1)
OVERHANG = 30
"""The top stands out by this much, so that drips fall clear of the aprons."""
GLASS, GLASS_LAP = 6, 25
SCREEN_GAP = 3
CRADLE_ROOM = 25
"""The least height under the screen's cradle, for air and bolt heads."""
SPINE = 160
PEDESTAL_DEPTH, PEDESTAL_WIDTH, PEDESTAL_BOTTOM = 170, 560, 200
"""The inside of a pedestal, and its height above the ground."""
DOOR = ((-220, 220), (250, 590))
COIN_Y, COIN_Z = -60, 500
PI_Y, PI_Z = 130, 450
FAN_Y = 160
SLOT = 8
"""The width of an air slot."""


@dataclass(frozen=True, kw_only=True)
class TableSize:
    pads: int
    screen: Screen
    stock: Stock = FULL_SHEET
    button: Button = field(default_factory=Button)
    pitch: float = 420
    """The least distance from one pad to the next."""
    setback: float = 115
    """From the table's edge to the middle of a pad."""
    underside: float = 690
    least_depth: float = 900

    @property
    def span(self) -> float:
        """The clear length between the pedestals."""
        return max(self.pitch * ceil(self.pads / 2), self.screen.width + 120)

    @property
    def end(self) -> float:
        """The X of a pedestal's outer face."""
        return self.span / 2 + PEDESTAL_DEPTH + 2 * self.stock.thickness

    @property
    def edge(self) -> float:
        """The Y of the top's far edge."""
        glass = self.screen.height / 2 + SCREEN_GAP + GLASS_LAP
        return max(self.least_depth / 2, 10 * ceil((glass + 5 + LABEL[1] / 2 + self.setback) / 10))

    @property
    def apron(self) -> float:
        """The Y of an apron's inner face."""
        return self.edge - OVERHANG - self.stock.thickness

    @property
    def well(self) -> float:
        """The Y of a bulkhead's inner face."""
        return self.screen.height / 2 + SCREEN_GAP + 10

    @property
    def floor(self) -> float:
        """The Z of the tray's floor."""
        return self.underside + self.stock.thickness

    @property
    def surface(self) -> float:
        for_screen = SCREEN_GAP + self.screen.depth + self.stock.thickness + CRADLE_ROOM
        return self.floor + max(self.button.room, for_screen)

    @property
    def ceiling(self) -> float:
        """The Z of the top's lower face."""
        return self.surface - self.stock.thickness


def build_table(size: TableSize) -> Furniture:
    table = Furniture(stock=size.stock)
    top = rectangle(around(0, 2 * (size.end + OVERHANG)), (-size.edge, size.edge), 80)
    table.add_panel("top", Z, size.ceiling, top)
    floor = table.add_panel("floor", Z, size.underside, rectangle((-size.end, size.end), (-size.apron, size.apron)))

    # The spine stops the pedestals from folding, and is far enough in to miss everyone's knees.
    thickness, half = size.stock.thickness, size.span / 2
    spine_shape = rectangle((-half - thickness, half + thickness), (size.underside - SPINE, size.underside))
    tongue = rectangle((-half, half), (size.underside, size.floor))
    table.join(floor, table.add_panel("spine", Y, -thickness / 2, spine_shape + tongue), 160)

    ends = [_add_pedestal(table, size, side) for side in SIDES]
    far, near = rows_of(range(1, size.pads + 1))
    _add_bays(table, size, 1, far, ends)
    _add_bays(table, size, -1, near, ends)
    _add_screen(table, size)
    _add_door(table, size)
    _add_electronics(table, size)
    table.relieve_corners()
    return table


def _silhouette(size: TableSize, height: float) -> CrossSection:
    """A pedestal seen from the end: wide shoulders, a waist and two feet."""
    wide, waist = size.edge - OVERHANG, PEDESTAL_WIDTH / 2 + size.stock.thickness + 20
    hollows = [rectangle(mirrored(side, waist, wide + 300), (70, size.underside - 20), 100) for side in SIDES]
    arch = rectangle((50 - waist, waist - 50), (-200, 140), 130)
    return rectangle((-wide, wide), (0, height)) - union(hollows) - arch


def _add_pedestal(table: Furniture, size: TableSize, side: int) -> Panel:
    """Returns its outer face, which is also the end of the tray."""
    thickness, half, floor = size.stock.thickness, size.span / 2, table.panel("floor")
    which = "right" if side > 0 else "left"
    tongue = rectangle(around(0, 2 * size.well - 20), (size.underside, size.floor))
    inner_shape = _silhouette(size, size.underside) + tongue
    inner = table.add_panel(f"{which} leg", X, mirrored(side, half, half + thickness)[0], inner_shape)
    outer_start = mirrored(side, size.end - thickness, size.end)[0]
    outer = table.add_panel(f"{which} end", X, outer_start, _silhouette(size, size.ceiling))
    table.join(floor, inner)
    table.join(inner, table.panel("spine"), 36)
    table.join(outer, floor)

    xs, ys = mirrored(side, half, size.end), around(0, PEDESTAL_WIDTH)
    walls = [
        table.add_panel("wall", Y, y, rectangle(xs, (PEDESTAL_BOTTOM, size.underside)))
        for y in (ys[0] - thickness, ys[1])
    ]
    shelf = table.add_panel(f"{which} shelf", Z, PEDESTAL_BOTTOM, rectangle(xs, ys))
    for face, panel in product((inner, outer), (*walls, shelf)):
        table.join(face, panel)
    return outer


def _add_bays(table: Furniture, size: TableSize, side: int, seats: tuple[int, ...], ends: list[Panel]) -> None:
    """One side's pads, each in a bay that drains to the ground, behind an apron that unscrews."""
    thickness, floor = size.stock.thickness, table.panel("floor")
    which = "far" if side > 0 else "near"
    zs, inside = (size.floor, size.ceiling), size.end - thickness
    width = size.span / len(seats)
    places = [(index + 0.5) * width - size.span / 2 for index in range(len(seats))]

    # The cables cross at the top of the bulkhead, above anything that is spilled.
    notches = union(rectangle(around(x + 90, 24), (size.ceiling - 20, size.ceiling + 20), 6) for x in places)
    tongue = rectangle(around(0, 2 * inside - 40), (size.underside, size.floor))
    start = mirrored(side, size.well, size.well + thickness)[0]
    bulkhead = table.add_panel(
        f"bulkhead ({which})", Y, start, rectangle((-size.end, size.end), zs) + tongue - notches
    )
    table.join(floor, bulkhead, 160)
    for end in ends:
        table.join(end, bulkhead)

    ys = mirrored(side, size.well + thickness, size.apron)
    rib_xs = [index * width - size.span / 2 for index in range(len(seats) + 1)]
    for x in rib_xs:
        rib_shape = rectangle(ys, (size.underside, size.ceiling))
        table.join(floor, table.add_panel("rib", X, x - thickness / 2, rib_shape))

    screws = [(x, sum(zs) / 2) for x in rib_xs]
    screws += [(x, size.underside + thickness / 2) for x in (*places, 50 - inside, inside - 50)]
    apron = rectangle((-inside, inside), (size.underside, size.ceiling)) - union(circle(*at, 4) for at in screws)
    table.add_panel(f"apron ({which})", Y, mirrored(side, size.apron, size.apron + thickness)[0], apron)

    y = side * (size.edge - size.setback)
    for seat, x in zip(seats, places, strict=True):
        mount_button(table, table.panel("top"), size.button, seat, x, y)
        on_bulkhead = mirrored(side, size.well + thickness, size.well + thickness + ADAPTER[2])
        high_up = (size.ceiling - 5 - ADAPTER[0], size.ceiling - 5)
        table.parts.append(Part("adapter", block(around(x - 30, ADAPTER[1]), on_bulkhead, high_up)))
        cable = block((x, x + PLUG), on_bulkhead, high_up)
        table.spaces.append(Space(f"the cable of button {seat}", cable, "adapter"))
        floor.shape -= union(circle(drain, y, 10) for drain in around(x, width - 70))


def _add_screen(table: Furniture, size: TableSize) -> None:
    """The screen drops through the top onto two bearers. The glass lies over the gap, sealed to the top."""
    thickness, screen, floor = size.stock.thickness, size.screen, table.panel("floor")
    xs, ys = around(0, screen.width), around(0, screen.height)
    back = size.surface - SCREEN_GAP - screen.depth
    table.parts.append(Part("screen", block(xs, ys, (back, back + screen.depth)), screen.kg, keep_dry=True))
    table.spaces.append(Space("the screen's plugs", block((210, xs[1]), ys, (back - 30, back)), "screen"))

    window = rectangle(around(0, screen.width + 2 * SCREEN_GAP), around(0, screen.height + 2 * SCREEN_GAP), 4)
    table.panel("top").shape -= window
    glass = extruded(window.offset(GLASS_LAP), Z, (size.surface, size.surface + GLASS))
    table.parts.append(Part("glass", glass, glass.volume() * 2.5e-6))

    vesa = union(circle(x, y, 7) for pitch in (100, 200) for x, y in product(around(0, pitch), repeat=2))
    table.add_panel("cradle", Z, back - thickness, rectangle((-130, 130), (-150, 150), 20) - vesa)
    for side in SIDES:
        bearer = rectangle((-200, 200), (size.underside, back - thickness))
        table.join(floor, table.add_panel("bearer", Y, side * 125 - thickness / 2, bearer))

    # Air comes in at the end furthest from the fan, so that it passes the whole of the screen's back.
    rows = [mirrored(side, 25, 105) for side in SIDES]
    floor.shape -= union(
        rectangle(around(xs[0] + 20 + 22 * index, SLOT), row, SLOT / 2) for index in range(12) for row in rows
    )
    table.vents.append(Vent("the inlet under the screen", floor, rectangle(xs, ys)))


def _add_door(table: Furniture, size: TableSize) -> None:
    """The locked door carries the coin acceptor, which drops its coins into the cash box."""
    thickness = size.stock.thickness
    inside, shelf = size.end - thickness, PEDESTAL_BOTTOM + thickness
    opening = rectangle(*DOOR, 12)
    table.panel("right end").shape -= opening
    lock_y, lock_z = DOOR[0][1] - 28, sum(DOOR[1]) / 2
    body = rectangle(around(COIN_Y, 42), around(COIN_Z, 102), 4)
    table.add_panel("door", X, inside, opening.offset(-2) - body.offset(0.5) - circle(lock_y, lock_z, 19.5))
    table.add_panel("door stop", X, inside - thickness, rectangle((-180, 180), around(DOOR[1][1] + 8, 44)))

    face = extruded(rectangle(around(COIN_Y, 64), around(COIN_Z, 124), 6), X, (size.end, size.end + 5))
    slot = block((size.end + 2, size.end + 6), around(COIN_Y - 10, 5), around(COIN_Z + 28, 34))
    cup = block((size.end + 2, size.end + 6), around(COIN_Y, 26), around(COIN_Z - 32, 34))
    acceptor = face - slot - cup + extruded(body, X, (size.end - 125, size.end))
    lock = extruded(circle(lock_y, lock_z, 19), X, (size.end - 30, size.end))
    lock += extruded(circle(lock_y, lock_z, 24), X, (size.end, size.end + 4))
    hinge = extruded(circle(size.end + 3, DOOR[0][0] + 1, 6), Z, (DOOR[1][0] + 20, DOOR[1][1] - 20))
    xs, ys = (inside - 155, inside - 5), around(COIN_Y, 200)
    box = block(xs, ys, (shelf, shelf + 90)) - block(
        (xs[0] + 2, xs[1] - 2), (ys[0] + 2, ys[1] - 2), (shelf + 2, shelf + 91)
    )
    table.parts += [
        Part("acceptor", acceptor, 0.3, keep_dry=True),
        Part("lock", lock),
        Part("hinge", hinge),
        Part("cash box", box, 0.3),
    ]
    drop = block((size.end - 125, inside - 10), around(COIN_Y, 60), (shelf + 5, COIN_Z))
    plug = block((size.end - 160, size.end - 125), around(COIN_Y, 60), around(COIN_Z, 100))
    table.spaces += [Space("the coins' fall", drop, "acceptor"), Space("the acceptor's plug", plug, "acceptor")]


def _add_electronics(table: Furniture, size: TableSize) -> None:
    """The fan draws air from the screen's well, down past the Pi, and out through the pedestal's shelf."""
    wall = size.span / 2 + size.stock.thickness
    middle, low = wall + PEDESTAL_DEPTH / 2, PEDESTAL_BOTTOM + size.stock.thickness
    floor, shelf = table.panel("floor"), table.panel("right shelf")

    board = block((wall, wall + BOARD[2]), around(PI_Y, BOARD[0]), around(PI_Z, BOARD[1]))
    table.parts.append(Part("Pi", board, 0.2, keep_dry=True))
    ys, zs = around(PI_Y, BOARD[0] + 2 * PLUG), around(PI_Z, BOARD[1] + 2 * PLUG)
    plugs = block((wall, wall + BOARD[2] + PLUG), ys, zs)
    table.spaces.append(Space("the Pi's plugs", plugs, "Pi"))

    duct = rectangle(around(middle, 110), around(0, 2 * size.well - 80), 30)
    floor.shape -= duct
    frame = rectangle(around(middle, 120), around(FAN_Y, 120), 6)
    fan = frame - (circle(middle, FAN_Y, 114) - circle(middle, FAN_Y, 44) - rectangle(around(middle, 8), (0, 300)))
    table.parts.append(Part("fan", extruded(fan, Z, (low, low + 25)), 0.1, keep_dry=True))
    shelf.shape -= union(
        rectangle(around(middle, 116), around(FAN_Y + 14.5 * index, SLOT), SLOT / 2) for index in range(-4, 5)
    )
    shelf.shape -= circle(middle, -230, 36)  # The low-voltage leads come in here.
    table.vents += [
        Vent("the duct to the pedestal", floor, duct),
        Vent("the fan's outlet", shelf, rectangle(around(middle, 126), around(FAN_Y, 126))),
    ]
