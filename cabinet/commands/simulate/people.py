"""`pigasus simulate --people`: modelled guests walk up to a hosted cabinet, and play one game or one Cup."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import partial
from statistics import mean
from typing import Any, NamedTuple

from cabinet.arcade.settings.owner import CUP, MODES, TEAMS
from cabinet.arcade.settings.sections import TableSection
from cabinet.commands.simulate.bot_games import spread_of
from cabinet.commands.simulate.jobs import play_each, seed_of
from cabinet.config.checks import check_usual_game
from cabinet.config.schema import Config
from cabinet.games.options import Options
from cabinet.pads.seats import DEFAULT_SEATS
from cabinet.people.guest import Guest
from cabinet.people.room import Room
from cabinet.people.visits import Outcome, next_cup, next_game
from cabinet.support.structs import replace


class Visit(NamedTuple):
    game: str
    """Or one of `MODES`."""
    guests: Sequence[Guest]
    config: Config
    seed: int = 0

    @staticmethod
    def to(game: str, guests: Sequence[Guest], options: Options, players: int, seed: int = 0) -> "Visit":
        """Bots fill the table up to `players`. Teams share that many pads."""
        table = TableSection(fill_to=players) if game in MODES else TableSection(fill_to=players, game=game)
        check_usual_game(table, options)
        pads = players if game == TEAMS else len(DEFAULT_SEATS)
        config = Config(table=table, rules=options, seats=dict(list(DEFAULT_SEATS.items())[:pads]))
        voters = [
            replace(guest, seat=(guest.seat - 1) % pads + 1, wants=(*guest.wants, game) * (guest.seat <= pads))
            for guest in guests
        ]
        return Visit(game, voters if game in MODES else guests, config, seed)

    def room(self, number: int) -> Room:
        return Room(map(copy, self.guests), self.config, seed_of(number, self.seed))


def _play(visit: Visit, number: int) -> Outcome:
    return (next_cup if visit.game in (CUP, TEAMS) else next_game)(visit.room(number))


def simulate_people(visit: Visit, games: int, jobs: int = 1) -> Iterator[Outcome]:
    return play_each(partial(_play, visit), games, jobs)


def summarise_people(visit: Visit, results: Iterable[Outcome]) -> dict[str, Any]:
    outcomes, kinds = list(results), dict(enumerate((guest.kind for guest in visit.guests), start=1))
    seats = dict(enumerate((guest.seat for guest in visit.guests), start=1))
    wins = Counter(seat for outcome in outcomes for seat in outcome.winners)
    lasts = Counter(seat for outcome in outcomes for seat in outcome.last)
    return {
        "game": visit.game,
        "games": len(outcomes),
        "seed": visit.seed,
        "unfinished": sum(not outcome.places for outcome in outcomes),
        "minutes": spread_of([outcome.seconds / 60 for outcome in outcomes]),
        "live_share": round(mean(outcome.live_share for outcome in outcomes), 4),
        "people": {str(number): kind for number, kind in kinds.items()},
        "wins": {str(number): wins[seats[number]] for number in kinds},
        "last": {str(number): lasts[seats[number]] for number in kinds},
    }
