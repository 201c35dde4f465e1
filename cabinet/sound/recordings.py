"""The files in assets/sounds, and what is known of each without decoding it."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from cabinet.support.resources import ASSETS
from cabinet.timing.units import SECOND

RATE = 44_100
"""Of every file and of the mixer, so that nothing is resampled."""
MUSIC = "music/"
"""How the name of a piece of music begins."""
_FOLDER = ASSETS / "sounds"


class Recording(NamedTuple):
    samples: int
    peak: float

    @property
    def length_ns(self) -> int:
        return self.samples * SECOND // RATE


@cache
def recordings() -> dict[str, Recording]:
    return msgspec.json.decode((_FOLDER / "index.json").read_bytes(), type=dict[str, Recording])


def path_of(name: str) -> Path:
    return _FOLDER / f"{name}.ogg"


def length_ns(name: str) -> int:
    """0 for one that has not been recorded."""
    return found.length_ns if (found := recordings().get(name)) else 0
