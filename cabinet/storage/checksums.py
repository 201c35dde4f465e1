"""A checksum of each table, because SQLite has none: it would read 2 credits with a flipped bit as a valid 66.

The checksums are stored in the table `seals`. Any change made through SQL deletes that table's checksum by a
trigger, so an edit by hand is not mistaken for damage. A fault of the disk fires no trigger, so it shows up.

A table's checksum is the sum of its rows' checksums. A write can therefore update it without reading the other
rows, and a mismatch that was there before the write is still there after it.
"""

import sqlite3
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import msgspec

_MODULUS = 2**32
_encode = msgspec.msgpack.encode


def triggers_for(*tables: str) -> str:
    """This is part of a released migration, so its text must not change."""
    return "".join(
        f"CREATE TRIGGER {table}_{change.lower()} AFTER {change} ON {table} "
        f"BEGIN DELETE FROM seals WHERE name = '{table}'; END;\n"
        for table in tables
        for change in ("INSERT", "UPDATE", "DELETE")
    )


def columns_of(database: sqlite3.Connection, table: str) -> list[str]:
    return [name for (name,) in database.execute("SELECT name FROM pragma_table_info(?)", (table,))]


def checksum(database: sqlite3.Connection, table: str) -> int:
    return sum(zlib.crc32(_encode(row)) for row in database.execute(f"SELECT * FROM {table}")) % _MODULUS


def format_2_checksum(database: sqlite3.Connection, table: str) -> int:
    """Format 2 took one checksum of the whole table's text, with only the length of each blob."""
    columns = database.execute("SELECT name, type FROM pragma_table_info(?)", (table,))
    row = " || ',' || ".join(
        f"quote(length({name}))" if kind == "BLOB" else f"quote({name})" for name, kind in columns
    )
    (text,) = database.execute(f"SELECT CAST(group_concat({row}, ';') AS BLOB) FROM {table} NOT INDEXED").fetchone()
    return zlib.crc32(text or b"")


def stored_checksums(database: sqlite3.Connection) -> dict[str, int]:
    return dict(database.execute("SELECT name, crc FROM seals"))


def add_missing_checksums(database: sqlite3.Connection, tables: Iterable[str]) -> None:
    stored = stored_checksums(database)
    for table in tables:
        if table not in stored:
            database.execute("INSERT INTO seals VALUES (?, ?)", (table, checksum(database, table)))


class RunningChecksums:
    """Follows the rows that one connection changes, through triggers that last only as long as it does."""

    def __init__(self, database: sqlite3.Connection, tables: Iterable[str]) -> None:
        self._database = database
        self._changes = changes = Counter[str]()

        def count_row(table: str, sign: int, *row: object) -> None:
            changes[table] += sign * zlib.crc32(_encode(row))

        database.create_function("count_row", -1, count_row)
        database.execute("PRAGMA temp_store = MEMORY")
        # Without this, the row that a REPLACE deletes would fire no trigger.
        database.execute("PRAGMA recursive_triggers = ON")
        for table in tables:
            columns = columns_of(database, table)
            old, new = (
                f"SELECT count_row('{table}', {sign}, {', '.join(f'{row}.{name}' for name in columns)});"
                for row, sign in (("old", -1), ("new", 1))
            )
            for change, body in (("INSERT", new), ("UPDATE", old + new), ("DELETE", old)):
                database.execute(
                    f"CREATE TEMP TRIGGER count_{table}_{change} AFTER {change} ON {table} BEGIN {body} END"
                )

    @contextmanager
    def updating(self) -> Iterator[None]:
        """Wraps the writes of one transaction. A table that had no checksum gets one when it is next checked."""
        before = stored_checksums(self._database)
        self._changes.clear()
        yield
        sums = [
            (table, (before[table] + change) % _MODULUS)
            for table, change in self._changes.items()
            if table in before
        ]
        self._database.executemany("INSERT INTO seals VALUES (?, ?)", sums)
