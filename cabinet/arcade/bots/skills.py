"""How quick and how careful each kind of bot is."""

from typing import Literal

from cabinet.arcade.bots.level import BotLevel
from cabinet.support.structs import Struct, replace
from cabinet.timing.units import MS

Level = Literal["auto", "easy", "medium", "hard"]


class Skill(Struct, frozen=True):
    """Times are medians, and chances are for each showing."""

    reflex_ns: int
    """The time that it takes to answer a signal that it is waiting for."""
    follow_ns: int
    """The time that it takes to follow somebody else's call."""
    spot_ns: int
    scan_ns: int
    """This is added to `spot_ns` for each card that it has to look at."""
    slip: float
    """The chance of a false call."""
    bluff: float
    memory: float
    """The chance of being sure that covered hands held no match."""
    calls: Literal["matches", "always", "never"] = "matches"
    even: bool = False
    """Its times are spread evenly over 600 ms, which ties one Oink in ten, and not like a person's."""
    miss: float = 0
    """The chance of not seeing a match."""
    persists: bool = False
    """Having seen a match, it slaps even if the cards have been turned down since."""
    level: BotLevel | None = None
    """If set, its times follow this, and it makes more mistakes as it slows."""


def _person(follow_ms: int, spot_ms: int, scan_ms: int, miss: float, slip: float) -> Skill:
    times = (follow_ms * 3 // 4 * MS, follow_ms * MS, spot_ms * MS, scan_ms * MS)
    return Skill(*times, slip=slip, bluff=0.003, memory=0.6, miss=miss, persists=True)


PEOPLE = {
    "sharp": _person(330, 500, 25, miss=0.03, slip=0.003),
    "adult": _person(450, 650, 45, miss=0.08, slip=0.01),
    "novice": _person(520, 750, 60, miss=0.15, slip=0.03),
    "child": _person(600, 900, 80, miss=0.2, slip=0.05),
    "grandparent": _person(600, 1000, 90, miss=0.2, slip=0.01),
}
"""Modelled people. The figures are guesses, not measurements."""


_MEDIUM = Skill(290 * MS, 520 * MS, 640 * MS, 26 * MS, slip=0.001, bluff=0.003, memory=0.6)

SKILLS = {
    "auto": PEOPLE["adult"],
    "easy": Skill(400 * MS, 800 * MS, 900 * MS, 45 * MS, slip=0.006, bluff=0.002, memory=0.3),
    "medium": _MEDIUM,
    "hard": Skill(220 * MS, 370 * MS, 430 * MS, 14 * MS, slip=0.0003, bluff=0.004, memory=0.9),
    # The rest are for `pigasus simulate`.
    "ideal": Skill(550 * MS, 550 * MS, 550 * MS, 0, slip=0, bluff=0, memory=1, even=True),
    "blind": replace(_MEDIUM, calls="always"),
    "follower": replace(_MEDIUM, calls="never"),
    **PEOPLE,
}
