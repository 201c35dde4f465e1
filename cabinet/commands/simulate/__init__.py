"""`pigasus simulate`."""

import os
from collections.abc import Iterable, Mapping

import click

from cabinet.arcade.acts.questions import YES
from cabinet.arcade.bots.crowd import BOT_KINDS
from cabinet.arcade.settings.owner import MODES, TEAMS
from cabinet.commands.simulate.people import Visit
from cabinet.commands.simulate.report import report, report_people
from cabinet.games.catalogue import listed_games
from cabinet.games.options import read_options
from cabinet.games.setup import Setup
from cabinet.people.guest import Guest
from cabinet.people.visits import party_of
from cabinet.support.errors import CabinetError, suggest
from cabinet.timing.edges import SEATS
from cabinet.timing.units import MS, SECOND

_MOST_GAMES = 100_000
_MOST_GUESTS = 24
_DRUMS_FOR_NS, _DRUM_BEAT_NS = 60 * SECOND, 180 * MS
_WHEN = (int, click.IntRange(0, 3600))
_BOT = click.Choice(BOT_KINDS, case_sensitive=False)


@click.command("simulate")
@click.option(
    "--game",
    type=click.Choice([*listed_games(), *MODES], case_sensitive=False),
    default="pigasus",
    show_default=True,
)
@click.option("--players", type=click.IntRange(2, 8), default=4, show_default=True)
@click.option("--games", type=click.IntRange(1, _MOST_GAMES), default=200, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--rule", "rules", multiple=True, metavar="NAME[=VALUE]", help="Such as bluff, or length=classic.")
@click.option("--bots", type=_BOT, default="medium", show_default=True, help="Who plays every seat not named.")
@click.option("--seat", "seats", multiple=True, type=(int, _BOT), metavar="N BOT", help="Such as --seat 1 masher.")
@click.option("--people", metavar="KIND,KIND...", help="Modelled guests who walk up, such as adult,child.")
@click.option("--even", is_flag=True, help='The people answer yes to "Mixed ages?".')
@click.option("--arrives", multiple=True, type=_WHEN, metavar="N SECONDS", help="When that guest walks up.")
@click.option("--leaves", multiple=True, type=_WHEN, metavar="N SECONDS", help="When that guest walks off.")
@click.option("--drums", multiple=True, type=_WHEN, metavar="N SECONDS", help="When that guest drums for a minute.")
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
    people: str | None = None,
    even: bool = False,
    **times: tuple[tuple[int, int], ...],
) -> None:
    """Play games between bots or modelled people, as fast as possible."""
    options = read_options({name.lower(): value or True for name, _, value in (r.partition("=") for r in rules)})
    jobs = jobs or min(60, os.cpu_count() or 1)
    if people is not None:
        if seats or bots != "medium":
            raise CabinetError("With --people the cabinet seats its own bots. Leave out --bots and --seat.")
        visit = Visit.to(game, _guests(game, people, times, even=even), options, players, seed)
        report_people(visit, games, jobs, as_json=as_json)
        return
    for_people = [
        f"--{name}" for name, given in {f"game {game}": game in MODES, "even": even, **times}.items() if given
    ]
    if for_people:
        raise CabinetError(f"{for_people[0]} is for modelled people. Add some, such as --people adult,child.")
    setup = Setup(game, tuple(range(1, players + 1)), seed, options)
    if absent := dict(seats).keys() - setup.seats:
        raise CabinetError(f"--seat: there is no seat {min(absent)} in a game for {players}.")
    kinds = dict.fromkeys(setup.seats, bots) | dict(seats)
    report(setup, kinds, games, jobs, as_json=as_json)


def _guests(game: str, people: str, times: Mapping[str, Iterable[tuple[int, int]]], *, even: bool) -> list[Guest]:
    guests = party_of(people.lower().replace(",", " ").split(), [YES] * even)
    fitting = range(MODES[game][0], _MOST_GUESTS + 1) if game == TEAMS else MODES.get(game, SEATS)
    if len(guests) not in fitting:
        raise CabinetError(f"--people: {game} takes from {fitting[0]} to {fitting[-1]}, not {len(guests)}.")
    for guest in guests:
        if guest.kind not in BOT_KINDS:
            raise CabinetError(f'--people: there is no "{guest.kind}". {suggest(guest.kind, BOT_KINDS)}')
    for name, pairs in times.items():
        for number, seconds in pairs:
            if not 1 <= number <= len(guests):
                raise CabinetError(f"--{name}: there is no guest {number} among {len(guests)}.")
            guest, at_ns = guests[number - 1], seconds * SECOND
            if name == "drums":
                guest.drums = range(at_ns, at_ns + _DRUMS_FOR_NS, _DRUM_BEAT_NS)
            else:
                setattr(guest, f"{name}_ns", at_ns)
    return guests
