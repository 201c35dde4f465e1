"""The config's sections for pads, and the context that a source is given when it is opened."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Protocol

from msgspec import Meta

from cabinet.pads.seats import Seat
from cabinet.support.structs import Struct
from cabinet.support.validation import AS_TYPED
from cabinet.timing.debounce import DebounceTimes
from cabinet.timing.edges import SERVICE_SEAT, ButtonName
from cabinet.timing.units import MS

if TYPE_CHECKING:
    from gpiozero import Factory

_Microseconds = Annotated[int, Meta(ge=0, le=50_000)]
_Pin = Annotated[int, Meta(ge=0, le=27)]


class GpioSection(Struct, frozen=True):
    chip: Annotated[str, AS_TYPED] | None = None
    """A label such as "pinctrl-rp1", or a /dev/gpiochip path. A Pi's own chip is found without it."""
    tolerance_us: _Microseconds = 100
    """Slaps this close together are tied."""
    service_pin: _Pin | None = None
    """A button for the service menu, such as on pin 5."""
    coin_pin: _Pin | None = None
    """A coin or token acceptor, with one pulse for each credit: see docs/building.md."""
    coin_normally_closed: bool = False
    """True for an acceptor whose contacts open for a coin."""
    coin_enable_pin: _Pin | None = None
    """A heartbeat that powers the acceptor while the cabinet can take coins."""
    board: bool | None = None
    """True for the Pigasus circuit board, which sets those pins. Left out, its EEPROM is looked for."""

    @property
    def named_pins(self) -> dict[str, int | None]:
        """The pins that belong to no seat, by the name that an error gives each."""
        return {
            "the service_pin": self.service_pin,
            "the coin_pin": self.coin_pin,
            "the coin_enable_pin": self.coin_enable_pin,
        }


class HubSection(Struct, frozen=True):
    port: Annotated[str, AS_TYPED] | None = None
    """Such as "/dev/ttyUSB0". A genuine Arduino Mega is found without it."""
    tolerance_us: _Microseconds = 2
    """Slaps this close together are tied."""


class UsbSection(Struct, frozen=True):
    tolerance_us: _Microseconds = 10_000
    """Slaps this close together are tied. It is never less than the encoders' polling interval."""
    service_button: str | None = None
    """A port and a button's code, such as "usb-xhci-hcd.0-1/input0:299": see docs/usb.md."""
    coin_button: str | None = None
    """The acceptor's button, named in the same way."""


class DebounceSection(Struct, frozen=True):
    press_ms: Annotated[int, Meta(ge=1, le=8)] = 1
    """Closed for this long is a press. These times are for unusual switches: see docs/pads.md."""
    noise_ms: Annotated[int, Meta(ge=2, le=50)] = 5
    """Open for this long before that, it was noise."""
    burst_ms: Annotated[int, Meta(ge=10, le=100)] = 20
    """The longest that a contact may bounce."""
    release_ms: Annotated[int, Meta(ge=5, le=100)] = 15
    """Open for this long is a release."""
    repeat_ms: Annotated[int, Meta(ge=0, le=300)] = 130
    """A second slap this soon is the same slap."""
    dropout_ms: Annotated[int, Meta(ge=0, le=150)] = 80
    """The longest that a held contact may drop out."""

    @property
    def times(self) -> DebounceTimes:
        in_ms = (self.press_ms, self.noise_ms, self.burst_ms, self.release_ms, self.repeat_ms, self.dropout_ms)
        return DebounceTimes(*(each * MS for each in in_ms))


class PadConfig(Protocol):
    """The part of the config that concerns pads."""

    @property
    def seats(self) -> Mapping[int, Seat]: ...
    @property
    def gpio(self) -> GpioSection: ...
    @property
    def hub(self) -> HubSection: ...
    @property
    def usb(self) -> UsbSection: ...
    @property
    def debounce(self) -> DebounceSection: ...


class KeyWindow(Protocol):
    @property
    def keyboard(self) -> str:
        """One of "working", "absent" and "forbidden"."""

    def read_keys(self) -> list[tuple[str, bool]]: ...


class SourceContext(Protocol):
    """What a source may ask for. The window and the pin factory are opened when they are first wanted."""

    @property
    def config(self) -> PadConfig: ...
    @property
    def window(self) -> KeyWindow: ...
    @property
    def pin_factory(self) -> "Factory": ...


def normally_closed(config: PadConfig) -> frozenset[ButtonName]:
    """The buttons whose contacts open when they are pressed."""
    slaps: list[ButtonName] = [(number, "slap") for number, seat in config.seats.items() if seat.normally_closed]
    coin: list[ButtonName] = [(SERVICE_SEAT, "coin")] if config.gpio.coin_normally_closed else []
    return frozenset(slaps + coin)
