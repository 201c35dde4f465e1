"""Opens the database whatever state it is in, and keeps its backup.

Invariant: no file is ever deleted, and one from a newer release is never written to.
"""

import logging
import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from cabinet.support.errors import CabinetError

log = logging.getLogger(__name__)

FORMAT_VERSION = 1
DATABASE, BACKUP = "cabinet.db", "backup.db"

_SCHEMA = f"""
BEGIN;
CREATE TABLE games (
    number INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, day TEXT NOT NULL, length_ms INTEGER NOT NULL,
    seats INTEGER NOT NULL, people INTEGER NOT NULL,
    winners TEXT NOT NULL, bots TEXT NOT NULL, journal BLOB NOT NULL
);
CREATE TABLE reactions (
    number INTEGER NOT NULL, seat INTEGER NOT NULL, time_ns INTEGER NOT NULL, tolerance_ns INTEGER NOT NULL
);
CREATE TABLE days (day TEXT, game TEXT, plays INTEGER NOT NULL, total_ms INTEGER NOT NULL, UNIQUE (day, game));
CREATE TABLE unfinished (only INTEGER PRIMARY KEY CHECK (only = 1), bots TEXT NOT NULL, journal BLOB NOT NULL);
CREATE TABLE scores (
    name TEXT NOT NULL, game TEXT NOT NULL, time_ns INTEGER NOT NULL, tolerance_ns INTEGER NOT NULL
);
CREATE TABLE pads (
    seat INTEGER NOT NULL, button TEXT NOT NULL, presses INTEGER NOT NULL, stuck INTEGER NOT NULL,
    chatter INTEGER NOT NULL, silent_games INTEGER NOT NULL
);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""
_TABLES = {"games", "reactions", "days", "unfinished", "scores", "pads"}


class Spoiled(CabinetError):
    """The file is damaged, or is not a cabinet's."""


class Newer(CabinetError):
    """The file is a later release's."""


def is_damage(error: sqlite3.Error) -> bool:
    """As against a disk that is full, read-only or busy."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def open_checked(path: Path) -> sqlite3.Connection | None:
    """None if nothing has been stored there yet."""
    if not path.exists():
        return None
    database = sqlite3.connect(path, timeout=1, check_same_thread=False)
    try:
        if _check(database, path):
            return database
    except BaseException:
        database.close()
        raise
    database.close()
    return None


def open_for_writing(folder: Path) -> tuple[sqlite3.Connection, str]:
    """The database, and what had to be done to get it, if anything."""
    folder.mkdir(parents=True, exist_ok=True)
    path, news = folder / DATABASE, ""
    try:
        if database := open_checked(path):
            return database, ""
    except Spoiled:
        news = f"The stored games were damaged, and have been set aside as {_set_aside(path).name}."
    if _usable_backup(folder):
        shutil.copyfile(folder / BACKUP, copy := path.with_suffix(".new"))
        copy.replace(path)
        news = f"{news or 'The stored games were missing.'} The backup has taken over."
    if news:
        log.warning("%s", news)
    if database := open_checked(path):
        return database, news
    database = sqlite3.connect(path, timeout=1, check_same_thread=False)
    database.executescript(_SCHEMA)
    return database, news


def back_up(database: sqlite3.Connection, folder: Path) -> None:
    """The old backup stands until the new one is whole."""
    try:
        _open_backup(folder)
    except Newer:
        return
    copy = (folder / BACKUP).with_suffix(".new")
    for leftover in (copy, Path(f"{copy}-journal")):
        leftover.unlink(missing_ok=True)
    with closing(sqlite3.connect(copy)) as target:
        database.backup(target)
        _check(target, copy)
    copy.replace(folder / BACKUP)


def _check(database: sqlite3.Connection, path: Path) -> bool:
    spoiled = Spoiled(f"{path} is damaged. The cabinet will set it aside and use its backup when it next starts.")
    try:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > FORMAT_VERSION:
            raise Newer(f"{path} is from a newer release (format {version}), and is left untouched. Upgrade.")
        tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
        if not tables and not version:
            return False
        if version != FORMAT_VERSION or not tables >= _TABLES:
            raise spoiled
        if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise spoiled
    except sqlite3.Error as error:
        if is_damage(error) or error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
            raise spoiled from None
        raise
    except UnicodeError:
        raise spoiled from None
    return True


def _open_backup(folder: Path) -> bool:
    try:
        backup = open_checked(folder / BACKUP)
    except Spoiled:
        _set_aside(folder / BACKUP)
        return False
    if backup:
        backup.close()
    return backup is not None


def _usable_backup(folder: Path) -> bool:
    try:
        return _open_backup(folder)
    except Newer:
        return False


def _set_aside(path: Path) -> Path:
    aside = next(name for number in count(1) if not (name := path.with_name(f"spoiled-{number}.db")).exists())
    if (journal := Path(f"{path}-journal")).exists():
        journal.rename(f"{aside}-journal")
    return path.rename(aside)
