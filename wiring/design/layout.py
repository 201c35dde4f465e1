"""Where everything is on the board, in millimetres, seen from above.

The origin is the corner of the Pi by its SD card and its header's pin 1. x runs towards the USB ports,
and y towards the HDMI ports.
"""

from typing import NamedTuple

from design.router import BACK, Box, Point, Track

Place = tuple[float, float, int]
"""x, y, and the angle anticlockwise."""

OUTLINE: Box = (-85, -52, 65, 56)
CORNER_RADIUS = 3
TWELVE_VOLT_AREA: Box = (-85, 5, -36, 56)
"""It is filled with 0V, and the rest of the board with GND."""

PAD_PITCH = 16.5
PAD_AREA: Box = (-7.75, -41, 7.75, -7)
"""Where one pad's tracks may run. They are routed once, and copied to the other seven."""


def pad_centre(seat: int) -> float:
    return -67.75 + PAD_PITCH * (seat - 1)


BUSES = [
    Track(net, (left, y), (60, y), BACK, 1.5)
    for net, left, y in (
        ("GND", -75, -31.5),
        ("0V", -82, -24.5),
        ("+12V", -79, -20.5),
        ("+3V3", -75, -14.5),
        ("GND", -75, -10),
    )
]
"""They run behind all eight pads, and are cut to length afterwards."""
TRUNKS = [
    Track("GND", (60, -31.5), (60, -10), BACK, 1.5),
    Track("0V", (-82, -24.5), (-82, 7), BACK, 1.5),
    Track("+12V", (-79, -20.5), (-79, 3), BACK, 1.5),
    Track("+12V", (-79, 3), (-53, 3), BACK, 1.5),
]
"""They feed the buses from the sides, so that power does not pass between two pads."""
SIGNAL_AREA: Box = (-84, -11.25, 64, 55)
"""Where other tracks may run. Only +3V3 goes further, to reach its bus."""

_PAD: dict[str, Place] = {
    "jack": (4.445, -37.75, 180),
    "feed 1": (-2, -25.25, 90),
    "feed 2": (2, -25.25, 90),
    "output suppressor": (-6, -27.25, 270),
    "switch": (-6, -22.5, 90),
    "gate pull-down": (-6, -19, 0),
    "gate pull-up": (-1, -17.5, 270),
    "optocoupler": (-4, -13.75, 90),
    "LED resistor": (-6.75, -9.75, 90),
    "input suppressor": (6, -27.25, 270),
    "filter resistor": (6.75, -23, 90),
    "blocking diode": (6.75, -18.75, 270),
    "pull-up": (4, -15.25, 90),
    "filter capacitor": (4, -11.75, 270),
    "pin resistor": (6.75, -11.75, 90),
}
_OUTPUT: dict[str, Place] = {
    "optocoupler": (-36, 0, 180),
    "LED resistor": (-30.25, 0, 270),
    "gate pull-up": (-42.25, 1.75, 0),
    "gate pull-down": (-42.25, -1.75, 180),
    "switch": (-46.5, 0, 180),
    "output suppressor": (-50.25, 0, 90),
}
_COIN: dict[str, Place] = {
    "terminal": (-79.5, 27, 270),
    "power suppressor": (-62, 25, 0),
    "pulse suppressor": (-62, 33, 0),
    "switch": (-54, 22, 180),
    "gate pull-up": (-49, 21, 0),
    "gate pull-down": (-44, 23, 0),
    "power optocoupler": (-36, 22, 180),
    "indicator resistor": (-54, 26, 0),
    "indicator": (-50, 26, 180),
    "threshold zener": (-58, 29.5, 0),
    "pulse resistor": (-52.5, 29.5, 0),
    "zener": (-47, 29.5, 0),
    "blocking diode": (-47, 33, 0),
    "pulse optocoupler": (-36, 29, 0),
    "pull-up": (-28, 26, 180),
    "pin resistor": (-28, 28.5, 180),
    "LED resistor": (-28, 23.5, 180),
    "LED switch": (-28, 19.5, 180),
    "hold resistor": (-24, 20, 270),
    "hold capacitor": (-21, 20, 270),
    "pump diode": (-20, 15.5, 0),
    "pump clamp": (-16, 20, 270),
    "pump capacitor": (-14, 15.5, 180),
    "pump resistor": (-9.5, 15.5, 180),
}
_REST: dict[str, Place] = {
    "header": (8.37, 4.77, 270),
    "hole 1": (3.5, 3.5, 0),
    "hole 2": (61.5, 3.5, 0),
    "hole 3": (3.5, 52.5, 0),
    "hole 4": (61.5, 52.5, 0),
    "hole 5": (-81.5, -48.5, 0),
    "hole 6": (61.5, -48.5, 0),
    "hole 7": (-81.5, 52.5, 0),
    "inlet": (-70.75, 12, 270),
    "fuse": (-64.5, 12, 0),
    "reverse diode": (-57, 12, 180),
    "supply suppressor": (-51, 13.5, 270),
    "supply capacitor": (-47.5, 13, 270),
    "indicator resistor": (-44.5, 12.5, 270),
    "indicator": (-44.5, 16, 90),
    "bleed resistor": (-36, 11, 0),
    "bridge capacitor": (-36, 14, 0),
    "battery": (-25, 43, 0),
    "clock": (-5, 25, 0),
    "clock capacitor": (-11, 25, 270),
    "eeprom": (44, 16, 0),
    "eeprom capacitor": (44, 11.5, 180),
    "ID_SD pull-up": (51, 18, 180),
    "ID_SC pull-up": (51, 15.5, 180),
    "protect pull-up": (51, 13, 180),
    "write link": (57, 14, 0),
    "service terminal": (46, 50.5, 0),
    "service button": (33, 51, 0),
    "input suppressor": (25, 51, 270),
    "filter resistor": (21.5, 49.5, 0),
    "blocking diode": (17, 49.5, 180),
    "pull-up": (13, 48.5, 270),
    "filter capacitor": (13, 52, 270),
    "pin resistor": (10.5, 48.5, 270),
}
ON_THE_BACK = {"header"}


def place_of(sheet: str, role: str) -> Place:
    match sheet.split():
        case ["Pad", seat]:
            x, y, angle = _PAD[role]
            return x + pad_centre(int(seat)), y, angle
        case ["Output", number] if role == "terminal":
            return -87 + 13 * int(number), 50.5, 0
        case ["Output", number]:
            x, y, angle = _OUTPUT[role]
            return x, y + 32 + 8 * int(number), angle
        case ["Coin"]:
            return _COIN[role]
    return _REST[role]


class Legend(NamedTuple):
    text: str
    at: Point
    size: float = 1.2
    angle: int = 0


SILKSCREEN = [
    *(Legend(f"PAD {seat}", (pad_centre(seat), -31.5), 2) for seat in range(1, 9)),
    Legend("PADS ONLY: NOT ETHERNET", (-45, -4), 2),
    Legend("1 switch NO   2 switch COM   4 lamp +   7 lamp -", (-45, -0.5)),
    Legend("12 V 3 A IN, CENTRE +", (-72.5, 4)),
    Legend("12 V ON", (-49.5, 17.5), 1),
    Legend("COIN ACCEPTOR", (-76, 22)),
    Legend("+12V", (-70.5, 27)),
    Legend("COIN", (-70.5, 32.1)),
    Legend("0V", (-71.5, 37.2)),
    Legend("COINS ON", (-44, 26), 1),
    *(Legend(f"OUT {number}", (13 * number - 84.5, 42), 1.2) for number in (1, 2)),
    *(Legend("+    -", (13 * number - 84.5, 43.9), 1) for number in (1, 2)),
    Legend("CR2032, + UP", (4.5, 38), 1.2, 90),
    Legend("SERVICE", (33, 46)),
    Legend("SERVICE", (48.5, 43.5)),
    Legend("WRITE", (57, 19.5), 1),
    Legend("1", (8.37, 7.75)),
    Legend("GND", (13.45, -0.5)),
    Legend("PIGASUS", (35, 29), 6),
    Legend("Board 1. The Pi goes underneath.", (35, 35.5), 1.4),
    Legend("Check with a meter first.", (35, 38), 1.4),
]
