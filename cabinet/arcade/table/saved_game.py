"""A game as it is stored, and what else a cabinet takes up again after a power cut."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from cabinet.arcade.credits.till import Till
from cabinet.arcade.modes.cup.state import Cup
from cabinet.games.journal import Journal


class GameSummary(NamedTuple):
    """What the room may know of a saved game. Its journal has the seed, which would tell every card."""

    game: str
    people: tuple[int, ...]


class SavedGame(NamedTuple):
    """A game's journal, and the kind of bot at each seat that had one."""

    journal: Journal
    bots: Mapping[int, str]
    characters: Mapping[int, int] = MappingProxyType({})
    """Which pig each seat played as."""

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.journal.setup.seats if seat not in self.bots)

    @property
    def game(self) -> str:
        return self.journal.setup.game

    @property
    def summary(self) -> GameSummary:
        return GameSummary(self.game, self.people)


class Kept(NamedTuple):
    """What outlasts the power, besides the records and the game in play."""

    cup: Cup | None = None
    till: Till = Till()
