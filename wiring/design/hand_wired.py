"""Schematics for building without the board. They are simulated from their netlists, just as the board is."""

from design import circuits, parts
from design.circuits import pull_up
from design.parts import THROUGH_HOLE as KIT
from design.sheet import Sheet


def pad() -> Sheet:
    sheet = Sheet("hand-wired-pad", "A hand-wired pad", (62, 58))
    sheet.heading("Input filter: one for each button", (2, 2))
    _pin(sheet, "SLAP", 12)
    sheet.wire(circuits.button_input(sheet, KIT, 8, 12), (48, 12))
    sheet.label("SLAP_WIRE", (48, 12), "right")
    sheet.wire((32, 16), (48, 16))
    sheet.note("to the switch's NO", (49, 11.6))
    sheet.note("to the switch's COM", (49, 15.6))
    sheet.note("On the hub, use its 5 V in place of +3V3.", (24, 6))

    sheet.heading("Lamps: one chip for all eight, and one 100 Ω resistor for each", (2, 21))
    chip = sheet.put(parts.LAMP_DRIVER, "driver", (20, 31), (0, -5.4))
    _pin(sheet, "LAMP", 29)
    sheet.wire((8, 29), chip["I1"])
    sheet.wire(chip["COM"], (27, 27))
    sheet.power("+12V", (27, 27))
    sheet.power("GND", chip["GND"])
    sheet.wire(chip["O1"], (48, 29))
    sheet.label("LAMP_MINUS", (48, 29), "right")
    pull_up(sheet, parts.R100_3W, "feed 1", (36, 36), "+12V")
    sheet.wire((36, 36), (48, 36))
    sheet.label("LAMP_PLUS", (48, 36), "right")
    sheet.note("to the lamp's -", (49, 28.6))
    sheet.note("to the lamp's +", (49, 35.6))
    sheet.note("Seats 2 to 8 use\nI2 to I8, and O2 to O8.", (2, 32))

    sheet.heading("The lamps' supply", (2, 42))
    _supply(sheet, 6, 49, "GND")
    sheet.note("Join this GND to the Pi's at the chip's pin 9,\nand nowhere else.", (33, 50))
    return sheet


def coin() -> Sheet:
    sheet = Sheet("hand-wired-coin", "A hand-wired coin acceptor", (82, 60))
    sheet.heading("A coin acceptor, on a supply of its own", (2, 2))
    _pin(sheet, "HEARTBEAT", 15)
    _pin(sheet, "COIN", 15 + circuits.COIN_INPUT_ROW)
    circuits.coin_acceptor(sheet, KIT, 8, 15)
    _supply(sheet, 51, 52, "0V")
    sheet.dashes((44, 45), (44, 58))
    sheet.note(
        "No wire crosses the dashed line: 0V is not the Pi's GND.\n"
        "So the acceptor cannot share the lamps' supply.\n"
        "Never join COIN_WIRE to the Pi.",
        (8, 50),
    )
    return sheet


def _pin(sheet: Sheet, net: str, y: float) -> None:
    sheet.wire((2, y), (8, y))
    sheet.label(net, (2, y))


def _supply(sheet: Sheet, x: float, y: float, ground: str) -> None:
    circuits.inlet(
        sheet, parts.WIRED_INLET, parts.GLASS_FUSE, parts.WIRED_RECTIFIER, KIT.suppressor, (x, y), ground
    )
