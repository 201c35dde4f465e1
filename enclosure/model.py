"""What a piece of furniture is made of: flat panels, bought parts, and spaces that must stay empty."""

from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
from manifold3d import CrossSection, Manifold

from enclosure.shapes import X, Y, Z, circle, extent, extruded, rectangle, union

PLYWOOD_KG_PER_MM3 = 680e-9


@dataclass(frozen=True, kw_only=True)
class Stock:
    """The sheets, and the machine that cuts them."""

    length: float
    width: float
    thickness: float
    cutter: float
    """The router bit's diameter, or 0 for a laser."""
    play: float
    """How much wider a slot is than its tab."""

    @property
    def gap(self) -> float:
        """The least distance between two pieces, or from a piece to the sheet's edge."""
        return 2 * self.cutter + 3


@dataclass(eq=False)
class Panel:
    """A piece cut from a sheet. It faces along `axis`, and its lower face is at `start`."""

    name: str
    axis: int
    start: float
    thickness: float
    shape: CrossSection
    pockets: CrossSection = field(default_factory=CrossSection)
    """Where the lower face is milled away, to `pocket_depth`."""
    pocket_depth: float = 0

    @property
    def solid(self) -> Manifold:
        whole = extruded(self.shape, self.axis, (self.start, self.start + self.thickness))
        if not self.pocket_depth:
            return whole
        return whole - extruded(self.pockets, self.axis, (self.start - 1, self.start + self.pocket_depth))

    @property
    def kg(self) -> float:
        return float(self.solid.volume() * PLYWOOD_KG_PER_MM3)


@dataclass(eq=False)
class Part:
    """Something that is bought."""

    name: str
    solid: Manifold
    kg: float = 0
    keep_dry: bool = False


@dataclass(eq=False)
class Space:
    """Room for plugs, a nut or falling coins. Only the part named `owner` may be in it."""

    name: str
    solid: Manifold
    owner: str


@dataclass(eq=False)
class Vent:
    """A region of a panel that air must pass through."""

    name: str
    panel: Panel
    region: CrossSection


@dataclass(kw_only=True)
class Furniture:
    stock: Stock
    panels: list[Panel] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    spaces: list[Space] = field(default_factory=list)
    vents: list[Vent] = field(default_factory=list)

    @property
    def pieces(self) -> list[Panel | Part]:
        return [*self.panels, *self.parts]

    @property
    def buttons(self) -> list[Part]:
        return [part for part in self.parts if part.name.startswith("button ")]

    @property
    def solid(self) -> Manifold:
        return sum((piece.solid for piece in self.pieces), Manifold())

    def panel(self, name: str) -> Panel:
        return next(panel for panel in self.panels if panel.name == name)

    def part(self, name: str) -> Part:
        return next(part for part in self.parts if part.name == name)

    def add_panel(self, name: str, axis: int, start: float, shape: CrossSection) -> Panel:
        self.panels.append(panel := Panel(name, axis, start, self.stock.thickness, shape))
        return panel

    def join(self, slotted: Panel, tabbed: Panel, finger: float = 110) -> None:
        """Share out the strip where two panels overlap, as tabs and slots. `slotted` keeps both of its ends."""
        strip = slotted.solid ^ tabbed.solid
        if strip.is_empty():
            raise ValueError(f"{slotted.name} and {tabbed.name} do not meet")
        (along,) = {X, Y, Z} - {slotted.axis, tabbed.axis}
        start, end = extent(strip, along)
        edges = np.linspace(start, end, 2 * max(1, round((end - start) / finger / 2)) + 2)
        edges[[0, -1]] += (-self.stock.play, self.stock.play)  # An earlier joint's play must not leave a sliver.
        # Each panel gives up half of the play, so only a quarter goes on each end of a cut.
        spare = self.stock.play / 4
        for index, (low, high) in enumerate(pairwise(edges)):
            loser, winner = (slotted, tabbed) if index % 2 else (tabbed, slotted)
            across = extent(strip, winner.axis)
            ranges = {
                along: (low - spare, high + spare),
                winner.axis: (across[0] - 2 * spare, across[1] + 2 * spare),
            }
            loser.shape -= rectangle(ranges[min(ranges)], ranges[max(ranges)])

    def relieve_corners(self) -> None:
        """A round bit cannot cut a sharp inside corner, so cut past each one, or the tabs would not go home."""
        if not (cutter := self.stock.cutter):
            return
        for panel in self.panels:
            reliefs = []
            for ring in panel.shape.simplify(0.01).to_polygons():
                leaving = np.roll(ring, -1, axis=0) - ring
                leaving /= np.linalg.norm(leaving, axis=1, keepdims=True)
                arriving = np.roll(leaving, 1, axis=0)
                inside = arriving[:, 0] * leaving[:, 1] - arriving[:, 1] * leaving[:, 0] < -0.99
                centres = ring + (leaving - arriving) / np.sqrt(2) * cutter / 2
                reliefs += [circle(u, v, cutter + 0.3) for u, v in centres[inside]]
            panel.shape -= union(reliefs)
