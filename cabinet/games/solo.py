"""The score of a game for one, which the solo mode ranks."""

from cabinet.games.rulings import SPRINT
from cabinet.support.structs import Struct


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
