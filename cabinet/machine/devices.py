"""Opens the pads and lamps that were asked for. If some cannot be opened, no others are used instead."""

import logging
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, cast

from cabinet.config.pads import PadsName, check_pads
from cabinet.config.schema import Config
from cabinet.kiosk.clock import SystemClock, WallClock
from cabinet.machine.wifi import phones_in_use
from cabinet.pads.awaited import AwaitedPads
from cabinet.pads.catalogue import open_source, pad_sources
from cabinet.pads.chip import is_pi
from cabinet.pads.hub.driver import HELLO_WITHIN_NS, HubPads
from cabinet.pads.seats import lamp_pins
from cabinet.pads.settings import normally_closed
from cabinet.pads.simulated import SimulatedPads
from cabinet.pads.sources import InputSources, Lights, Pads
from cabinet.pads.usb.driver import UsbPads
from cabinet.phones.transport import Network, NoTransport, Transport
from cabinet.sound.speaker import Player
from cabinet.support.errors import CabinetError

if TYPE_CHECKING:
    from gpiozero import Factory

    from cabinet.machine.coin_enable import CoinEnable
    from cabinet.screen.draw.window import Window
    from cabinet.sound.mixer import Mixer

log = logging.getLogger(__name__)


def choose_pads(
    asked: Sequence[PadsName], config: Config, *, on_pi: Sequence[PadsName], elsewhere: PadsName
) -> tuple[PadsName, ...]:
    """The pads named on the command line, or else in the config, or else the usual ones for this machine."""
    # A plugin that failed to load is left out, and a notice says so.
    names: Sequence[PadsName] = [name for name in asked or config.table.pads if name in pad_sources()]
    names = names or (on_pi if is_pi(config.gpio.chip) else (elsewhere,))
    check_pads(names)
    return tuple(dict.fromkeys(names))


class Devices(ExitStack):
    """The devices of one run. Leaving it closes them all.

    pygame, gpiozero and aiohttp are slow to import, so each is imported by the device that needs it.
    """

    def __init__(self, names: Sequence[PadsName], config: Config, *, kiosk: bool = False) -> None:
        """A kiosk waits for pads that cannot be opened yet."""
        super().__init__()
        self.names = tuple(names)
        self.player: Player | None = None
        """Receives the sounds when there is no mixer, as the simulated cabinet's tape does."""
        self.mixer: Mixer | None = None
        self.open_window: Window | None = None
        """The window, once it has been opened."""
        self._config = config
        self._kiosk = kiosk
        self._opened: dict[PadsName, Pads] = {}

    @property
    def config(self) -> Config:
        return self._config

    @property
    def usb(self) -> UsbPads | None:
        return cast(UsbPads | None, self._opened.get("usb"))

    @usb.setter
    def usb(self, pads: UsbPads | None) -> None:
        if pads:
            self._opened["usb"] = pads

    @property
    def simulated_pads(self) -> SimulatedPads:
        return cast(SimulatedPads, self._opened["sim"])

    @cached_property
    def wall_clock(self) -> WallClock:
        return SystemClock()

    @cached_property
    def window(self) -> "Window":
        from cabinet.screen.draw.window import Window

        screen = self._config.screen
        window = self.open_window = Window(
            screen.size,
            screen.layout,
            fullscreen=screen.fullscreen or self._kiosk,
            kiosk=self._kiosk,
            margin=screen.margin,
            rotation=screen.rotation,
        )
        self.callback(window.close)
        return window

    def open_mixer(self) -> "Mixer":
        from cabinet.sound.mixer import Mixer

        mixer = self.mixer = Mixer(self._config.sound.volume, self._config.sound.output)
        self.callback(mixer.close)
        return mixer

    def open_transport(self) -> Transport | None:
        """With None, private hands are dealt without phones, for simulations."""
        if not self._config.phones.enabled:
            return NoTransport()
        from cabinet.phones.server import Server

        phones = phones_in_use(self._config.phones)
        network = Network(phones.wifi_name, phones.wifi_password, own=phones.hotspot)
        return self.enter_context(closing(Server(phones.host, phones.port, network=network)))

    def open_pads(self) -> InputSources:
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
        if "hub" in self._opened and not self._kiosk:
            _wait_for(cast(HubPads, self._opened["hub"]))
        combined = self.combine(sources)
        log.info("Pads: %s", combined.description)
        return combined

    def combine(self, sources: Sequence[Pads]) -> InputSources:
        return InputSources(sources, self._config.debounce.times, normally_closed(self._config))

    def open_lamps(self) -> list[Lights]:
        lights: list[Lights] = [pads for pads in self._opened.values() if isinstance(pads, Lights)]
        pins = lamp_pins(self._config.seats)
        if pins and self._on_pins:
            from cabinet.pads.lamps import Lamps

            active_low = [number for number, seat in self._config.seats.items() if seat.lamp_active_low]
            try:
                lights.append(lamps := Lamps(self.pin_factory, pins, active_low))
                self.callback(lamps.close)
            except CabinetError as error:
                log.warning("Playing without lamps: %s", error)
        return lights

    def open_coin_enable(self, sources: InputSources, charging: Callable[[], bool]) -> "CoinEnable | None":
        pin = self._config.gpio.coin_enable_pin
        if pin is None or not (self._has_mock_pins or self._on_pins):
            return None
        from cabinet.machine.coin_enable import CoinEnable

        return self.enter_context(closing(CoinEnable(pin, lambda: self.pin_factory, sources, charging)))

    @property
    def _on_pins(self) -> bool:
        return any(pad_sources()[name].on_pins for name in self.names)

    @property
    def _has_mock_pins(self) -> bool:
        """Beside any real pads, the lamps and the outputs stay on the real pins."""
        return "sim" in self.names and not any(pad_sources()[name].hardware for name in self.names)

    def _open(self, name: PadsName) -> Pads:
        self._opened[name] = open_source(name, self)
        return self._opened[name]

    @cached_property
    def pin_factory(self) -> "Factory":
        from cabinet.pads.factory import mock_factory, open_factory

        if self._has_mock_pins:
            return mock_factory()
        try:
            scratch = self.enter_context(TemporaryDirectory(prefix="pigasus-"))
        except OSError as error:
            raise CabinetError(f"gpiozero needs a temporary folder: {error}. Set TMPDIR.") from None
        factory = open_factory(self._config.gpio.chip, Path(scratch))
        self.callback(factory.close)
        return factory


def _wait_for(hub: HubPads) -> None:
    end_ns = time.monotonic_ns() + 2 * HELLO_WITHIN_NS
    while fault := hub.poll(now_ns := time.monotonic_ns()).fault:
        if not hub.starting:
            raise CabinetError(fault.message)
        if now_ns > end_ns:
            raise CabinetError(f"The {hub.name} says hello, but does not answer. Try another cable.")
        time.sleep(0.001)
