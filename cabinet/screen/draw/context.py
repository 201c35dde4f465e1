"""All that it takes to draw one frame."""

from collections.abc import Iterable, Mapping

from cabinet.arcade.scene import Hud, Scene
from cabinet.arcade.seats.characters import usual_character
from cabinet.screen.draw import artwork
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.layout import sides
from cabinet.screen.draw.motion import Motion
from cabinet.screen.draw.players import ROBOT, Player
from cabinet.support.structs import Struct
from cabinet.timing.units import NEVER, SECOND
from cabinet.words import listed, say, who

FAIR = "places/fair"
"""The backdrop between games."""

_MOST_NAMED = 3


def name_of(seat: int, characters: Mapping[int, int]) -> str:
    """The name of the seat's pig, or else the seat's number."""
    return say(f"character.{characters[seat]}") if seat in characters else who((seat,))


def backdrop_of(place: str, *, flat: bool) -> str:
    """A place that has a horizon has a second picture for a flat table, which is looked at from every side."""
    return f"{place}-table" if flat and artwork.exists(f"{place}-table") else place


class DrawContext(Struct):
    canvas: Canvas
    scene: Scene
    hud: Hud
    motion: Motion
    flat: bool

    @property
    def now_ns(self) -> int:
        return self.scene.now_ns

    @property
    def sides(self) -> tuple[Box, ...]:
        """The room for a moment that has the whole screen: all of a TV, or half of a table for each side."""
        return sides(self.canvas.height, self.flat)

    def slapped_ns(self, seat: int) -> int:
        return self.scene.slapped_ns.get(seat, -NEVER)

    def seconds_until(self, due_ns: int) -> int:
        """The number for a countdown, which is rounded up and never below 1."""
        return max(1, -((self.now_ns - due_ns) // SECOND))

    def player(self, seat: int, *, bot: bool = False) -> Player:
        """A seat that has been given no pig looks like its usual one, or like a robot if it is a `bot`."""
        characters = self.scene.characters
        if bot and seat not in characters:
            return Player(seat, ROBOT, say("bot"))
        return Player(seat, characters.get(seat, usual_character(seat)), name_of(seat, characters))

    def who(self, seats: Iterable[int]) -> str:
        """The names of their pigs. A crowd is told by its numbers, which are shorter."""
        seats, characters = tuple(seats), self.scene.characters
        if seats and (len(seats) > _MOST_NAMED or not any(seat in characters for seat in seats)):
            return who(seats)
        return listed(name_of(seat, characters) for seat in seats)

    def backdrop(self, place: str = FAIR) -> None:
        """It replaces all that has been drawn so far."""
        self.canvas.backdrop(backdrop_of(place, flat=self.flat))
