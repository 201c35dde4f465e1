"""Opens the pads and lamps that were asked for. Pads that cannot be opened are an error, never swapped."""

import logging
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from cabinet.config.pads import PadsName, check_pads
from cabinet.config.whole import Config
from cabinet.pads.awaited import AwaitedPads
from cabinet.pads.bank import Bank, Lights, Pads
from cabinet.pads.chip import is_pi
from cabinet.pads.keyboard import KeyboardPads
from cabinet.pads.seats import button_keys, button_pins, lamp_pins
from cabinet.phones.line import Line, NoLine
from cabinet.sound.speaker import Player
from cabinet.support.errors import CabinetError
from cabinet.timing.units import US

if TYPE_CHECKING:
    from gpiozero import Factory

    from cabinet.pads.hub.driver import HubPads
    from cabinet.pads.usb.driver import UsbPads
    from cabinet.screen.draw.window import Window
    from cabinet.sound.mixer import Mixer

log = logging.getLogger(__name__)


def choose_pads(
    asked: Sequence[PadsName], config: Config, *, on_pi: Sequence[PadsName], elsewhere: PadsName
) -> tuple[PadsName, ...]:
    """The pads named on the command line, or else in the config, or else the usual ones for this machine."""
    names = asked or config.table.pads or (on_pi if is_pi(config.gpio.chip) else (elsewhere,))
    check_pads(names)
    return tuple(dict.fromkeys(names))


class Devices(ExitStack):
    """The devices of one run. Leaving it closes them all. For a quick start, each is imported when opened."""

    def __init__(self, names: Sequence[PadsName], config: Config, *, kiosk: bool = False) -> None:
        """A kiosk waits for pads that cannot be opened yet."""
        super().__init__()
        self.usb: UsbPads | None = None
        self.names = tuple(names)
        self.listener: Player | None = None
        """What hears the sounds of a cabinet that has no mixer."""
        self._config = config
        self._kiosk = kiosk
        self._hub: HubPads | None = None

    @cached_property
    def window(self) -> "Window":
        from cabinet.screen.draw.window import Window

        screen = self._config.screen
        window = Window(screen.size, screen.layout, fullscreen=screen.fullscreen or self._kiosk, kiosk=self._kiosk)
        self.callback(window.close)
        return window

    def open_mixer(self) -> "Mixer":
        from cabinet.sound.mixer import Mixer

        mixer = Mixer(self._config.sound.volume)
        self.callback(mixer.close)
        return mixer

    def open_line(self) -> Line | None:
        """With None, private hands need no phones."""
        if not self._config.phones.enabled:
            return NoLine()
        from cabinet.phones.server import Server  # aiohttp is slow to import.

        return self.enter_context(closing(Server(self._config.phones.address, self._config.phones.port)))

    def open_pads(self) -> Bank:
        sources: list[Pads] = []
        for name in self.names:
            try:
                sources.append(self._open(name))
            except CabinetError as error:
                if not self._kiosk:
                    raise
                sources.append(
                    AwaitedPads(name, frozenset(self._config.seats), partial(self._open, name), str(error))
                )
            self.callback(sources[-1].close)
        if self._hub and not self._kiosk:
            _wait_for(self._hub)
        bank = Bank(sources)
        log.info("Pads: %s", bank.description)
        return bank

    def open_lamps(self) -> list[Lights]:
        lights: list[Lights] = [self._hub] if self._hub else []
        pins = lamp_pins(self._config.seats)
        if pins and {"gpio", "gpiozero"}.intersection(self.names):
            from cabinet.pads.lamps import Lamps

            try:
                lights.append(lamps := Lamps(self._factory, pins))
                self.callback(lamps.close)
            except CabinetError as error:
                log.warning("Playing without lamps: %s", error)
        return lights

    def _open(self, name: PadsName) -> Pads:
        config = self._config
        seats, gpio = config.seats, config.gpio
        pins = button_pins(seats, gpio.service_pin)
        match name:
            case "gpio":
                from cabinet.pads.gpio import GpioPads

                return GpioPads(pins, gpio.chip, gpio.tolerance_us * US)
            case "gpiozero":
                from cabinet.pads.zero import ZeroPads

                return ZeroPads(self._factory, pins, gpio.tolerance_us * US)
            case "hub":
                from cabinet.pads.hub.driver import HubPads

                inputs = {number: seat.hub_input for number, seat in seats.items()}
                self._hub = HubPads(inputs, config.hub.port, config.hub.tolerance_us * US)
                return self._hub
            case "usb":
                from cabinet.pads.usb.driver import UsbPads

                self.usb = UsbPads(seats, config.usb.tolerance_us * US, config.usb.service_button)
                return self.usb
            case "keyboard":
                return KeyboardPads(button_keys(seats), self.window.read_keys)
            case "sim":
                from cabinet.pads.simulated import SimulatedPads, mock_factory

                return SimulatedPads(mock_factory(), pins)

    @cached_property
    def _factory(self) -> "Factory":
        from cabinet.pads.factory import open_factory

        try:
            scratch = self.enter_context(TemporaryDirectory(prefix="pigasus-"))
        except OSError as error:
            raise CabinetError(f"gpiozero needs a temporary folder: {error}. Set TMPDIR.") from None
        factory = open_factory(self._config.gpio.chip, Path(scratch))
        self.callback(factory.close)
        return factory


def _wait_for(hub: "HubPads") -> None:
    from cabinet.pads.hub.driver import HELLO_WITHIN_NS

    end_ns = time.monotonic_ns() + 2 * HELLO_WITHIN_NS
    while fault := hub.poll(now_ns := time.monotonic_ns()).fault:
        if not hub.starting:
            raise CabinetError(fault.message)
        if now_ns > end_ns:
            raise CabinetError(f"The {hub.name} says hello, but does not answer. Try another cable.")
        time.sleep(0.001)
