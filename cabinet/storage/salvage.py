"""The last resort, when the database is damaged and so is its backup: keep each row that still reads."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from cabinet.storage.checks import UNREADABLE, check_rows, columns_of
from cabinet.storage.schema import FORMAT_VERSION, MIGRATIONS, migrate, tables_in, version_of


def salvage(path: Path) -> bytes:
    """The image of a sound database, or nothing if no row could be saved. The file is only read."""
    address = f"{path.resolve().as_uri()}?immutable=1"
    with (
        suppress(*UNREADABLE),
        closing(sqlite3.connect(address, uri=True)) as spoiled,
        closing(sqlite3.connect(":memory:")) as sound,
    ):
        spoiled.text_factory = lambda raw: raw.decode(errors="replace")
        spoiled.execute("PRAGMA writable_schema = ON")  # So that one table's bad definition does not hide the rest.
        version = max(1, min(version_of(spoiled), FORMAT_VERSION))
        migrate(sound, MIGRATIONS[:version])
        with sound:
            for table in tables_in(version):
                with suppress(*UNREADABLE):
                    _copy_rows(spoiled, sound, table)
        if sound.total_changes:
            return sound.serialize()
    return b""


def _copy_rows(spoiled: sqlite3.Connection, sound: sqlite3.Connection, table: str) -> None:
    columns = columns_of(sound, table)
    # Renamed by place, in case the damage is in a column's name.
    for row in spoiled.execute(f"WITH found({', '.join(columns)}) AS (SELECT * FROM {table}) SELECT * FROM found"):
        with suppress(*UNREADABLE):
            check_rows(table, columns, [row])
            sound.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", row)
