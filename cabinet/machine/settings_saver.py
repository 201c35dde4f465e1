"""Carries out what the service menu decides: applies each setting at once, and saves it in the config."""

import logging
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from cabinet.arcade.acts.service import Service
from cabinet.arcade.arcade import Arcade
from cabinet.arcade.events import Remapped, ShutDown
from cabinet.arcade.scene import Tick
from cabinet.arcade.settings.settings import Settings
from cabinet.arcade.settings.specs import SETTINGS
from cabinet.config.saving import Changes, change_config, changes_between, keep_as_last_good, new_wifi_password
from cabinet.config.service_code import keep_code
from cabinet.machine.launch import Ending
from cabinet.pads.seats import DEFAULT_SEATS, Seat
from cabinet.pads.usb.driver import UsbPads
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase
from cabinet.support.structs import asdict, replace

log = logging.getLogger(__name__)


_RESTARTING = [name for name, spec in SETTINGS.items() if spec.shown.restarts]


class SettingsSaver:
    def __init__(
        self,
        arcade: Arcade,
        seats: Mapping[int, Seat],
        path: Path | None,
        apply: Callable[[Settings], None],
        usb: Callable[[], UsbPads | None],
        data_dir: Path,
    ) -> None:
        self.notices: tuple[str, ...] = ()
        self.ending: Ending | None = None
        """Why this run must end, if it must. New seats or a new network need the devices opened afresh."""
        self._arcade, self._seats, self._apply, self._usb = arcade, seats, apply, usb
        self._path, self._data_dir = path, data_dir
        self._applied = self._saved = self._opened = arcade.settings
        self._restart_due = self._restart_asked = False
        self._saver = ThreadPoolExecutor(1, "config")
        apply(arcade.settings)

    def on_tick(self, tick: Tick) -> None:
        if (settings := self._arcade.settings) is not self._applied:
            if settings.phones.hotspot and not settings.phones.wifi_password:
                # The menu can turn the hotspot on, but cannot type. Phones join by a code on the screen.
                settings = self._arcade.settings = settings.set("wifi_password", new_wifi_password())
            self._applied = settings
            self._apply(settings)
            self._saver.submit(self._save_settings, settings)
        if (self._restart_due or self._restart_asked) and not isinstance(tick.scene.showing, Service):
            self.ending = self.ending or "restart"
        if usb := self._usb():
            usb.learning = isinstance(showing := tick.scene.showing, Service) and showing.page == "map"
            for button in usb.take_presses():
                if button not in usb.wiring:
                    self._arcade.found_button(str(button), tick.scene.now_ns)
        for event in tick.events:
            if isinstance(event, ShutDown):
                self.ending = "shut_down"
            elif isinstance(event, Remapped):
                self._saver.submit(self._save_seats, self._seats_as_wired(), event.pads)

    def save_now(self, changes: Changes) -> None:
        """For another thread. It waits until they are in the config, or raises `CabinetError`."""
        self._saver.submit(self._write, changes).result()

    def restart_after_menu(self) -> None:
        self._restart_asked = True

    def close(self) -> None:
        self._saver.shutdown()

    def _seats_as_wired(self) -> dict[int, Seat]:
        """USB buttons that were dealt their seats must be named, or they would be dealt the same ones again."""
        seats, usb = dict(self._seats), self._usb()
        for button, (number, job) in usb.wiring.items() if usb else ():
            if number in seats:
                seat, name = seats[number], str(button)
                seats[number] = replace(seat, slap_usb=name) if job == "slap" else replace(seat, pick_usb=name)
        return seats

    def _save_settings(self, settings: Settings) -> None:
        if self._save(changes_between(self._saved, settings)):
            self._saved = settings
            self._restart_due = any(settings.reading(name) != self._opened.reading(name) for name in _RESTARTING)

    def _save_seats(self, seats: Mapping[int, Seat], pads: Sequence[int | str]) -> None:
        unsaid = {"in_use": True, "handicap_ms": 0, "normally_closed": False, "lamp_active_low": False}
        renumbered = remapped(seats, pads)
        gone: Changes = {("seats", str(number)): None for number in seats if number not in renumbered}
        changes: Changes = {
            ("seats", str(number), key): None if unsaid.get(key) == value else value
            for number, seat in renumbered.items()
            for key, value in asdict(seat).items()
        }
        if self._save({**gone, **changes}):
            self.ending = self.ending or "restart"

    def _save(self, changes: Changes) -> bool:
        try:
            self._write(changes)
        except CabinetError as error:
            log.warning("%s", error)
            self.notices = (phrase("Changes will last only until the power is off. {cause}", cause=error),)
        else:
            self.notices = ()
        return not self.notices

    def _write(self, changes: Changes) -> None:
        text = change_config(self._path, changes)
        keep_code(str(changes.get(("service", "code")) or ""), self._data_dir)
        with suppress(OSError):  # The next start tries again, and says why if it cannot.
            keep_as_last_good(text, self._data_dir)


def remapped(seats: Mapping[int, Seat], pads: Sequence[int | str]) -> dict[int, Seat]:
    """Pads that were not pressed go to the end, out of use, where the wizard can still hear them."""
    left = [seat for number, seat in seats.items() if number not in pads]
    unlisted = [replace(seat, lamp_pin=None) for number, seat in DEFAULT_SEATS.items() if number not in seats]
    chosen = [
        seats[pad] if isinstance(pad, int) else replace((left or unlisted).pop(), slap_usb=pad, pick_usb=None)
        for pad in pads
    ]
    return {
        number: replace(seat, in_use=number <= len(chosen)) for number, seat in enumerate(chosen + left, start=1)
    }
