"""Lays the panels out on sheets, and writes the cutting files."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

import rectpack
from ezdxf import options, units  # type: ignore[attr-defined]
from ezdxf.enums import TextEntityAlignment
from ezdxf.filemanagement import new as new_drawing
from manifold3d import CrossSection

from enclosure.model import Furniture, Panel, Stock
from enclosure.shapes import rectangle

Ring = list[tuple[float, float]]
LAYERS = {"CUT": (1, "#f00"), "DRILL": (3, "#0a0"), "POCKET": (6, "#f0f"), "NAMES": (5, "#00f")}
"""Each layer's colour in a DXF and in an SVG."""


@dataclass
class Placed:
    """A panel, moved to its place on a sheet."""

    panel: Panel
    shape: CrossSection
    pockets: CrossSection


Sheet = list[Placed]


def lay_out(furniture: Furniture) -> list[Sheet]:
    """A panel that is too large for a sheet is left out, which `checks.sheets` reports."""
    stock, panels = furniture.stock, furniture.panels
    gap = ceil(stock.gap)

    def pack(algorithm: object) -> list[tuple[int, int, int, int, int, int]]:
        packer = rectpack.newPacker(pack_algo=algorithm)
        packer.add_bin(int(stock.length) - gap, int(stock.width) - gap, count=len(panels))
        for index, panel in enumerate(panels):
            packer.add_rect(*(length + gap for length in _size(panel.shape)), rid=index)
        packer.pack()
        return list(packer.rect_list())

    packings = map(pack, (rectpack.MaxRectsBssf, rectpack.MaxRectsBl, rectpack.MaxRectsBaf))
    sheets: dict[int, Sheet] = {}
    for sheet, x, y, width, _, index in min(packings, key=lambda places: len({place[0] for place in places})):
        panel = panels[index]
        # A pocket is in the lower face, so its panel is cut upside down.
        flip = (-1 if panel.pocket_depth else 1, 1)
        turn = 0 if width == _size(panel.shape)[0] + gap else 90
        shape, pockets = (flat.scale(flip).rotate(turn) for flat in (panel.shape, panel.pockets))
        move = (x + gap - shape.bounds()[0], y + gap - shape.bounds()[1])
        sheets.setdefault(sheet, []).append(Placed(panel, shape.translate(move), pockets.translate(move)))
    return list(sheets.values())


def write(sheets: list[Sheet], stock: Stock, folder: Path) -> None:
    """Write a DXF and an SVG of each sheet, at full size, in place of any earlier ones."""
    folder.mkdir(parents=True, exist_ok=True)
    for old in (*folder.glob("sheet-*.dxf"), *folder.glob("sheet-*.svg")):
        old.unlink()
    for number, sheet in enumerate(sheets, 1):
        _write_dxf(sheet, stock, folder / f"sheet-{number}.dxf")
        _write_svg(sheet, stock, folder / f"sheet-{number}.svg")


def _size(shape: CrossSection) -> tuple[int, int]:
    left, bottom, right, top = shape.bounds()
    return ceil(right - left - 1e-6), ceil(top - bottom - 1e-6)


def _rings(sheet: Sheet, stock: Stock) -> Iterator[tuple[str, Ring]]:
    """Each closed line, with its layer. Holes come before their outline, while the piece is still held."""
    for placed in sheet:
        for layer, shape in (("POCKET", placed.pockets), ("CUT", placed.shape)):
            rings = shape.simplify(0.02).to_polygons()
            for ring in sorted(rings, key=lambda ring: max(ring.max(axis=0) - ring.min(axis=0))):
                too_small = min(ring.max(axis=0) - ring.min(axis=0)) < stock.cutter
                yield "DRILL" if too_small else layer, [(round(x, 2), round(y, 2)) for x, y in ring.tolist()]


def _names(sheet: Sheet) -> Iterator[tuple[str, float, float, int]]:
    """Each piece's name, with a place on its wood and an angle."""
    for placed in sheet:
        left, bottom, right, top = placed.shape.offset(-14).bounds()
        upright = top - bottom > 2 * (right - left)
        spots = [
            (left + (right - left) * across, bottom + (top - bottom) * up)
            for across in (0.5, 0.3, 0.1)
            for up in (0.5, 0.3, 0.1)
        ]
        x, y = max(
            spots, key=lambda at: round((placed.shape ^ rectangle((-25, 25), (-25, 25)).translate(at)).area())
        )
        depth = placed.panel.pocket_depth
        name = placed.panel.name + (f" (underside: pockets {depth:g} deep)" if depth else "")
        yield name, round(x), round(y), 90 if upright else 0


def _write_dxf(sheet: Sheet, stock: Stock, path: Path) -> None:
    options.write_fixed_meta_data_for_testing = True  # An unchanged design then makes an unchanged file.
    drawing = new_drawing("R2000", units=units.MM)
    for name, (colour, _) in LAYERS.items():
        drawing.layers.add(name, color=colour)
    space = drawing.modelspace()
    for layer, ring in _rings(sheet, stock):
        space.add_lwpolyline(ring, close=True, dxfattribs={"layer": layer})
    for name, x, y, angle in _names(sheet):
        text = space.add_text(name, height=stock.length / 120, rotation=angle, dxfattribs={"layer": "NAMES"})
        text.set_placement((x, y), align=TextEntityAlignment.MIDDLE_CENTER)
    drawing.saveas(path)


def _write_svg(sheet: Sheet, stock: Stock, path: Path) -> None:
    length, width = f"{stock.length:g}", f"{stock.width:g}"
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {length} {width}")
    svg.attrib |= {"width": f"{length}mm", "height": f"{width}mm"}
    groups = {name: SubElement(svg, "g", id=name) for name in LAYERS}
    for layer, ring in _rings(sheet, stock):
        groups[layer].attrib |= {
            "fill": "none",
            "stroke": LAYERS[layer][1],
            "stroke-width": f"{stock.length / 2000:g}",
        }
        SubElement(groups[layer], "polygon", points=" ".join(f"{x:g},{stock.width - y:g}" for x, y in ring))
    font = {"font-family": "sans-serif", "font-size": f"{stock.length / 90:.0f}", "text-anchor": "middle"}
    groups["NAMES"].attrib |= {"fill": LAYERS["NAMES"][1], **font}
    for name, x, y, angle in _names(sheet):
        place = f"translate({x} {stock.width - y:g}) rotate({-angle})"
        SubElement(groups["NAMES"], "text", transform=place, dy="0.3em").text = name
    ElementTree(svg).write(path, encoding="utf-8")
