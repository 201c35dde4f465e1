"""What the cabinet asks of the converter's process, and what it answers. Each is one line of JSON."""

from typing import Annotated

from msgspec import Meta

from cabinet.packs import limits
from cabinet.packs.limits import Reason
from cabinet.support.structs import Struct

CARD = (500, 700)
WINDOW = (52, 52, 448, 572)
"""The left, top, right and bottom of the photo on the card, in pixels."""
WINDOW_ASPECT = (WINDOW[2] - WINDOW[0]) / (WINDOW[3] - WINDOW[1])

_Share = Annotated[float, Meta(ge=0, le=1)]


class Crop(Struct, frozen=True):
    """The part of a photo that is on its card. `x` and `y` are its centre, from the photo's top left corner."""

    x: _Share = 0.5
    y: _Share = 0.4
    zoom: Annotated[float, Meta(ge=1, le=limits.ZOOM)] = 1.0


class Job(Struct, frozen=True, tag=True):
    source: bytes
    """A path. It is bytes because a file's name need not be valid text."""
    target: str


class MakePhoto(Job, frozen=True):
    pass


class MakeCard(Job, frozen=True):
    crop: Crop
    colour: str


class MakeEffect(Job, frozen=True):
    replaces: str
    """The path of the cabinet's own recording, whose loudness it is given."""


class MakeMusic(Job, frozen=True):
    pass


AnyJob = MakePhoto | MakeCard | MakeEffect | MakeMusic


class Made(Struct, frozen=True):
    fingerprint: bytes = b""
    """A card's photo in a few pixels, for finding two that are the same."""
    seconds: float = 0
    peak: float = 0
    refused: Reason | None = None
    disk_error: str = ""
