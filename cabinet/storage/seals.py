"""A checksum of each table, because SQLite has none: to it, 2 credits with a bit flipped are a good 66.

Any change made through SQL, by the cabinet or by hand, drops that table's seal by a trigger. A fault of the disk
does not, and so shows as a seal that no longer matches.
"""

import sqlite3
import zlib
from collections.abc import Iterable


def triggers_for(*tables: str) -> str:
    """Part of a released migration, so its text must not change."""
    return "".join(
        f"CREATE TRIGGER {table}_{change.lower()} AFTER {change} ON {table} "
        f"BEGIN DELETE FROM seals WHERE name = '{table}'; END;\n"
        for table in tables
        for change in ("INSERT", "UPDATE", "DELETE")
    )


def checksum(database: sqlite3.Connection, table: str) -> int:
    """One query, so that Python's other threads run meanwhile. A blob is packed, and has a checksum of its own."""
    columns = database.execute("SELECT name, type FROM pragma_table_info(?)", (table,))
    row = " || ',' || ".join(
        f"quote(length({name}))" if kind == "BLOB" else f"quote({name})" for name, kind in columns
    )
    (text,) = database.execute(f"SELECT CAST(group_concat({row}, ';') AS BLOB) FROM {table} NOT INDEXED").fetchone()
    return zlib.crc32(text or b"")


def seals_of(database: sqlite3.Connection) -> dict[str, int]:
    return dict(database.execute("SELECT name, crc FROM seals"))


def seal(database: sqlite3.Connection, tables: Iterable[str]) -> None:
    """Those of them that have changed."""
    sealed = seals_of(database)
    for table in tables:
        if table not in sealed:
            database.execute("INSERT INTO seals VALUES (?, ?)", (table, checksum(database, table)))
