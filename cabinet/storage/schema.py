"""The database's tables, as the migrations that lead to them.

A migration that has been released is never edited. A change is a new one at the end of the list.
"""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import cache

from cabinet.storage.checksums import triggers_for

_GAMES_AND_RECORDS = """
CREATE TABLE games (
    number INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, day TEXT NOT NULL, length_ms INTEGER NOT NULL,
    seats INTEGER NOT NULL, people INTEGER NOT NULL,
    winners TEXT NOT NULL, bots TEXT NOT NULL, journal BLOB NOT NULL
);
CREATE TABLE reactions (
    number INTEGER NOT NULL, seat INTEGER NOT NULL, time_ns INTEGER NOT NULL, tolerance_ns INTEGER NOT NULL
);
CREATE TABLE days (day TEXT, game TEXT, plays INTEGER NOT NULL, total_ms INTEGER NOT NULL, UNIQUE (day, game));
CREATE TABLE unfinished (only INTEGER PRIMARY KEY CHECK (only = 1), bots TEXT NOT NULL, journal BLOB NOT NULL);
CREATE TABLE scores (
    name TEXT NOT NULL, game TEXT NOT NULL, time_ns INTEGER NOT NULL, tolerance_ns INTEGER NOT NULL
);
CREATE TABLE pads (
    seat INTEGER NOT NULL, button TEXT NOT NULL, presses INTEGER NOT NULL, stuck INTEGER NOT NULL,
    chatter INTEGER NOT NULL, silent_games INTEGER NOT NULL
);
"""

_CUPS_CREDITS_AND_CHECKSUMS = """
ALTER TABLE games ADD COLUMN characters TEXT NOT NULL DEFAULT '{}';
ALTER TABLE games ADD COLUMN cup INTEGER;
ALTER TABLE unfinished ADD COLUMN characters TEXT NOT NULL DEFAULT '{}';
ALTER TABLE days ADD COLUMN heats INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN character INTEGER;
ALTER TABLE scores ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
ALTER TABLE scores ADD COLUMN reactions INTEGER NOT NULL DEFAULT 1;
ALTER TABLE scores ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
CREATE TABLE cups (
    number INTEGER PRIMARY KEY AUTOINCREMENT, day TEXT NOT NULL, ended INTEGER NOT NULL, state BLOB NOT NULL
);
CREATE TABLE hours (
    day TEXT NOT NULL, hour INTEGER NOT NULL, plays INTEGER NOT NULL, players INTEGER NOT NULL,
    stayed INTEGER NOT NULL, UNIQUE (day, hour)
);
CREATE TABLE till (only INTEGER PRIMARY KEY CHECK (only = 1), credits INTEGER NOT NULL, paid INTEGER NOT NULL);
CREATE TABLE takings (
    day TEXT NOT NULL UNIQUE, coins INTEGER NOT NULL, given INTEGER NOT NULL, spent INTEGER NOT NULL,
    returned INTEGER NOT NULL
);
CREATE TABLE seals (name TEXT NOT NULL, crc INTEGER NOT NULL);
""" + triggers_for("games", "reactions", "days", "unfinished", "scores", "pads", "cups", "hours", "till", "takings")

_PRICE_MEMORY_AND_SWITCHINGS_ON = """
ALTER TABLE till ADD COLUMN price INTEGER NOT NULL DEFAULT 0;
UPDATE till SET price = paid;
CREATE TABLE remembered (only INTEGER PRIMARY KEY CHECK (only = 1), state BLOB NOT NULL);
CREATE TABLE switch_on (only INTEGER PRIMARY KEY CHECK (only = 1), number INTEGER NOT NULL, boot_id TEXT NOT NULL);
CREATE TABLE undated (uptime_ms INTEGER NOT NULL, entry BLOB NOT NULL);
""" + triggers_for("remembered", "switch_on", "undated")

MIGRATIONS = (_GAMES_AND_RECORDS, _CUPS_CREDITS_AND_CHECKSUMS, _PRICE_MEMORY_AND_SWITCHINGS_ON)
"""The first makes format 1 of an empty file, the second makes format 2 of that, and so on."""
FORMAT_VERSION = len(MIGRATIONS)

Definition = tuple[str, str, str, str]


def version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def migrate(database: sqlite3.Connection, migrations: Sequence[str] = MIGRATIONS) -> None:
    """Applies the migrations that the database lacks, in one transaction, so that it gets all of them or none."""
    if due := "".join(migrations[version_of(database) :]):
        if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'seals'").fetchall():
            due += "DELETE FROM seals;"  # A new column changes a table's checksum, and sets off no trigger.
        with database:
            database.executescript(f"BEGIN IMMEDIATE; {due} PRAGMA user_version = {len(migrations)};")


def definitions(database: sqlite3.Connection) -> set[Definition]:
    """The SQL of each table, index and trigger. Spacing is left out, since versions of SQLite may differ in it."""
    listed = database.execute("SELECT type, name, tbl_name, coalesce(sql, '') FROM sqlite_master")
    return {(kind, name, table, "".join(str(sql).split())) for kind, name, table, sql in listed}


@cache
def definitions_in(version: int) -> set[Definition]:
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, MIGRATIONS[:version])
        return definitions(model)


def tables_in(version: int) -> list[str]:
    """The tables that hold the cabinet's data."""
    tables = {name for kind, name, _, _ in definitions_in(version) if kind == "table"}
    return sorted(tables - {"seals", "sqlite_sequence"})
