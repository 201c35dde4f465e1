"""Every source of presses. The command line, the config and `doctor` read this list."""

from importlib import import_module
from typing import NamedTuple

from cabinet.pads.settings import SourceContext
from cabinet.pads.sources import Pads


class PadSource(NamedTuple):
    module: str
    """It has `open_pads(fittings)`, and is imported only when that is wanted."""
    on_pins: bool = False
    """It reads the Pi's pins, so no other such source can run beside it, and the lamps on pins are driven."""
    needs_window: bool = False
    hardware: bool = True
    """There is a device for `doctor` to try."""

    def open(self, context: SourceContext) -> Pads:
        pads: Pads = import_module(self.module).open_pads(context)
        return pads


SOURCES = {
    "gpio": PadSource("cabinet.pads.gpio", on_pins=True),
    "gpiozero": PadSource("cabinet.pads.zero", on_pins=True),
    "hub": PadSource("cabinet.pads.hub.driver"),
    "usb": PadSource("cabinet.pads.usb.driver"),
    "keyboard": PadSource("cabinet.pads.keyboard", needs_window=True, hardware=False),
    "sim": PadSource("cabinet.pads.simulated", hardware=False),
}
