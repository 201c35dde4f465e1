"""Finds each recording by its name, and knows its length and peak without decoding it.

A name is a path without its suffix, such as `oink` or `music/lobby`. It is looked for in assets/sounds, and then in
each game's own `sounds/` folder. The owner's pack can replace effects and music.
"""

import logging
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

import msgspec
from tinytag import TinyTag, TinyTagException

from cabinet.games.catalogue import games
from cabinet.support.resources import ASSETS
from cabinet.timing.units import SECOND

log = logging.getLogger(__name__)

RATE = 44_100
"""The sample rate of the mixer and of the cabinet's own files. SDL converts any other file."""
MUSIC = "music/"
"""The name of a piece of music begins with this."""

_FOLDER = ASSETS / "sounds"
_SUFFIXES = (".ogg", ".wav")


class Recording(NamedTuple):
    path: Path
    samples: int
    peak: float = 1.0
    """A file that has not been measured is taken to reach full scale."""

    @property
    def length_ns(self) -> int:
        return self.samples * SECOND // RATE


_with_pack: dict[str, Recording] = {}
_pack_playlists: dict[str, tuple[str, ...]] = {}


def use_pack(effects: Mapping[str, Recording], music: Mapping[str, Sequence[Recording]]) -> None:
    """Replaces those effects, and the pieces of those themes, in place of any earlier pack's."""
    global _with_pack, _pack_playlists
    pieces = {MUSIC + piece.path.stem: piece for playlist in music.values() for piece in playlist}
    _with_pack = {**own_recordings(), **pieces, **effects}
    _pack_playlists = {theme: tuple(MUSIC + piece.path.stem for piece in music[theme]) for theme in music}
    takes_of.cache_clear()


def recordings() -> dict[str, Recording]:
    return _with_pack or own_recordings()


@cache
def own_recordings() -> dict[str, Recording]:
    index = msgspec.json.decode((_FOLDER / "index.json").read_bytes(), type=dict[str, tuple[int, float]])
    found = {name: Recording(_FOLDER / f"{name}.ogg", *measured) for name, measured in index.items()}
    for game in games().values():
        for name, recording in recordings_in(Path(str(game.folder), "sounds")):
            if found.setdefault(name, recording) is not recording:
                log.warning("Playing without %s: another recording is already called %s.", recording.path, name)
    return found


def recordings_in(folder: Path) -> Iterator[tuple[str, Recording]]:
    """The name and recording of each sound file in a folder, leaving out any that cannot be read."""
    for path in sorted(path for path in folder.rglob("*") if path.suffix.lower() in _SUFFIXES):
        try:
            seconds = TinyTag.get(path, tags=False).duration
        except (OSError, TinyTagException):
            seconds = None
        if seconds:
            yield path.relative_to(folder).with_suffix("").as_posix(), Recording(path, round(seconds * RATE))
        else:
            log.warning("Playing without %s: it is not an Ogg Vorbis or WAV file.", path)


def take_name(name: str, take: int) -> str:
    return name if take == 1 else f"{name}.{take}"


@cache
def takes_of(name: str) -> tuple[str, ...]:
    """`NAME`, `NAME.2` and so on, for as many as there are."""
    if name in _pack_playlists:
        return _pack_playlists[name]
    return tuple(takewhile(recordings().__contains__, (take_name(name, take) for take in count(1))))


def path_of(name: str) -> Path:
    return recordings()[name].path


def length_ns(name: str) -> int:
    """It is 0 for a name that has no recording."""
    return found.length_ns if (found := recordings().get(name)) else 0
