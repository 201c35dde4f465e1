"""What is stored, as the tables that `pigasus stats` prints and the owner's page offers as CSV."""

import csv
from collections.abc import Callable, Mapping
from io import StringIO
from operator import methodcaller
from pathlib import Path
from typing import NamedTuple

from cabinet.arcade.scores.boards import boards_of
from cabinet.arcade.seats.health import SILENT_GAMES
from cabinet.storage.queries import EARLIER, Queries, Row, reading
from cabinet.timing.units import MS
from cabinet.words.english import TEXT

PAD_HEALTH = (
    f"SELECT *, CASE WHEN NOT presses THEN 'never pressed' WHEN silent_games >= {SILENT_GAMES} THEN 'silent' "
    "WHEN stuck + chatter THEN 'has been out' ELSE 'good' END AS health FROM pads ORDER BY seat, button DESC"
)
_PLAYS = (
    f"SELECT day, game, plays, round(total_ms / 6e4, 1) AS minutes FROM days ORDER BY day != '{EARLIER}', day, game"
)
_LENGTHS = (
    "SELECT game, count(*) AS plays, round(min(length_ms) / 6e4, 1) AS shortest, "
    "round(avg(length_ms) / 6e4, 1) AS mean, round(max(length_ms) / 6e4, 1) AS longest "
    "FROM games WHERE winners != '' GROUP BY game"
)
_TAKINGS = f"SELECT * FROM takings ORDER BY day != '{EARLIER}', day"
_FORMULA_SIGNS = ("=", "+", "-", "@")


class Listing(NamedTuple):
    title: str
    rows: Callable[[Queries], list[Row]]
    shown: str = "always"
    """Or "if any", or "if asked". Scripts that read the first release's three tables meet no others unawares."""


def pig_name(character: int | None) -> str:
    return TEXT.get(f"character.{character}", "")


def cup_rows(queries: Queries) -> list[Row]:
    return [
        {
            "number": number,
            "day": day,
            "game": cup.mode,
            "players": len(cup.entrants),
            "heats": len(cup.heats),
            "champion": pig_name(cup.champion),
        }
        for number, day, cup in queries.cups()
    ]


def _board_rows(queries: Queries) -> list[Row]:
    records = queries.records()
    return [
        {"game": game, "board": span, "place": place, "name": score.name, "pig": pig_name(score.character)}
        | {"points": score.points, "ms": round(score.time_ns / MS, 3)}
        for game in sorted({score.game for score in records.scores})
        for span, board in boards_of(game, records.scores, records.plays).items()
        for place, score in enumerate(board, start=1)
    ]


LISTINGS = {
    "plays": Listing("Plays by day", methodcaller("rows", _PLAYS)),
    "lengths": Listing("Lengths in minutes, of the games still stored", methodcaller("rows", _LENGTHS)),
    "pads": Listing("Pad health", methodcaller("rows", PAD_HEALTH)),
    "cups": Listing("Cups. One with no champion was not played to its end.", cup_rows, "if any"),
    "takings": Listing("Takings, in credits", methodcaller("rows", _TAKINGS), "if any"),
    "hours": Listing("Plays by hour", methodcaller("rows", "SELECT * FROM hours ORDER BY day, hour"), "if asked"),
    "boards": Listing("Boards", _board_rows, "if asked"),
}


def read_tables(folder: Path, *, everything: bool = False) -> dict[str, list[Row]]:
    tables = {}
    with reading(folder) as queries:
        for name, listing in LISTINGS.items():
            if everything or listing.shown != "if asked":
                rows = listing.rows(queries) if queries else []
                if rows or everything or listing.shown == "always":
                    tables[name] = rows
    return tables


def as_csv(tables: Mapping[str, list[Row]]) -> str:
    """One sheet, whose first column says which table a row is from."""
    rows = [{"table": name} | row for name, rows in tables.items() for row in rows]
    columns = dict.fromkeys(["table", *(column for row in rows for column in row)])
    writer = csv.DictWriter(text := StringIO(), columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows({column: _as_text(value) for column, value in row.items()} for row in rows)
    return text.getvalue()


def _as_text(value: object) -> object:
    """A spreadsheet would run a name such as =A1. After an apostrophe, it only shows it."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(_FORMULA_SIGNS) else value
