"""A Cup between two heats. It is plain data and holds no seed, so it can be stored and shown.

Invariant: no two entrants who are here have the same seat, or the same pig.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cabinet.arcade.settings.owner import CUP, TEAMS, Choice
from cabinet.games.events import Event
from cabinet.games.options import Options
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import Press

WORTHS = (1, 1, 1, 2, 2, 3)
DUEL_HEATS = 7
"""Two players play for the best of this many heats, and have no final."""
DUEL_WINS = DUEL_HEATS // 2 + 1


class Billing(NamedTuple):
    """One line of a Cup's programme."""

    game: str
    twist: str = ""


class Entrant(Struct, frozen=True, kw_only=True):
    character: int
    seat: int = 0
    """This is 0 only in a stored big party, whose guests had no pads of their own."""
    bot: str = ""
    points: int = 0
    gains: tuple[int, ...] = ()
    """The points from each heat that they have played."""
    turns: int = 0
    """The number of the last heat that they played, counted from 1."""
    here: bool = True


class Heat(Struct, frozen=True, kw_only=True):
    choice: Choice
    seats: dict[int, int]
    """The character at each seat. A bot that only makes up the numbers has none."""
    places: dict[int, int] = field(default_factory=dict)
    """Each seat's place, once the heat has been played."""
    final: bool = False
    twist: str = ""
    """One of `TWISTS`, or nothing. If it is a printed variant, `choice` names it too."""
    shields: tuple[int, ...] = ()
    """The seats that start with a shield."""
    pairs: tuple[tuple[int, int], ...] = ()
    lives: dict[int, int] = field(default_factory=dict)


class CloseRace(Struct, frozen=True):
    slaps: tuple[Press, Press]
    characters: tuple[int | None, int | None]

    @property
    def margin_ns(self) -> int:
        return self.slaps[1].time_ns - self.slaps[0].time_ns


class Cup(Struct, frozen=True, kw_only=True):
    entrants: tuple[Entrant, ...]
    options: Options
    worths: tuple[int, ...] = WORTHS
    """What each heat's points are multiplied by. There are this many heats before the final."""
    programme: tuple[Billing, ...] = ()
    teams: bool = False
    mixed_ages: bool = False
    big: bool = False
    """True in a stored big party, in which guests took turns at the pads. One can be shown, but not resumed."""
    handicaps: dict[int, int] = field(default_factory=dict)
    heats: tuple[Heat, ...] = ()
    """The heats that are finished."""
    closest: CloseRace | None = None
    champion: int | None = None
    """The champion's character."""

    @property
    def mode(self) -> str:
        return TEAMS if self.teams or self.big else CUP

    @property
    def can_resume(self) -> bool:
        return self.champion is None and not self.big

    @property
    def duel(self) -> bool:
        """Whether it is between two. A third who joins turns it into a Cup for points."""
        return len(self.entrants) == 2 and bool(self.programme)

    @property
    def turn(self) -> int:
        """How many heats have been played, not counting the final."""
        return sum(not heat.final for heat in self.heats)

    @property
    def at_the_final(self) -> bool:
        return not self.duel and self.turn >= len(self.worths)

    @property
    def heats_planned(self) -> int:
        """The most heats that it can have, with the final."""
        return DUEL_HEATS if self.duel else len(self.worths) + 1

    @property
    def heats_left(self) -> int:
        return 0 if self.champion is not None else max(1, self.heats_planned - len(self.heats))

    @property
    def worth(self) -> int:
        return self.worths[min(self.turn, len(self.worths) - 1)]

    def score(self, entrant: Entrant) -> int:
        """What the standings show: an entrant's points or, in a duel, the heats that they have won."""
        if not self.duel:
            return entrant.points
        winners = (heat.seats.get(seat) for heat in self.heats for seat in heat.places if heat.places[seat] == 1)
        return sum(winner == entrant.character for winner in winners)

    @property
    def ranked(self) -> list[Entrant]:
        """Those who are here, with the leader first. A tie goes to the better last heat, then the one before."""
        return sorted(
            (entrant for entrant in self.entrants if entrant.here),
            key=lambda one: (one.character == self.champion, self.score(one), one.gains[::-1]),
            reverse=True,
        )

    @property
    def spoon(self) -> Entrant | None:
        """The wooden spoon goes to the fewest points, among three or more who played most of the heats."""
        regulars = [one for one in self.ranked if 2 * len(one.gains) > self.turn]
        return regulars[-1] if len(regulars) > 2 else None

    @property
    def seated(self) -> dict[int, Entrant]:
        """Those who are here, by seat."""
        return {one.seat: one for one in sorted(self.entrants, key=lambda one: one.seat) if one.here and one.seat}

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, entrant in self.seated.items() if not entrant.bot)

    def entrant(self, character: int) -> Entrant:
        return next(entrant for entrant in self.entrants if entrant.character == character)

    def with_changed(self, changed: Iterable[Entrant]) -> "Cup":
        new = {entrant.character: entrant for entrant in changed}
        return replace(self, entrants=tuple(new.get(old.character, old) for old in self.entrants))


class PointsGiven(Event, frozen=True):
    kind = "standings"
    points: Mapping[int, int]
    """Each seat's total. In a Cup for two, it is the heats that they have won."""


class Crowned(Event, frozen=True):
    kind = "champion"
    seat: int
    character: int
