"""The committed files of the circuit board agree with the software, the Pi and each other. KiCad is not needed."""

import csv
import hashlib
import re
import runpy
import struct
from collections import defaultdict
from zipfile import ZipFile

import pytest
from gpiozero.pins.mock import MockFactory
from helpers import ROOT
from wireviz.wireviz import parse

from cabinet.config.reading import read_config
from cabinet.pads import board

WIRING = ROOT / "wiring"
PARTS = runpy.run_path(WIRING / "design" / "netlist.py")["read_netlist"](WIRING / "board" / "netlist.xml")
PI_PINS = {pin.name: str(place) for place, pin in MockFactory().board_info.headers["J8"].pins.items()}
CONFIG = read_config("[gpio]\nboard = true")


def part(sheet, role):
    (found,) = (each for each in PARTS if (each.sheet, each.role) == (sheet, role))
    return found


def wired_to(gpio):
    net = part("", "header").nets[PI_PINS[f"GPIO{gpio}"]]
    return {(each.sheet, each.role) for each in PARTS if net in each.nets.values()} - {("", "header")}


def test_each_of_the_softwares_pins_leads_to_its_own_circuit_and_no_other_pin_is_used():
    expected = {
        CONFIG.gpio.service_pin: {("", "pin resistor")},
        CONFIG.gpio.coin_pin: {("Coin", "pin resistor")},
        CONFIG.gpio.coin_enable_pin: {("Coin", "pump resistor")},
        0: {("", "eeprom"), ("", "ID_SD pull-up")},
        1: {("", "eeprom"), ("", "ID_SC pull-up")},
        2: {("", "clock")},
        3: {("", "clock")},
    }
    for number, seat in CONFIG.seats.items():
        expected[seat.slap_pin] = {(f"Pad {number}", "pin resistor")}
        expected[seat.lamp_pin] = {(f"Pad {number}", "LED resistor")}
    for number, pin in enumerate(board.OUTPUT_PINS, 1):
        expected[pin] = {(f"Output {number}", "LED resistor")}
    assert {gpio: wired_to(gpio) for gpio in range(28) if wired_to(gpio)} == expected


@pytest.mark.parametrize(("role", "data", "clock"), [("eeprom", 0, 1), ("clock", 2, 3)])
def test_i2c_is_the_right_way_round(role, data, clock):
    chip, header = part("", role), part("", "header")
    assert chip.nets[chip.pin_numbers["SDA"]] == header.nets[PI_PINS[f"GPIO{data}"]]
    assert chip.nets[chip.pin_numbers["SCL"]] == header.nets[PI_PINS[f"GPIO{clock}"]]


def test_the_guides_pad_and_acceptor_wiring_is_the_boards():
    adapter = parse(WIRING / "harnesses" / "pad.yml", return_types="harness").connectors["ADAPTER"]
    for seat in CONFIG.seats:
        jack = part(f"Pad {seat}", "jack")
        assert [jack.nets[str(pin)].split("/")[-1] for pin in adapter.pins] == adapter.pinlabels
    assert [part("Coin", "terminal").nets[pin] for pin in "123"] == ["/Coin/COIN_12V", "/Coin/COIN_WIRE", "0V"]


def test_only_light_and_the_static_bleed_join_12_volts_to_the_pi():
    neighbours = defaultdict(set)
    for each in PARTS:
        if each.role not in ("bleed resistor", "bridge capacitor", "jack"):
            for pins in ("12", "34") if each.symbol == "PC817" else (each.nets,):
                for pin in pins:
                    neighbours[each.nets[pin]] |= {each.nets[other] for other in pins}
    reached = {"+12V"}
    while more := set().union(*(neighbours[net] for net in reached)) - reached:
        reached |= more
    assert {"0V", "/Coin/COIN_WIRE", "/Pad 8/LAMP_MINUS"} <= reached
    assert reached.isdisjoint(part("", "header").nets.values())


def test_the_header_and_holes_are_where_raspberry_pi_puts_them():
    """The HAT drawing's holes are 58 by 49 mm apart, 3.5 mm in, and its header is centred between the top two.

    Seen from above, pin 1 is at the SD card's end of the inner row, as in KiCad's own HAT template.
    """
    records = re.findall(
        r"(?m)^3[16]7(.{14}) {3}(\w+) +-?(\d*) +D\w+X([-+]\d+)Y([-+]\d+)",
        (WIRING / "order" / "test-points.d356").read_text(),
    )
    drilled = {(name, pin): (net.strip(), int(x) * 0.00254, -int(y) * 0.00254) for net, name, pin, x, y in records}
    header = part("", "header")
    for pin in range(1, 41):
        net, *place = drilled[header.reference, str(pin)]
        assert place == pytest.approx([32.5 + 2.54 * ((pin - 1) // 2 - 9.5), 4.77 if pin % 2 else 2.23], abs=0.01)
        assert header.nets[str(pin)].upper().replace("/", "{SLASH}").endswith(net.lstrip("/").split("}")[-1])
    assert [header.nets[pin] for pin in ("1", "17", "6", "39")] == ["+3V3", "+3V3", "GND", "GND"]
    with ZipFile(WIRING / "order" / "gerbers.zip") as gerbers:
        bare = gerbers.read("pigasus-NPTH.drl").decode()
    assert {"X3.5Y-3.5", "X61.5Y-3.5", "X3.5Y-52.5", "X61.5Y-52.5"} <= set(bare.split())


def test_every_fitted_part_can_be_ordered_and_placed():
    listed, placed = (
        list(csv.DictReader((WIRING / "order" / name).read_text().splitlines()))
        for name in ("parts.csv", "placement.csv")
    )
    fitted = sorted(each.reference for each in PARTS if not each.role.startswith(("hole", "write link")))
    assert sorted(name for row in listed for name in row["Designator"].split(",")) == fitted
    assert sorted(row["Designator"] for row in placed) == fitted
    assert all(row["MPN"] and re.fullmatch(r"C\d+", row["LCSC Part #"]) for row in listed)
    assert [row["Designator"] for row in placed if row["Layer"] == "Bottom"] == [part("", "header").reference]


def remainder(data):
    """CRC-16/ARC by long division, which leaves nothing of a message that ends in its own CRC."""
    bits = int("".join(f"{byte:08b}"[::-1] for byte in data), 2)
    while bits.bit_length() > 16:
        bits ^= 0x18005 << bits.bit_length() - 17
    return bits


def test_the_eeprom_is_well_formed_and_has_the_name_that_the_cabinet_looks_for():
    assert remainder(b"123456789" + struct.pack("<H", 0xBB3D)) == 0
    image = (WIRING / "order" / "pigasus.eep").read_bytes()
    assert struct.unpack_from("<4sBBHI", image) == (b"R-Pi", 1, 0, 2, len(image))
    atoms, rest = {}, image[12:]
    while rest:
        kind, index, size = struct.unpack_from("<HHI", rest)
        assert (index, remainder(rest[: 8 + size])) == (len(atoms), 0)
        atoms[kind], rest = rest[8 : 6 + size], rest[8 + size :]
    vendor, pins = atoms[1], atoms[2][2:]
    assert (vendor[22 + vendor[20] :], vendor[21]) == (board.PRODUCT, len(board.PRODUCT))
    assert list(pins) == [0x80 if gpio > 1 and wired_to(gpio) else 0 for gpio in range(28)]


def test_nothing_has_changed_since_the_last_rebuild():
    recorded = {
        name: digest for digest, name in map(str.split, (WIRING / "checksums.txt").read_text().splitlines())
    }
    sources = {f"design/{path.name}" for path in (WIRING / "design").glob("*.py")}
    stale = [
        name
        for name in sources | recorded.keys()
        if hashlib.sha256((WIRING / name).read_bytes()).hexdigest() != recorded.get(name)
    ]
    assert stale == [], "Run make -C wiring."
