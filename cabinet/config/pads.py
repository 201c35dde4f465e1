"""The checks on pads that span several sections of the config."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from cabinet.pads.catalogue import SOURCE_NAMES, pad_sources
from cabinet.pads.seats import check_seats
from cabinet.pads.settings import PadConfig
from cabinet.pads.usb.seating import usb_wiring
from cabinet.support.errors import CabinetError

if TYPE_CHECKING:
    PadsName = str
else:
    PadsName = Literal[*SOURCE_NAMES]


def check_pads(names: Sequence[PadsName]) -> None:
    on_pins = [name for name in dict.fromkeys(names) if (source := pad_sources().get(name)) and source.on_pins]
    if len(on_pins) > 1:
        raise CabinetError(f"The {' and '.join(sorted(on_pins))} pads read the same pins. Choose one.")


def check_wiring(config: PadConfig, other_pins: Mapping[str, int | None]) -> None:
    check_seats(config.seats, {**config.gpio.named_pins, **other_pins})
    if config.gpio.coin_enable_pin is not None and config.gpio.coin_pin is None:
        raise CabinetError("there is a coin_enable_pin but no coin_pin, so coins would be lost. Name both.")
    usb_wiring(config.seats, config.usb.service_button, config.usb.coin_button)
