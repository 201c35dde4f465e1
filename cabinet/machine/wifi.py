"""The Wi-Fi in the config's [phones]: root sets it up, and the cabinet uses whichever network came of that."""

import time
from collections.abc import Callable
from pathlib import Path

from cabinet.arcade.scene import Tick
from cabinet.arcade.settings.sections import PhonesSection
from cabinet.kiosk.first_screen import is_idle
from cabinet.kiosk.hotspot import Hotspot
from cabinet.kiosk.wifi import CafeNetwork, Wifi, wifi_status
from cabinet.phones.address import AUTO
from cabinet.support.structs import replace
from cabinet.timing.units import SECOND

_LOOK_EVERY_S = 5


def keep_wifi(read: Callable[[], PhonesSection], wifi: Wifi, sleep: Callable[[float], None] = time.sleep) -> None:
    """For root. It ignores `enabled`, so that turning phones on and off does not drop anybody from the Wi-Fi."""
    while True:
        phones = read()
        own = Hotspot(phones.wifi_name, phones.wifi_password, phones.wifi_country, phones.host, phones.port)
        cafe = CafeNetwork(phones.cafe_wifi_name, phones.cafe_wifi_password, phones.wifi_country)
        wifi.follow(cafe if cafe.name else None, own if phones.hotspot else None)
        if cafe.name:
            sleep(_LOOK_EVERY_S)
        elif read() == phones:  # systemd does not start this again for a change that was made while it ran.
            return


def phones_in_use(phones: PhonesSection, root: Path = Path("/")) -> PhonesSection:
    """The same settings, but with the address, name and password of the network that guests are to join now."""
    status = wifi_status(root)
    fell_back = phones.hotspot and status.is_fault
    if not phones.cafe_wifi_name or fell_back:
        return phones
    password = phones.cafe_wifi_password if phones.show_cafe_wifi else ""
    return replace(phones, hotspot=False, address=AUTO, wifi_name=phones.cafe_wifi_name, wifi_password=password)


class WifiWatch:
    """Tells the staff if the café's network cannot be joined, and asks for a restart when the network changes."""

    def __init__(self, phones: PhonesSection, root: Path = Path("/")) -> None:
        self.notices: tuple[str, ...] = ()
        self.changed = False
        """It is set only while nobody is playing."""
        self._phones, self._root = phones, root
        self._opened_on = phones_in_use(phones, root)
        self._look_ns = 0

    def on_tick(self, tick: Tick) -> None:
        if self._phones.cafe_wifi_name and tick.scene.now_ns >= self._look_ns:
            self._look_ns = tick.scene.now_ns + _LOOK_EVERY_S * SECOND
            status = wifi_status(self._root)
            self.notices = (status.message,) if status.is_fault else ()
            self.changed = is_idle(tick.scene) and phones_in_use(self._phones, self._root) != self._opened_on
