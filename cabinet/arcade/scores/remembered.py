"""What the cabinet remembers of its guests from day to day, besides their high scores. It is stored as JSON."""

from cabinet.support.structs import Struct


class Champion(Struct, frozen=True):
    character: int
    name: str = ""
    """The name that they had signed with that evening, if any."""


class Ghost(Struct, frozen=True):
    """The best sprint, for others to race against."""

    trail: tuple[tuple[int, int], ...]
    """The nanoseconds of play after which its score changed, each with the new score."""

    @property
    def points(self) -> int:
        return self.trail[-1][1] if self.trail else 0

    def points_after(self, played_ns: int) -> int:
        return next((points for at_ns, points in reversed(self.trail) if at_ns <= played_ns), 0)


class Remembered(Struct, frozen=True, kw_only=True):
    champion: Champion | None = None
    twists: tuple[str, ...] = ()
    """The twists in the latest Cup's programme, which the next Cup leaves out."""
    ghost: Ghost | None = None
