"""The pictures of the finished furniture, and of each step in building it."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from PIL import Image

from cabinet.screen.draw import theme
from cabinet.sim import SimulatedCabinet
from cabinet.support.seat_styles import SEAT_STYLES
from enclosure import printing
from enclosure.bought import LABEL, MARQUEE
from enclosure.model import Furniture, Panel, Part
from enclosure.render import Colour, Decal, Item, render
from enclosure.shapes import Point, X, Z, centre, extent

PLYWOOD, PLYWOOD_EDGE = (236, 208, 160), (214, 174, 118)
NEW = (255, 170, 196)
"""The colour of the panels that a step adds."""
PAPER = (255, 250, 240)
PAINT = (104, 66, 178)
STEEL, BLACK = (196, 202, 210), (44, 40, 54)
PART_COLOURS = {"Pi": (40, 150, 90), "adapter": (70, 170, 110), "cash box": theme.GOLD}
PART_COLOURS |= dict.fromkeys(("acceptor", "lock", "hinge"), STEEL)


class Step(NamedTuple):
    names: tuple[str, ...]
    """The pieces that it adds, by how their names start."""
    apart: Point
    """How far they are drawn from their places: outwards in X and Y, and up."""
    view: tuple[float, float] = (32, 30)
    nearer: tuple[str, ...] = ()
    """The pieces that would be hidden, and so are drawn less far apart."""


PAD_STEPS = (
    Step(("front", "back", "side"), (30, 30, 0)),
    Step(("base", "foot"), (0, 0, -50)),
    Step(("adapter",), (0, 0, 0), (-24, 62)),
    Step(("top",), (0, 0, 60)),
    Step(("button", "bezel"), (0, 0, 100)),
)
TABLE_STEPS = (
    Step(("spine", "left leg", "right leg"), (110, 0, 0)),
    Step(("floor",), (0, 0, 220)),
    Step(("bulkhead", "rib", "bearer"), (0, 0, 170), (32, 40)),
    Step(("wall", "left shelf", "right shelf"), (170, 0, 0), (48, 22)),
    Step(("Pi", "fan"), (0, 0, 0), (76, 20)),
    Step(("left end", "right end"), (300, 0, 0)),
    Step(("top",), (0, 0, 300), (32, 24)),
    Step(("button", "bezel", "adapter"), (0, 0, 0), (14, 16)),
    Step(("screen", "cradle"), (0, 0, 480), (32, 20), ("cradle",)),
    Step(("door", "acceptor", "lock", "hinge", "cash box"), (620, 0, 0), (34, 20), ("cash box", "door stop")),
    Step(("glass", "apron"), (0, 200, 0)),
)


def draw_steps(furniture: Furniture, steps: tuple[Step, ...], folder: Path, name: str) -> None:
    built: list[Item] = []
    for number, step in enumerate(steps, 1):
        added = [piece for piece in furniture.pieces if piece.name.startswith(step.names)]
        apart = [_moved(_item(piece, NEW), step.apart, 0.42 if piece.name in step.nearer else 1) for piece in added]
        picture = render(built + apart, [], step.view, (720, 500), PAPER)
        picture.quantize(96, Image.Quantize.FASTOCTREE).save(folder / f"{name}-step-{number}.png", optimize=True)
        built += [_item(piece, PLYWOOD) for piece in added]


def draw_pad(pad: Furniture, path: Path) -> None:
    items = [_item(piece, PAINT) for piece in pad.pieces]
    render(items, _labels(pad, 110), (28, 36), (900, 700), PAPER).save(path, quality=88)


def draw_table(table: Furniture, path: Path, size: tuple[int, int] = (1500, 1000)) -> None:
    screen, top = table.part("screen").solid, extent(table.part("glass").solid, Z)[1]
    width = 2 * extent(screen, X)[1] - 24
    game = Decal(_game_in_play(len(table.buttons)), (0, 0, top), (width, 0, 0), (0, width * 9 / 16, 0))
    end = table.panel("right end").solid
    middle = (extent(end, X)[1], 0, extent(end, Z)[1] - 45 - MARQUEE[1] / 2)
    marquee = Decal(printing.pages("marquee", 100)[0].reduce(3), middle, (0, MARQUEE[0], 0), (0, 0, MARQUEE[1]))
    paints = {"top": (246, 222, 180), "apron": theme.PINK, "door": theme.PINK}
    items = [_item(piece, paints.get(piece.name.split()[0], PAINT)) for piece in table.pieces]
    render(items, [game, marquee, *_labels(table, 50)], (44, 29), size, PAPER).save(path, quality=88, subsampling=0)


def draw_printed_matter(path: Path) -> None:
    sheet = Image.new("RGB", (1320, 740), "white")
    sheet.paste(printing.pages("rules", 180)[0].reduce(3), (20, 19))
    sheet.paste(printing.pages("marquee", 138)[0].reduce(4), (540, 20))
    for index, label in enumerate(printing.pages("labels", 32)):
        sheet.paste(label, (540 + index % 3 * 260, 226 + index // 3 * 168), label)
    sheet.save(path, quality=88, subsampling=0)


def _item(piece: Panel | Part, face: Colour) -> Item:
    if isinstance(piece, Panel):
        return Item(piece.solid, PLYWOOD_EDGE, (piece.axis, face))
    if piece.name.startswith("button "):
        return Item(piece.solid, SEAT_STYLES[_seat(piece)].colour, gloss=0.7)
    return Item(piece.solid, PART_COLOURS.get(piece.name, BLACK))


def _seat(button: Part) -> int:
    return int(button.name.split()[1])


def _moved(item: Item, apart: Point, share: float) -> Item:
    """A piece moves only along X or Y if it is off the middle in that direction."""
    ways = (*np.sign(np.round(centre(item.solid)[:2])), 1)
    return replace(item, solid=item.solid.translate(share * np.multiply(ways, apart)))


def _labels(furniture: Furniture, ppi: float) -> list[Decal]:
    """Each faces its player."""
    images, surface = printing.pages("labels", ppi), extent(furniture.panel("top").solid, Z)[1]
    decals = []
    for button in furniture.buttons:
        x, y, _ = centre(button.solid)
        way = -1 if y > 1 else 1
        right, up = (way * LABEL[0], 0, 0), (0, way * LABEL[1], 0)
        decals.append(Decal(images[_seat(button) - 1], (x, y, surface), right, up))
    return decals


def _game_in_play(players: int) -> Image.Image:
    """A frame of a real game, drawn by the cabinet's own screen code."""
    cabinet = SimulatedCabinet(players=players, seed=3, layout="table", walk_up=True)
    with cabinet, TemporaryDirectory() as folder:
        for seat in range(1, players + 1):
            cabinet.slap(seat)
        cabinet.run_until("dealt")
        for _ in range(3):
            cabinet.run_until("shown")
        cabinet.screenshot(path := Path(folder) / "frame.png")
        return Image.open(path).copy()
