"""Opens the database whatever state it is in, and keeps its backup.

Invariants: a damaged database is set aside, never deleted. A file from a newer release is never written to. The
backup is replaced only by a copy that reads whole.
"""

import logging
import sqlite3
from pathlib import Path

from cabinet.storage.images import (
    Newer,
    Spoiled,
    bring_up_to_date,
    connect,
    image_of,
    in_memory,
    read_image,
    version_in,
)
from cabinet.storage.salvage import salvage
from cabinet.storage.schema import FORMAT_VERSION
from cabinet.support.files import make_folder, sync_folder, unused_path, write_atomically
from cabinet.support.phrases import phrase

log = logging.getLogger(__name__)

DATABASE, BACKUP = "cabinet.db", "backup.db"

_SETTINGS = (
    "journal_mode = DELETE",
    # In this mode, deleting the journal is the commit. FULL does not sync that, so a power cut could undo it.
    "synchronous = EXTRA",
    # A name that has been removed must not linger in a free page.
    "secure_delete = ON",
)


def open_checked(path: Path) -> sqlite3.Connection | None:
    """The file as it is, in whichever format. None if nothing has been stored there yet."""
    return connect(path) if _checked_image(path) else None


def open_for_writing(folder: Path) -> tuple[sqlite3.Connection, str]:
    """The database in today's format, and what had to be done to get it, if anything."""
    make_folder(folder)
    path, aside, news = folder / DATABASE, None, ""
    try:
        image = _checked_image(path)
    except Spoiled:
        image, aside = b"", _set_aside(path, "spoiled")
    if not image:
        image, news = _stand_in(folder, aside)
        if image:
            journal_of(path).unlink(missing_ok=True)  # SQLite would play it back into the wrong file.
            write_atomically(path, image)
    if news:
        log.warning("%s", news)
    if image and (version := version_in(image)) < FORMAT_VERSION:
        write_atomically(kept := folder / f"format-{version}.db", image)
        log.info("Migrating the database to format %d. It is kept as it was in %s", FORMAT_VERSION, kept)
    database = connect(path)
    try:
        for setting in _SETTINGS:
            database.execute(f"PRAGMA {setting}")
        bring_up_to_date(database)
    except BaseException:
        database.close()
        raise
    return database, news


def back_up(database: sqlite3.Connection, folder: Path) -> None:
    """The old backup stands until the new one is whole."""
    image = image_of(database, folder / DATABASE)
    in_memory(image, folder / DATABASE).close()
    old = (folder / BACKUP).read_bytes() if (folder / BACKUP).exists() else b""
    if version_in(old) > FORMAT_VERSION:
        _set_aside(folder / BACKUP, "newer")
    if image != old:
        write_atomically(folder / BACKUP, image)


def journal_of(path: Path) -> Path:
    return Path(f"{path}-journal")


def _checked_image(path: Path) -> bytes:
    if image := read_image(path):
        in_memory(image, path).close()
    return image


def _stand_in(folder: Path, aside: Path | None) -> tuple[bytes, str]:
    """The best that can be had in place of a database that is missing or has been set aside, and its story."""
    wrecks = [aside] if aside else []
    try:
        if image := _checked_image(folder / BACKUP):
            if aside is None:
                return image, phrase("The stored games were missing. The backup has taken over.")
            return image, phrase(
                "The stored games were damaged, and have been set aside as {file}. The backup has taken over.",
                file=aside.name,
            )
    except Spoiled:
        wrecks.append(_set_aside(folder / BACKUP, "spoiled"))
    except Newer:
        pass
    if not wrecks:
        return b"", ""
    if image := max(map(salvage, wrecks), key=len):
        return image, phrase(
            "The stored games were damaged, and have been set aside as {file}. What could be read has been kept.",
            file=wrecks[0].name,
        )
    return b"", phrase("The stored games were damaged, and have been set aside as {file}.", file=wrecks[0].name)


def _set_aside(path: Path, why: str) -> Path:
    aside = unused_path(path.parent, f"{why}-{{}}.db")
    if journal_of(path).exists():
        journal_of(path).rename(journal_of(aside))
    path.rename(aside)
    sync_folder(path.parent)
    return aside
