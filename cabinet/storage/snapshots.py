"""A snapshot is the bytes of a database's file. It is taken in a moment, and checked later with no lock held."""

import sqlite3
from contextlib import closing
from pathlib import Path

from cabinet.storage.checks import has_schema_of, is_intact
from cabinet.storage.checksums import add_missing_checksums
from cabinet.storage.schema import FORMAT_VERSION, migrate, tables_in
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase

MAGIC = b"SQLite format 3\0"

_BUSY_S = 1.0
_JOURNAL_MODE, _USER_VERSION = slice(18, 20), slice(60, 64)
"""Places in the file's header."""
_ROLLBACK, _WAL = b"\1\1", b"\2\2"


class Corrupt(CabinetError):
    """The file is damaged, or is not a cabinet's."""


class Newer(CabinetError):
    """The file was written by a later release."""


def is_damage(error: sqlite3.Error) -> bool:
    """False for a disk that is merely full, read-only or busy."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=_BUSY_S, check_same_thread=False)


def version_in(snapshot: bytes) -> int:
    return int.from_bytes(snapshot[_USER_VERSION], signed=True) if snapshot.startswith(MAGIC) else 0


def snapshot_of(database: sqlite3.Connection, path: Path) -> bytes:
    """The database as of its last commit. It is empty if nothing has been stored."""
    version = 0
    try:
        with database:
            database.execute("BEGIN")
            (version,) = database.execute("PRAGMA user_version").fetchone()
            (tables,) = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
            snapshot = database.serialize() if tables or version else b""
    except (sqlite3.Error, UnicodeError, MemoryError) as error:
        # A header with an unknown schema format gives SQLITE_ERROR.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
        if isinstance(error, sqlite3.Error) and code != sqlite3.SQLITE_ERROR and not is_damage(error):
            raise
        raise (_newer(path, version) if version > FORMAT_VERSION else _corrupt(path)) from None
    return snapshot


def read_snapshot(path: Path) -> bytes:
    """Reads through SQLite, which waits for a commit in progress and rolls back one that a power cut left."""
    if not path.exists():
        return b""
    with closing(connect(path)) as database:
        return snapshot_of(database, path)


def checked_copy(snapshot: bytes, path: Path, *, check_every_row: bool = False) -> sqlite3.Connection:
    """Opens the snapshot in memory, or raises `Corrupt` or `Newer`. `path` is only for their messages."""
    version, copy = version_in(snapshot), sqlite3.connect(":memory:")
    if snapshot[_JOURNAL_MODE] == _WAL:  # A database browser has changed it, and memory has no such mode.
        snapshot = snapshot[: _JOURNAL_MODE.start] + _ROLLBACK + snapshot[_JOURNAL_MODE.stop :]
    if snapshot[_JOURNAL_MODE] == _ROLLBACK:  # With any other value, SQLite would read the file but never write it.
        copy.deserialize(snapshot)
        if is_intact(copy, version, check_every_row=check_every_row):
            return copy
    with closing(copy):
        if version > FORMAT_VERSION and not _version_is_flipped(copy, version):
            raise _newer(path, version)
    raise _corrupt(path)


def read_checked(path: Path) -> bytes:
    """The file's snapshot, once it has passed the checks."""
    if snapshot := read_snapshot(path):
        checked_copy(snapshot, path).close()
    return snapshot


def bring_up_to_date(database: sqlite3.Connection) -> None:
    """The database must have been checked, because whatever it holds now gets a valid checksum."""
    migrate(database)
    with database:
        add_missing_checksums(database, tables_in(FORMAT_VERSION))


def _version_is_flipped(copy: sqlite3.Connection, version: int) -> bool:
    """True for a known schema whose number is one bit out. Each format changes a table, so none looks like that."""
    near = (known for known in range(1, FORMAT_VERSION + 1) if (known ^ version).bit_count() == 1)
    return any(has_schema_of(copy, known) for known in near)


def _corrupt(path: Path) -> Corrupt:
    return Corrupt(
        phrase(
            "{path} is damaged. The cabinet will set it aside and use its backup when it next starts.", path=path
        )
    )


def _newer(path: Path, version: int) -> Newer:
    return Newer(
        phrase(
            "{path} is from a newer release (format {version}), and is left untouched. Upgrade.",
            path=path,
            version=version,
        )
    )
