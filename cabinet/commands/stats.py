"""`pigasus stats`."""

import csv
import json
import sys
from pathlib import Path

import click

from cabinet.arcade.health import SILENT_GAMES
from cabinet.commands.options import data_dir_option
from cabinet.commands.tables import print_table
from cabinet.storage.queries import EARLIER, Row, reading
from cabinet.support.errors import CabinetError

_TABLES = {
    "plays": (
        "Plays by day",
        "SELECT day, game, plays, round(total_ms / 6e4, 1) AS minutes FROM days "
        f"ORDER BY day != '{EARLIER}', day, game",
    ),
    "lengths": (
        "Lengths in minutes, of the games still stored",
        "SELECT game, count(*) AS plays, round(min(length_ms) / 6e4, 1) AS shortest, "
        "round(avg(length_ms) / 6e4, 1) AS mean, round(max(length_ms) / 6e4, 1) AS longest "
        "FROM games WHERE winners != '' GROUP BY game",
    ),
    "pads": (
        "Pad health",
        f"SELECT *, CASE WHEN NOT presses THEN 'never pressed' WHEN silent_games >= {SILENT_GAMES} THEN 'silent' "
        "WHEN stuck + chatter THEN 'has been out' ELSE 'good' END AS health FROM pads ORDER BY seat, button DESC",
    ),
}


@click.command("stats")
@data_dir_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV. Its first column says which table a row is from.")
def command(data_dir: Path, as_json: bool, as_csv: bool) -> None:
    """Show plays by game and day, lengths, and each pad's health."""
    if as_json and as_csv:
        raise CabinetError("--json and --csv are different formats. Choose one.")
    with reading(data_dir) as ledger:
        tables = {name: ledger.rows(query) if ledger else [] for name, (_, query) in _TABLES.items()}
    if as_json:
        click.echo(json.dumps(tables))
    elif as_csv:
        _print_csv([{"table": name} | row for name, rows in tables.items() for row in rows])
    elif not any(tables.values()):
        click.echo(f"No games are stored in {data_dir}.")
    else:
        for name, rows in tables.items():
            print_table(_TABLES[name][0], rows)


def _print_csv(rows: list[Row]) -> None:
    columns = dict.fromkeys(["table", *(column for row in rows for column in row)])
    writer = csv.DictWriter(sys.stdout, columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
