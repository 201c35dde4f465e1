"""`pigasus simulate`."""

import os

import click

from cabinet.arcade.bots.crowd import BOT_KINDS
from cabinet.commands.simulate.report import report
from cabinet.games.options import read_options
from cabinet.games.setup import BOXES, Setup
from cabinet.support.errors import CabinetError

_MOST_GAMES = 100_000
_BOT = click.Choice(BOT_KINDS, case_sensitive=False)


@click.command("simulate")
@click.option("--game", type=click.Choice(list(BOXES), case_sensitive=False), default="pigasus", show_default=True)
@click.option("--players", type=click.IntRange(2, 8), default=4, show_default=True)
@click.option("--games", type=click.IntRange(1, _MOST_GAMES), default=200, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--rule", "rules", multiple=True, metavar="NAME[=VALUE]", help="Such as bluff, or length=classic.")
@click.option("--bots", type=_BOT, default="medium", show_default=True, help="Who plays every seat not named.")
@click.option("--seat", "seats", multiple=True, type=(int, _BOT), metavar="N BOT", help="Such as --seat 1 masher.")
@click.option("--jobs", type=click.IntRange(1, 60), help="Processes to use. [default: one a core]")
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
def command(
    game: str,
    players: int,
    games: int,
    seed: int,
    rules: tuple[str, ...],
    bots: str,
    seats: tuple[tuple[int, str], ...],
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play games between bots, as fast as possible."""
    options = read_options({name.lower(): value or True for name, _, value in (r.partition("=") for r in rules)})
    setup = Setup(game, tuple(range(1, players + 1)), seed, options)
    if absent := dict(seats).keys() - setup.seats:
        raise CabinetError(f"--seat: there is no seat {min(absent)} in a game for {players}.")
    kinds = dict.fromkeys(setup.seats, bots) | dict(seats)
    report(setup, kinds, games, jobs or min(60, os.cpu_count() or 1), as_json=as_json)
