"""How slow the `auto` bots are. They learn it from the order of races, which the whole room can see."""

from collections.abc import Collection, Sequence
from math import exp
from statistics import mean

from cabinet.games.events import Capture, Event, Judged, Penalty
from cabinet.games.race import FALSE_CALLS, seats_of

_FIRST, _LEAST, _MOST = 0.22, -0.45, 0.95
"""The slowness at the start and its limits, as logarithms. At 0, a bot is as quick as a modelled adult."""
_FIRST_STEP, _LEAST_STEP = 0.5, 0.08
_RACES_TO_HALVE = 5
_SHARE_BEATEN = 0.55
"""In a race for last place, the share of the bots that people are meant to beat."""
_FAIR_SHARES_WON = 1.25
"""In a race for first place, how many times their share people are meant to win."""


class BotLevel:
    def __init__(self) -> None:
        self._log, self._races = _FIRST, 0
        self.slowness = exp(_FIRST)
        """It multiplies a bot's reaction times."""

    def saw(self, event: Event, people: Collection[int], bots: Collection[int]) -> None:
        if not (people and bots):
            return
        match event:
            case Judged(result=result) if result.outcome in FALSE_CALLS:
                self._mistake(result.losers, people)
            case Judged(result=result) if result.outcome in ("last", "no_slap"):
                self._rank([slap.seat for slap in result.ranked], people, bots)
            case Capture(seat=seat, piles=piles, result=result) if piles and seat in seats_of(result.slaps):
                aim = min(0.8, _FAIR_SHARES_WON * len(people) / (len(people) + len(bots)))
                self._move(0.45 * (aim - (seat in people)))
            case Penalty(seat=seat):
                self._mistake((seat,), people)

    def _mistake(self, seats: Collection[int], people: Collection[int]) -> None:
        if any(seat in people for seat in seats):
            self._move(0.3 / len(people))

    def _rank(self, order: Sequence[int], people: Collection[int], bots: Collection[int]) -> None:
        """Somebody who did not slap may have gone, and tells nothing."""
        racing = [seat for seat in order if seat in people]
        if pairs := [bot not in order[: order.index(seat)] for seat in racing for bot in bots]:
            self._move(_SHARE_BEATEN - mean(pairs))

    def _move(self, too_hard_by: float) -> None:
        step = max(_LEAST_STEP, _FIRST_STEP / (1 + self._races / _RACES_TO_HALVE))
        self._log = min(_MOST, max(_LEAST, self._log + step * too_hard_by))
        self._races += 1
        self.slowness = exp(self._log)
