"""Builds the board from the netlist and the layout. It needs KiCad's `pcbnew`, which is in the system's Python."""

import math
from collections import defaultdict
from itertools import product
from typing import Any

import pcbnew  # type: ignore[import-not-found]

from design import layout
from design.netlist import Component, read_netlist
from design.paths import KICAD, NETLIST, PCB
from design.router import (
    BACK,
    FRONT,
    LAYERS,
    THICK,
    THIN,
    Box,
    Cell,
    Point,
    Router,
    Track,
    Via,
    cells_along,
    cells_at,
)

_PAGE_OFFSET = (150, 100)
"""Where the layout's origin is on KiCad's page."""
_COPPER = {FRONT: pcbnew.F_Cu, BACK: pcbnew.B_Cu}
_BUS_NETS = {bus.net for bus in layout.BUSES}
_POWER_NETS = (*_BUS_NETS, "COIN_12V", "LAMP_PLUS", "LAMP_MINUS", "LOAD", "INLET", "FUSED")
_STITCH_PITCH = 4

Pads = dict[str, dict[str, list[list[Cell]]]]
"""The cells of each pad, by sheet and net."""


def main() -> None:
    pcbnew.KIID.SeedGenerator(1)
    board, router = pcbnew.BOARD(), Router()
    board.GetDesignSettings().SetAuxOrigin(_vector((0, 0)))
    board.GetDesignSettings().m_CopperEdgeClearance = pcbnew.FromMM(0.5)
    components = read_netlist(NETLIST)
    for net in sorted({net for component in components for net in component.nets.values()}):
        board.Add(pcbnew.NETINFO_ITEM(board, _escaped(net)))
    pads: Pads = defaultdict(lambda: defaultdict(list))
    for component in components:
        for pad in _add_footprint(board, component).Pads():
            net = component.nets.get(pad.GetNumber(), "")
            cells = _tell_router(router, pad, net)
            if net:
                pads[component.sheet][net].append(cells)

    for track in (*layout.BUSES, *layout.TRUNKS):
        router.add_track(track)
    _route_pad_channels(router, pads)
    _route_the_rest(router, pads)
    for track in router.tracks:
        _add_track(board, _cut_to_length(track, router) if track in (*layout.BUSES, *layout.TRUNKS) else track)
    for via in router.vias:
        _add_via(board, via)
    _add_outline(board)
    for legend in layout.SILKSCREEN:
        _add_legend(board, legend)
    pcbnew.SaveBoard(str(PCB), board, True)
    # Zones are filled by the project's rules, which only a loaded board has.
    board = pcbnew.LoadBoard(str(PCB))
    _add_ground_planes(board, router)
    pcbnew.SaveBoard(str(PCB), board, True)


def _route_pad_channels(router: Router, pads: Pads) -> None:
    """Route pad 1 and copy its tracks, so that every seat has the same copper."""
    left, top, right, bottom = layout.PAD_AREA
    area = (left + layout.pad_centre(1), top, right + layout.pad_centre(1), bottom)
    buses = len(router.tracks)
    for net, cells in sorted(pads["Pad 1"].items(), key=lambda item: (item[0] in _BUS_NETS, _span(item[1]))):
        router.connect(net, _width(net), cells, _cells_of(net, layout.BUSES), area)
    tracks, vias = router.tracks[buses:], router.vias[:]
    for seat in range(2, 9):
        shift = layout.PAD_PITCH * (seat - 1)
        net_at = {cells[0][0]: net for net, cells in pads[f"Pad {seat}"].items()}
        twin = {net: net_at[_shifted_cell(cells[0][0], shift)] for net, cells in pads["Pad 1"].items()}
        for net, (x1, y1), (x2, y2), layer, width in tracks:
            router.add_track(Track(twin[net], (x1 + shift, y1), (x2 + shift, y2), layer, width))
        for net, (x, y) in vias:
            router.add_via(Via(twin[net], (x + shift, y)))


def _route_the_rest(router: Router, pads: Pads) -> None:
    waiting: dict[str, list[list[Cell]]] = defaultdict(list)
    for sheet, nets in pads.items():
        for net, cells in nets.items():
            if not sheet.startswith("Pad") or (len(cells) == 1 and net not in _BUS_NETS):
                waiting[net] += cells
    for net, cells in sorted(waiting.items(), key=lambda item: _span(item[1])):
        area = layout.OUTLINE if net == "+3V3" else layout.SIGNAL_AREA
        laid = _cells_of(net, layout.BUSES + layout.TRUNKS)
        router.connect(net, _width(net), cells, laid, area)


def _shifted_cell(cell: Cell, shift: float) -> Cell:
    return cell[0] + cells_at((shift, 0), [FRONT])[0][0], cell[1], cell[2]


def _cells_of(net: str, tracks: list[Track]) -> list[Cell]:
    return [cell for track in tracks if track.net == net for cell in cells_along(track)]


def _span(pads: list[list[Cell]]) -> float:
    return max(math.dist(one[0], other[0]) for one, other in product(pads, pads))


def _width(net: str) -> float:
    return THICK if any(name in net for name in _POWER_NETS) else THIN


def _cut_to_length(bus: Track, router: Router) -> Track:
    branches = [each for each in router.tracks if (each.net, each.layer) == (bus.net, bus.layer) and each != bus]
    ends = [end for each in branches for end in (each.start, each.end)]
    ends += [via.at for via in router.vias if via.net == bus.net]
    joins = [end for end in ends if cells_at(end, [bus.layer])[0] in cells_along(bus)]
    return bus._replace(start=min(joins), end=max(joins))


def _add_footprint(board: Any, component: Component) -> Any:
    library, name = component.footprint.split(":")
    footprint = pcbnew.FootprintLoad(str(KICAD / "footprints" / f"{library}.pretty"), name)
    board.Add(footprint)
    footprint.SetFPID(pcbnew.LIB_ID(library, name))
    footprint.SetPath(pcbnew.KIID_PATH(component.path))
    footprint.SetReference(component.reference)
    footprint.SetValue(component.value)
    footprint.SetExcludedFromBOM(not component.fields["MPN"])
    # There is no room to print references or values. The assembly drawing has the references.
    footprint.Reference().SetVisible(False)
    footprint.Value().SetVisible(False)
    x, y, angle = layout.place_of(component.sheet, component.role)
    footprint.SetPosition(_vector((x, y)))
    if component.role in layout.ON_THE_BACK:
        footprint.Flip(footprint.GetPosition(), pcbnew.FLIP_DIRECTION_TOP_BOTTOM)
    footprint.SetOrientationDegrees(angle)
    for pad in footprint.Pads():
        if net := component.nets.get(pad.GetNumber()):
            pad.SetNet(board.FindNet(_escaped(net)))
    return footprint


def _escaped(net: str) -> str:
    """KiCad keeps the slash for sheets, and spells it out within the name of a pin."""
    return net if net.startswith("/") else net.replace("/", "{slash}")


def _tell_router(router: Router, pad: Any, net: str) -> list[Cell]:
    bounds = pad.GetBoundingBox()
    (left, top), (right, bottom) = _point(bounds.GetOrigin()), _point(bounds.GetEnd())
    layers = LAYERS if pad.HasHole() else [FRONT]
    radius = (right - left) / 2 if pad.GetShape() == pcbnew.PAD_SHAPE_CIRCLE else 0
    # Tracks keep out from under a screw's head, and a little way from any other bare hole.
    spare = 0 if net else 1.6 if pad.GetParentFootprint().GetReference().startswith("H") else 0.1
    router.add_pad(net, (left - spare, top - spare, right + spare, bottom + spare), radius + spare, layers)
    return cells_at(_point(pad.GetPosition()), layers)


def _add_track(board: Any, track: Track) -> None:
    item = pcbnew.PCB_TRACK(board)
    item.SetStart(_vector(track.start))
    item.SetEnd(_vector(track.end))
    item.SetLayer(_COPPER[track.layer])
    item.SetWidth(pcbnew.FromMM(track.width))
    item.SetNet(board.FindNet(_escaped(track.net)))
    board.Add(item)


def _add_via(board: Any, via: Via) -> None:
    item = pcbnew.PCB_VIA(board)
    item.SetPosition(_vector(via.at))
    item.SetWidth(pcbnew.FromMM(THICK))
    item.SetDrill(pcbnew.FromMM(THICK / 2))
    item.SetNet(board.FindNet(_escaped(via.net)))
    board.Add(item)


def _corners(box: Box) -> list[Point]:
    left, top, right, bottom = box
    return [(right, top), (right, bottom), (left, bottom), (left, top)]


def _add_outline(board: Any) -> None:
    left, top, right, bottom = layout.OUTLINE
    radius = layout.CORNER_RADIUS
    arcs = [
        [
            _vector((x + radius * math.cos(angle), y + radius * math.sin(angle)))
            for angle in (math.radians(90 * quarter + part) for part in (-90, -45, 0))
        ]
        for quarter, (x, y) in enumerate(_corners((left + radius, top + radius, right - radius, bottom - radius)))
    ]
    for index, points in enumerate(arcs):
        arc, side = pcbnew.PCB_SHAPE(board, pcbnew.SHAPE_T_ARC), pcbnew.PCB_SHAPE(board, pcbnew.SHAPE_T_SEGMENT)
        arc.SetArcGeometry(*points)
        side.SetStart(arcs[index - 1][2])
        side.SetEnd(points[0])
        for shape in (arc, side):
            shape.SetLayer(pcbnew.Edge_Cuts)
            shape.SetWidth(pcbnew.FromMM(0.1))
            board.Add(shape)


def _add_legend(board: Any, legend: layout.Legend) -> None:
    text = pcbnew.PCB_TEXT(board)
    text.SetText(legend.text)
    text.SetLayer(pcbnew.F_SilkS)
    text.SetPosition(_vector(legend.at))
    text.SetTextAngleDegrees(legend.angle)
    text.SetTextSize(pcbnew.VECTOR2I_MM(legend.size, legend.size))
    text.SetTextThickness(pcbnew.FromMM(legend.size * 0.16))
    board.Add(text)


def _add_ground_planes(board: Any, router: Router) -> None:
    """Fill both sides, and stitch them together wherever both have copper."""
    zones = {}
    for priority, (net, box) in enumerate((("GND", layout.OUTLINE), ("0V", layout.TWELVE_VOLT_AREA))):
        zone = zones[net] = pcbnew.ZONE(board)
        zone.SetLayerSet(pcbnew.LSET.AllCuMask(2))
        zone.SetNet(board.FindNet(net))
        zone.SetAssignedPriority(priority)
        zone.SetLocalClearance(pcbnew.FromMM(0.35))
        for corner in _corners(box):
            zone.AppendCorner(_vector(corner), -1)
        board.Add(zone)
    pcbnew.ZONE_FILLER(board).Fill(board.Zones())
    left, top, right, bottom = map(int, layout.OUTLINE)
    for x, y, net in product(range(left + 3, right, _STITCH_PITCH), range(top + 2, bottom, _STITCH_PITCH), zones):
        fills = [zones[net].GetFilledPolysList(layer) for layer in _COPPER.values()]
        if router.via_fits(via := Via(net, (x, y))) and all(fill.Contains(_vector(via.at)) for fill in fills):
            _add_via(board, via)
    pcbnew.ZONE_FILLER(board).Fill(board.Zones())


def _vector(point: Point) -> Any:
    return pcbnew.VECTOR2I(
        *(round((each + offset) * 1e6) for each, offset in zip(point, _PAGE_OFFSET, strict=True))
    )


def _point(vector: Any) -> Point:
    return vector.x / 1e6 - _PAGE_OFFSET[0], vector.y / 1e6 - _PAGE_OFFSET[1]


if __name__ == "__main__":
    main()
