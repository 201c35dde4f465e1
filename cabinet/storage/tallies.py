"""Counts plays and credits by day and hour, or by switching-on while the clock cannot be trusted.

Whatever is counted without a date is also listed in the table `undated`, with the time since switching on. If the
clock is set before the power goes, that list is used to move each count to its true day and hour.
"""

import sqlite3
from collections.abc import Mapping
from typing import Annotated

import msgspec

from cabinet.arcade.credits.till import Cause
from cabinet.storage.dates import EARLIER, SWITCH_ON, Moment

DAYS_KEPT = 4000
"""Rows of a game on a day, and of a day's takings. Older ones are added up under `EARLIER`."""
HOURS_KEPT = 4000
UNDATED_KEPT = 20_000
"""Past this many plays and coins in one switching-on, the oldest can no longer be dated."""

_TAKINGS: dict[Cause, str] = {"coin": "coins", "given": "given", "spent": "spent", "returned": "returned"}
_Count = Annotated[int, msgspec.Meta(ge=0, lt=2**40)]


class Play(msgspec.Struct, tag="play"):
    """A game that was played to a winner."""

    game: Annotated[str, msgspec.Meta(pattern=r"^[^\x00-\x1f\x7f]*\Z", max_length=200)]
    length_ms: _Count
    heat: bool
    players: _Count
    stayed: _Count
    """How many of its people had also played the game before."""


class Credits(msgspec.Struct, tag="credits"):
    cause: Cause
    count: Annotated[int, msgspec.Meta(ge=-1, lt=2**50)]


class StoredRow(msgspec.Struct, tag="row"):
    """A game or a Cup, which has a day of its own."""

    is_cup: bool
    number: _Count


Entry = Play | Credits | StoredRow
decode_entry = msgspec.json.Decoder(Entry).decode


def switch_on_of(database: sqlite3.Connection, boot_id: str) -> tuple[str, bool]:
    """What stands for the day in that switching-on, and whether anything has been stored under it yet."""
    number, known = database.execute("SELECT number, boot_id FROM switch_on").fetchone() or (0, None)
    return f"{SWITCH_ON}{number + (known != boot_id)}", known == boot_id


def day_of(database: sqlite3.Connection, moment: Moment) -> str:
    if moment.local:
        return moment.local.date().isoformat()
    day, begun = switch_on_of(database, moment.boot_id)
    if not begun:
        database.execute("REPLACE INTO switch_on VALUES (1, ?, ?)", (day.removeprefix(SWITCH_ON), moment.boot_id))
        database.execute("DELETE FROM undated")  # Nothing can tell how long the power was off.
    return day


def count(database: sqlite3.Connection, moment: Moment, entry: Entry) -> None:
    _add(database, entry, day_of(database, moment), moment.local.hour if moment.local else 0, 1)
    if moment.local is None:
        row = (moment.uptime_ms, msgspec.json.encode(entry))
        added = database.execute("INSERT INTO undated VALUES (?, ?)", row)
        database.execute("DELETE FROM undated WHERE rowid <= ? - ?", (added.lastrowid, UNDATED_KEPT))


def date_undated(database: sqlite3.Connection, now: Moment) -> None:
    """The clock has become trustworthy. Dates all that has been counted since switching on."""
    undated_day, begun = switch_on_of(database, now.boot_id)
    if begun:
        for uptime_ms, raw in database.execute("SELECT * FROM undated ORDER BY rowid").fetchall():
            entry, then = decode_entry(raw), now.time_at(uptime_ms)
            _add(database, entry, undated_day, 0, -1)
            _add(database, entry, then.date().isoformat(), then.hour, 1)
        for table, emptied in (
            ("days", "plays <= 0"),
            ("hours", "plays <= 0"),
            ("takings", "max(coins, given, spent, returned) <= 0"),
        ):
            database.execute(f"DELETE FROM {table} WHERE day = ? AND {emptied}", (undated_day,))
    database.execute("DELETE FROM undated")


def add_takings(database: sqlite3.Connection, day: str, cause: Cause, credits: int) -> None:
    _tally(database, "takings", {"day": day}, dict.fromkeys(_TAKINGS.values(), 0) | {_TAKINGS[cause]: credits})
    _fold_old_days(database, "takings")


def _add(database: sqlite3.Connection, entry: Entry, day: str, hour: int, sign: int) -> None:
    match entry:
        case Play(game, length_ms, heat, players, stayed):
            by_day = {"plays": sign, "total_ms": sign * length_ms, "heats": sign * heat}
            by_hour = {"plays": sign, "players": sign * players, "stayed": sign * stayed}
            _tally(database, "days", {"day": day, "game": game}, by_day)
            _tally(database, "hours", {"day": day, "hour": hour}, by_hour)
            _fold_old_days(database, "days")
            database.execute("DELETE FROM hours WHERE rowid <= (SELECT max(rowid) FROM hours) - ?", (HOURS_KEPT,))
        case Credits(cause, credits):
            add_takings(database, day, cause, sign * credits)
        case StoredRow(is_cup, number):
            query = f"UPDATE {'cups' if is_cup else 'games'} SET day = ?1 WHERE number = ?2 AND day != ?1"
            database.execute(query, (day, number))


def _tally(database: sqlite3.Connection, table: str, key: Mapping[str, object], counts: Mapping[str, int]) -> None:
    row, sums = {**key, **counts}, ", ".join(f"{name} = {name} + excluded.{name}" for name in counts)
    database.execute(
        f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) "
        f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {sums}",
        tuple(row.values()),
    )


def _fold_old_days(database: sqlite3.Connection, table: str) -> None:
    (excess,) = database.execute(
        f"SELECT (SELECT count(*) FROM {table}) - (SELECT count(*) FROM {table} WHERE day = ?) - ?",
        (EARLIER, DAYS_KEPT),
    ).fetchone()
    old = database.execute(
        f"SELECT rowid, * FROM {table} WHERE day != ? ORDER BY rowid LIMIT ?", (EARLIER, max(0, excess))
    )
    names = [column[0] for column in old.description[1:]]
    for rowid, *values in old.fetchall():
        database.execute(f"DELETE FROM {table} WHERE rowid = ?", (rowid,))
        row = dict(zip(names, values, strict=True))
        key = {name: row.pop(name) for name in ("day", "game") if name in row}
        _tally(database, table, key | {"day": EARLIER}, row)
