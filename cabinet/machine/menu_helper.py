"""Tells the service menu about the machine, and sets the clock when the menu asks."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from functools import cache, cached_property
from importlib.metadata import version
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from cabinet.arcade.acts.service import Service
from cabinet.arcade.acts.service_clock import TimeChosen
from cabinet.arcade.scene import Tick
from cabinet.arcade.settings.page_status import Country, LocalTime, MachineStatus
from cabinet.arcade.state import ArcadeState
from cabinet.config.reading import load_config
from cabinet.kiosk.clock import ZONES
from cabinet.owner.context import OwnerContext
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase
from cabinet.words.countries import country_names, without_accents

_PAGES_WITH_COUNTRIES = ("setup", "clock", "owner_page", "wifi_country", "countries")


class MenuHelper:
    def __init__(self, state: ArcadeState, context: OwnerContext) -> None:
        self.notices: tuple[str, ...] = ()
        self._state, self._context = state, context
        self._setter = ThreadPoolExecutor(1, "clock")
        self._setting: Future[None] | None = None

    def on_tick(self, tick: Tick) -> None:
        for event in tick.events:
            if isinstance(event, TimeChosen):
                self._setting = self._setter.submit(self._set_clock, event.time)
        if self._setting and self._setting.done():
            error, self._setting = self._setting.exception(), None
            self.notices = (error.args[0] if isinstance(error, CabinetError) else str(error),) if error else ()
        if isinstance(menu := tick.scene.showing, Service):
            self._state.machine_status = self._status(menu)
        else:
            self.notices = ()

    def close(self) -> None:
        self._setter.shutdown()

    def _status(self, menu: Service) -> MachineStatus:
        clock, language = self._context.clock, menu.settings.screen.language
        now = (trusted := clock.now()) or datetime.now()
        return MachineStatus(
            version=_version(),
            week=self._context.writer.week,
            time=LocalTime(*now.timetuple()[:5], clock.zone) if clock.can_be_set else None,
            time_is_trusted=trusted is not None,
            countries=countries(language) if menu.page in _PAGES_WITH_COUNTRIES else (),
            manages_wifi=self._context.manages_wifi,
            own_code=menu.guided and self._has_own_code,
        )

    @cached_property
    def _has_own_code(self) -> bool:
        try:
            return load_config(self._context.config_path).service.code is None
        except CabinetError:
            return True

    def _set_clock(self, chosen: LocalTime) -> None:
        try:
            zone = ZoneInfo(chosen.zone)
        except (ZoneInfoNotFoundError, ValueError):
            raise CabinetError(
                phrase("The cabinet does not know the time zone {zone}.", zone=chosen.zone)
            ) from None
        moment = datetime(chosen.year, chosen.month, chosen.day, chosen.hour, chosen.minute, tzinfo=zone)
        self._context.clock.set(moment.timestamp(), chosen.zone)


@cache
def countries(language: str) -> tuple[Country, ...]:
    zones = _zones_by_country()
    return tuple(
        Country(code, name, without_accents(name)[0], tuple(zones.get(code, ())))
        for code, name in country_names(language).items()
    )


def _zones_by_country() -> dict[str, list[str]]:
    """The system's own table has the names that it knows, and as a rule a country's main zone first."""
    zones: dict[str, list[str]] = {}
    with suppress(OSError):
        for line in ("/" / ZONES / "zone.tab").read_text("utf-8").splitlines():
            if not line.startswith("#"):
                code, _, zone, *_ = line.split("\t")
                zones.setdefault(code, []).append(zone)
    return zones


@cache
def _version() -> str:
    return version("pigasus-cabinet")
