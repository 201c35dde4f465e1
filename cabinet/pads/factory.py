"""Opens a gpiozero pin factory: a mock, the one that GPIOZERO_PIN_FACTORY names, or the first that works."""

import os
import warnings
from contextlib import chdir, suppress
from pathlib import Path

from gpiozero import Device, Factory
from gpiozero.pins.mock import MockFactory, MockPin

from cabinet.pads.chip import JOIN_GPIO_GROUP, find_chip
from cabinet.support.errors import CabinetError


class _ForgetfulPin(MockPin):  # type: ignore[misc]
    """A mock pin logs every change, which would grow for as long as the cabinet ran."""

    def _change_state(self, value: bool) -> bool:
        changed: bool = super()._change_state(value)
        self.states.clear()
        return changed


def mock_factory() -> MockFactory:
    return MockFactory(pin_class=_ForgetfulPin)


def open_factory(chip: str | None, scratch: Path) -> Factory:
    # lgpio leaves a pipe in LG_WD, and moves the whole process there as it is imported.
    os.environ.setdefault("LG_WD", str(scratch))
    with chdir(scratch):
        return _first_working(chip)


def _first_working(chip: str | None) -> Factory:
    if os.environ.get("GPIOZERO_PIN_FACTORY", "lgpio") == "lgpio":
        # gpiozero only guesses the chip's number. If this fails, its own attempt below will say why.
        with suppress(Exception):
            number = int(find_chip(chip).name.removeprefix("gpiochip"))
            from gpiozero.pins.lgpio import LGPIOFactory

            return _checked(LGPIOFactory(number))
    with warnings.catch_warnings(record=True) as fallbacks:
        warnings.simplefilter("always")
        try:
            Device.ensure_pin_factory()
            factory, Device.pin_factory = Device.pin_factory, None
            return _checked(factory)
        except Exception as error:  # Each pin library raises errors of its own.
            tried = [str(fallback.message).removeprefix("Falling back from ") for fallback in fallbacks]
            raise CabinetError(
                f"gpiozero cannot reach any pins ({'; '.join([*tried, str(error)])}). It needs a Raspberry Pi, "
                f"a pin library (`sudo apt install python3-lgpio`) and permission. For that: {JOIN_GPIO_GROUP}"
            ) from None


def _checked(factory: Factory) -> Factory:
    """A factory opens on any machine with a GPIO chip, but has no pins unless it knows the board."""
    try:
        _ = factory.board_info
    except Exception:
        factory.close()
        raise
    return factory
