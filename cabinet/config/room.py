"""The config's [lights], [outputs.NAME] and [mqtt]. The plugins that read them are in cabinet/room."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from cabinet.support.errors import CabinetError
from cabinet.support.structs import Struct
from cabinet.support.validation import AS_TYPED, SECRET

EVENT_FIELDS: dict[str, tuple[str, ...]] = {
    "dealt": ("dealer",),
    "letter": ("seat", "word"),
    "penalty": ("seat",),
    "capture": ("seat", "count"),
    "slap_off": ("seats",),
    "out": ("seat",),
    "piggy": ("seats",),
    "game_over": ("winners",),
    "champion": ("seat",),
    "paused": (),
    "resumed": (),
    "abandoned": (),
    "credit": ("cause", "count", "credits"),
}
"""The events that can pulse an output or be published, with their published fields. None tells of a card."""
STATES = ("running", "playing", "fault")
"""What can hold an output on."""

if TYPE_CHECKING:
    Trigger = str
else:
    Trigger = Literal[*STATES, *EVENT_FIELDS]

_Port = Annotated[int, Meta(ge=1, le=65535)]
_FEWEST_FRAMES = 10


class LightsSection(Struct, frozen=True):
    serial_port: Annotated[str, AS_TYPED] = ""
    """The USB port of a WLED board. Set this or the host to turn the lights on: see docs/room.md."""
    baud: Annotated[int, Meta(ge=115_200, le=1_500_000)] = 115_200
    """The baud rate in WLED's Sync settings."""
    host: str = ""
    """The address of a WLED board on the network."""
    port: _Port = 4048
    """Its port for DDP."""
    ring_leds: Annotated[int, Meta(ge=0, le=120)] = 12
    """How many LEDs each pad's ring has."""
    strip_leds: Annotated[int, Meta(ge=0, le=1000)] = 0
    """How many LEDs the strip round the table has. It is wired after the last ring."""
    brightness: Annotated[int, Meta(ge=1, le=100)] = 60
    """The brightest that an LED gets, in percent."""


class Output(Struct, frozen=True):
    pin: Annotated[int, Meta(ge=0, le=27)] | None = None
    """The pin's BCM number."""
    on: tuple[Trigger, ...] = ()
    """The states that hold it on, and the events that pulse it."""
    pulse_ms: Annotated[int, Meta(ge=20, le=60_000)] = 200
    """How long a pulse lasts."""
    active_low: bool = False
    """True for a relay board that a low level turns on."""


class MqttSection(Struct, frozen=True):
    host: str = ""
    """The broker's name or address. Set it to turn publishing on: see docs/room.md."""
    port: _Port | None = None
    """With none, it is 1883, or 8883 with TLS."""
    user: Annotated[str, AS_TYPED, Meta(max_length=256)] = ""
    password: Annotated[str, SECRET, Meta(max_length=1024)] = ""
    tls: bool = False
    """Whether to encrypt the connection and check the broker's certificate."""
    ca_file: Annotated[str, AS_TYPED] = ""
    """For TLS, the certificate of your own authority. With none, the system's authorities are trusted."""
    id: str = ""
    """This cabinet's part of each topic. With none, one is made from the Pi's serial number."""
    name: Annotated[str, AS_TYPED, Meta(max_length=80)] = ""
    """What Home Assistant calls this cabinet."""
    home_assistant: bool = True
    """Whether to announce the cabinet to Home Assistant."""

    @property
    def broker_port(self) -> int:
        return self.port or (8883 if self.tls else 1883)


def check_lights(lights: LightsSection, seat_count: int) -> None:
    _check_host("[lights]", lights.host)
    _check_path("[lights] serial_port", lights.serial_port)
    if lights.serial_port and lights.host:
        raise CabinetError("[lights] has both a serial_port and a host. Keep the one that the lights are on.")
    leds = seat_count * lights.ring_leds + lights.strip_leds
    if not leds and (lights.serial_port or lights.host):
        raise CabinetError("[lights] has no LEDs. Set ring_leds or strip_leds.")
    # Each LED takes three bytes, and each byte takes ten bits on the wire.
    if lights.serial_port and leds * 30 * _FEWEST_FRAMES > lights.baud:
        raise CabinetError(
            f"[lights] {leds} LEDs are too many for a baud rate of {lights.baud}. Raise baud to 921600, "
            "here and in WLED's Sync settings."
        )


def output_pins(outputs: Mapping[str, Output]) -> dict[str, int | None]:
    """Checks the outputs, and returns their pins by the name that an error gives each."""
    for name, output in outputs.items():
        if not re.fullmatch(r"[\w -]{1,32}", name):
            raise CabinetError(f"an output cannot be called {name!r:.40}. Use up to 32 letters and digits.")
        if output.pin is None:
            raise CabinetError(f"[outputs.{name}] has no pin. Give it one, such as pin = 6.")
        if not output.on:
            raise CabinetError(f'[outputs.{name}] is never on. Say when it is, such as on = "game_over".')
    return {f'the output "{name}"': output.pin for name, output in outputs.items()}


def check_mqtt(mqtt: MqttSection) -> None:
    _check_host("[mqtt]", mqtt.host)
    _check_path("[mqtt] ca_file", mqtt.ca_file)
    if not re.fullmatch(r"[a-z0-9_-]{0,40}", mqtt.id):
        raise CabinetError(f'[mqtt] id cannot be {mqtt.id!r:.50}. Use up to 40 of a to z, 0 to 9, "-" and "_".')
    if mqtt.password and not mqtt.user:
        raise CabinetError("[mqtt] has a password but no user. Add the user.")
    if mqtt.ca_file and not mqtt.tls:
        raise CabinetError("[mqtt] has a ca_file, but would connect without TLS. Add tls = true.")


def _check_host(section: str, host: str) -> None:
    # The value is not quoted, because an address that is pasted as a URL may hold a password.
    if host and not (len(host) <= 253 and re.fullmatch(r"([a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?", host)):
        raise CabinetError(
            f'{section} host must be only a name or an IPv4 address, such as "192.168.1.50", with no "://" or '
            "port. The port has a key of its own."
        )


def _check_path(name: str, path: str) -> None:
    if not path.isprintable():
        raise CabinetError(f'{name} cannot be {path!r:.80}. Write "/" between folders, never a backslash.')
