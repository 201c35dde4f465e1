"""What is written to the database, and read back. Order never comes from dates, which may be wrong or missing."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cabinet.arcade.credits.till import Credit, Till
from cabinet.arcade.modes.cup.state import Cup
from cabinet.arcade.scores.boards import Best
from cabinet.arcade.scores.records import PadName, PadRecord, Records
from cabinet.arcade.scores.remembered import Remembered
from cabinet.arcade.table.saved_game import Kept, SavedGame
from cabinet.storage import tallies
from cabinet.storage.checksums import RunningChecksums
from cabinet.storage.database import DATABASE
from cabinet.storage.dates import Moment
from cabinet.storage.latest_round import read_round
from cabinet.storage.packing import pack_cup, pack_game, pack_remembered, unpack_cup, unpack_game, unpack_remembered
from cabinet.storage.schema import FORMAT_VERSION, tables_in
from cabinet.storage.snapshots import bring_up_to_date, checked_copy, read_snapshot
from cabinet.support.errors import CabinetError
from cabinet.timing.edges import Press
from cabinet.timing.units import MS

GAMES_KEPT = 500
JOURNAL_BYTES_KEPT = 16_000_000
CUPS_KEPT = 500

Row = dict[str, Any]

_SCORE = "name, game, time_ns, tolerance_ns, character, number, reactions, points"
_GAME = "bots, journal, characters"


class Result(NamedTuple):
    """How a game ended. With no winners it was abandoned, and is not counted as a play."""

    winners: Sequence[int] = ()
    reactions: Sequence[Press] = ()
    players: int = 0
    stayed: int = 0
    """How many of its people had also played the game before."""


_ABANDONED = Result()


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
        checksums = self._checksums
        with self.database as database:
            database.execute("BEGIN")
            with checksums.updating():
                yield database

    def keep_unfinished(self, saved: SavedGame) -> None:
        with self.transaction() as database:
            database.execute(f"REPLACE INTO unfinished (only, {_GAME}) VALUES (1, ?, ?, ?)", pack_game(saved))

    def finish(self, saved: SavedGame, now: Moment, result: Result = _ABANDONED, cup: int | None = None) -> int:
        """Stores a game that is over, and returns its number."""
        setup, length_ms = saved.journal.setup, (saved.journal.end_ns - saved.journal.start_ns) // MS
        facts = (length_ms, len(setup.seats), len(saved.people), " ".join(map(str, result.winners)))
        with self.transaction() as database:
            row = (setup.game, tallies.day_of(database, now), *facts, *pack_game(saved), cup)
            number = database.execute(
                "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row
            ).lastrowid
            assert number is not None
            slaps = [(number, slap.seat, slap.time_ns, slap.tolerance_ns) for slap in result.reactions]
            database.executemany("INSERT INTO reactions VALUES (?, ?, ?, ?)", slaps)
            database.execute("DELETE FROM unfinished")
            tallies.count(database, now, tallies.StoredRow(is_cup=False, number=number))
            if result.winners:
                play = tallies.Play(setup.game, length_ms, cup is not None, result.players, result.stayed)
                tallies.count(database, now, play)
            self._prune_games(number)
        return number

    def give_up_play(self, now: Moment) -> None:
        """Ends the game and the Cup that are in play, if any."""
        with self.transaction() as database:
            if saved := self.unfinished():
                self.finish(saved, now)
            database.execute("DELETE FROM unfinished")
            self.end_cup()

    def keep_cup(self, cup: Cup, now: Moment) -> int:
        """Stores the Cup that is in play, which is dated by its first saving. Returns its number."""
        with self.transaction() as database:
            found: int | None = database.execute("SELECT max(number) FROM cups WHERE NOT ended").fetchone()[0]
            if found:
                database.execute("UPDATE cups SET state = ? WHERE number = ?", (pack_cup(cup), found))
                return found
            row = (tallies.day_of(database, now), pack_cup(cup))
            number = database.execute("INSERT INTO cups VALUES (NULL, ?, 0, ?)", row).lastrowid
            assert number is not None
            tallies.count(database, now, tallies.StoredRow(is_cup=True, number=number))
            database.execute("DELETE FROM cups WHERE number <= ?", (number - CUPS_KEPT,))
            return number

    def end_cup(self) -> None:
        """The Cup in play has its champion, or has been given up."""
        with self.transaction() as database:
            database.execute("UPDATE cups SET ended = 1 WHERE NOT ended")

    def keep_till(self, till: Till) -> None:
        with self.transaction() as database:
            database.execute("REPLACE INTO till VALUES (1, ?, ?, ?)", till)

    def count_credits(self, now: Moment, credits: Iterable[Credit]) -> None:
        with self.transaction() as database:
            for credit in credits:
                tallies.count(database, now, tallies.Credits(credit.cause, credit.count))

    def date_undated(self, now: Moment) -> None:
        with self.transaction() as database:
            tallies.date_undated(database, now)

    def keep_scores(self, scores: Sequence[Best]) -> None:
        with self.transaction() as database:
            database.execute("DELETE FROM scores")
            database.executemany(f"INSERT INTO scores ({_SCORE}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", scores)

    def keep_pads(self, pads: Mapping[PadName, PadRecord]) -> None:
        with self.transaction() as database:
            database.execute("DELETE FROM pads")
            rows = [(*pad, *record) for pad, record in pads.items()]
            database.executemany("INSERT INTO pads VALUES (?, ?, ?, ?, ?, ?)", rows)

    def keep_remembered(self, remembered: Remembered) -> None:
        with self.transaction() as database:
            database.execute("REPLACE INTO remembered VALUES (1, ?)", (pack_remembered(remembered),))

    def records(self) -> Records:
        query = self.database.execute
        return Records(
            dict(query("SELECT game, sum(plays) FROM days GROUP BY game")),
            [Best(*row) for row in query(f"SELECT {_SCORE} FROM scores ORDER BY rowid")],
            {(seat, button): PadRecord(*counts) for seat, button, *counts in query("SELECT * FROM pads")},
            next((unpack_remembered(state) for (state,) in query("SELECT state FROM remembered").fetchall()), None),
        )

    def unfinished(self) -> SavedGame | None:
        """None, too, for a game that this release cannot read, which is no reason not to start."""
        with suppress(CabinetError):
            for row in self.database.execute(f"SELECT {_GAME} FROM unfinished").fetchall():
                return unpack_game(*row)
        return None

    def kept(self) -> Kept:
        till = Till(*self.database.execute("SELECT credits, paid, price FROM till").fetchone() or ())
        return Kept(next((stored.cup for stored in self._cups("NOT ended")), None), till)

    def balance(self) -> int:
        """How many credits the takings say there should be."""
        return int(
            self.database.execute("SELECT total(coins + given + returned - spent) FROM takings").fetchone()[0]
        )

    def has_undated(self) -> bool:
        return bool(self.database.execute("SELECT 1 FROM undated LIMIT 1").fetchall())

    def saved(self, number: int) -> SavedGame | None:
        row = self.database.execute(f"SELECT {_GAME} FROM games WHERE number = ?", (number,)).fetchone()
        return unpack_game(*row) if row else None

    def cups(self) -> list[StoredCup]:
        """The Cups in which a heat was finished, the oldest first."""
        return [stored for stored in self._cups("true") if stored.cup.heats]

    def plays_between(self, first: date, last: date) -> dict[str, int]:
        query = "SELECT day, sum(plays) FROM days WHERE day BETWEEN ? AND ? GROUP BY day"
        return dict(self.database.execute(query, (str(first), str(last))))

    def rows(self, query: str, *values: object) -> list[Row]:
        found = self.database.execute(query, values)
        names = [column[0] for column in found.description]
        return [dict(zip(names, row, strict=True)) for row in found]

    @cached_property
    def _checksums(self) -> RunningChecksums:
        return RunningChecksums(self.database, tables_in(FORMAT_VERSION))

    def _cups(self, wanted: str) -> Iterator[StoredCup]:
        query = f"SELECT number, day, state FROM cups WHERE {wanted} ORDER BY number"
        for number, day, state in self.database.execute(query).fetchall():
            with suppress(CabinetError):
                yield StoredCup(number, day, unpack_cup(state))

    def _prune_games(self, newest: int) -> None:
        query = self.database.execute
        query("DELETE FROM games WHERE number <= ?", (newest - GAMES_KEPT,))
        while query("SELECT total(length(journal)) FROM games").fetchone()[0] > JOURNAL_BYTES_KEPT:
            oldest = "DELETE FROM games WHERE number = (SELECT min(number) FROM games) AND number < ?"
            if not query(oldest, (newest,)).rowcount:
                break
        # Reactions are stored in the order of their games, so the search ends at the first that is still wanted.
        query(
            "DELETE FROM reactions WHERE rowid < coalesce((SELECT rowid FROM reactions "
            "WHERE number >= (SELECT min(number) FROM games) ORDER BY rowid LIMIT 1), 1 << 62)"
        )


@contextmanager
def reading(folder: Path) -> Iterator[Queries | None]:
    """For whatever only looks: a checked copy in today's format, in memory. None if nothing has been stored."""
    path = folder / DATABASE
    try:
        snapshot = read_snapshot(path)
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise CabinetError(f"Cannot read {path}: {cause}. Check --data-dir and its permissions.") from None
    if not snapshot:
        yield None
        return
    with closing(checked_copy(snapshot, path)) as copy:
        bring_up_to_date(copy)
        queries = Queries(copy)
        if saved := read_round(copy, folder):
            queries.keep_unfinished(saved)
        yield queries
