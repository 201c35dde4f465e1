"""The one assembly. `play`, the simulated cabinet, the benchmarks and the tests give it a clock and devices."""

import time
from collections.abc import Callable
from contextlib import closing
from os import PathLike
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from cabinet.arcade.arcade import Arcade
from cabinet.arcade.scene import Hud, Listener, Scene
from cabinet.arcade.scores.records import Records
from cabinet.arcade.settings.settings import Settings
from cabinet.config.checks import missing_games
from cabinet.config.listener_context import ListenerContext
from cabinet.config.schema import Config
from cabinet.games.catalogue import failed_games, games
from cabinet.kiosk.wifi import manages_wifi
from cabinet.machine.checkup import checkup
from cabinet.machine.devices import Devices
from cabinet.machine.event_log import EventLog
from cabinet.machine.launch import Ending, Launch
from cabinet.machine.loop import Loop
from cabinet.machine.menu_helper import MenuHelper
from cabinet.machine.plugin_listeners import PluginListeners
from cabinet.machine.preload import start_preloading
from cabinet.machine.settings_saver import SettingsSaver
from cabinet.owner.context import OwnerContext
from cabinet.owner.session import OwnerSession
from cabinet.packs.listener import Packs
from cabinet.packs.preparing import Pack
from cabinet.pads.catalogue import failed_sources
from cabinet.phones.seats import PhoneSeats
from cabinet.phones.sync import PhoneSync
from cabinet.phones.transport import NoTransport, Transport
from cabinet.sound.announcer import Announcer
from cabinet.sound.recordings import use_pack
from cabinet.sound.speaker import Speaker
from cabinet.storage.autosave import Autosave
from cabinet.storage.writer import Writer
from cabinet.support.structs import replace
from cabinet.timing.units import MS, NEVER

if TYPE_CHECKING:
    from cabinet.screen.draw.window import Window
    from cabinet.sound.mixer import Mixer


class Cabinet:
    """Connects the arcade to the devices and the listeners. Closing the devices closes all of it."""

    def __init__(
        self,
        launch: Launch,
        config: Config,
        devices: Devices,
        notice: str = "",
        clock: Callable[[], int] = time.monotonic_ns,
    ) -> None:
        self._clock, self._config = clock, config
        self.sources = devices.open_pads()
        self.window: Window | None = None if launch.headless else devices.window
        self.mixer: Mixer | None = None if launch.headless else devices.open_mixer()
        self.writer = Writer(launch.data_dir, devices.wall_clock) if launch.data_dir else None
        transport = devices.open_transport()
        self.phone_seats = PhoneSeats(transport) if transport else None
        self.arcade = self._open_arcade(launch, config, devices)
        self.loop = Loop(self.arcade, self.sources, devices.open_lamps())
        listeners = self.loop.listeners
        self.announcer, self.language = Announcer(), config.screen.language
        self.speaker: Speaker | None = None
        if player := self.mixer or devices.player:  # The speaker is told first, so that a slap squeaks at once.
            self.speaker = Speaker(player, announcer=self.announcer)
            self.speaker.apply(config.settings)
            listeners.append(self.speaker)
        listeners.append(self.announcer)
        self._phone_sync: PhoneSync | None = None
        if transport and self.phone_seats:
            self._phone_sync = sync = PhoneSync(self.arcade, self.phone_seats, transport)
            self.sources.others = [sync]
            listeners.append(sync)
        self.packs: Packs | None = None
        self._pack = Pack()
        self.settings_saver: SettingsSaver | None = None
        self.owner_session: OwnerSession | None = None
        if self.writer and launch.data_dir:
            listeners += self._open_storage(
                devices, self.writer, launch.config_path, launch.data_dir, transport or NoTransport()
            )
        if coins := devices.open_coin_enable(self.sources, lambda: self.arcade.owner_settings.prices.charges):
            listeners.append(coins)
        self._key_seats = config.seats if "keyboard" in devices.names else {}
        self._notice = (
            *filter(None, [notice]),
            *failed_games().values(),
            *failed_sources().values(),
            *missing_games(config.table),
        )
        self._hud = Hud(
            self.sources.description,
            pick_buttons=bool(devices.names)
            and any(seat.pick_pin is not None or seat.pick_usb for seat in config.seats.values()),
        )
        if launch.plugins:
            context = ListenerContext(
                config=config,
                data_dir=launch.data_dir,
                hud=lambda: self.hud,
                reduced_motion=lambda: self.arcade.settings.screen.reduced_motion,
                pin_factory=lambda: devices.pin_factory,
            )
            listeners.append(devices.enter_context(closing(PluginListeners(context))))

    @property
    def ending(self) -> Ending | None:
        """Why the service menu wants this run to end, if it does."""
        return self.settings_saver.ending if self.settings_saver else None

    @property
    def notices(self) -> tuple[str, ...]:
        return self._notice + self.loop.notices

    @property
    def hud(self) -> Hud:
        pads, notices = self.sources.description, self.notices
        keys = self._key_seats if self.window is None or self.window.keyboard == "working" else {}
        label = self.window.key_label if self.window else str
        hud = replace(
            self._hud,
            pads=pads,
            slap_keys={number: label(seat.slap_key) for number, seat in keys.items()},
            pick_keys={number: label(seat.pick_key) for number, seat in keys.items()},
            notices=notices,
            language=self.language,
            caption=self.announcer.caption(self._clock(), self.language),
            credits=self.arcade.state.till.credits,
            logo=self.owner_session.access.logo if self.owner_session else "",
            faces=self._pack.faces,
            code_digits=self.arcade.code_digits(self._clock()),
        )
        if hud != self._hud:
            self._hud = hud
        return self._hud

    def start_workers(self) -> Thread:
        """Starts the sound, and the loading of the games. Returns the thread that loads them."""
        if self.mixer:
            self.mixer.start()
        return start_preloading(self.language, screen=self.window is not None)

    def draw(self, scene: Scene) -> bool:
        """Returns False if the scene's images are still being made, in which case the last picture stays up."""
        return self.window is None or self.window.draw(scene, self.hud, hurry=True)

    def show(self, scene: Scene) -> int:
        """Returns the time at which the scene appeared, or NEVER if it was not ready."""
        drawn = self.draw(scene)
        if self.window:
            self.window.present()
        return self._clock() if drawn else NEVER

    def save_picture(self, path: str | PathLike[str]) -> None:
        """Saves what the screen shows now as a PNG. It needs no display."""
        from cabinet.screen.draw.camera import save_picture  # Most simulations never draw, and need no pygame.

        screen = self.arcade.settings.screen if self.arcade.hosted else self._config.screen
        scene = self.loop.scene(self._clock())
        save_picture(scene, self.hud, screen.size, screen.layout, path, calm=screen.reduced_motion)

    def _open_arcade(self, launch: Launch, config: Config, devices: Devices) -> Arcade:
        if launch.only_game:
            (arcade := Arcade()).start(*launch.only_game, self._clock())
            return arcade
        settings = config.settings
        if launch.bots_only:
            settings = replace(settings, pads=())
        if launch.handicaps:
            settings = replace(settings, handicaps=launch.handicaps)
        records = self.writer.records if self.writer else Records() if launch.records else None
        unfinished, kept = (self.writer.unfinished, self.writer.kept) if self.writer else (None, None)
        if unfinished and unfinished.game not in games():
            unfinished = None  # Its plugin has gone.
        return Arcade(settings, launch.seed, self._clock(), records, self.phone_seats, unfinished, kept)

    def _open_storage(
        self, devices: Devices, writer: Writer, path: Path | None, folder: Path, transport: Transport
    ) -> list[Listener]:
        """Opens all that needs a data folder: saving, packs and the owner's page."""
        autosave = devices.enter_context(closing(Autosave(self.arcade, writer)))
        self.settings_saver = saver = devices.enter_context(
            closing(SettingsSaver(self.arcade, self._config.seats, path, self._apply, lambda: devices.usb, folder))
        )
        self.packs = devices.enter_context(closing(Packs(folder, self._chosen_pack, self._use_pack)))
        devices.callback(self._use_pack, Pack())
        owner = OwnerContext(
            config_path=path,
            data_dir=folder,
            saver=saver,
            writer=writer,
            packs=self.packs,
            clock=devices.wall_clock,
            manages_wifi=manages_wifi(),
            notices=lambda: self.notices,
            pad_notices=lambda: self.loop.pad_notices,
            checkup=lambda: checkup(self._config, devices, folder),
        )
        menu_helper = devices.enter_context(closing(MenuHelper(self.arcade.state, owner)))
        self.owner_session = devices.enter_context(closing(OwnerSession(self.arcade.state, transport, owner)))
        return [autosave, saver, self.packs, menu_helper, self.owner_session, EventLog()]

    def _chosen_pack(self) -> str:
        return (self.arcade.settings if self.arcade.hosted else self._config).table.pack

    def _use_pack(self, pack: Pack) -> None:
        before, self._pack = self._pack, pack
        if pack.sounds != before.sounds:
            use_pack(pack.sounds.effects, pack.sounds.music)
        if self._phone_sync:
            self._phone_sync.show_faces(pack.faces)

    def _apply(self, settings: Settings) -> None:
        screen = settings.screen
        self.loop.display_lag_ns = screen.display_lag_ms * MS
        if self.window:
            self.window.layout, self.window.calm = screen.layout, screen.reduced_motion
            self.window.margin, self.window.rotation = screen.margin, screen.rotation
        self.language = screen.language
        if self.speaker:
            self.speaker.apply(settings)
        if self.mixer:
            self.mixer.output.wanted = settings.sound.output
