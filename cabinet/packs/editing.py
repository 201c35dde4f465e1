"""Adds, crops, names and removes the photos of a pack. Each change is checked before the pack is touched."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from cabinet.packs.cards import COLOURS, Card, check_different, check_room
from cabinet.packs.converter import Converter
from cabinet.packs.folders import Label, added_as, files_by_kind, name_from, printable, read_labels, write_labels
from cabinet.packs.jobs import Crop, MakeCard, MakePhoto
from cabinet.packs.preparing import Pack
from cabinet.support.errors import CabinetError
from cabinet.support.files import sync_folder, write_atomically
from cabinet.support.packs import PACKS, check_pack_sizes, pack_files

PHOTOS = "photos"
"""The pack that photos go into, unless another of the owner's is in use."""


class Editor:
    def __init__(self, data_dir: Path, converter: Converter, pack: Pack) -> None:
        self._data_dir, self._converter, self._cards = data_dir, converter, list(pack.cards)
        self._folder = pack.folder or data_dir / PACKS / PHOTOS

    def add(self, upload: IO[bytes], file_name: str) -> None:
        """Only the photo's pixels are kept. The file's own name suggests the card's."""
        check_room(len(self._cards))
        with self._scratch() as scratch:
            with (scratch / "upload").open("wb") as file:
                shutil.copyfileobj(upload, file)
            self._converter.run(MakePhoto(os.fsencode(scratch / "upload"), str(scratch / "photo")))
            check_different(self._fingerprint(scratch / "photo", Crop()), self._cards)
            photo = (scratch / "photo").read_bytes()
        check_pack_sizes([len(photo), *(path.stat().st_size for path in pack_files(self._data_dir).values())])
        taken = files_by_kind(self._data_dir, self._folder.name)["cards"]
        name = f"cards/photo-{1 + max(map(added_as, taken), default=0):02}.jpg"
        write_atomically(self._folder / name, photo)
        self._set_label(name, Label(name_from(file_name)))

    def relabel(self, card: Card, label: Label) -> None:
        if label.crop != card.label.crop:
            others = [other for other in self._cards if other != card]
            check_different(self._fingerprint(card.photo, label.crop), others)
        self._set_label(card.file, label)

    def remove(self, card: Card) -> None:
        (path := self._folder / card.file).unlink()
        sync_folder(path.parent)
        self._set_label(card.file, None)

    def remove_all(self) -> None:
        if self._folder.is_symlink():
            self._folder.unlink()
        else:
            shutil.rmtree(self._folder)
        sync_folder(self._folder.parent)

    def _set_label(self, file: str, label: Label | None) -> None:
        labels = {}
        with suppress(CabinetError):  # A damaged file has been named in a notice, and is now replaced.
            labels = read_labels(self._folder)
        labels.pop(printable(file), None)
        write_labels(self._folder, labels | ({printable(file): label} if label else {}))

    def _fingerprint(self, photo: Path, crop: Crop) -> bytes:
        with self._scratch() as scratch:
            job = MakeCard(os.fsencode(photo), str(scratch / "card"), crop, COLOURS[0])
            return self._converter.run(job).fingerprint

    @contextmanager
    def _scratch(self) -> Iterator[Path]:
        """It is not in the data folder, so that a power cut leaves no photo with its metadata there."""
        with TemporaryDirectory(prefix="pigasus-photo-") as folder:
            yield Path(folder)
