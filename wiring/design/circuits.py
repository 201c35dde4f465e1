"""The circuits that are drawn more than once. Each starts at the Pi's pin, at (x, y), and runs to the right."""

from design import parts
from design.parts import Part, Semiconductors
from design.sheet import Point, Sheet


def pull_up(sheet: Sheet, part: Part, role: str, at: Point, rail: str) -> None:
    sheet.between(part, role, top := (at[0], at[1] - 4), at)
    sheet.power(rail, top)


def shunt(sheet: Sheet, part: Part, role: str, at: Point, ground: str) -> None:
    sheet.between(part, role, at, bottom := (at[0], at[1] + 4))
    sheet.power(ground, bottom)


def button_input(sheet: Sheet, kit: Semiconductors, x: float, y: float) -> Point:
    """Returns the end for the button's wire. The diode lets that wire pull the pin down, but never push it up."""
    sheet.between(parts.R1K, "pin resistor", (x, y), (x + 6, y))
    shunt(sheet, parts.C1N, "filter capacitor", (x + 6, y), "GND")
    sheet.wire((x + 6, y), (x + 9, y), (x + 13, y))
    pull_up(sheet, parts.R2K2, "pull-up", (x + 9, y), "+3V3")
    sheet.between(kit.schottky, "blocking diode", (x + 18, y), (x + 13, y))
    sheet.between(parts.R100, "filter resistor", (x + 18, y), (x + 24, y))
    shunt(sheet, kit.suppressor, "input suppressor", (x + 24, y), "GND")
    return x + 24, y


def isolated_switch(sheet: Sheet, kit: Semiconductors, x: float, y: float) -> Point:
    """Returns the end that is joined to 0 V while the pin is high."""
    coupler = sheet.put(kit.optocoupler, "optocoupler", (x + 10, y + 1), (0, -3.2))
    sheet.between(parts.R1K, "LED resistor", (x, y), (x + 6, y))
    sheet.wire((x + 6, y), coupler[1])
    sheet.wire(coupler[2], (x + 6, y + 3))
    sheet.power("GND", (x + 6, y + 3))
    sheet.wire(coupler[4], (x + 15, y))
    pull_up(sheet, parts.R10K, "gate pull-up", (x + 15, y), "+12V")
    fet = sheet.put(kit.n_fet, "switch", (x + 21, y + 2), (3.8, 0))
    sheet.wire(coupler[3], fet["G"])
    shunt(sheet, parts.R10K, "gate pull-down", (x + 15, y + 2), "0V")
    sheet.wire(fet["S"], (x + 22, y + 6))
    sheet.power("0V", (x + 22, y + 6))
    sheet.wire((x + 28, y - 1), fet["D"])
    sheet.wire((x + 28, y - 1), (x + 28, y + 2))
    shunt(sheet, kit.suppressor, "output suppressor", (x + 28, y + 2), "0V")
    return x + 28, y - 1


def inlet(sheet: Sheet, jack: Part, fuse: Part, rectifier: Part, suppressor: Part, at: Point, ground: str) -> Point:
    """A fused, reverse-proof supply. Returns a point on its +12 V rail."""
    x, y = at
    socket = sheet.put(jack, "inlet", (x, y + 1), (0, -3.2))
    sheet.wire(socket[1], (x + 6, y))
    sheet.label("INLET", (x + 3.5, y))
    sheet.between(fuse, "fuse", (x + 6, y), (x + 11, y))
    sheet.label("FUSED", (x + 11, y))
    sheet.between(rectifier, "reverse diode", (x + 20, y), (x + 11, y))
    sheet.power("+12V", (x + 20, y))
    shunt(sheet, suppressor, "supply suppressor", (x + 20, y), ground)
    sheet.wire(socket[3], (x + 4, y + 4))
    sheet.wire(socket[2], (x + 4, y + 2))
    sheet.power(ground, (x + 4, y + 4))
    return x + 20, y


COIN_INPUT_ROW = 18
"""How far below the heartbeat's pin the coin's pin is drawn."""


def coin_acceptor(sheet: Sheet, kit: Semiconductors, x: float, y: float) -> None:
    """The acceptor's terminal, its power, which a heartbeat keeps on, and its pulses."""
    _heartbeat_switch(sheet, kit, x, y)
    low = y + COIN_INPUT_ROW
    coupler = sheet.put(kit.optocoupler, "pulse optocoupler", (x + 36, low + 1), (-2.6, -3.2), mirror="y")
    sheet.between(parts.R1K, "pin resistor", (x, low), (x + 6, low))
    sheet.wire((x + 6, low), coupler[4])
    pull_up(sheet, parts.R10K, "pull-up", (x + 24, low), "+3V3")
    sheet.wire(coupler[3], (x + 32, low + 3))
    sheet.power("GND", (x + 32, low + 3))

    sheet.wire(coupler[1], (x + 41, low - 5), (x + 47, low - 5))
    sheet.between(kit.zener, "threshold zener", (x + 47, y + 5), (x + 47, y + 9))
    sheet.between(parts.R1K, "pulse resistor", (x + 47, y + 9), (x + 47, low - 5))
    shunt(sheet, kit.zener, "zener", (x + 47, low - 5), "0V")
    terminal = sheet.put(parts.TERMINAL_3, "terminal", (x + 66, low + 2), (0, -3.4))
    sheet.between(kit.schottky, "blocking diode", (x + 47, low + 2), coupler[2])
    sheet.wire((x + 47, low + 2), terminal[2])
    shunt(sheet, kit.suppressor, "pulse suppressor", (x + 50, low + 2), "0V")
    sheet.label("COIN_WIRE", (x + 55, low + 2))
    sheet.wire(terminal[1], (x + 62, y + 5), (x + 47, y + 5))
    sheet.label("COIN_12V", (x + 57, y + 5))
    shunt(sheet, kit.suppressor, "power suppressor", (x + 54, y + 5), "0V")
    sheet.wire(terminal[3], (x + 62, low + 6))
    sheet.power("0V", (x + 62, low + 6))
    sheet.note("12 V\nCOIN\n0 V", (x + 67.2, low + 0.7))

    sheet.dashes((x + 36, y - 9), (x + 36, low + 12))
    sheet.note("The Pi's side", (x + 29, y - 9))
    sheet.note("The 12 V side", (x + 37, y - 9))
    sheet.note(
        "Each edge of the heartbeat tops up the second capacitor. A pin\n"
        "that stays high or low lets it empty, and the acceptor loses power.",
        (x - 2, y - 6),
    )
    sheet.note(
        "The lower Zener holds the LED's anode under 5 V, so the LED is\n"
        "dark while COIN rests at 5 V or 12 V. The upper one keeps it\n"
        "dark while the acceptor's power is rising or falling.",
        (x + 38, low + 9),
    )


def _heartbeat_switch(sheet: Sheet, kit: Semiconductors, x: float, y: float) -> None:
    sheet.between(parts.R1K, "pump resistor", (x, y), (x + 5, y))
    sheet.between(parts.C10U, "pump capacitor", (x + 5, y), (x + 9, y))
    shunt(sheet, kit.schottky, "pump clamp", (x + 9, y), "GND")
    sheet.between(kit.schottky, "pump diode", (x + 15, y), (x + 9, y))
    shunt(sheet, parts.C10U, "hold capacitor", (x + 15, y), "GND")
    shunt(sheet, parts.R100K, "hold resistor", (x + 20, y), "GND")
    fet = sheet.put(kit.n_fet, "LED switch", (x + 26, y + 4), (3.8, 0))
    sheet.wire((x + 15, y), (x + 24, y), fet["G"])
    sheet.power("GND", fet["S"])
    coupler = sheet.put(kit.optocoupler, "power optocoupler", (x + 36, y + 1), (2.6, 3.2))
    sheet.wire(coupler[2], fet["D"])
    sheet.wire(coupler[1], (x + 29, y))
    pull_up(sheet, parts.R1K, "LED resistor", (x + 29, y), "+3V3")
    sheet.wire(coupler[3], (x + 42, y + 4))
    sheet.power("0V", (x + 42, y + 4))
    sheet.between(parts.R10K, "gate pull-down", (x + 46, y), coupler[4])
    pull_up(sheet, parts.R10K, "gate pull-up", (x + 46, y), "+12V")
    switch = sheet.put(kit.p_fet, "switch", (x + 53, y), (4, 0), mirror="x")
    sheet.wire((x + 46, y), switch["G"])
    sheet.wire(switch["S"], (x + 54, y - 4))
    sheet.power("+12V", (x + 54, y - 4))
    sheet.wire(switch["D"], (x + 54, y + 5))
