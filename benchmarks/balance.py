"""Simulates enough games to show that the rules are right, fair, not to be cheated, and of the right length.

Usage: balance.py [rules] [seats] [mindless] [lengths]. Each part prints a Markdown table.
"""

import os
import sys
from collections.abc import Iterable
from typing import Any

from cabinet.arcade.settings.owner import choices_for
from cabinet.commands.simulate.bot_games import simulate, summarise
from cabinet.games.catalogue import listed_games
from cabinet.games.options import read_options
from cabinet.games.setup import Setup

SIZES = range(2, 9)
VARIANTS = [choice for game in listed_games() for choice in choices_for(game)]
MINDLESS = {"masher": 20, "holder": 20, "blind": 100, "sleeper": 20, "follower": 300}
"""With the number of games for each. Only two come close enough to need many."""


def run(game: str, players: int, games: int, bots: str = "medium", first: str = "", **rules: Any) -> dict[str, Any]:
    setup = Setup(game, tuple(range(1, players + 1)), seed=players, options=read_options(rules))
    kinds = dict.fromkeys(setup.seats, bots) | {1: first or bots}
    return summarise(setup, kinds, simulate(setup, kinds, games, os.cpu_count() or 1))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*cells: object) -> None:
    print()
    row(*cells)
    row(*["---"] * len(cells))


def percents(runs: Iterable[dict[str, Any]], name: str) -> list[str]:
    return [f"{100 * one[name]:.1f}" for one in runs]


def rules() -> None:
    header("players", *SIZES)
    quick = [run("pigasus", size, 300, "ideal") for size in SIZES]
    row("Pigasus: a deal opens with a pair, %", *percents(quick, "opening_match_share"))
    row("Pigasus: rounds that end in Pig Out, %", *percents(quick, "pig_out_share"))
    classic = [run("pigasus", size, 150, "ideal", length="classic") for size in SIZES]
    row("Pigasus: letters in a game", *(f"{one['letters_per_game']:.1f}" for one in classic))
    oink = {size: run("oink", size, 600, "ideal", length="classic") for size in (2, 4, 8)}
    row("Oink: median flips", *(oink[size]["median_flips"] if size in oink else "" for size in SIZES))
    row(
        "Oink: races tied, %",
        *(f"{100 * oink[n]['ties'] / oink[n]['races']:.1f}" if n in oink else "" for n in SIZES),
    )
    speedy = [run("oink", size, 400, "ideal", speedy=True) for size in SIZES]
    row("Speedy Oinker: the first flip matches, %", *percents(speedy, "opening_match_share"))
    piggy = [run("run-piggy-run", size, 150, "ideal") for size in SIZES[1:]]
    row("Run Piggy Run: mean passes", "", *(f"{one['mean_passes']:.1f}" for one in piggy))


def seats() -> None:
    header("game", "wins by seat", "fair", "largest gap, in standard errors")
    for game in listed_games():
        result = run(game, 4, 10_000)
        fair, wins = result["fair_wins"], list(result["wins"].values())
        error = (fair * (1 - fair / result["games"])) ** 0.5
        row(game, ", ".join(map(str, wins)), fair, f"{max(abs(count - fair) for count in wins) / error:.1f}")


def mindless() -> None:
    header("wins as a multiple of a fair share, at 2 (or 3) / 4 / 8 seats", *MINDLESS)
    for game, variants in VARIANTS:
        for hands in ("open",) if game == "oink" else ("open", "private"):
            cells = []
            for kind, games in MINDLESS.items():
                runs = [
                    run(game, size, games, first=kind, hands=hands, **dict.fromkeys(variants, "on"))
                    for size in (listed_games()[game].fewest_players, 4, 8)
                ]
                cells.append(" / ".join(f"{one['wins']['1'] / one['fair_wins']:.2g}" for one in runs))
            row(", ".join([game, *variants, hands]), *cells)


def lengths() -> None:
    header("median minutes of a quick game", *SIZES)
    for game, variants in VARIANTS:
        switches = dict.fromkeys(variants, "on")
        cells = [
            f"{run(game, size, 60, **switches)['minutes']['median']:.1f}"
            if size >= listed_games()[game].fewest_players
            else ""
            for size in SIZES
        ]
        row(", ".join([game, *variants]), *cells)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (rules, seats, mindless, lengths)}
    for name in sys.argv[1:] or parts:
        parts[name]()
