"""Writes the KiCad project and every schematic, checks the board's, and exports netlists and pictures."""

import json
from pathlib import Path
from xml.etree import ElementTree

from design import hand_wired
from design.board_schematic import board
from design.kicad import check_rules, kicad, publish
from design.paths import BUILD, NETLIST, PICTURES, PROJECT, SCHEMATIC
from design.sheet import Sheet

_SETTINGS = {
    "board": {
        "design_settings": {
            "rules": {
                "min_clearance": 0.2,
                "min_track_width": 0.2,
                "min_through_hole_diameter": 0.3,
                "min_copper_edge_clearance": 0.5,
                "min_resolved_spokes": 1,
            }
        }
    },
    "meta": {"filename": "pigasus.kicad_pro", "version": 3},
}


def write_project(root: Sheet) -> None:
    SCHEMATIC.with_suffix(".kicad_pro").write_text(json.dumps(_SETTINGS, indent=2) + "\n")
    sheets = (root, *(use.sheet for use in root.subsheets))
    used = {symbol.part for sheet in sheets for symbol in sheet.symbols}
    _write_library_table("sym", "${{KICAD9_SYMBOL_DIR}}/{}.kicad_sym", {part.symbol for part in used})
    _write_library_table("fp", "${{KICAD9_FOOTPRINT_DIR}}/{}.pretty", {part.footprint for part in used} - {""})
    root.save(PROJECT)


def _write_library_table(kind: str, uri: str, names: set[str]) -> None:
    rows = "".join(
        f'  (lib (name "{library}") (type "KiCad") (uri "{uri.format(library)}") (options "") (descr ""))\n'
        for library in sorted({name.split(":")[0] for name in names})
    )
    (PROJECT / f"{kind}-lib-table").write_text(f"({kind}_lib_table\n  (version 7)\n{rows})\n")


def export_netlist(schematic: Path, output: Path) -> None:
    """Only the components and nets are kept. The rest has the date and this computer's paths."""
    kicad("sch export netlist", schematic, output, "--format", "kicadxml")
    tree = ElementTree.parse(output)
    tree.getroot()[:] = [each for each in tree.getroot() if each.tag in ("components", "nets")]
    tree.write(output, encoding="utf-8")


def main() -> None:
    write_project(board())
    check_rules("sch erc", SCHEMATIC)
    export_netlist(SCHEMATIC, NETLIST)
    kicad("sch export pdf", SCHEMATIC, BUILD / "schematic.pdf", "-e", "--exclude-pdf-property-popups")
    publish(BUILD / "schematic.pdf", PROJECT)
    for sheet in (hand_wired.pad(), hand_wired.coin()):
        sheet.save(BUILD)
        source = BUILD / f"{sheet.name}.kicad_sch"
        export_netlist(source, source.with_suffix(".xml"))
        kicad("sch export svg", source, BUILD, "--exclude-drawing-sheet")
        publish(source.with_suffix(".svg"), PICTURES)


if __name__ == "__main__":
    main()
