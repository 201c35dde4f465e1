"""Draws the wiring harnesses with WireViz, and writes the pin tables. `make -C wiring drawings` runs it."""

import re
from pathlib import Path

from gpiozero.pins.mock import MockFactory
from wireviz.wireviz import parse

from cabinet.pads import board
from cabinet.pads.seats import DEFAULT_SEATS

HERE = Path(__file__).parent

_PAGE = """# Pins

`make -C wiring` writes this page from the default config and the firmware.

## On the Pi

These are BCM numbers, with the place on the header in brackets. The circuit board uses the same pins.

{pi_seats}
The slaps and lamps need no config, but SPI must be off. The board sets up the pins below by itself, except for
the spare outputs. On a hand-wired cabinet, name the ones that you use.

| job | pin | key under `[gpio]` |
| --- | --- | --- |
{pi_others}
GPIO 8 is free, and the serial port keeps GPIO 14 and 15. GPIO 0 and 1 are only for a board's EEPROM.

## On the hub

{hub_seats}
The service button is on {hub_service}.
"""


def hub_pins() -> dict[tuple[str, int], str]:
    """The pin of each job and seat. The service button's seat is 0."""
    rows = re.findall(r"(?m)^ \* +(\w+) +(\d) +P\w\d +(\w+)$", (HERE.parent / "firmware" / "pins.h").read_text())
    return {(job, int(seat)): pin for job, seat, pin in rows}


def pin_tables() -> str:
    places = {pin.name: place for place, pin in MockFactory().board_info.headers["J8"].pins.items()}

    def placed(*pins: int | None) -> list[str]:
        return [f"{pin} ({places[f'GPIO{pin}']})" for pin in pins]

    seats, hub = DEFAULT_SEATS.values(), hub_pins()
    heading = [["seat", *map(str, DEFAULT_SEATS)], ["---"] * (len(seats) + 1)]
    return _PAGE.format(
        pi_seats=_rows(
            *heading,
            ["slap", *placed(*(seat.slap_pin for seat in seats))],
            ["lamp", *placed(*(seat.lamp_pin for seat in seats))],
        ),
        pi_others=_rows(
            ["service button", *placed(board.SERVICE_PIN), "`service_pin`"],
            ["coin pulses, `COIN`", *placed(board.COIN_PIN), "`coin_pin`"],
            ["the acceptor's power, `HEARTBEAT`", *placed(board.COIN_ENABLE_PIN), "`coin_enable_pin`"],
            ["spare outputs", ", ".join(placed(*board.OUTPUT_PINS)), ""],
            ["I2C, for a clock", ", ".join(placed(2, 3)), ""],
        ),
        hub_seats=_rows(
            *heading, *([job, *(hub[job, seat] for seat in DEFAULT_SEATS)] for job in ("slap", "lamp", "pick"))
        ),
        hub_service=hub["service", 0],
    )


def _rows(*rows: list[str]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


if __name__ == "__main__":
    for source in (HERE / "harnesses").glob("*.yml"):
        (HERE / "pictures" / f"{source.stem}.svg").write_text(parse(source, return_types="svg"))
    (HERE / "pins.md").write_text(pin_tables())
