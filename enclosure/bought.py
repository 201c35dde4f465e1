"""The sizes of the bought parts. Makers differ, so docs/furniture.md tells the builder to measure each."""

from dataclasses import dataclass
from math import hypot
from typing import Self

from manifold3d import Manifold

from enclosure.model import Furniture, Panel, Part, Space
from enclosure.shapes import Z, circle, extruded

LABEL = (190.0, 130.0)
MARQUEE = (560.0, 140.0)
ADAPTER = (40, 60, 20)
"""The RJ45 socket with screw terminals, at a pad's end of its cable."""
BOARD = (175, 108, 40)
"""The Pi and its add-on board together, on their posts."""
PLUG = 50
SPADES = 20
"""How far the spade connectors and their wires reach below a button's switch."""
NUT = 44
"""The diameter of a button's nut, with room for fingertips."""


@dataclass(frozen=True, kw_only=True)
class Button:
    """A 100 mm dome button."""

    hole: float = 26
    depth: float = 75
    """From the surface that it stands on to the tips of its switch's terminals."""
    clamp: float = 12.7
    """The thickest panel that its nut can grip."""
    diameter: float = 100
    height: float = 50

    @property
    def room(self) -> float:
        """The depth that it needs below the surface."""
        return self.depth + SPADES + 2


@dataclass(frozen=True)
class Screen:
    """A monitor's outside, without its stand. The depth is from its face to its VESA mount."""

    width: float
    height: float
    depth: float

    @classmethod
    def of_diagonal(cls, inches: float) -> Self:
        """A typical 16:9 monitor with a thin frame."""
        unit = inches * 25.4 / hypot(16, 9)
        return cls(round(16 * unit + 24), round(9 * unit + 36), round(15 + 1.5 * inches))

    @property
    def kg(self) -> float:
        """A low guess, since a light screen is the worse case for tipping."""
        return self.width * self.height * 12e-6


def mount_button(furniture: Furniture, top: Panel, button: Button, seat: int, x: float, y: float) -> None:
    """Cut the hole, thin a panel that is too thick for the nut, and reserve the room below."""
    surface, nut = top.start + top.thickness, max(NUT, button.hole + 18)

    def disc(diameter: float, low: float, high: float) -> Manifold:
        return extruded(circle(x, y, diameter), Z, (surface + low, surface + high))

    top.shape -= circle(x, y, button.hole)
    if top.thickness > button.clamp:
        top.pockets += circle(x, y, nut + 2)
        top.pocket_depth = top.thickness - int(button.clamp)

    rim = button.height / 2
    dome = Manifold.sphere(1, 96).trim_by_plane((0, 0, 1), 0).scale((*[0.44 * button.diameter] * 2, rim))
    body = disc(button.diameter, 0, rim) + disc(button.hole - 2, -button.depth, 0) + disc(36, -button.depth, -45)
    furniture.parts += [
        Part(f"button {seat}", dome.translate((x, y, surface + rim)), kg=0.05),
        Part(f"bezel {seat}", body, kg=0.1),
    ]
    furniture.spaces += [
        Space(f"the nut of button {seat}", disc(nut, -45, -button.clamp), f"bezel {seat}"),
        Space(f"the plugs of button {seat}", disc(70, -button.depth - SPADES, -45), f"bezel {seat}"),
    ]
