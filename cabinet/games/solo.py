"""The score of a game for one, which the solo mode ranks."""

from collections.abc import Sequence

from cabinet.games.events import Event, Paused, Resumed
from cabinet.games.rulings import SPRINT
from cabinet.support.structs import Struct


class Spotted(Event, frozen=True):
    kind = "spotted"
    points: int
    """This is below zero for a wrong slap."""


def trail_of(history: Sequence[Event]) -> tuple[tuple[int, int], ...]:
    """The nanoseconds of play after which the score changed, each with the new score. Pauses do not count."""
    start_ns, paused_ns, points, trail = history[0].time_ns, 0, 0, []
    for event in history:
        if isinstance(event, Paused):
            paused_ns = event.time_ns
        elif isinstance(event, Resumed):
            start_ns += event.time_ns - paused_ns
        elif isinstance(event, Spotted):
            points += event.points
            trail.append((event.time_ns - start_ns, points))
    return tuple(trail)


class SoloScore(Struct, frozen=True):
    points: int = 0
    gain: int = 0
    hits: int = 0
    slips: int = 0
    missed: int = 0

    @property
    def earned(self) -> bool:
        """Whether it was found by looking, and so may go on the board."""
        return (
            self.hits >= max(SPRINT.fewest_hits, self.missed, SPRINT.hits_a_slip * self.slips) and self.points > 0
        )
