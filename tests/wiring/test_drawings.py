"""The drawings, the firmware and the default config are held to the same pins."""

import re
import runpy
from types import SimpleNamespace

import pytest
from gpiozero.pins.mock import MockFactory
from helpers import ROOT
from wireviz.wireviz import parse

from cabinet.config.schema import Config
from cabinet.pads.board import SERVICE_PIN

WIRING = ROOT / "wiring"
made = SimpleNamespace(**runpy.run_path(WIRING / "draw.py"))


def drawn(name, board):
    """The board's pin and its label for each job, with every wire checked to end at the same job."""
    harness, pins = parse(WIRING / "harnesses" / f"{name}.yml", return_types="harness"), {}
    for wire in (wire for cable in harness.cables.values() for wire in cable.connections):
        near, far = harness.connectors[board], harness.connectors[wire.to_name]
        label = near.pinlabels[near.pins.index(wire.from_pin)]
        if job := re.search(r"(slap|lamp|pick|service) (\d)$", label):
            assert far.pinlabels[far.pins.index(wire.to_pin)] == job[0] or wire.to_name == f"BUTTON_{job[2]}"
            pins[job[1], int(job[2])] = (wire.from_pin, label)
        elif board == "PI":
            assert wire.from_pin in {"GND": (6, 9, 14, 20, 25, 30, 34, 39), "3V3": (1, 17)}[label]
    return pins


@pytest.mark.parametrize(("name", "count"), [("pi", 17), ("starter", 2)])
def test_the_pis_drawings_have_the_default_pins(name, count):
    board, pins = MockFactory().board_info, drawn(name, "PI")
    assert len(pins) == count
    for (job, seat), (place, label) in pins.items():
        bcm = getattr(Config().seats[seat], f"{job}_pin") if seat else SERVICE_PIN
        assert label == f"GPIO{bcm} {job} {seat}"
        assert board.headers["J8"].pins[place].name == f"GPIO{bcm}"


def test_the_hubs_drawing_has_the_firmwares_pins():
    assert {job: pin for job, (pin, _) in drawn("hub", "MEGA").items()} == made.hub_pins()
    source = (ROOT / "firmware" / "pins.h").read_text()
    registers = dict(re.findall(r"#define (\w+)_LEVELS (?:PIN|PORT)(\w)", source))
    first_on_the_board = {"K": ("A", 8), "F": ("A", 0), "A": ("D", 22)}
    for (job, seat), pin in made.hub_pins().items():
        if job != "service":
            letter, first = first_on_the_board[registers[job.upper()]]
            assert pin == f"{letter}{first + Config().seats[seat].hub_input - 1}"
    assert (registers["SERVICE"], "SERVICE_BIT PE4" in source, made.hub_pins()["service", 0]) == ("E", True, "D2")


@pytest.mark.parametrize("name", ["starter", "pi", "hub", "pad", "acceptor"])
def test_each_picture_shows_its_sources_wires(name):
    picture = (WIRING / "pictures" / f"{name}.svg").read_text().replace("&#45;", "-")
    harness = parse(WIRING / "harnesses" / f"{name}.yml", return_types="harness")
    for connector in harness.connectors.values():
        for pin, label in zip(connector.pins, connector.pinlabels, strict=True):
            assert f">{connector.name}:{pin}:{label}<" in picture


def test_the_pin_tables_are_up_to_date():
    assert (WIRING / "pins.md").read_text() == made.pin_tables()


def test_the_shopping_lists_add_up():
    page = (ROOT / "docs" / "building.md").read_text()
    lists = re.findall(r"(?s)\n### For .*?\*\*in all.*?\*\*([\d,]+)\*\*", page)
    tables = re.findall(r"(?s)\n### For (.*?)\*\*in all", page)
    assert len(lists) == 3
    for table, total in zip(tables, lists, strict=True):
        rows = [tuple(map(int, row)) for row in re.findall(r"(?m)\| (\d+) \| (\d+) \| (\d+) \|$", table)]
        assert [count * each for count, each, _ in rows] == [line for _, _, line in rows]
        assert f"{sum(line for _, _, line in rows):,}" == total
        assert f"| ${total} |" in page
