"""The config's [sound]."""

from typing import Annotated, Literal

from msgspec import Meta

from cabinet.support.structs import Struct


class SoundSection(Struct, frozen=True):
    volume: Annotated[int, Meta(ge=0, le=10)] = 7
    attract: bool = False
    music_volume: Annotated[int, Meta(ge=0, le=10)] = 7
    """Beside the rest of the sound, which `volume` turns up and down together with it."""
    output: Literal["auto", "hdmi", "jack", "usb"] = "auto"
