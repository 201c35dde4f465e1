"""The whole config: the sections that an owner can change, and those that describe the wiring."""

from typing import Any

from cabinet.arcade.settings.sections import Sections
from cabinet.arcade.settings.settings import Settings
from cabinet.config.room import LightsSection, MqttSection, Output
from cabinet.pads.seats import DEFAULT_SEATS, Seat
from cabinet.pads.settings import DebounceSection, GpioSection, HubSection, UsbSection
from cabinet.support.structs import field, fields
from cabinet.timing.units import MS
from cabinet.words.choice import languages


class Config(Sections, frozen=True):
    gpio: GpioSection = field(default_factory=GpioSection)
    hub: HubSection = field(default_factory=HubSection)
    usb: UsbSection = field(default_factory=UsbSection)
    debounce: DebounceSection = field(default_factory=DebounceSection)
    lights: LightsSection = field(default_factory=LightsSection)
    mqtt: MqttSection = field(default_factory=MqttSection)
    outputs: dict[str, Output] = field(default_factory=dict)
    seats: dict[int, Seat] = field(default_factory=DEFAULT_SEATS.copy)
    plugins: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Each [plugins.NAME] table, as it was typed. The plugin checks its own."""

    @property
    def settings(self) -> Settings:
        return Settings(
            **{section: getattr(self, section) for section in Sections.__struct_fields__},
            pads=tuple(number for number, seat in self.seats.items() if seat.in_use),
            unused=tuple(number for number, seat in self.seats.items() if not seat.in_use),
            handicaps={number: seat.handicap_ms * MS for number, seat in self.seats.items()},
            languages=languages(),
        )


SECTIONS: dict[str, Any] = {
    section.name: section.type for section in fields(Config) if section.name not in ("outputs", "seats", "plugins")
}
"""The struct that each plain section is read into."""
