"""Opens the database for writing, whatever state it is in.

A damaged database is set aside and never deleted. A file from a newer release is never written to.
"""

import logging
import sqlite3
from contextlib import suppress
from pathlib import Path

from cabinet.storage.salvage import salvage
from cabinet.storage.schema import FORMAT_VERSION
from cabinet.storage.snapshots import Corrupt, Newer, bring_up_to_date, connect, read_checked, version_in
from cabinet.support.files import make_folder, sync_folder, unused_path, write_atomically
from cabinet.support.phrases import phrase

log = logging.getLogger(__name__)

DATABASE, BACKUP = "cabinet.db", "backup.db"

_PAGE_BYTES = 1024
"""A commit changes a few bytes in each of several tables, and writes each of their pages twice."""
_SETTINGS = (
    "journal_mode = DELETE",
    # In this mode, deleting the journal is the commit. FULL does not sync that, so a power cut could undo it.
    "synchronous = EXTRA",
    # A name that has been removed must not linger in a free page.
    "secure_delete = ON",
    # VACUUM needs room for a copy, and a kiosk has little outside the data folder.
    "temp_store = MEMORY",
)


def open_for_writing(folder: Path) -> tuple[sqlite3.Connection, str]:
    """Returns the database in today's format, and a notice if it had to be mended."""
    make_folder(folder)
    path, aside, news = folder / DATABASE, None, ""
    try:
        snapshot = read_checked(path)
    except Corrupt:
        snapshot, aside = b"", set_aside(path, "spoiled")
    if not snapshot:
        snapshot, news = _find_replacement(folder, aside)
        if snapshot:
            replace_database(path, snapshot)
    if news:
        log.warning("%s", news)
    if snapshot and (version := version_in(snapshot)) < FORMAT_VERSION:
        write_atomically(kept := folder / f"format-{version}.db", snapshot)
        log.info("Migrating the database to format %d. It is kept as it was in %s", FORMAT_VERSION, kept)
    return open_durably(path), news


def open_durably(path: Path) -> sqlite3.Connection:
    """Opens a file that has been checked, so that each commit survives a power cut."""
    database = connect(path)
    try:
        for setting in _SETTINGS:
            database.execute(f"PRAGMA {setting}")
        database.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
        bring_up_to_date(database)
        if database.execute("PRAGMA page_size").fetchone() != (_PAGE_BYTES,):
            with suppress(sqlite3.OperationalError):  # With no room to rewrite it, the file serves as it is.
                database.execute("VACUUM")
    except BaseException:
        database.close()
        raise
    return database


def replace_database(path: Path, snapshot: bytes) -> None:
    journal_of(path).unlink(missing_ok=True)  # SQLite would play it back into the wrong file.
    write_atomically(path, snapshot)


def journal_of(path: Path) -> Path:
    return Path(f"{path}-journal")


def set_aside(path: Path, why: str) -> Path:
    aside = unused_path(path.parent, f"{why}-{{}}.db")
    if journal_of(path).exists():
        journal_of(path).rename(journal_of(aside))
    path.rename(aside)
    sync_folder(path.parent)
    return aside


def _find_replacement(folder: Path, aside: Path | None) -> tuple[bytes, str]:
    """The best replacement for a database that is missing or has been set aside, and a notice that explains it."""
    damaged = [aside] if aside else []
    try:
        if snapshot := read_checked(folder / BACKUP):
            if aside is None:
                return snapshot, phrase("The stored games were missing. The backup has taken over.")
            return snapshot, phrase(
                "The stored games were damaged, and have been set aside as {file}. The backup has taken over.",
                file=aside.name,
            )
    except Corrupt:
        damaged.append(set_aside(folder / BACKUP, "spoiled"))
    except Newer:
        pass
    if not damaged:
        return b"", ""
    if snapshot := max(map(salvage, damaged), key=len):
        return snapshot, phrase(
            "The stored games were damaged, and have been set aside as {file}. What could be read has been kept.",
            file=damaged[0].name,
        )
    return b"", phrase("The stored games were damaged, and have been set aside as {file}.", file=damaged[0].name)
