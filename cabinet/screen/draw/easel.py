"""All that it takes to draw one frame."""

from collections.abc import Iterable

from cabinet.arcade.scene import Legend, Scene
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.layout import Spread, spread_out
from cabinet.screen.draw.motion import Motion
from cabinet.support.structs import Struct
from cabinet.timing.units import NEVER, SECOND


class Easel(Struct):
    canvas: Canvas
    scene: Scene
    legend: Legend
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

    def backdrop(self) -> None:
        self.canvas.backdrop(usual_backdrop(flat=self.flat))

    def spread(self, seats: Iterable[int] = ()) -> Spread:
        return spread_out(tuple(sorted(set(seats))), self.canvas.height, self.flat)


def usual_backdrop(*, flat: bool) -> str:
    return "backdrop-table" if flat else "backdrop"
