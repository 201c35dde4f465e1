"""All that it takes to draw one frame."""

from collections.abc import Iterable, Mapping

from cabinet.arcade.scene import Hud, Scene
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.layout import Layout, Spread, lay_out, spread_out
from cabinet.screen.draw.motion import Motion
from cabinet.support.structs import Struct
from cabinet.timing.units import NEVER, SECOND
from cabinet.words import say, who

_MOST_NAMED = 3


def name_of(seat: int, characters: Mapping[int, int]) -> str:
    """Its pig's name, or else its number."""
    return say(f"character.{characters[seat]}") if seat in characters else who((seat,))


class DrawContext(Struct):
    canvas: Canvas
    scene: Scene
    hud: Hud
    motion: Motion
    flat: bool

    @property
    def now_ns(self) -> int:
        return self.scene.now_ns

    def slapped_ns(self, seat: int) -> int:
        return self.scene.slapped_ns.get(seat, -NEVER)

    def seconds_until(self, due_ns: int) -> int:
        """For a countdown: rounded up, and never below 1."""
        return max(1, -((self.now_ns - due_ns) // SECOND))

    def who(self, seats: Iterable[int]) -> str:
        """By their pigs' names. A crowd is told by its numbers, which are shorter."""
        seats, characters = tuple(seats), self.scene.characters
        if not seats:
            return ""
        if len(seats) > _MOST_NAMED or not any(seat in characters for seat in seats):
            return who(seats)
        *others, last = (name_of(seat, characters) for seat in seats)
        return say("names", others=", ".join(others), last=last) if others else last

    def backdrop(self) -> None:
        self.canvas.backdrop(usual_backdrop(flat=self.flat))

    def spread(self, seats: Iterable[int] = ()) -> Spread:
        return spread_out(tuple(sorted(set(seats))), self.canvas.height, self.flat, self.scene.pads)

    def lay_out(self, seats: tuple[int, ...], cards: int = 4) -> Layout:
        return lay_out(seats, self.canvas.height, self.flat, self.scene.pads, cards)


def usual_backdrop(*, flat: bool) -> str:
    return "backdrop-table" if flat else "backdrop"
