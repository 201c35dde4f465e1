"""Animation as a function of time alone, so a picture can be taken at any instant."""

from math import pi, sin, tau
from typing import NamedTuple

from cabinet.timing.units import MS

POP_NS = 240 * MS


class Motion(NamedTuple):
    now_ns: int
    calm: bool
    """With reduced motion, everything is where it is going at once."""

    @property
    def slow(self) -> "Motion":
        """The same motion in steps of 50 ms, so that large things which move slowly are repainted less often."""
        return Motion(self.now_ns - self.now_ns % (50 * MS), self.calm)

    def eased(self, since_ns: int, length_ns: int) -> float:
        """A share that goes from 0 to 1, easing in and out."""
        share = (self.now_ns - since_ns) / length_ns
        if share <= 0 or share >= 1 or self.calm:
            return float(share > 0 or (self.calm and share == 0))
        return share * share * (3 - 2 * share)

    def pop(self, since_ns: int, by: float = 0.12) -> float:
        """A scale that swells and settles."""
        age_ns = self.now_ns - since_ns
        return 1 + by * sin(pi * age_ns / POP_NS) if 0 <= age_ns < POP_NS and not self.calm else 1

    def wave(self, period_ms: int, phase: float = 0) -> float:
        """A value that swings between -1 and 1."""
        return 0 if self.calm else sin(tau * (self.now_ns / (period_ms * MS) + phase))

    def cycle(self, period_ms: int, phase: float = 0) -> float:
        """A share that goes from 0 to 1, over and over."""
        return (phase + (0 if self.calm else self.now_ns / (period_ms * MS))) % 1
