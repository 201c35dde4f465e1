"""What is written to the database, and read back. Order never comes from dates, which may be wrong."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from cabinet.arcade.credits.till import Cause, Till
from cabinet.arcade.modes.cup.state import Cup
from cabinet.arcade.scores.boards import Best
from cabinet.arcade.scores.records import PadName, PadRecord, Records
from cabinet.arcade.table.saved_game import Kept, SavedGame
from cabinet.storage.database import DATABASE
from cabinet.storage.images import bring_up_to_date, in_memory, read_image
from cabinet.storage.packing import pack_cup, pack_game, unpack_cup, unpack_game
from cabinet.storage.schema import FORMAT_VERSION, tables_in
from cabinet.storage.seals import seal
from cabinet.support.errors import CabinetError
from cabinet.timing.edges import Press
from cabinet.timing.units import MS

GAMES_KEPT = 500
JOURNAL_BYTES_KEPT = 16_000_000
CUPS_KEPT = 500
DAYS_KEPT = 4000
"""Rows of a game on a day, and of a day's takings. Older ones are added up under `EARLIER`."""
HOURS_KEPT = 4000
EARLIER = "earlier"

Row = dict[str, Any]

_TAKINGS: dict[Cause, str] = {"coin": "coins", "given": "given", "spent": "spent", "returned": "returned"}
_SCORE = "name, game, time_ns, tolerance_ns, character, number, reactions, points"
_GAME = "bots, journal, characters"


class StoredCup(NamedTuple):
    number: int
    day: str
    cup: Cup


class Queries:
    """Each method that writes is one transaction, or part of the one that is open."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        if self.database.in_transaction:
            yield self.database
            return
        with self.database as database:
            database.execute("BEGIN")
            yield database
            seal(database, tables_in(FORMAT_VERSION))

    def keep_unfinished(self, saved: SavedGame) -> None:
        with self.transaction() as database:
            database.execute(f"REPLACE INTO unfinished (only, {_GAME}) VALUES (1, ?, ?, ?)", pack_game(saved))

    def finish(
        self, saved: SavedGame, day: str, winners: Sequence[int], reactions: Sequence[Press], cup: int | None = None
    ) -> int:
        """With no winners it was abandoned, and is not counted as a play. Returns its number."""
        setup, length_ms = saved.journal.setup, (saved.journal.end_ns - saved.journal.start_ns) // MS
        facts = (setup.game, day, length_ms, len(setup.seats), len(saved.people), " ".join(map(str, winners)))
        with self.transaction() as database:
            added = database.execute(
                "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*facts, *pack_game(saved), cup)
            )
            rows = [(added.lastrowid, slap.seat, slap.time_ns, slap.tolerance_ns) for slap in reactions]
            database.executemany("INSERT INTO reactions VALUES (?, ?, ?, ?)", rows)
            database.execute("DELETE FROM unfinished")
            if winners:
                counts = {"plays": 1, "total_ms": length_ms, "heats": int(cup is not None)}
                self._tally("days", {"day": day, "game": setup.game}, counts)
            self._prune_games()
        return added.lastrowid or 0

    def abandon(self, day: str) -> None:
        if saved := self.unfinished():
            self.finish(saved, day, (), ())

    def count_hour(self, day: str, hour: int, players: int, stayed: int) -> None:
        """One play. `stayed` of its people had also played the one before."""
        with self.transaction() as database:
            self._tally("hours", {"day": day, "hour": hour}, {"plays": 1, "players": players, "stayed": stayed})
            database.execute("DELETE FROM hours WHERE rowid <= (SELECT max(rowid) FROM hours) - ?", (HOURS_KEPT,))

    def keep_cup(self, cup: Cup, day: str) -> int:
        """As the one in play, which is dated by its first saving. Returns its number."""
        with self.transaction() as database:
            if not database.execute("UPDATE cups SET state = ? WHERE NOT ended", (pack_cup(cup),)).rowcount:
                added = database.execute("INSERT INTO cups VALUES (NULL, ?, 0, ?)", (day, pack_cup(cup)))
                database.execute("DELETE FROM cups WHERE number <= ? - ?", (added.lastrowid, CUPS_KEPT))
            return int(database.execute("SELECT max(number) FROM cups WHERE NOT ended").fetchone()[0])

    def end_cup(self) -> None:
        """The one in play has its champion, or has been given up."""
        with self.transaction() as database:
            database.execute("UPDATE cups SET ended = 1 WHERE NOT ended")

    def keep_till(self, till: Till) -> None:
        with self.transaction() as database:
            database.execute("REPLACE INTO till VALUES (1, ?, ?)", (till.credits, till.paid))

    def add_takings(self, counts: Mapping[tuple[str, Cause], int]) -> None:
        """Credits, by day and cause."""
        with self.transaction():
            for (day, cause), count in counts.items():
                self._tally("takings", {"day": day}, dict.fromkeys(_TAKINGS.values(), 0) | {_TAKINGS[cause]: count})
            self._fold_old_days("takings")

    def keep_records(self, scores: Sequence[Best], pads: Mapping[PadName, PadRecord]) -> None:
        with self.transaction() as database:
            database.execute("DELETE FROM scores")
            database.executemany(f"INSERT INTO scores ({_SCORE}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", scores)
            database.execute("DELETE FROM pads")
            rows = [(*pad, *record) for pad, record in pads.items()]
            database.executemany("INSERT INTO pads VALUES (?, ?, ?, ?, ?, ?)", rows)

    def records(self) -> Records:
        query = self.database.execute
        return Records(
            dict(query("SELECT game, sum(plays) FROM days GROUP BY game")),
            [Best(*row) for row in query(f"SELECT {_SCORE} FROM scores ORDER BY rowid")],
            {(seat, button): PadRecord(*counts) for seat, button, *counts in query("SELECT * FROM pads")},
        )

    def unfinished(self) -> SavedGame | None:
        """One that this release cannot play is no reason not to start."""
        with suppress(CabinetError):
            for row in self.database.execute(f"SELECT {_GAME} FROM unfinished").fetchall():
                return unpack_game(*row)
        return None

    def kept(self) -> Kept:
        till = Till(*self.database.execute("SELECT credits, paid FROM till").fetchone() or ())
        return Kept(next((stored.cup for stored in self._cups("NOT ended")), None), till)

    def saved(self, number: int) -> SavedGame | None:
        row = self.database.execute(f"SELECT {_GAME} FROM games WHERE number = ?", (number,)).fetchone()
        return unpack_game(*row) if row else None

    def cups(self) -> list[StoredCup]:
        """Those in which a heat was finished, the oldest first."""
        return [stored for stored in self._cups("true") if stored.cup.heats]

    def plays_since(self, day: str) -> dict[str, int]:
        query = "SELECT day, sum(plays) FROM days WHERE day >= ? AND day != ? GROUP BY day"
        return dict(self.database.execute(query, (day, EARLIER)))

    def rows(self, query: str, *values: object) -> list[Row]:
        found = self.database.execute(query, values)
        return [dict(zip((column[0] for column in found.description), row, strict=True)) for row in found]

    def _cups(self, wanted: str) -> Iterator[StoredCup]:
        query = f"SELECT number, day, state FROM cups WHERE {wanted} ORDER BY number"
        for number, day, state in self.database.execute(query).fetchall():
            with suppress(CabinetError):
                yield StoredCup(number, day, unpack_cup(state))

    def _tally(self, table: str, key: Row, counts: Row) -> None:
        row, sums = key | counts, ", ".join(f"{name} = {name} + excluded.{name}" for name in counts)
        self.database.execute(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) "
            f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {sums}",
            tuple(row.values()),
        )

    def _prune_games(self) -> None:
        query = self.database.execute
        query(
            "DELETE FROM games WHERE number IN (SELECT number FROM (SELECT number, count(*) OVER newer AS place, "
            "sum(length(journal)) OVER newer AS bytes FROM games WINDOW newer AS (ORDER BY number DESC)) "
            "WHERE place > ? OR (place > 1 AND bytes > ?))",
            (GAMES_KEPT, JOURNAL_BYTES_KEPT),
        )
        query("DELETE FROM reactions WHERE number < (SELECT min(number) FROM games)")
        self._fold_old_days("days")

    def _fold_old_days(self, table: str) -> None:
        old = f"SELECT rowid, * FROM {table} WHERE day != ? ORDER BY rowid DESC LIMIT -1 OFFSET ?"
        for row in self.rows(old, EARLIER, DAYS_KEPT):
            self.database.execute(f"DELETE FROM {table} WHERE rowid = ?", (row.pop("rowid"),))
            key = {name: value for name, value in row.items() if isinstance(value, str)}
            self._tally(table, key | {"day": EARLIER}, {name: row[name] for name in row if name not in key})


@contextmanager
def reading(folder: Path) -> Iterator[Queries | None]:
    """For whatever only looks: a checked copy in today's format, in memory. None if nothing has been stored."""
    path = folder / DATABASE
    try:
        image = read_image(path)
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise CabinetError(f"Cannot read {path}: {cause}. Check --data-dir and its permissions.") from None
    if not image:
        yield None
        return
    with closing(in_memory(image, path)) as copy:
        bring_up_to_date(copy)
        yield Queries(copy)
