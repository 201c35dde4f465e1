"""Shows a simulation's progress on stderr and its results on stdout."""

import json
from collections.abc import Mapping
from typing import Any

from rich.console import Console
from rich.progress import track
from rich.table import Table

from cabinet.commands.simulate.bot_games import simulate, summarise
from cabinet.games.setup import Setup


def report(setup: Setup, bots: Mapping[int, str], games: int, jobs: int, *, as_json: bool) -> None:
    progress = Console(stderr=True)
    tallies = simulate(setup, bots, games, jobs)
    shown = track(tallies, "Playing", games, console=progress, transient=True, disable=not progress.is_terminal)
    summary = summarise(setup, bots, shown)
    if as_json:
        print(json.dumps(summary))
    else:
        Console().print(*_tables(summary))


def _tables(summary: dict[str, Any]) -> tuple[Table, Table]:
    figures = Table(show_header=False)
    for name, value in summary.items():
        if name == "minutes":
            figures.add_row(name, "{median} (eight in ten take {p10} to {p90})".format(**value))
        elif not isinstance(value, dict):
            figures.add_row(name.replace("_", " "), f"{value:.1%}" if name.endswith("share") else str(value))
    seats = Table("seat", "bot", "wins", "of games")
    for seat, wins in summary["wins"].items():
        seats.add_row(seat, summary["bots"][seat], str(wins), f"{wins / summary['games']:.1%}")
    return figures, seats
