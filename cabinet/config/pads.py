"""The config's sections for pads."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from cabinet.support.errors import CabinetError
from cabinet.support.structs import Struct

PadsName = Literal["gpio", "gpiozero", "hub", "usb", "keyboard", "sim"]


class GpioSection(Struct, frozen=True):
    chip: str | None = None
    tolerance_us: Annotated[int, Meta(ge=0, le=50_000)] = 100
    service_pin: Annotated[int, Meta(ge=0, le=27)] | None = None


class HubSection(Struct, frozen=True):
    port: str | None = None
    tolerance_us: Annotated[int, Meta(ge=0, le=50_000)] = 2


class UsbSection(Struct, frozen=True):
    tolerance_us: Annotated[int, Meta(ge=0, le=50_000)] = 10_000
    service_button: str | None = None


def check_pads(names: Sequence[PadsName]) -> None:
    if "gpio" in names and "gpiozero" in names:
        raise CabinetError("The gpio and gpiozero pads read the same pins. Choose one.")
