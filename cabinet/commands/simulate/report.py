"""Shows a simulation's progress on stderr and its results on stdout."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import track
from rich.table import Table

from cabinet.commands.simulate.bot_games import simulate, summarise
from cabinet.commands.simulate.people import Visit, simulate_people, summarise_people
from cabinet.games.setup import Setup

T = TypeVar("T")


def report(setup: Setup, bots: Mapping[int, str], games: int, jobs: int, *, as_json: bool) -> None:
    _print(summarise(setup, bots, _tracked(simulate(setup, bots, games, jobs), games)), as_json=as_json)


def report_people(visit: Visit, games: int, jobs: int, *, as_json: bool) -> None:
    _print(summarise_people(visit, _tracked(simulate_people(visit, games, jobs), games)), as_json=as_json)


def _tracked(results: Iterable[T], games: int) -> Iterable[T]:
    progress = Console(stderr=True)
    return track(results, "Playing", games, console=progress, transient=True, disable=not progress.is_terminal)


def _print(summary: dict[str, Any], *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(summary))
        return
    figures = Table(show_header=False)
    for name, value in summary.items():
        if name == "minutes":
            figures.add_row(name, "{median} (eight in ten take {p10} to {p90})".format(**value))
        elif not isinstance(value, dict):
            figures.add_row(name.replace("_", " "), f"{value:.1%}" if name.endswith("share") else str(value))
    people = "people" in summary
    seats = Table(*(("guest", "kind") if people else ("seat", "bot")), "wins", "of games", *["last"] * people)
    for seat, wins in summary["wins"].items():
        kind, *last = (str(summary[column][seat]) for column in (("people", "last") if people else ("bots",)))
        seats.add_row(seat, kind, str(wins), f"{wins / summary['games']:.1%}", *last)
    Console().print(figures, seats)
