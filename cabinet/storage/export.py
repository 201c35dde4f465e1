"""What is stored, as the tables that `pigasus stats` prints and the owner's page offers as CSV."""

import csv
from collections.abc import Callable, Mapping
from io import StringIO
from operator import methodcaller
from pathlib import Path
from typing import Literal, NamedTuple

from cabinet.arcade.scores.boards import boards_of
from cabinet.arcade.seats.health import SILENT_GAMES
from cabinet.storage.dates import EARLIER, SWITCH_ON
from cabinet.storage.queries import Queries, Row, reading
from cabinet.timing.units import MS
from cabinet.words.english import TEXT

PAD_HEALTH = (
    f"SELECT *, CASE WHEN NOT presses THEN 'never pressed' WHEN silent_games >= {SILENT_GAMES} THEN 'silent' "
    "WHEN stuck + chatter THEN 'has been out' ELSE 'good' END AS health FROM pads ORDER BY seat, button DESC"
)
_IN_ORDER = f"ORDER BY day != '{EARLIER}', day NOT LIKE '{SWITCH_ON}%', length(day), day"
_PLAYS = f"SELECT day, game, plays, round(total_ms / 6e4, 1) AS minutes FROM days {_IN_ORDER}, game"
_HOURS = (
    f"SELECT day, iif(day LIKE '{SWITCH_ON}%', NULL, hour) AS hour, plays, players, stayed "
    f"FROM hours {_IN_ORDER}, hour"
)
_LENGTHS = (
    "SELECT game, count(*) AS plays, round(min(length_ms) / 6e4, 1) AS shortest, "
    "round(avg(length_ms) / 6e4, 1) AS mean, round(max(length_ms) / 6e4, 1) AS longest "
    "FROM games WHERE winners != '' GROUP BY game"
)
_TAKINGS = f"SELECT * FROM takings {_IN_ORDER}"
_FORMULA_SIGNS = ("=", "+", "-", "@")


class Listing(NamedTuple):
    title: str
    columns: str
    """Their names, separated by spaces."""
    rows: Callable[[Queries], list[Row]]
    shown: Literal["always", "if any", "if asked"] = "always"
    """A script that was written for the first release's three tables is not surprised by empty new ones."""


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
    "plays": Listing("Plays by day", "day game plays minutes", methodcaller("rows", _PLAYS)),
    "lengths": Listing(
        "Lengths in minutes, of the games still stored",
        "game plays shortest mean longest",
        methodcaller("rows", _LENGTHS),
    ),
    "pads": Listing(
        "Pad health", "seat button presses stuck chatter silent_games health", methodcaller("rows", PAD_HEALTH)
    ),
    "cups": Listing(
        "Cups. One with no champion was not played to its end.",
        "number day game players heats champion",
        cup_rows,
        "if any",
    ),
    "takings": Listing(
        "Takings, in credits", "day coins given spent returned", methodcaller("rows", _TAKINGS), "if any"
    ),
    "hours": Listing("Plays by hour", "day hour plays players stayed", methodcaller("rows", _HOURS), "if asked"),
    "boards": Listing("Boards", "game board place name pig points ms", _board_rows, "if asked"),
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
    """One sheet, whose first column says which table a row is from. An empty table still has its headings."""
    rows = [{"table": name} | row for name, rows in tables.items() for row in rows]
    empty_last = sorted(tables, key=lambda name: not tables[name])
    columns = dict.fromkeys(
        ["table", *(column for name in empty_last for column in LISTINGS[name].columns.split())]
    )
    writer = csv.DictWriter(text := StringIO(), columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows({column: _as_text(value) for column, value in row.items()} for row in rows)
    return text.getvalue()


def _as_text(value: object) -> object:
    """A spreadsheet would run a name such as =A1. After an apostrophe, it only shows it."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(_FORMULA_SIGNS) else value
