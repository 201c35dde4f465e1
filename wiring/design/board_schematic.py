"""The board's schematic. The layout, the parts list and the simulations all start from its netlist."""

from design import circuits, parts
from design.circuits import pull_up, shunt
from design.parts import SURFACE_MOUNT as KIT
from design.sheet import Sheet

SEATS = range(1, 9)
NET_OF_GPIO = {
    **dict(enumerate(("ID_SD", "ID_SC", "SDA", "SCL", "COIN", "SERVICE", "OUT1", "OUT2"))),
    **{gpio: f"LAMP{seat}" for seat, gpio in zip(SEATS, (9, 10, 11, 12, 13, 16, 17, 18), strict=True)},
    19: "HEARTBEAT",
    **{19 + seat: f"SLAP{seat}" for seat in SEATS},
}


def board() -> Sheet:
    sheet = Sheet("pigasus", "Pigasus board", (140, 100))
    _header(sheet)
    _subsheets(sheet)
    _power(sheet)
    _service_button(sheet)
    _clock(sheet)
    _eeprom(sheet)
    for number in range(1, 8):
        sheet.put(parts.HOLE, f"hole {number}", (70 + 5 * number, 90), (0, -2))
    return sheet


def _header(sheet: Sheet) -> None:
    sheet.heading("Raspberry Pi", (8, 6))
    pi = sheet.put(parts.HEADER, "header", (28, 23), (0, -12))
    for gpio in range(28):
        x, y = pi[f"GPIO{gpio:02}"]
        if gpio in NET_OF_GPIO:
            sheet.wire((x, y), end := (x + (6 if x > 28 else -6), y))
            sheet.label(NET_OF_GPIO[gpio], end, "right" if x > 28 else "left")
        else:
            sheet.unused((x, y))
    sheet.unused(pi["5V"])
    sheet.wire(pi["3V3"], (45, 13))
    sheet.power("+3V3", (45, 13))
    sheet.power("GND", pi["GND"])


def _subsheets(sheet: Sheet) -> None:
    sheet.heading("Pads, outputs and coins", (56, 6))
    pad, output = _pad(), _output()
    for seat in SEATS:
        at = (62 + 19 * ((seat - 1) % 4), 13 + 8 * ((seat - 1) // 4))
        sheet.include(pad, f"Pad {seat}", at, {"LAMP": f"LAMP{seat}", "SLAP": f"SLAP{seat}"})
    for number in (1, 2):
        sheet.include(output, f"Output {number}", (43 + 19 * number, 29), {"OUT": f"OUT{number}"})
    sheet.include(_coin(), "Coin", (100, 29), {"HEARTBEAT": "HEARTBEAT", "COIN": "COIN"})


def _power(sheet: Sheet) -> None:
    sheet.heading("12 V inlet", (8, 41))
    rail = circuits.inlet(sheet, parts.INLET, parts.FUSE, parts.RECTIFIER, KIT.suppressor, (11, 48), "0V")
    sheet.wire(rail, (41, 48))
    shunt(sheet, parts.C10U, "supply capacitor", (38, 48), "0V")
    sheet.power_flag((38, 48))
    sheet.between(parts.R10K, "indicator resistor", (41, 48), (46, 48))
    sheet.between(parts.LED, "indicator", (46, 52), (46, 48))
    sheet.power("0V", (46, 52))
    for part, role, y in ((parts.R1M, "bleed resistor", 48), (parts.C100N, "bridge capacitor", 52)):
        sheet.between(part, role, (54, y), (62, y))
    for net, x in (("0V", 54), ("GND", 62)):
        sheet.wire((x, 48), (x, 54))
        sheet.power(net, (x, 54))
    sheet.power_flag((54, 48))
    sheet.note("0V is not the Pi's GND. Only these two parts join them,\nto carry away static.", (44, 58))


def _service_button(sheet: Sheet) -> None:
    sheet.heading("Service button", (76, 41))
    sheet.wire((76, 50), (80, 50))
    sheet.label("SERVICE", (76, 50))
    terminal = sheet.put(parts.TERMINAL_2, "service terminal", (124, 50), (0, -2.6))
    sheet.wire(circuits.button_input(sheet, KIT, 80, 50), terminal[1])
    sheet.between(parts.BUTTON, "service button", (112, 50), (112, 55))
    sheet.power("GND", (112, 55))
    sheet.wire(terminal[2], (121, 54))
    sheet.power("GND", (121, 54))


def _clock(sheet: Sheet) -> None:
    sheet.heading("Battery clock, at 0x68", (8, 65))
    chip = sheet.put(parts.CLOCK, "clock", (30, 80), (5, 4.4))
    for net in ("SCL", "SDA"):
        sheet.wire(chip[net], end := (21, chip[net][1]))
        sheet.label(net, end)
    sheet.unused(chip[1], chip[3], chip[4])
    sheet.power("GND", chip["GND"])
    sheet.wire(chip["VCC"], (30, 72), (40, 72))
    sheet.power("+3V3", (30, 72))
    shunt(sheet, parts.C100N, "clock capacitor", (40, 72), "GND")
    cell = sheet.put(parts.BATTERY, "battery", (14, 78), (-3.2, -0.5))
    sheet.wire(cell[1], (14, 74), (20, 74), chip["VBAT"])
    sheet.power_flag((20, 74))
    sheet.power("GND", cell[2])
    sheet.note("The Pi has the pull-ups for SDA and SCL.", (8, 88))


def _eeprom(sheet: Sheet) -> None:
    sheet.heading("Identity EEPROM, at 0x50", (56, 65))
    chip = sheet.put(parts.EEPROM, "eeprom", (68, 78), (4, 3.4))
    for pin in ("A0", "A1", "A2"):
        sheet.wire(chip[pin], (63, chip[pin][1]))
    sheet.wire((63, 77), (63, 81))
    sheet.power("GND", (63, 81))
    sheet.power("GND", chip["GND"])
    sheet.wire(chip["VCC"], (68, 72), (57, 72))
    sheet.power("+3V3", (68, 72))
    shunt(sheet, parts.C100N, "eeprom capacitor", (57, 72), "GND")
    for pin, net, x in (("SDA", "ID_SD", 78), ("SCL", "ID_SC", 84)):
        sheet.wire(chip[pin], (x, chip[pin][1]))
        sheet.label(net, (73, chip[pin][1]))
        pull_up(sheet, parts.R3K9, f"{net} pull-up", (x, chip[pin][1]), "+3V3")
    link = sheet.put(parts.WRITE_LINK, "write link", (99, 79), (0, -2.6))
    sheet.wire(chip["WP"], link[1])
    pull_up(sheet, parts.R1K, "protect pull-up", (90, 79), "+3V3")
    sheet.wire(link[2], (96, 82))
    sheet.power("GND", (96, 82))
    sheet.note("Join these two holes\nto write the EEPROM.", (102, 78))


def _pad() -> Sheet:
    sheet = Sheet("pad", "One pad", (80, 56))
    sheet.heading("One pad: its lamp and its slap button", (6, 5))
    jack = sheet.put(parts.RJ45, "jack", (69, 27), (0, -6.4), mirror="y")
    sheet.unused(jack[3], jack[6])

    sheet.port("LAMP", (10, 15))
    sheet.wire(circuits.isolated_switch(sheet, KIT, 10, 15), (63, 14), (63, 24), jack[7])
    sheet.wire((63, 23), jack[8])
    sheet.label("LAMP_MINUS", (55, 14))

    for role, x in (("feed 1", 47), ("feed 2", 54)):
        pull_up(sheet, parts.R220_1W, role, (x, 26), "+12V")
    sheet.wire((47, 26), jack[5])
    sheet.wire((63, 26), (63, 27), jack[4])
    sheet.label("LAMP_PLUS", (57, 26))
    sheet.note("These limit a short to 120 mA,\nso the other pads play on.", (46, 27.5))

    sheet.port("SLAP", (10, 36))
    sheet.wire(circuits.button_input(sheet, KIT, 10, 36), (64, 36), (64, 30), jack[1])
    sheet.label("SLAP_WIRE", (55, 36))
    sheet.wire(jack[2], (61, 31))
    sheet.power("GND", (61, 31))
    sheet.note(
        "The button can pull the pin down through the diode.\n12 V on its wire cannot push the pin up.", (10, 44)
    )
    return sheet


def _output() -> Sheet:
    sheet = Sheet("output", "A spare output", (80, 40))
    sheet.heading("A spare output: 12 V at up to 250 mA", (6, 5))
    sheet.port("OUT", (10, 16))
    terminal = sheet.put(parts.TERMINAL_2, "terminal", (52, 14), (0, -2.6))
    sheet.wire(circuits.isolated_switch(sheet, KIT, 10, 16), terminal[2])
    sheet.label("LOAD", (42, 15))
    sheet.wire(terminal[1], (48, 12))
    sheet.power("+12V", (48, 12))
    sheet.note("The suppressor also takes the kick of a relay or a bell.", (10, 27))
    return sheet


def _coin() -> Sheet:
    sheet = Sheet("coin", "Coin acceptor", (100, 62))
    sheet.heading("Coin acceptor", (6, 5))
    sheet.port("HEARTBEAT", (12, 18))
    sheet.port("COIN", (12, 18 + circuits.COIN_INPUT_ROW))
    circuits.coin_acceptor(sheet, KIT, 12, 18)
    sheet.wire((74, 23), (78, 23))
    sheet.between(parts.R10K, "indicator resistor", (78, 23), (84, 23))
    sheet.between(parts.LED, "indicator", (84, 27), (84, 23))
    sheet.power("0V", (84, 27))
    return sheet
