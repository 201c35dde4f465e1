"""A database as the bytes of its file. They are taken in a moment and checked at leisure, with no lock held."""

import sqlite3
from contextlib import closing
from pathlib import Path

from cabinet.storage.checks import has_schema_of, reads_whole
from cabinet.storage.schema import FORMAT_VERSION, migrate, tables_in
from cabinet.storage.seals import seal
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase

MAGIC = b"SQLite format 3\0"

_BUSY_S = 1.0
_JOURNAL_MODE, _USER_VERSION = slice(18, 20), slice(60, 64)
"""Places in the file's header."""
_ROLLBACK, _WAL = b"\1\1", b"\2\2"


class Spoiled(CabinetError):
    """The file is damaged, or is not a cabinet's."""


class Newer(CabinetError):
    """The file is a later release's."""


def is_damage(error: sqlite3.Error) -> bool:
    """As against a disk that is full, read-only or busy."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=_BUSY_S, check_same_thread=False)


def version_in(image: bytes) -> int:
    return int.from_bytes(image[_USER_VERSION], signed=True) if image.startswith(MAGIC) else 0


def image_of(database: sqlite3.Connection, path: Path) -> bytes:
    """As of its last commit, and empty if nothing has been stored."""
    version = 0
    try:
        with database:
            database.execute("BEGIN")
            (version,) = database.execute("PRAGMA user_version").fetchone()
            (tables,) = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
            image = database.serialize() if tables or version else b""
    except (sqlite3.Error, UnicodeError, MemoryError) as error:
        # SQLITE_ERROR is what a header with an unknown schema format gives.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
        if isinstance(error, sqlite3.Error) and code != sqlite3.SQLITE_ERROR and not is_damage(error):
            raise
        raise (_newer(path, version) if version > FORMAT_VERSION else _spoiled(path)) from None
    return image


def read_image(path: Path) -> bytes:
    """Through SQLite, which waits for a commit in progress and rolls back one that a power cut left half done."""
    if not path.exists():
        return b""
    with closing(connect(path)) as database:
        return image_of(database, path)


def in_memory(image: bytes, path: Path, *, trust_seals: bool = True) -> sqlite3.Connection:
    """A checked copy. `path` is for the messages."""
    version, copy = version_in(image), sqlite3.connect(":memory:")
    if image[_JOURNAL_MODE] == _WAL:  # A database browser has changed it, and memory has no such mode.
        image = image[: _JOURNAL_MODE.start] + _ROLLBACK + image[_JOURNAL_MODE.stop :]
    if image[_JOURNAL_MODE] == _ROLLBACK:  # With any other value, SQLite would read the file but never write it.
        copy.deserialize(image)
        if reads_whole(copy, version, trust_seals=trust_seals):
            return copy
    with closing(copy):
        if version > FORMAT_VERSION and not _version_is_flipped(copy, version):
            raise _newer(path, version)
    raise _spoiled(path)


def bring_up_to_date(database: sqlite3.Connection) -> None:
    """It must have been checked, since whatever it holds is sealed as good."""
    migrate(database)
    with database:
        seal(database, tables_in(FORMAT_VERSION))


def _version_is_flipped(copy: sqlite3.Connection, version: int) -> bool:
    """A known schema under a number that is one bit from its own. The very next number is believed."""
    near = (known for known in range(1, FORMAT_VERSION + 1) if (known ^ version).bit_count() == 1)
    return version != FORMAT_VERSION + 1 and any(has_schema_of(copy, known) for known in near)


def _spoiled(path: Path) -> Spoiled:
    return Spoiled(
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
