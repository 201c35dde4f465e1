"""The usual sizes pass, and each check fails on furniture that has its fault."""

from dataclasses import replace

import pytest

from enclosure import checks
from enclosure.bought import Button, Screen
from enclosure.cutting import lay_out
from enclosure.model import Part
from enclosure.pad import LASER_SHEET, PadSize, build_pad
from enclosure.shapes import around, block, centre, circle, rectangle
from enclosure.sizes import TABLES
from enclosure.table import FULL_SHEET, TableSize, build_table

SMALL = TABLES["table-4"]
OTHER_SIZES = {
    "five pads": TableSize(pads=5, screen=Screen.of_diagonal(32)),
    "seven pads": TableSize(pads=7, screen=Screen.of_diagonal(43)),
    "a small screen": TableSize(pads=8, screen=Screen.of_diagonal(22)),
    "a large screen": TableSize(pads=4, screen=Screen.of_diagonal(50)),
    "thick sheets": replace(SMALL, stock=replace(FULL_SHEET, thickness=18.3)),
    "a laser": replace(SMALL, stock=replace(FULL_SHEET, cutter=0, play=0)),
    "wide holes": replace(SMALL, button=Button(hole=88)),
}


def moved(part, by):
    part.solid = part.solid.translate(by)


@pytest.mark.parametrize("name", TABLES | OTHER_SIZES)
def test_a_table_has_no_faults(name):
    table = build_table((TABLES | OTHER_SIZES)[name])
    assert checks.table_faults(table, lay_out(table)) == []


@pytest.mark.parametrize(
    "size",
    [
        PadSize(),
        PadSize(stock=FULL_SHEET),
        PadSize(stock=replace(LASER_SHEET, thickness=4), button=Button(hole=88)),
    ],
)
def test_a_pad_has_no_faults(size):
    pad = build_pad(size)
    assert checks.pad_faults(pad, lay_out(pad)) == []


def test_seats_run_clockwise_from_the_far_left(table):
    places = {button.name: tuple(round(at) for at in centre(button.solid)[:2]) for button in table.buttons}
    assert places == {
        "button 1": (-210, 335),
        "button 2": (210, 335),
        "button 3": (210, -335),
        "button 4": (-210, -335),
    }


def test_a_tab_without_its_slot_overlaps(pad):
    pad.panel("top").shape += pad.panel("top").shape.hull() - circle(0, 0, 26)
    assert "The top and the front overlap." in checks.overlaps(pad)


def test_a_screen_that_is_too_deep_overlaps_its_cradle(table):
    moved(table.part("screen"), (0, 0, -1))
    assert list(checks.overlaps(table)) == ["The cradle and the screen overlap."]


def test_a_shallow_table_has_no_room_for_the_spades(monkeypatch):
    monkeypatch.setattr(Button, "room", 92)
    table = build_table(replace(SMALL, screen=replace(SMALL.screen, depth=30)))
    assert list(checks.overlaps(table)) == []
    assert "The floor is in the way of the plugs of button 1." in checks.clearances(table)


def test_a_shallow_pad_has_no_room_for_the_spades(monkeypatch):
    monkeypatch.setattr(Button, "room", 85)
    assert "The ground is in the way of the plugs of button 1." in checks.clearances(build_pad(PadSize()))


def test_a_thick_top_needs_its_pockets():
    table = build_table(OTHER_SIZES["thick sheets"])
    table.panel("top").pocket_depth = 0
    assert "The top is in the way of the nut of button 1." in checks.clearances(table)


def test_the_fan_can_block_the_pis_plugs(table):
    moved(table.part("fan"), (0, 0, 120))
    assert list(checks.clearances(table)) == ["The fan is in the way of the Pi's plugs."]


def test_a_top_can_be_too_long_for_its_sheet():
    table = build_table(replace(TABLES["table-8"], pitch=520))
    assert "The top does not fit on a sheet of 2440 by 1220 mm." in checks.sheets(table, lay_out(table))


def test_a_piece_can_be_misplaced_on_its_sheet(pad):
    (sheet,) = lay_out(pad)
    sheet[0].shape = sheet[0].shape.translate((600, 0))
    sheet[1].shape = sheet[2].shape.translate((5, 5))
    faults = " ".join(checks.sheets(pad, [sheet]))
    assert "runs off its sheet" in faults
    assert "too close on their sheet" in faults


def test_a_piece_can_be_cut_in_two(pad):
    pad.panel("base").shape -= rectangle((0, 1), (-200, 200))
    assert list(checks.sheets(pad, lay_out(pad))) == ["The base does not come out in one piece."]


@pytest.mark.parametrize(
    ("by", "fault"), [((0, 0, 2), "849 to 851 mm high"), ((0, -2, 0), "115 to 117 mm from the edge")]
)
def test_one_pad_can_differ_from_the_rest(table, by, fault):
    moved(table.part("button 1"), by)
    assert list(checks.reach(table)) == [f"The pads are unequal: from {fault}."]


def test_a_table_can_be_out_of_reach():
    assert list(checks.reach(build_table(replace(SMALL, underside=780, setback=210)))) == [
        "A pad is 939 mm high, and a child can reach 915 mm.",
        "A pad is 210 mm from the edge, and a child can reach 200 mm.",
        "The top is 889 mm high, and a wheelchair user needs 865 mm or less.",
    ]


@pytest.mark.parametrize(
    "change", [{"underside": 680}, {"least_depth": 860}, {"pitch": 370, "screen": Screen.of_diagonal(24)}]
)
def test_a_low_narrow_or_short_table_has_no_knee_room(change):
    assert "A wheelchair has no knee room at button 1." in checks.knee_room(build_table(replace(SMALL, **change)))


def test_a_leg_takes_the_knee_room_of_one_side(table):
    table.parts.append(Part("leg", block(around(0, 40), around(400, 40), (0, 690))))
    assert [fault[-9:-1] for fault in checks.knee_room(table)] == ["button 1", "button 2"]


def test_a_pad_with_a_small_base_tips():
    pad = build_pad(PadSize(base=200))
    assert list(checks.tipping(pad, checks.slaps(pad))) == ["It tips under a slap on its corner."]


def test_a_tall_pad_tips():
    pad = build_pad(PadSize(button=Button(depth=140)))
    assert list(checks.tipping(pad, checks.slaps(pad))) == ["It tips under a slap at 30° from upright."]


def test_a_table_with_narrow_feet_tips(table):
    for panel in table.panels:
        if panel.name.endswith(("leg", "end")):
            panel.shape -= rectangle((-500, 500), (-1, 50)) - rectangle((-280, 280), (-1, 50))
    assert list(checks.tipping(table, checks.rough_use(table))) == [
        "It tips under 100 kg on its edge.",
        "It tips under a shove of 200 N.",
    ]


def test_a_gap_in_a_bulkhead_wets_the_screen(table):
    table.panel("bulkhead (far)").shape -= rectangle(around(-210, 10), (SMALL.floor, SMALL.floor + 30))
    assert "A drink spilled at (-210, 335) can reach the screen." in checks.spills(table)


def test_glass_that_barely_covers_the_window_wets_the_screen(table):
    moved(table.part("glass"), (15, 0, 0))
    assert "A drink spilled at (0, 0) can reach the screen." in checks.spills(table)


def test_a_bay_needs_its_drains(table):
    table.panel("floor").shape += rectangle((-400, -20), around(335, 20))
    assert list(checks.spills(table)) == ["A drink spilled at (-210, 335) has no drain."]


def test_blocked_slots_give_no_air(table):
    table.panel("floor").shape += rectangle((-400, 0), (-110, 110)) - rectangle((-400, 0), (-10, 10))
    (fault,) = checks.air(table)
    assert "in the inlet under the screen" in fault


@pytest.mark.parametrize(
    "check", ["overlaps", "clearances", "sheets", "tipping", "reach", "knee_room", "spills", "air"]
)
def test_no_check_is_left_out(check, monkeypatch, pad, table):
    monkeypatch.setattr(checks, check, lambda *_: ["A fault."])
    assert "A fault." in checks.table_faults(table, lay_out(table))
    for_tables_only = check in ("reach", "knee_room", "spills", "air")
    assert checks.pad_faults(pad, lay_out(pad)) == ([] if for_tables_only else ["A fault."])
