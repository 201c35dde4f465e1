"""Makes this folder's pictures, pin tables and drill template. It needs Graphviz: run `make drawings`."""

import re
from pathlib import Path
from typing import NamedTuple

from cabinet.pads.seats import DEFAULT_SEATS, SPARE_COIN_PIN, SPARE_PICK_PINS, SPARE_SERVICE_PIN

HERE = Path(__file__).parent

HEADER_PLACES = tuple(
    map(int, "27 28 3 5 7 29 31 26 24 21 19 23 32 33 8 10 36 11 12 35 38 40 15 16 18 22 37 13".split())  # noqa: SIM905
)
"""Where each BCM pin is on the 40-pin header."""

Pins = dict[tuple[str, int], str]
"""The pin of each job and seat. The service button's seat is 0."""


class Hole(NamedTuple):
    """In millimetres from the plate's top left."""

    x: float
    y: float
    diameter: float
    name: str


PLATE = (180, 130)
DOME = Hole(68, 65, 100, "rim of the dome")
HOLES = (
    Hole(68, 65, 24, "slap"),
    Hole(148, 90, 30, "pick"),
    *(Hole(x, y, 4, "") for x in (9, 171) for y in (9, 121)),
)


def pi_pins() -> Pins:
    pins = {("service", 0): str(SPARE_SERVICE_PIN)}
    for number, seat in DEFAULT_SEATS.items():
        pins |= {("slap", number): str(seat.slap_pin), ("lamp", number): str(seat.lamp_pin)}
        pins["pick", number] = str(SPARE_PICK_PINS[number])
    return pins


def hub_pins() -> Pins:
    rows = re.findall(r"(?m)^ \* +(\w+) +(\d) +P\w\d +(\w+)$", (HERE.parent / "firmware" / "pins.h").read_text())
    return {(job, int(seat)): pin for job, seat, pin in rows}


def pin_tables() -> str:
    def table(pins: Pins) -> str:
        rows = [["seat", *map(str, DEFAULT_SEATS)], ["---"] * 9]
        rows += [[job, *(pins[job, seat] for seat in DEFAULT_SEATS)] for job in ("slap", "lamp", "pick")]
        lines = "".join(f"| {' | '.join(row)} |\n" for row in rows)
        return f"{lines}\nThe service button is on {pins['service', 0]}.\n"

    placed = {job: f"{pin} ({HEADER_PLACES[int(pin)]})" for job, pin in pi_pins().items()}
    return (
        "# Pins\n\n`make drawings` writes this page from the default config and the firmware.\n\n"
        "## Straight to the Pi\n\nBCM numbers, with the place on the header in brackets. "
        "The slaps and lamps are the "
        "defaults. Pick and service\nbuttons work once the config names them as `pick_pin` and `service_pin`, and "
        "these pins need I2C, SPI and the serial\nport off.\n\n"
        f"{table(placed)}"
        f"A coin acceptor goes on {SPARE_COIN_PIN} ({HEADER_PLACES[SPARE_COIN_PIN]}), as `coin_pin`.\n"
        f"\n## Through the hub\n\n{table(hub_pins())}"
    )


def template_svg() -> str:
    width, height = PLATE
    shapes = [f'<rect width="{width}" height="{height}" rx="6"/>', f'<path d="M0 {height + 9}v4h100v-4"/>']
    shapes.append(f'<circle cx="{DOME.x}" cy="{DOME.y}" r="{DOME.diameter / 2}" stroke-dasharray="2 2"/>')
    words = [
        (DOME.x, DOME.y - DOME.diameter / 2 + 16, f"{DOME.name}: do not cut"),
        (50, height + 11, "Print at 100%: this is 100 mm"),
    ]
    for x, y, diameter, name in HOLES:
        shapes.append(f'<circle cx="{x}" cy="{y}" r="{diameter / 2}"/><path d="M{x - 3} {y}h6M{x} {y - 3}v6"/>')
        words.append((x, y + (diameter / 2 + 5) * (1 if y < height - 10 else -0.6), f"{name} Ø{diameter}".strip()))
    labels = "".join(f'<text x="{x}" y="{y}">{text}</text>\n' for x, y, text in words)
    outline = "\n".join(shapes)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width + 10}mm" height="{height + 22}mm" '
        f'viewBox="-5 -5 {width + 10} {height + 22}">\n'
        '<rect x="-5" y="-5" width="100%" height="100%" fill="#fff"/>\n'
        f'<g fill="none" stroke="#000" stroke-width="0.25">\n{outline}\n</g>\n'
        f'<g font-family="sans-serif" font-size="3.5" text-anchor="middle">\n{labels}</g>\n</svg>\n'
    )


def save_template_dxf(path: Path) -> None:
    from ezdxf.filemanagement import new
    from ezdxf.units import MM

    width, height = PLATE
    drawing = new(units=MM)
    for layer in ("CUT", "GUIDE"):
        drawing.layers.add(layer)
    space = drawing.modelspace()
    space.add_lwpolyline(
        [(0, 0), (width, 0), (width, height), (0, height)], close=True, dxfattribs={"layer": "CUT"}
    )
    for hole in (DOME, *HOLES):
        space.add_circle(
            (hole.x, height - hole.y), hole.diameter / 2, {"layer": "GUIDE" if hole is DOME else "CUT"}
        )
    drawing.saveas(path)


if __name__ == "__main__":
    from wireviz.wireviz import parse

    for source in HERE.glob("*.yml"):
        source.with_suffix(".svg").write_text(parse(source, return_types="svg"))
    (HERE / "pins.md").write_text(pin_tables())
    (HERE / "drill-template.svg").write_text(template_svg())
    save_template_dxf(HERE / "drill-template.dxf")
