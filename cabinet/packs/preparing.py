"""Prepares a whole pack. A file that cannot be used is named and left out, and the rest are used."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from cabinet.arcade.faces import Face
from cabinet.packs import limits
from cabinet.packs.cache import Cache
from cabinet.packs.cards import Card, next_card
from cabinet.packs.folders import (
    LABELS,
    SHAPES,
    SHAPES_FOLDER,
    Label,
    files_by_kind,
    find_pack,
    name_from,
    printable,
    read_labels,
)
from cabinet.packs.sounds import effects_from, piece_from, playlists
from cabinet.sound.recordings import Recording
from cabinet.support.errors import CabinetError
from cabinet.support.packs import PACKS, check_pack_sizes, pack_files
from cabinet.support.phrases import phrase
from cabinet.support.structs import Struct, replace


class Sounds(NamedTuple):
    effects: Mapping[str, Recording] = {}
    music: Mapping[str, tuple[Recording, ...]] = {}
    faults: tuple[str, ...] = ()


class Pack(Struct, frozen=True):
    """A pack as the cabinet uses it. `Pack()` replaces nothing."""

    name: str = ""
    folder: Path | None = None
    """None unless it is the owner's own."""
    cards: tuple[Card, ...] = ()
    faces: tuple[Face, ...] = ()
    troubles: tuple[str, ...] = ()
    """The faults other than those of its sounds."""
    sounds: Sounds = Sounds()

    @property
    def faults(self) -> tuple[str, ...]:
        return self.troubles + self.sounds.faults


def prepare(data_dir: Path, name: str, cache: Cache) -> Iterator[Pack | None]:
    """Yields the pack once it has its cards, and again when it is whole. After each file it yields None."""
    if not name.strip():
        yield Pack()
    elif own := find_pack(data_dir, name):
        yield from _own_pack(data_dir, own, cache)
    elif name.strip().lower() == SHAPES:
        yield Pack(SHAPES, faces=tuple(Face(str(path)) for path in sorted(SHAPES_FOLDER.glob("*.svg"))))
    else:
        yield Pack(troubles=(phrase("There is no pack called {name}.", name=printable(name)),))


def _own_pack(data_dir: Path, name: str, cache: Cache) -> Iterator[Pack | None]:
    folder, files = data_dir / PACKS / name, files_by_kind(data_dir, name)
    faults: list[str] = []

    @contextmanager
    def trying(file: str) -> Iterator[None]:
        try:
            yield
        except (CabinetError, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            faults.append(phrase("{file} is left out. {cause}", file=printable(f"{name}/{file}"), cause=cause))

    try:
        check_pack_sizes([path.stat().st_size for path in pack_files(data_dir).values()])
    except CabinetError as error:  # The pack still plays, but a backup would be refused.
        faults.append(error.args[0])
    for file in files[""]:
        with trying(file):
            raise CabinetError(phrase("Put it in a folder called cards, sounds or music."))

    labels, deck = dict[str, Label](), list[Card]()
    with trying(LABELS):
        labels = read_labels(folder)
    for file, path in files["cards"].items():
        with trying(file):
            deck.append(next_card(cache, deck, file, path, labels.get(printable(file), Label(name_from(file)))))
        yield None
    yield (pack := Pack(name, folder, tuple(deck), tuple(card.face for card in deck), tuple(faults)))
    faults.clear()

    effects, pieces = dict[str, Recording](), list[tuple[str, Recording]]()
    # The shortest names go first, so that `squeak-3` wins over `squeak`.
    for file, path in sorted(files["sounds"].items(), key=lambda item: len(item[1].stem)):
        with trying(file):
            effects |= effects_from(cache, path)
        yield None
    for file, path in files["music"].items():
        with trying(file):
            if len(pieces) >= limits.PIECES:
                raise CabinetError(
                    phrase("A pack can have at most {pieces} pieces of music.", pieces=limits.PIECES)
                )
            pieces.append(piece_from(cache, path))
        yield None
    yield replace(pack, sounds=Sounds(effects, playlists(pieces), tuple(faults)))
