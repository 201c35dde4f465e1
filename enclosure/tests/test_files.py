"""The cutting files, the steps and the commands, as a maker gets them."""

from dataclasses import replace
from pathlib import Path

import ezdxf
import pytest
from click.testing import CliRunner
from manifold3d import CrossSection

from cabinet.words.choice import languages
from enclosure import cutting, pictures, printing
from enclosure.__main__ import main
from enclosure.pad import PadSize, build_pad
from enclosure.shapes import X, Y, Z, circle, extent, rectangle
from enclosure.sizes import TABLES
from enclosure.table import FULL_SHEET, build_table


def rings(folder: Path, *layers):
    for path in sorted(folder.glob("*.dxf")):
        drawing = ezdxf.readfile(path)
        assert drawing.units == ezdxf.units.MM
        lines = drawing.modelspace().query("LWPOLYLINE")
        yield [list(line.vertices()) for line in lines if line.dxf.layer in layers and line.closed]


def test_the_dxf_files_hold_every_panel_at_full_size(table, tmp_path):
    (tmp_path / "sheet-9.dxf").write_text("left from a larger table")
    cutting.write(cutting.lay_out(table), table.stock, tmp_path)
    wood = [CrossSection.even_odd(sheet) for sheet in rings(tmp_path, "CUT", "DRILL")]
    areas = sorted(piece.area() for sheet in wood for piece in sheet.decompose())
    assert areas == pytest.approx(sorted(panel.shape.area() for panel in table.panels), rel=1e-3)


def test_a_round_bit_can_clear_a_slot_for_its_square_tab():
    pad = build_pad(PadSize(stock=FULL_SHEET))
    waste = rectangle((-200, 200), (-200, 200)) - pad.panel("base").shape
    reached = waste.offset(-FULL_SHEET.cutter / 2).offset(FULL_SHEET.cutter / 2)
    tabs = pad.panel("front").solid.slice(pad.panel("base").start + 1)
    assert tabs.area() > 500
    assert (tabs - reached).area() < 0.01


def test_a_joint_leaves_no_gap_but_its_play():
    pad = build_pad(PadSize(stock=replace(FULL_SHEET, cutter=0, play=0)))
    lid = pad.solid.slice(pad.panel("top").start + 1)
    assert (rectangle((-100, 100), (-70, 70)) - circle(0, 0, 27) - lid).area() < 0.01


def test_the_steps_add_every_piece_once(pad, table):
    for furniture, steps in ((pad, pictures.PAD_STEPS), (table, pictures.TABLE_STEPS)):
        for piece in furniture.pieces:
            assert sum(piece.name.startswith(step.names) for step in steps) == 1, piece.name


@pytest.mark.parametrize("language", languages())
def test_the_rules_and_the_marquee_are_one_page_each(language):
    assert [page.size for page in printing.pages("rules", 25.4, language)] == [(210, 297)]
    assert [page.size for page in printing.pages("marquee", 25.4, language)] == [(560, 140)]


def test_a_table_is_made_to_order(tmp_path):
    arguments = "table --pads 5 --screen-size 715 425 50 --thickness 17.6 --button-hole 28 --out"
    result = CliRunner().invoke(main, [*arguments.split(), tmp_path])
    assert "The glass is 771 by 481 mm." in result.output
    assert sum(map(len, rings(tmp_path, "POCKET"))) == 5
    assert (tmp_path / "table.jpg").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("table --pads 9", "4<=x<=8"),
        ("table --thickness nan", "not a number"),
        ("table --screen-size 425 715 50", "width first"),
        ("table --sheet 1525 1525", "The top does not fit"),
        ("pad --button-depth 160", "It tips"),
    ],
)
def test_a_size_that_will_not_do_is_refused_and_nothing_is_written(arguments, message, tmp_path):
    result = CliRunner().invoke(main, [*arguments.split(), "--out", tmp_path])
    assert result.exit_code
    assert message in result.output
    assert not list(tmp_path.iterdir())


def test_the_guide_gives_the_sizes_that_the_model_has():
    def plan(solid):
        return [2 * extent(solid, axis)[1] for axis in (X, Y)]

    guide = (Path(__file__).parents[2] / "docs" / "furniture.md").read_text("utf-8")
    tables = [build_table(size) for size in TABLES.values()]
    rows = {
        "the top": [plan(table.panel("top").solid) for table in tables],
        "its height": [[extent(table.panel("top").solid, Z)[1]] for table in tables],
        "the glass": [plan(table.part("glass").solid) for table in tables],
        "sheets": [[len(cutting.lay_out(table))] for table in tables],
    }
    for name, cells in rows.items():
        texts = [" \N{MULTIPLICATION SIGN} ".join(f"{number:.0f}" for number in cell) for cell in cells]
        assert f"| {name} | {' | '.join(texts)} |" in guide
