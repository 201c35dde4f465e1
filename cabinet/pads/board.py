"""The Pigasus circuit board: how it is recognised, and what it does with the Pi's pins. See docs/board.md."""

from collections.abc import Mapping
from pathlib import Path

from cabinet.pads.seats import DEFAULT_SEATS, Seat
from cabinet.pads.settings import GpioSection
from cabinet.support.structs import replace

COIN_PIN, SERVICE_PIN, COIN_ENABLE_PIN = 4, 5, 19
OUTPUT_PINS = (6, 7)

HAT_PRODUCT = Path("/proc/device-tree/hat/product")
"""The Pi's firmware copies the name here from a board's EEPROM, with a zero byte after it."""
PRODUCT = b"Pigasus board"

_LAMP_IN_SOCKET = {seat.slap_pin: seat.lamp_pin for seat in DEFAULT_SEATS.values()}


def has_board(gpio: GpioSection) -> bool:
    if gpio.board is not None:
        return gpio.board
    try:
        return HAT_PRODUCT.read_bytes().rstrip(b"\0") == PRODUCT
    except OSError:
        return False


def board_gpio(gpio: GpioSection) -> GpioSection:
    """The board's wiring is fixed, so its pins replace any that were named for a hand-wired cabinet."""
    return replace(gpio, board=True, service_pin=SERVICE_PIN, coin_pin=COIN_PIN, coin_enable_pin=COIN_ENABLE_PIN)


def board_seats(seats: Mapping[int, Seat]) -> dict[int, Seat]:
    """Each seat gets the lamp of the socket that its slap button is in. The board has no pins for pick buttons."""
    return {
        number: replace(seat, lamp_pin=_LAMP_IN_SOCKET.get(seat.slap_pin), lamp_active_low=False, pick_pin=None)
        for number, seat in seats.items()
    }
