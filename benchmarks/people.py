"""Plays the hosted cabinet with modelled people, to show that everybody has a chance and that it keeps moving.

Usage: people.py [alone] [even] [tricks] [pace] [mindless]. Each part prints a Markdown table.
"""

import os
import sys
from collections.abc import Sequence
from functools import partial
from statistics import mean

from balance import header, row

from cabinet.arcade.acts.questions import YES
from cabinet.arcade.bots.skills import PEOPLE
from cabinet.arcade.settings.owner import SPRINT
from cabinet.commands.simulate.jobs import play_each
from cabinet.commands.simulate.people import Visit, simulate_people
from cabinet.games.catalogue import listed_games
from cabinet.games.options import Options
from cabinet.people.visits import Outcome, next_game, party_of

JOBS = int(os.environ.get("JOBS", os.cpu_count() or 1))
GAMES = int(os.environ.get("GAMES", "200"))
MIXED = ("sharp", "adult", "child", "grandparent", "novice", "adult", "novice", "adult")
MINDLESS = ("masher", "holder", "sleeper", "blind", "follower")


def visit(game: str, kinds: Sequence[str], players: int = 4, *wants: str) -> Visit:
    return Visit.to(game, party_of(kinds, wants), Options(), max(players, 3 * (game == "run-piggy-run")))


def play(one: Visit, games: int = GAMES) -> list[Outcome]:
    return list(simulate_people(one, games, JOBS))


def won(outcomes: Sequence[Outcome], seat: int) -> str:
    return f"{100 * mean(seat in outcome.winners for outcome in outcomes):.0f}"


def alone() -> None:
    header("first games won, alone against the default bots, %", *PEOPLE)
    for game in listed_games():
        row(game, *(won(play(visit(game, [kind])), 1) for kind in PEOPLE))


def even() -> None:
    header("games lost, % (20 is fair)", *MIXED[:5])
    for game in listed_games():
        for wants in ((), (YES,)):
            outcomes = play(visit(game, MIXED[:5], 5, *wants))
            shares = (mean((seat in one.last) / len(one.last or [0]) for one in outcomes) for seat in range(1, 6))
            row(", ".join([game, *wants]), *(f"{100 * share:.0f}" for share in shares))


def _slow_start(one: Visit, slow_s: int, number: int) -> Outcome:
    room = one.room(number)
    room.guests[0].pretends = ("grandparent", slow_s)
    return next_game(room)


def tricks() -> None:
    starts_s = (0, 20, 40, 80)
    header(
        'games won with "Mixed ages?" by a sharp player who is slow for the first', *(f"{s} s" for s in starts_s)
    )
    for game in listed_games():
        one = visit(game, MIXED[:5], 5, YES)
        row(game, *(won(list(play_each(partial(_slow_start, one, s), GAMES, JOBS)), 1) for s in starts_s))


def pace() -> None:
    header("cards live, % / seconds / races, at", "2 (or 3) seats", 4, 8)
    for game in listed_games():
        runs = [play(visit(game, MIXED[:size], size), GAMES // 4) for size in (2, 4, 8)]
        row(
            game,
            *(
                f"{100 * mean(one.live_share for one in run):.0f} / {mean(one.seconds for one in run):.0f}"
                f" / {mean(one.counts['judged'] + one.counts['capture'] for one in run):.0f}"
                for run in runs
            ),
        )


def _on_the_board(one: Visit, number: int) -> bool:
    next_game(room := one.room(number))
    return (table := room.cabinet.arcade.table) is not None and bool(table.game.view.detail.earned)


def mindless() -> None:
    header("won among three adults, % (25 is fair)", *MINDLESS)
    for game, *wants in ([game, *wants] for game in listed_games() for wants in ((), (YES,))):
        runs = (play(visit(game, [kind, *["adult"] * 3], 4, *wants), GAMES // 2) for kind in MINDLESS)
        row(", ".join([game, *wants]), *(won(run, 1) for run in runs))
    sprints = (play_each(partial(_on_the_board, visit(SPRINT, [kind])), GAMES, JOBS) for kind in MINDLESS)
    row("sprints that may go on the board, %", *(f"{100 * mean(run):.0f}" for run in sprints))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (alone, even, tricks, pace, mindless)}
    for name in sys.argv[1:] or parts:
        parts[name]()
