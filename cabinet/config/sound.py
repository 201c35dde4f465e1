"""The config's [sound]."""

from typing import Annotated

from msgspec import Meta

from cabinet.support.structs import Struct


class SoundSection(Struct, frozen=True):
    volume: Annotated[int, Meta(ge=0, le=10)] = 7
    attract: bool = False
