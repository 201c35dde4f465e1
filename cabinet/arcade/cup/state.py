"""A Cup between two heats. It is plain data, and holds no seed, so it can be stored and shown."""

from collections.abc import Iterable, Mapping

from cabinet.arcade.seats.characters import CHARACTERS, next_free
from cabinet.arcade.settings.owner import Choice
from cabinet.games.events import Event
from cabinet.games.options import Options
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import Press

MOST_GUESTS = len(CHARACTERS)


class Entrant(Struct, frozen=True):
    character: int
    seat: int = 0
    """In a big party, nobody has one of their own."""
    bot: str = ""
    points: int = 0
    gains: tuple[int, ...] = ()
    """The points from each of their turns."""
    turns: int = 0
    """With any that went by before they joined."""
    waited: int = 0
    """Heats since their last turn."""
    no_shows: int = 0
    here: bool = True


class Heat(Struct, frozen=True):
    choice: Choice
    seats: dict[int, int]
    """The character at each seat. A bot that only makes up the numbers has none."""
    places: dict[int, int] = field(default_factory=dict)
    """By seat, once it has been played."""
    final: bool = False


class CloseRace(Struct, frozen=True):
    slaps: tuple[Press, Press]
    characters: tuple[int | None, int | None]

    @property
    def margin_ns(self) -> int:
        return self.slaps[1].time_ns - self.slaps[0].time_ns


class Cup(Struct, frozen=True):
    entrants: tuple[Entrant, ...]
    options: Options
    worths: tuple[int, ...]
    """What each turn's points are multiplied by. Everybody has this many turns before the final."""
    big: bool = False
    handicaps: dict[int, int] = field(default_factory=dict)
    heats: tuple[Heat, ...] = ()
    """Those that are finished."""
    chosen: Choice | None = None
    """The game of the next heat."""
    closest: CloseRace | None = None
    champion: int | None = None
    """A character."""

    @property
    def ranked(self) -> list[Entrant]:
        """Those who are still here, the leader first. A tie goes to the better last turn, then the one before."""
        here = (entrant for entrant in self.entrants if entrant.here)
        return sorted(
            here, key=lambda one: (one.character == self.champion, one.points, one.gains[::-1]), reverse=True
        )

    @property
    def turn(self) -> int:
        """From 0. It moves on once everybody has had it."""
        return min((entrant.turns for entrant in self.ranked), default=0)

    @property
    def at_the_final(self) -> bool:
        return self.turn >= len(self.worths)

    @property
    def worth(self) -> int:
        return self.worths[min(self.turn, len(self.worths) - 1)]

    @property
    def seated(self) -> dict[int, Entrant]:
        """By seat: everybody in a small Cup, and in a big party those who have just played."""
        if not self.big:
            return {entrant.seat: entrant for entrant in self.ranked}
        seats = self.heats[-1].seats if self.heats else {}
        return {seat: self.entrant(character) for seat, character in seats.items()}

    def entrant(self, character: int) -> Entrant:
        return next(entrant for entrant in self.entrants if entrant.character == character)

    def with_changed(self, changed: Iterable[Entrant]) -> "Cup":
        new = {entrant.character: entrant for entrant in changed}
        return replace(self, entrants=tuple(new.get(old.character, old) for old in self.entrants))

    def joined(self, seat: int = 0, bot: str = "") -> "Cup":
        """A newcomer starts level with the last player. Whoever left that seat gets their own points back."""
        if before := next((one for one in self.entrants if seat and one.seat == seat and one.bot == bot), None):
            return self.with_changed([replace(before, here=True, turns=max(before.turns, self.turn))])
        if len(self.entrants) >= MOST_GUESTS:
            return self
        character = next_free(max(0, seat - 1), [entrant.character for entrant in self.entrants])
        points = min((entrant.points for entrant in self.ranked), default=0)
        newcomer = Entrant(character, seat, bot, points, turns=self.turn)
        return replace(self, entrants=(*self.left_by(seat).entrants, newcomer))

    def left_by(self, seat: int) -> "Cup":
        return self.with_changed(replace(one, here=False) for one in self.entrants if seat and one.seat == seat)


class PointsGiven(Event, frozen=True):
    kind = "standings"
    points: Mapping[int, int]
    """The totals, by seat. In a big party, those of the heat just played."""


class Crowned(Event, frozen=True):
    kind = "champion"
    seat: int
    character: int
