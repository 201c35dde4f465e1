"""The one assembly. `play`, the simulated cabinet, the benchmarks and the tests give it a clock and devices."""

import time
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from cabinet.arcade.flow import Arcade
from cabinet.arcade.records import Records
from cabinet.arcade.scene import Legend, Scene
from cabinet.arcade.settings import Settings
from cabinet.config.whole import Config
from cabinet.machine.checkup import checkup
from cabinet.machine.devices import Devices
from cabinet.machine.event_log import EventLog
from cabinet.machine.launch import Launch
from cabinet.machine.loop import Loop
from cabinet.machine.settings_saver import Ending, SettingsSaver
from cabinet.owner.desk import Desk, Premises
from cabinet.phones.exchange import Exchange
from cabinet.phones.sitting import Sitting
from cabinet.sound.host import Host
from cabinet.sound.speaker import Speaker
from cabinet.storage.autosave import Autosave
from cabinet.storage.writer import Writer
from cabinet.support.structs import replace
from cabinet.timing.units import MS, NEVER

if TYPE_CHECKING:
    from cabinet.screen.draw.window import Window
    from cabinet.sound.mixer import Mixer


class Cabinet:
    """Everything that runs, on devices that close it all when they are closed."""

    def __init__(
        self,
        plan: Launch,
        config: Config,
        rig: Devices,
        notice: str = "",
        clock: Callable[[], int] = time.monotonic_ns,
    ) -> None:
        self._clock = clock
        self.bank = rig.open_pads()
        self.window: Window | None = None if plan.headless else rig.window
        self.mixer: Mixer | None = None if plan.headless else rig.open_mixer()
        self.writer = Writer(plan.data_dir) if plan.data_dir else None
        line = rig.open_line()
        self.sitting = Sitting(line) if line else None
        self.arcade = self._open_arcade(plan, config, rig)
        self.loop = Loop(self.arcade, self.bank, rig.open_lamps())
        attendants = self.loop.attendants
        self.host, self.language = Host(), config.screen.language
        self.speaker: Speaker | None = None
        if player := self.mixer or rig.listener:  # First, because a squeak is waited for.
            self.speaker = Speaker(player, host=self.host)
            self.speaker.apply(config.settings)
            attendants.append(self.speaker)
        attendants.append(self.host)
        if line and self.sitting:
            self.bank.others = [exchange := Exchange(self.arcade, self.sitting, line)]
            attendants.append(exchange)
        self.settings_saver: SettingsSaver | None = None
        self.desk: Desk | None = None
        if self.writer and plan.data_dir:
            autosave = rig.enter_context(closing(Autosave(self.arcade, self.writer)))
            path, folder = plan.config_path, plan.data_dir
            self.settings_saver = saver = rig.enter_context(
                closing(SettingsSaver(self.arcade, config.seats, path, self._apply, lambda: rig.usb, folder))
            )
            premises = Premises(
                path, folder, saver, lambda: self.notices, lambda: checkup(config, rig, folder), self.writer
            )
            self.desk = rig.enter_context(closing(Desk(self.arcade.venue, line, premises)))
            attendants += [autosave, saver, self.desk, EventLog(as_json=plan.as_json)]
        self._key_seats = config.seats if "keyboard" in rig.names else {}
        self._notice = (notice,) if notice else ()
        self._legend = Legend(
            self.bank.description,
            pick_buttons=bool(rig.names)
            and any(seat.pick_pin is not None or seat.pick_usb for seat in config.seats.values()),
        )

    @property
    def ending(self) -> Ending | None:
        """Why the service menu wants this run to end, if it does."""
        return self.settings_saver.ending if self.settings_saver else None

    @property
    def steward(self) -> SettingsSaver | None:
        """The released name of `settings_saver`."""
        return self.settings_saver

    @property
    def notices(self) -> tuple[str, ...]:
        return self._notice + self.loop.notices

    @property
    def legend(self) -> Legend:
        pads, notices = self.bank.description, self.notices
        keys = self._key_seats if self.window is None or self.window.keyboard == "working" else {}
        label = self.window.key_label if self.window else str
        legend = replace(
            self._legend,
            pads=pads,
            slap_keys={number: label(seat.slap_key) for number, seat in keys.items()},
            pick_keys={number: label(seat.pick_key) for number, seat in keys.items()},
            notices=notices,
            language=self.language,
            caption=self.host.caption(self._clock(), self.language),
            credits=self.arcade.venue.till.credits,
            logo=self.desk.logo if self.desk else "",
            code_digits=self.arcade.code_digits(self._clock()),
        )
        if legend != self._legend:
            self._legend = legend
        return self._legend

    def draw(self, scene: Scene) -> bool:
        """False if its images are still being made, so that the picture before it stays up."""
        return self.window is None or self.window.draw(scene, self.legend, hurry=True)

    def show(self, scene: Scene) -> int:
        """When it was put before the players, or NEVER if it could not be yet."""
        drawn = self.draw(scene)
        if self.window:
            self.window.present()
        return self._clock() if drawn else NEVER

    def _open_arcade(self, plan: Launch, config: Config, rig: Devices) -> Arcade:
        if plan.only_game:
            (arcade := Arcade()).start(*plan.only_game, self._clock())
            return arcade
        # Nobody can reach simulated pins from the command line, so on those alone the bots play each other.
        settings = config.settings
        if rig.names == ("sim",):
            settings = replace(settings, house=replace(settings.house, pads=()))
        if plan.handicaps:
            settings = replace(settings, house=replace(settings.house, handicaps=plan.handicaps))
        records = self.writer.records if self.writer else Records() if plan.records else None
        unfinished, kept = (self.writer.unfinished, self.writer.kept) if self.writer else (None, None)
        return Arcade(settings, plan.seed, self._clock(), records, self.sitting, unfinished, kept)

    def _apply(self, settings: Settings) -> None:
        self.loop.display_lag_ns = settings.display_lag_ms * MS
        if self.window:
            self.window.layout, self.window.calm = settings.layout, settings.reduced_motion
            self.window.margin, self.window.rotation = settings.reading("margin"), settings.reading("rotation")
        self.language = settings.reading("language")
        if self.speaker:
            self.speaker.apply(settings)
        if self.mixer:
            self.mixer.output.wanted = settings.reading("output")
