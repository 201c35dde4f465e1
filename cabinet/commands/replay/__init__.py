"""`pigasus replay`."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

import click

from cabinet.arcade.table.saved_game import SavedGame
from cabinet.commands.options import config_option, data_dir_option
from cabinet.commands.replay.cups import story_of
from cabinet.commands.replay.races import race_line, races_in
from cabinet.commands.tables import print_table
from cabinet.config.reading import load_config
from cabinet.storage.export import LISTINGS, cup_rows
from cabinet.storage.queries import GAMES_KEPT, Queries, Row, reading
from cabinet.support.errors import CabinetError

_GAMES = "SELECT number, day, game, seats, people, round(length_ms / 6e4, 1) AS minutes, winners, cup FROM games"


@click.command("replay")
@click.argument("game", required=False)
@click.argument("number", required=False)
@click.option("--races", is_flag=True, help="Print the game's races, or the Cup's heats, and do not open a window.")
@click.option("--json", "as_json", is_flag=True, help="Print the list, the races or the Cup as JSON.")
@data_dir_option
@config_option
def command(
    game: str | None, races: bool, as_json: bool, data_dir: Path, config: Path | None, number: str | None = None
) -> None:
    """Watch a stored game or Cup.

    GAME is a game's number, "last", or "cup" with a Cup's NUMBER or none for the last. With no GAME, all that is
    stored is listed.
    """
    typed = " ".join(filter(None, (game, number))) or "last"
    with reading(data_dir) as queries:
        if game is None and not races:
            _list(queries, data_dir, as_json=as_json)
            return
        if cup := re.fullmatch(r"cup[ -]?(.*)", typed.strip().lower()):
            story, sheets = _find_cup(queries, cup[1] or "last", data_dir)
        else:
            story, sheets = None, [_find_game(queries, typed, data_dir)]
    if as_json:
        click.echo(json.dumps(story or races_in(sheets[0].journal)))
        return
    if story:
        _print_cup(story)
    elif races:
        for race in races_in(sheets[0].journal):
            click.echo(race_line(race))
    if sheets and not races:
        from cabinet.commands.replay.watch import watch  # Only watching needs pygame.

        watch(sheets[0], load_config(config), sheets[1:])


def _list(queries: Queries | None, data_dir: Path, *, as_json: bool) -> None:
    games, cups = (queries.rows(_GAMES), cup_rows(queries)) if queries else ([], [])
    for game in () if cups and as_json else games:  # A terminal has no room for it.
        del game["cup"]
    if as_json or not games:
        click.echo(json.dumps(games) if as_json else f"No games are stored in {data_dir}.")
    else:
        print_table("Stored games. One with no winners was abandoned.", games)
        print_table(LISTINGS["cups"].title, cups)


def _chosen(typed: str, numbers: Sequence[int]) -> int:
    """0 if it is none of them."""
    known = {str(number): number for number in numbers} | {"last": max(numbers, default=0)}
    return known.get(typed.strip().lower().lstrip("#0"), 0)


def _find_game(queries: Queries | None, typed: str, data_dir: Path) -> SavedGame:
    if queries and (saved := queries.saved(_chosen(typed, [game["number"] for game in queries.rows(_GAMES)]))):
        return saved
    raise CabinetError(f'There is no game "{typed}" in {data_dir}. `pigasus replay` lists the last {GAMES_KEPT}.')


def _find_cup(queries: Queries | None, typed: str, data_dir: Path) -> tuple[Row, list[SavedGame]]:
    cups = {stored.number: stored for stored in queries.cups()} if queries else {}
    if not (queries and (stored := cups.get(_chosen(typed, list(cups))))):
        raise CabinetError(f'There is no Cup "{typed}" in {data_dir}. `pigasus replay` lists them.')
    story = story_of(stored, queries)
    return story, [saved for heat in story["heats"] if (saved := queries.saved(heat["number"] or 0))]


def _print_cup(story: Row) -> None:
    ending = f"won by {story['champion']}" if story["champion"] else "not played to its end"
    heats = [
        heat | {"places": ", ".join(f"{place['place']}. {place['pig']}" for place in heat["places"])}
        for heat in story["heats"]
    ]
    print_table(f"Cup {story['cup']} of {story['day']}, {ending}", heats)
    print_table("Standings", story["standings"])
