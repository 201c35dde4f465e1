"""Which pins and keys belong to which seat."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta

from cabinet.games.rulings import MOST_HANDICAP_NS
from cabinet.support.errors import CabinetError
from cabinet.support.keys import KEY_AT, key_named
from cabinet.support.structs import Struct
from cabinet.timing.edges import SEATS, SERVICE_SEAT, Button
from cabinet.timing.units import MS

BCM_PINS = range(28)
_KEYS = [name for name in KEY_AT.values() if name != "escape"]


class Seat(Struct, frozen=True):
    slap_pin: int = 0
    """It is wired to ground through the button. Left out, it is 19 plus the seat's number."""
    pick_pin: int | None = None
    """A second button, which moves the marker to the card to pass."""
    lamp_pin: int | None = None
    """The pad's lamp."""
    slap_key: str = ""
    """A letter, a digit, "space", "left shift" and so on."""
    pick_key: str = ""
    """The key that does the pick button's job."""
    slap_usb: str | None = None
    """A port and a button's code, such as "usb-xhci-hcd.0-1/input0:288": see docs/usb.md."""
    pick_usb: str | None = None
    """The pick button, named in the same way."""
    hub_input: Annotated[int, Meta(ge=1, le=8)] = 1
    """Left out, it is the seat's number."""
    in_use: bool = True
    """False keeps the wiring, but takes the pad out of play."""
    handicap_ms: Annotated[int, Meta(ge=0, le=MOST_HANDICAP_NS // MS)] = 0
    """It is added to this seat's slaps when they are ranked."""
    normally_closed: bool = False
    """True if the slap button opens when it is pressed."""
    lamp_active_low: bool = False
    """True for a lamp that lights when its pin is low."""


# Pins from 9 up boot pulled down, so the lamps stay dark until the cabinet starts. 14 and 15 are the UART.
_LAMP_PINS = (9, 10, 11, 12, 13, 16, 17, 18)
DEFAULT_SEATS = {
    seat: Seat(slap_pin=19 + seat, lamp_pin=lamp_pin, slap_key=slap_key, pick_key=pick_key, hub_input=seat)
    for seat, lamp_pin, slap_key, pick_key in zip(SEATS, _LAMP_PINS, "qpmzrubf", "wonxtivg", strict=True)
}

SPARE_PICK_PINS = dict(zip(SEATS, (2, 3, 4, 5, 6, 7, 8, 19), strict=True))
SPARE_COIN_PIN = 14
SPARE_SERVICE_PIN = 15
"""The simulated cabinet uses these spare pins. A real one does not, as I2C, SPI or a UART may have them."""


def button_pins(
    seats: Mapping[int, Seat], service_pin: int | None = None, coin_pin: int | None = None
) -> dict[int, tuple[int, Button]]:
    pins: dict[int, tuple[int, Button]] = {seat.slap_pin: (number, "slap") for number, seat in seats.items()}
    for number, seat in seats.items():
        if seat.pick_pin is not None:
            pins[seat.pick_pin] = (number, "pick")
    if service_pin is not None:
        pins[service_pin] = (SERVICE_SEAT, "service")
    if coin_pin is not None:
        pins[coin_pin] = (SERVICE_SEAT, "coin")
    return pins


def lamp_pins(seats: Mapping[int, Seat]) -> dict[int, int]:
    return {number: seat.lamp_pin for number, seat in seats.items() if seat.lamp_pin is not None}


def button_keys(seats: Mapping[int, Seat]) -> dict[str, tuple[int, Button]]:
    keys: dict[str, tuple[int, Button]] = {}
    for number, seat in seats.items():
        keys[key_named(seat.slap_key)] = (number, "slap")
        keys[key_named(seat.pick_key)] = (number, "pick")
    return keys


def has_own_keys(seats: Mapping[int, Seat]) -> bool:
    """True if the config gives a seat a slap key other than its default."""
    return any(seat.slap_key != DEFAULT_SEATS[number].slap_key for number, seat in seats.items())


def check_seats(seats: Mapping[int, Seat], other_pins: Mapping[str, int | None]) -> None:
    """Checks that every pin, key and hub input exists and has one job. `other_pins` are keyed by job."""
    jobs: dict[int | str, str] = {}
    for job, pin in other_pins.items():
        if pin is not None and jobs.setdefault(pin, job) != job:
            raise CabinetError(f"pin {pin} is used twice: as {jobs[pin]} and as {job}. Give each its own.")
    inputs: dict[int, int] = {}
    if not any(seat.in_use for seat in seats.values()):
        raise CabinetError("no seat is in use. Set in_use = true for at least one.")
    for number, seat in seats.items():
        if (other := inputs.setdefault(seat.hub_input, number)) != number:
            raise CabinetError(
                f"seats {other} and {number} both have hub_input {seat.hub_input}. Give each its own."
            )
        for field in ("slap_pin", "pick_pin", "lamp_pin", "slap_key", "pick_key"):
            value, job = getattr(seat, field), f"seat {number}'s {field}"
            if isinstance(value, int) and value not in BCM_PINS:
                raise CabinetError(
                    f"{job} is {value}, and there is no such pin. Use a BCM number from 0 to 27, "
                    "not the pin's position on the header."
                )
            if isinstance(value, str) and (value := key_named(value)) not in _KEYS:
                raise CabinetError(
                    f'{job} is "{value}", and there is no such key. Use a letter, a digit, or a name such as '
                    '"space", "left shift", "left ctrl", "f1" or "keypad 1".'
                )
            if value is not None and jobs.setdefault(value, job) != job:
                what = f"pin {value}" if isinstance(value, int) else f'key "{value}"'
                raise CabinetError(f"{what} is used twice: as {jobs[value]} and as {job}. Give each its own.")
