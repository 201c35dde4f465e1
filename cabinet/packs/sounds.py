"""Which of the cabinet's recordings each of a pack's sounds and pieces replaces.

A pack changes only what a recording sounds like, and never when it is played, so it cannot give a match away.
"""

import re
from collections.abc import Sequence
from pathlib import Path

from cabinet.packs.cache import Cache
from cabinet.packs.jobs import Made, MakeEffect, MakeMusic
from cabinet.sound.recordings import MUSIC, RATE, Recording, own_recordings
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase

_OCCASIONS = (f"{MUSIC}tense", f"{MUSIC}champion")
"""These themes mark a moment, so only a piece that is named after them replaces them."""
_TAKE = re.compile(r"[ ._-]*\(?\d+\)?$")


def effects_from(cache: Cache, source: Path) -> dict[str, Recording]:
    """`squeak-3` replaces one seat's squeak, and `squeak` those of all the seats."""
    own, asked = own_recordings(), _plain(source.stem)
    effects = [name for name in own if not name.startswith(("say-", MUSIC))]
    if not (names := [name for name in effects if asked in (name, _TAKE.sub("", name))]):
        raise CabinetError(phrase("Name it after the sound that it replaces, such as fanfare, buzzer or squeak."))
    recording = _recording(*cache.get(MakeEffect, source, replaces=str(own[names[0]].path)))
    return dict.fromkeys(names, recording)


def piece_from(cache: Cache, source: Path) -> tuple[str, Recording]:
    """The theme that the file is named after, or "", and its recording."""
    theme = MUSIC + _TAKE.sub("", _plain(source.stem))
    return theme if theme in own_recordings() else "", _recording(*cache.get(MakeMusic, source))


def playlists(pieces: Sequence[tuple[str, Recording]]) -> dict[str, tuple[Recording, ...]]:
    """Each theme's pieces. Those with no theme are shared, and each theme begins at a different one."""
    shared = [recording for theme, recording in pieces if not theme]
    themes = [name for name in own_recordings() if name.startswith(MUSIC) and "." not in name]
    lists = {}
    for place, name in enumerate(sorted(themes, key=lambda name: name != f"{MUSIC}lobby")):
        named = [recording for theme, recording in pieces if theme == name]
        first = place % max(1, len(shared))
        if chosen := named or ([] if name in _OCCASIONS else shared[first:] + shared[:first]):
            lists[name] = tuple(chosen)
    return lists


def _plain(stem: str) -> str:
    return re.sub(r"[ _]+", "-", stem.strip().lower())


def _recording(path: Path, made: Made) -> Recording:
    return Recording(path, round(made.seconds * RATE), made.peak)
