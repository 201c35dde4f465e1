"""The config's [screen]."""

from typing import Annotated, Literal

from msgspec import Meta

from cabinet.support.structs import Struct

LayoutName = Literal["tv", "table"]
Pixels = Annotated[int, Meta(ge=240, le=7680)]


class ScreenSection(Struct, frozen=True):
    layout: LayoutName = "tv"
    size: tuple[Pixels, Pixels] = (1280, 720)
    fullscreen: bool = False
    display_lag_ms: Annotated[int, Meta(ge=0, le=250)] = 0
    reduced_motion: bool = False
    language: str = "en"
    margin: Annotated[int, Meta(ge=0, le=10)] = 0
    """The percentage of the picture left clear at each edge, for a TV that crops it."""
    rotation: Literal[0, 90, 180, 270] = 0
    """Clockwise, in degrees."""
