"""What bots of every game share: human-like timing, and how to run a race."""

from math import exp
from typing import Any, NamedTuple, Protocol

from cabinet.arcade.bots.skills import Skill
from cabinet.games.chance import Chance
from cabinet.games.view import View
from cabinet.timing.edges import Button
from cabinet.timing.units import MS, NEVER

_SPREAD = 0.25
_EVEN_REACH_NS = 300 * MS
_TOO_LATE_TO_STOP_NS = 180 * MS
_DARE_NS = 600 * MS
_HARDER_TO_SEE_NS = {"lights_out": 550 * MS, "zoom": 450 * MS, "spin": 250 * MS}
"""A bot is told the cards at once, so it is slowed by about as much as these twists slow a person."""


class Gesture(NamedTuple):
    """Presses that, once begun, are all made: "." is short, "-" long and "_" never let go."""

    at_ns: int
    seat: int
    marks: str = "."
    button: Button = "slap"


class Mind(Protocol):
    def plan(self, view: View[Any], now_ns: int) -> list[Gesture]:
        """What to do about a view that has just appeared. It replaces all that has not been begun."""


class Reactions:
    """One bot's timing, and the call that it has in mind."""

    def __init__(self, seat: int, skill: Skill, chance: Chance) -> None:
        self._seat, self._skill, self._chance = seat, skill, chance
        self._aim_ns = NEVER
        self._seeing_ns = self._daring_ns = 0

    def allow_for(self, view: View[Any]) -> None:
        """Takes note of a twist or a dare that would slow a person down."""
        self._seeing_ns, self._daring_ns = _HARDER_TO_SEE_NS.get(view.twist, 0), _DARE_NS if view.dare else 0

    def delay(self, median_ns: int) -> int:
        """A random delay. Most are short and a few are long, as people's reactions are."""
        fraction = self._chance.fraction
        median_ns = round(median_ns * self._slowness)
        if self._skill.even:
            return median_ns + self._chance.between(-_EVEN_REACH_NS, _EVEN_REACH_NS)
        return round(median_ns * exp(_SPREAD * 2 * (fraction() + fraction() + fraction() - 1.5)))

    @property
    def _slowness(self) -> float:
        return self._skill.level.slowness if self._skill.level else 1

    def happens(self, chance: float) -> bool:
        return self._chance.fraction() < chance

    def look(self, now_ns: int, cards: int, *, match: bool, bluff: float = 0) -> None:
        """Decide whether to call cards that have just turned up."""
        skill = self._skill
        if skill.calls == "always":
            self._aim_ns = now_ns + self.delay(skill.reflex_ns)
        elif skill.calls == "matches" and self._calls(match, bluff):
            self._aim_ns = (
                now_ns + self.delay(skill.spot_ns + skill.scan_ns * cards + self._seeing_ns) + self._daring_ns
            )
        else:
            self._aim_ns = NEVER

    def _calls(self, match: bool, bluff: float) -> bool:
        skill = self._skill
        if match:
            return not (skill.miss and self.happens(skill.miss))
        return self.happens(skill.slip * self._slowness**2 + bluff)

    def hurry(self, now_ns: int) -> None:
        """Slap as a follower, unless the hand is already on its way."""
        self._aim_ns = min(self._aim_ns, now_ns + self.delay(self._skill.follow_ns) + self._daring_ns)

    def hold_back(self, now_ns: int) -> None:
        if self._aim_ns > now_ns + _TOO_LATE_TO_STOP_NS:
            self._aim_ns = NEVER

    def cards_gone(self, now_ns: int) -> None:
        if not self._skill.persists:
            self.hold_back(now_ns)

    def call(self, now_ns: int, marks: str = ".") -> list[Gesture]:
        return [Gesture(self._aim_ns, self._seat, marks)] if now_ns < self._aim_ns < NEVER else []

    def race(self, view: View[Any], now_ns: int, marks: str = ".") -> list[Gesture]:
        """Take part in a race or a slap-off, if that is what the view shows."""
        if self._seat not in view.racers or not view.racing:
            self._aim_ns = NEVER
        elif view.stage == "signal":
            self._aim_ns = now_ns + self.delay(self._skill.reflex_ns)
        else:
            self.hurry(now_ns)
        return self.call(now_ns, marks)
