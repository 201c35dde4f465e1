"""Checks a database's pages, its schema and its rows.

The checks are given a copy in memory, so any failure is the file's fault, and never that of a busy or full disk.
"""

import sqlite3
from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from cabinet.storage.checksums import checksum, columns_of, format_2_checksum, stored_checksums
from cabinet.storage.dates import EARLIER, SWITCH_ON
from cabinet.storage.packing import Character, unpack_cup, unpack_game, unpack_remembered, unpack_seats, unpacked
from cabinet.storage.schema import FORMAT_VERSION, definitions, definitions_in, tables_in
from cabinet.storage.tallies import decode_entry
from cabinet.timing.edges import SEATS, Button

UNREADABLE = (sqlite3.Error, ValueError, msgspec.MsgspecError, MemoryError, OverflowError, RecursionError)
"""All that SQLite and the decoders raise when given nonsense. Text that is not UTF-8 gives a `ValueError`."""

_Count = Annotated[int, Meta(ge=0, lt=2**50)]
"""A count is small enough that a whole column of them can be added up."""
_Text = Annotated[str, Meta(pattern=r"^[^\x00-\x1f\x7f]*\Z", max_length=200)]
_COLUMNS: dict[str, Any] = {
    "day": Annotated[
        str, Meta(pattern=rf"^([0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}|{EARLIER}|{SWITCH_ON}[0-9]{{1,16}})\Z")
    ],
    "given": Annotated[int, Meta(gt=-(2**50), lt=2**50)],  # A gift can be taken back after midnight.
    "hour": Annotated[int, Meta(ge=0, le=23)],
    "seat": Annotated[int, Meta(ge=0, le=max(SEATS))],
    "winners": Annotated[str, Meta(pattern=r"^[1-8 ]*\Z")],
    "button": Button,
    "character": Character | None,
    "cup": _Count | None,
    "ended": Literal[0, 1],
    **dict.fromkeys(("game", "name", "bots", "characters", "boot_id"), _Text),
    **dict.fromkeys(("journal", "state", "entry"), bytes),
}
"""What a column of that name holds, in any table. All others hold counts."""
_BLOBS = {"games": "journal", "unfinished": "journal", "cups": "state"}
_CONTENTS: dict[str, Callable[[dict[str, Any]], object]] = {
    "games": lambda row: (unpack_seats(row["bots"], row.get("characters", "{}")), unpacked(row["journal"])),
    "unfinished": lambda row: unpack_game(row["bots"], row["journal"], row.get("characters", "{}")),
    "cups": lambda row: unpack_cup(row["state"]),
    "remembered": lambda row: unpack_remembered(row["state"]),
    "undated": lambda row: decode_entry(row["entry"]),
}


def check_rows(table: str, columns: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Raises one of `UNREADABLE`."""
    shape: Any = tuple[*(_COLUMNS.get(column, _Count) for column in columns)]  # type: ignore[misc]
    msgspec.convert(rows, list[shape], builtin_types=(bytes,))
    for row in rows if table in _CONTENTS else ():
        _CONTENTS[table](dict(zip(columns, row, strict=True)))


def is_intact(copy: sqlite3.Connection, version: int, *, check_every_row: bool) -> bool:
    """A table whose checksum matches is as a cabinet wrote it. A table with none has each of its rows checked."""
    try:
        if not has_schema_of(copy, version) or copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            return False
        stored = stored_checksums(copy) if version > 1 else {}
        checksum_of = format_2_checksum if version == 2 else checksum
        for table in tables_in(version):
            if table in stored and stored[table] != checksum_of(copy, table):
                return False
            if table not in stored or check_every_row:
                check_rows(table, columns_of(copy, table), copy.execute(f"SELECT * FROM {table}").fetchall())
            elif version == 2 and table in _BLOBS:
                for (blob,) in copy.execute(f"SELECT {_BLOBS[table]} FROM {table}"):
                    unpacked(blob)
    except UNREADABLE:
        return False
    return True


def has_schema_of(copy: sqlite3.Connection, version: int) -> bool:
    """A maker may have added tables, views and indexes of their own, but no trigger."""
    if not 1 <= version <= FORMAT_VERSION:
        return False
    try:
        found, wanted = definitions(copy), definitions_in(version)
    except UNREADABLE:
        return False
    return found >= wanted and all(kind in ("table", "view", "index") for kind, *_ in found - wanted)
