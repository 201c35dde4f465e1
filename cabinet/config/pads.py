"""The config's sections for pads, and the checks that span them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from cabinet.pads.catalogue import SOURCES
from cabinet.pads.seats import check_seats
from cabinet.pads.settings import PadConfig
from cabinet.pads.usb.seating import usb_wiring
from cabinet.support.errors import CabinetError

if TYPE_CHECKING:
    PadsName = str
else:
    PadsName = Literal[*SOURCES]


def check_pads(names: Sequence[PadsName]) -> None:
    if len(on_pins := [name for name, source in SOURCES.items() if source.on_pins and name in names]) > 1:
        raise CabinetError(f"The {' and '.join(on_pins)} pads read the same pins. Choose one.")


def check_wiring(config: PadConfig) -> None:
    check_seats(config.seats, config.gpio.service_pin, config.gpio.coin_pin)
    usb_wiring(config.seats, config.usb.service_button, config.usb.coin_button)
