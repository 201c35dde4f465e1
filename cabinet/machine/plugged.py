"""Finds the pads that are plugged in, for a kiosk whose owner may have no way to name them."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from cabinet.arcade.scene import Tick
from cabinet.config.pads import PadsName
from cabinet.config.schema import Config
from cabinet.kiosk.first_screen import is_idle
from cabinet.pads.hub.port import find_ports
from cabinet.pads.usb.kinds import is_keyboard_encoder
from cabinet.pads.usb.seating import usb_wiring
from cabinet.pads.usb.system import LinuxInputs
from cabinet.support.errors import CabinetError
from cabinet.timing.units import SECOND

_LOOK_EVERY_NS = 2 * SECOND
_CHANGED_BY_A_PLUG = ("dev/input", "dev/serial/by-id")


def plugged_pads(config: Config) -> tuple[PadsName, ...]:
    """The names of the hub and USB sources, where the config names a device or one is plugged in now."""
    found: list[PadsName] = ["hub"] if config.hub.port or find_ports() else []
    with suppress(CabinetError):
        named = usb_wiring(config.seats, config.usb.service_button, config.usb.coin_button)
        if named or any(plug.buttons or is_keyboard_encoder(plug) for plug in LinuxInputs().plugs()):
            found.append("usb")
    return tuple(found)


class PlugWatch:
    """Notices a new kind of pads while nobody is playing. The devices must then be opened afresh."""

    notices: tuple[str, ...] = ()

    def __init__(self, config: Config, in_use: Collection[PadsName], root: Path = Path("/")) -> None:
        self.found = False
        self._config, self._in_use, self._root = config, set(in_use), root
        self._look_ns = 0
        self._seen: list[int] = []

    def on_tick(self, tick: Tick) -> None:
        if tick.scene.now_ns >= self._look_ns and is_idle(tick.scene):
            self._look_ns, seen = tick.scene.now_ns + _LOOK_EVERY_NS, []
            for folder in _CHANGED_BY_A_PLUG:
                with suppress(OSError):
                    seen.append((self._root / folder).stat().st_mtime_ns)
            if seen != self._seen:
                self._seen, self.found = seen, not self._in_use.issuperset(plugged_pads(self._config))
