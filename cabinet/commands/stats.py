"""`pigasus stats`."""

import json
from pathlib import Path

import click

from cabinet.commands.options import data_dir_option
from cabinet.commands.tables import print_table
from cabinet.storage.dates import SWITCH_ON
from cabinet.storage.export import LISTINGS, read_tables
from cabinet.storage.export import as_csv as csv_text
from cabinet.support.errors import CabinetError


@click.command("stats")
@data_dir_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV. Its first column says which table a row is from.")
@click.option("--all", "everything", is_flag=True, help="Add plays by hour and the boards.")
def command(data_dir: Path, as_json: bool, as_csv: bool, everything: bool) -> None:
    """Show plays by game and day, lengths, each pad's health, Cups and takings."""
    if as_json and as_csv:
        raise CabinetError("--json and --csv are different formats. Choose one.")
    tables = read_tables(data_dir, everything=everything)
    if as_json:
        click.echo(json.dumps(tables))
    elif as_csv:
        click.echo(csv_text(tables), nl=False)
    elif not any(tables.values()):
        click.echo(f"No games are stored in {data_dir}.")
    else:
        for name, rows in tables.items():
            print_table(LISTINGS[name].title, rows)
        if any(row.get("day", "").startswith(SWITCH_ON) for rows in tables.values() for row in rows):
            click.echo('A "switch-on" is all the play until the power next went off, while the clock was not set.')
