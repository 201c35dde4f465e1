"""The journal of the game in play, as of its latest round, in a small file of its own.

A commit writes several pages twice, which is too much to do after every round. So the database holds the game as it
was dealt, and this file carries on from there. It starts with a checksum of the journal that it continues, and is
ignored beside any other.
"""

import sqlite3
import zlib
from contextlib import suppress
from pathlib import Path

from cabinet.arcade.table.saved_game import SavedGame
from cabinet.storage.packing import pack_journal, unpack_game
from cabinet.support.errors import CabinetError
from cabinet.support.files import write_atomically

LATEST_ROUND = "latest-round"


def keep_round(database: sqlite3.Connection, folder: Path, saved: SavedGame | None) -> None:
    """With None, the database is up to date, and the file is deleted."""
    row = database.execute("SELECT journal FROM unfinished").fetchone()
    if saved and row:
        write_atomically(folder / LATEST_ROUND, _header(row[0]) + pack_journal(saved.journal))
    else:
        (folder / LATEST_ROUND).unlink(missing_ok=True)


def read_round(database: sqlite3.Connection, folder: Path) -> SavedGame | None:
    """None if there is no such file, or it is damaged, or it belongs to another game."""
    with suppress(OSError, CabinetError):
        for bots, journal, characters in database.execute(
            "SELECT bots, journal, characters FROM unfinished"
        ).fetchall():
            if (raw := (folder / LATEST_ROUND).read_bytes()).startswith(header := _header(journal)):
                return unpack_game(bots, raw.removeprefix(header), characters)
    return None


def _header(journal: bytes) -> bytes:
    return zlib.crc32(journal).to_bytes(4)
