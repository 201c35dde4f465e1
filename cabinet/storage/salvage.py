"""The last resort, when the database is damaged and so is its backup: keep each row that still reads."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from cabinet.storage.checks import UNREADABLE, check_rows
from cabinet.storage.checksums import columns_of
from cabinet.storage.schema import FORMAT_VERSION, MIGRATIONS, migrate, tables_in


def salvage(path: Path) -> bytes:
    """Returns the snapshot of a sound database, or nothing if no row could be saved. The file is only read."""
    address = f"{path.resolve().as_uri()}?immutable=1"
    with (
        suppress(*UNREADABLE),
        closing(sqlite3.connect(address, uri=True)) as damaged,
        closing(sqlite3.connect(":memory:")) as sound,
    ):
        damaged.text_factory = lambda raw: raw.decode(errors="replace")
        damaged.execute("PRAGMA writable_schema = ON")  # So that one table's bad definition does not hide the rest.
        version = _likeliest_version(damaged)
        migrate(sound, MIGRATIONS[:version])
        with sound:
            # What is waiting for a date is left out, because the counts that it would move may be lost.
            for table in (table for table in tables_in(version) if table != "undated"):
                with suppress(*UNREADABLE):
                    _copy_rows(damaged, sound, table)
        if sound.total_changes:
            return sound.serialize()
    return b""


def _likeliest_version(damaged: sqlite3.Connection) -> int:
    """The latest format that has a table of its own in the file, because the number in the header may be wrong."""
    found = {name for (name,) in damaged.execute("SELECT name FROM sqlite_master")}
    later = range(2, FORMAT_VERSION + 1)
    return max((each for each in later if found & {*tables_in(each)} - {*tables_in(each - 1)}), default=1)


def _copy_rows(damaged: sqlite3.Connection, sound: sqlite3.Connection, table: str) -> None:
    columns = columns_of(sound, table)
    # The columns are taken by position, in case the damage is in one of their names.
    for row in damaged.execute(f"WITH found({', '.join(columns)}) AS (SELECT * FROM {table}) SELECT * FROM found"):
        with suppress(*UNREADABLE):
            check_rows(table, columns, [row])
            sound.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", row)
