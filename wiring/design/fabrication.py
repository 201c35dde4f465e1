"""Checks the board against the design rules and the schematic, and writes the files that a board house needs."""

import csv
import re
import shutil
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pcbnew  # type: ignore[import-not-found]

from design.eeprom import eeprom_image
from design.kicad import check_rules, kicad, publish
from design.netlist import Component, read_netlist
from design.paths import BUILD, NETLIST, ORDER, PCB, PICTURES

_LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.Paste,F.Silkscreen,B.Silkscreen,Edge.Cuts"


def main() -> None:
    check_rules("pcb drc", PCB, "--schematic-parity")
    _write_gerbers()
    kicad("pcb export ipcd356", PCB, ORDER / "test-points.d356")
    fitted = [each for each in read_netlist(NETLIST) if each.fields["MPN"]]
    _write_parts(fitted)
    _write_placement(fitted)
    (ORDER / "pigasus.eep").write_bytes(eeprom_image())
    kicad("pcb render", PCB, PICTURES / "board.png", "--width", "1400", "--height", "1030", "--zoom", "1.35")
    assembly = BUILD / "assembly.svg"
    page = ("--mode-single", "--page-size-mode", "2", "--exclude-drawing-sheet", "--black-and-white")
    kicad("pcb export svg", PCB, assembly, "-l", "F.Fab,Edge.Cuts", "--sketch-pads-on-fab-layers", *page)
    publish(assembly, ORDER)


def _write_gerbers() -> None:
    folder = BUILD / "gerbers"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    kicad("pcb export gerbers", PCB, folder, "-l", _LAYERS, "--use-drill-file-origin", "--subtract-soldermask")
    kicad("pcb export drill", PCB, folder, "--drill-origin", "plot", "--excellon-separate-th")
    with ZipFile(ORDER / "gerbers.zip", "w") as archive:
        for path in sorted(folder.iterdir()):
            if path.suffix != ".gbrjob":
                # Without its dates, an unchanged board gives an unchanged file.
                undated = re.sub(r"(?m)^.*(CreationDate| date ).*\n", "", path.read_text())
                archive.writestr(ZipInfo(path.name), undated, ZIP_DEFLATED)


def _write_parts(fitted: list[Component]) -> None:
    alike: dict[str, list[Component]] = defaultdict(list)
    for each in fitted:
        alike[each.fields["MPN"]].append(each)
    rows = [
        (
            group[0].value,
            ",".join(each.reference for each in group),
            group[0].footprint.split(":")[1],
            group[0].fields["LCSC"],
            len(group),
            group[0].fields["Manufacturer"],
            number,
        )
        for number, group in sorted(alike.items())
    ]
    header = ("Comment", "Designator", "Footprint", "LCSC Part #", "Quantity", "Manufacturer", "MPN")
    _write_csv(ORDER / "parts.csv", header, rows)


def _write_placement(fitted: list[Component]) -> None:
    """KiCad's own export gives a connector's pin 1, and a board house wants the middle of its pins."""
    board = pcbnew.LoadBoard(str(PCB))
    origin, rows = board.GetDesignSettings().GetAuxOrigin(), []
    for each in fitted:
        footprint = board.FindFootprintByReference(each.reference)
        xs, ys = zip(*(pad.GetPosition() for pad in footprint.Pads()), strict=True)
        x, y = (min(xs) + max(xs)) / 2 - origin.x, origin.y - (min(ys) + max(ys)) / 2
        side = "Bottom" if footprint.IsFlipped() else "Top"
        angle = round(footprint.GetOrientationDegrees()) % 360
        rows.append((each.reference, f"{x / 1e6:.3f}mm", f"{y / 1e6:.3f}mm", side, angle))
    _write_csv(ORDER / "placement.csv", ("Designator", "Mid X", "Mid Y", "Layer", "Rotation"), rows)


def _write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows((header, *rows))


if __name__ == "__main__":
    main()
