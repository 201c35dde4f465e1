"""A backup restores a new card: once, and only while no play is stored on it."""

import os
import zlib
from pathlib import Path
from typing import IO

from cabinet.backup.archive import MANIFEST, MOST_BYTES, MOST_FILES, scratch_file
from cabinet.backup.restoring import finish_restore, stage_restore
from cabinet.backup.zips import write_zip
from cabinet.machine.boot_partition.card import Card, files_under
from cabinet.storage.queries import reading
from cabinet.support.errors import CabinetError
from cabinet.support.files import open_bytes
from cabinet.support.phrases import phrase

_SAMPLE_BYTES = 100_000


def take_backup(card: Card) -> None:
    zips = [path for path in card.named(r".*\.(zip|db)") if path.is_file()]
    found = zips or [folder for folder in card.named(".*") if (folder / MANIFEST).is_file()]
    if len(found) > 1:
        card.faults.append(phrase("The card has several backups, so none was restored. Leave only one."))
    elif found:
        try:
            _restore(found[0], card)
        except (CabinetError, OSError) as error:
            card.faults.append(phrase("{name} on the card is not in use: {cause}", name=found[0].name, cause=error))


def _restore(path: Path, card: Card) -> None:
    version = b"".join(map(_sample, files_under(path) if path.is_dir() else [path]))
    if card.has_taken("backup", version):
        return
    with reading(card.data_dir) as queries:
        if queries and queries.records().plays.total():
            raise CabinetError(phrase("This cabinet has games of its own. Restore from the owner's page."))
    with scratch_file(card.data_dir) if path.is_dir() else open_bytes(path, "backup") as file:
        if path.is_dir():
            _zip_folder(path, file)
        stage_restore(file, card.data_dir)
    # From here on, a restore that the power cuts short is finished at the next start.
    card.mark_taken("backup", version)
    if failure := finish_restore(card.config, card.data_dir):
        card.mark_taken("backup", b"")
        raise CabinetError(failure)
    card.news.append(phrase("The cabinet was restored from {name} on the card.", name=path.name))


def _sample(path: Path) -> bytes:
    """Tells one file from another without reading 250 MB at every start. A zip ends with its files' checksums."""
    with path.open("rb") as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(0, size - _SAMPLE_BYTES))
        return f"{size} {zlib.crc32(file.read())};".encode()


def _zip_folder(folder: Path, file: IO[bytes]) -> None:
    """Safari unzips what it downloads."""
    files = files_under(folder)
    if len(files) > MOST_FILES or sum(path.stat().st_size for path in files) > MOST_BYTES:
        raise CabinetError(phrase("It is too large. Copy the zip file instead."))
    write_zip(file, {path.relative_to(folder).as_posix(): path for path in files}, None)
