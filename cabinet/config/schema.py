"""All the sections together, and what the arcade is told of them."""

from operator import attrgetter

from cabinet.arcade.credits.till import Prices
from cabinet.arcade.settings.cafe import Cafe
from cabinet.arcade.settings.dials import DIALS
from cabinet.arcade.settings.owner import OwnerSettings
from cabinet.arcade.settings.settings import Settings
from cabinet.config.owner import CreditsSection, ServiceSection
from cabinet.config.phones import PhonesSection
from cabinet.config.screen import ScreenSection
from cabinet.config.sound import SoundSection
from cabinet.config.table import TableSection
from cabinet.games.catalogue import listed_games
from cabinet.games.options import Options
from cabinet.pads.seats import DEFAULT_SEATS, Seat
from cabinet.pads.settings import DebounceSection, GpioSection, HubSection, UsbSection
from cabinet.support.structs import Struct, field
from cabinet.timing.units import MS
from cabinet.words.choice import languages


class Config(Struct, frozen=True):
    table: TableSection = field(default_factory=TableSection)
    gpio: GpioSection = field(default_factory=GpioSection)
    screen: ScreenSection = field(default_factory=ScreenSection)
    sound: SoundSection = field(default_factory=SoundSection)
    rules: Options = field(default_factory=Options)
    seats: dict[int, Seat] = field(default_factory=DEFAULT_SEATS.copy)
    usb: UsbSection = field(default_factory=UsbSection)
    hub: HubSection = field(default_factory=HubSection)
    phones: PhonesSection = field(default_factory=PhonesSection)
    service: ServiceSection = field(default_factory=ServiceSection)
    debounce: DebounceSection = field(default_factory=DebounceSection)
    credits: CreditsSection = field(default_factory=CreditsSection)
    cafe: Cafe = field(default_factory=Cafe)

    @property
    def owner_settings(self) -> OwnerSettings:
        table, handicaps = self.table, {number: seat.handicap_ms * MS for number, seat in self.seats.items()}
        pads = tuple(number for number, seat in self.seats.items() if seat.in_use)
        unused = tuple(number for number in self.seats if number not in pads)
        return OwnerSettings(
            pads,
            table.fill_to,
            table.usual_game(self.rules),
            self.rules,
            tuple(game for game in table.games if game in listed_games()),
            table.bots,
            handicaps,
            unused,
            self.service.code,
            table.ways,
            table.mode,
            prices=Prices(self.credits.price, self.credits.cup_price),
            cafe=self.cafe,
        )

    @property
    def settings(self) -> Settings:
        screen = self.screen
        others = {
            name: attrgetter(dial.saved_as)(self)
            for name, dial in DIALS.items()
            if not dial.held_as and name != "usual"
        }
        return Settings(
            self.owner_settings,
            self.sound.volume,
            screen.layout,
            screen.display_lag_ms,
            screen.reduced_motion,
            others,
            languages(),
        )
