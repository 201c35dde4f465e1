"""What is written to the database, and read back. Order never comes from dates, which may be wrong."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from cabinet.arcade.records import Best, PadName, PadRecord, Records
from cabinet.arcade.saved_game import SavedGame
from cabinet.games.journal import Journal
from cabinet.storage.database import DATABASE, open_checked
from cabinet.support.errors import CabinetError
from cabinet.timing.edges import Press
from cabinet.timing.units import MS

GAMES_KEPT = 500
JOURNAL_BYTES_KEPT = 16_000_000
DAYS_KEPT = 4000
"""Rows of a game on a day. Older ones are added up under `EARLIER`."""
EARLIER = "earlier"

Row = dict[str, Any]


class Queries:
    """Each method that writes is one transaction."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def keep_unfinished(self, sheet: SavedGame) -> None:
        with self.database as database:
            database.execute("REPLACE INTO unfinished VALUES (1, ?, ?)", _packed(sheet))

    def finish(self, sheet: SavedGame, day: str, winners: Sequence[int], reactions: Sequence[Press]) -> int:
        """With no winners it was abandoned, and is not counted as a play. Returns its number."""
        setup, length_ms = sheet.journal.setup, (sheet.journal.end_ns - sheet.journal.start_ns) // MS
        facts = (setup.game, day, length_ms, len(setup.seats), len(sheet.people), " ".join(map(str, winners)))
        with self.database as database:
            added = database.execute(
                "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", facts + _packed(sheet)
            )
            rows = [(added.lastrowid, slap.seat, slap.time_ns, slap.tolerance_ns) for slap in reactions]
            database.executemany("INSERT INTO reactions VALUES (?, ?, ?, ?)", rows)
            database.execute("DELETE FROM unfinished")
            if winners:
                self._tally(day, setup.game, 1, length_ms)
            self._prune()
        return added.lastrowid or 0

    def abandon(self, day: str) -> None:
        if sheet := self.unfinished():
            self.finish(sheet, day, (), ())

    def keep_records(self, scores: Sequence[Best], pads: Mapping[PadName, PadRecord]) -> None:
        with self.database as database:
            database.execute("DELETE FROM scores")
            database.executemany("INSERT INTO scores VALUES (?, ?, ?, ?)", [score[:4] for score in scores])
            database.execute("DELETE FROM pads")
            database.executemany("INSERT INTO pads VALUES (?, ?, ?, ?, ?, ?)", [(*pad, *pads[pad]) for pad in pads])

    def records(self) -> Records:
        query = self.database.execute
        return Records(
            dict(query("SELECT game, sum(plays) FROM days GROUP BY game")),
            [Best(*row) for row in query("SELECT * FROM scores ORDER BY rowid")],
            {(seat, button): PadRecord(*counts) for seat, button, *counts in query("SELECT * FROM pads")},
        )

    def unfinished(self) -> SavedGame | None:
        """One that cannot be read is no reason not to start."""
        row = self.database.execute("SELECT bots, journal FROM unfinished").fetchone()
        try:
            return _unpacked(*row) if row else None
        except CabinetError:
            return None

    def sheet(self, number: int) -> SavedGame | None:
        row = self.database.execute("SELECT bots, journal FROM games WHERE number = ?", (number,)).fetchone()
        return _unpacked(*row) if row else None

    def rows(self, query: str) -> list[Row]:
        found = self.database.execute(query)
        return [dict(zip((column[0] for column in found.description), row, strict=True)) for row in found]

    def _tally(self, day: str, game: str, plays: int, total_ms: int) -> None:
        self.database.execute(
            "INSERT INTO days VALUES (?, ?, ?, ?) ON CONFLICT (day, game) DO UPDATE "
            "SET plays = plays + excluded.plays, total_ms = total_ms + excluded.total_ms",
            (day, game, plays, total_ms),
        )

    def _prune(self) -> None:
        query = self.database.execute
        query(
            "DELETE FROM games WHERE number IN (SELECT number FROM (SELECT number, count(*) OVER newer AS place, "
            "sum(length(journal)) OVER newer AS bytes FROM games WINDOW newer AS (ORDER BY number DESC)) "
            "WHERE place > ? OR (place > 1 AND bytes > ?))",
            (GAMES_KEPT, JOURNAL_BYTES_KEPT),
        )
        query("DELETE FROM reactions WHERE number < (SELECT min(number) FROM games)")
        old = "SELECT rowid, game, plays, total_ms FROM days WHERE day != ? ORDER BY rowid DESC LIMIT -1 OFFSET ?"
        for rowid, game, plays, total_ms in query(old, (EARLIER, DAYS_KEPT)).fetchall():
            query("DELETE FROM days WHERE rowid = ?", (rowid,))
            self._tally(EARLIER, game, plays, total_ms)


@contextmanager
def reading(folder: Path) -> Iterator[Queries | None]:
    """For the commands that only look. None if nothing has been stored."""
    try:
        database = open_checked(folder / DATABASE)
        if database is None:
            yield None
        else:
            with closing(database):
                yield Queries(database)
    except (sqlite3.Error, PermissionError) as error:
        raise CabinetError(
            f"Cannot read {folder / DATABASE}: {error}. Check --data-dir and its permissions."
        ) from None


def _packed(sheet: SavedGame) -> tuple[str, bytes]:
    return json.dumps(dict(sheet.bots)), zlib.compress(sheet.journal.to_json().encode())


def _unpacked(bots: str, journal: bytes) -> SavedGame:
    try:
        text, kinds = (
            zlib.decompress(journal).decode(),
            {int(seat): kind for seat, kind in json.loads(bots).items()},
        )
    except (zlib.error, ValueError, TypeError, AttributeError):
        raise CabinetError("That game's journal is damaged. Choose another game.") from None
    return SavedGame(Journal.from_json(text), kinds)
