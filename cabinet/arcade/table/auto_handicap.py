"""Handicaps that set themselves: part for being quick, which is learnt from game to game, and part for leading.

Invariant: a handicap follows a player's last few races, so having pretended to be slow earns nothing that lasts.
"""

from collections.abc import Collection, Mapping

from cabinet.games.events import Capture, CardsShown, Event, Judged, SlapOffBegun
from cabinet.games.rulings import MOST_HANDICAP_NS
from cabinet.timing.units import MS

_FIRST_GAIN, _LEAST_GAIN = 0.8, 0.5
"""How much of a race's gap is closed. It stays high, so that a slow starter who speeds up is caught at once."""
_WIN_NS, _DECAY = 210 * MS, 0.82
"""Where the first slap wins, a win adds this much, after every handicap is multiplied by the decay."""
_MOST_DAWDLE_NS = 300 * MS
_SHOWN_IN_NS = 10 * MS
_RACES_TO_CALL_ONCE = 20
"""After this many races, somebody who has never called is not helped even while everybody is level."""
_OWN_CALL_NS = 200 * MS
"""A slap this soon after the first is too quick to be following it."""


class AutoHandicap:
    def __init__(self) -> None:
        self._quick_ns: dict[tuple[str, int], float] = {}
        """How much quicker than the slowest each seat has been, in each game."""
        self._races: dict[str, int] = {}
        self._callers: set[int] = set()
        """The seats that have been seen to call for themselves, rightly or not."""
        self._in_slap_off = False

    def keep_only(self, people: Collection[int]) -> None:
        self._quick_ns = {(game, seat): ns for (game, seat), ns in self._quick_ns.items() if seat in people}
        self._callers.intersection_update(people)

    def saw(self, game: str, event: Event, people: Collection[int]) -> None:
        races = self._races.get(game, 0)
        if isinstance(event, SlapOffBegun | CardsShown):
            self._in_slap_off = isinstance(event, SlapOffBegun)
        # Everybody answers a slap-off's signal for themselves, so it does not show who looks at the cards.
        if isinstance(event, Judged | Capture) and not self._in_slap_off:
            slaps = event.result.slaps
            calls = (slap.seat for slap in slaps if slap.time_ns - slaps[0].time_ns < _OWN_CALL_NS)
            self._callers.update(seat for seat in calls if seat in people)
        match event:
            case Judged(result=result) if result.outcome == "last":
                gain = max(_LEAST_GAIN, _FIRST_GAIN / (1 + races / 2))
                adjusted = {
                    slap.seat: slap.time_ns + self._quick_ns.get((game, slap.seat), 0)
                    for slap in result.slaps
                    if slap.seat in people
                }
                # A dawdler moves the mark only a little, however slow they are.
                last_two = sorted(adjusted.values())[-2:] or [0]
                mark_ns = min(last_two[-1], last_two[0] + _MOST_DAWDLE_NS)
                for seat, time_ns in adjusted.items():
                    self._add(game, seat, gain * max(0, mark_ns - time_ns))
            case Capture(seat=seat, piles=piles) if piles:
                for of_game, other in self._quick_ns:
                    self._quick_ns[of_game, other] *= _DECAY if of_game == game else 1
                self._add(game, seat, _WIN_NS)
            case _:
                return
        self._races[game] = races + 1

    def handicaps(self, game: str, scores: Mapping[int, int], point_ns: int) -> dict[int, int]:
        """`scores` has only the people's seats, because bots get no handicaps."""
        raw = {seat: self._quick_ns.get((game, seat), 0) + score * point_ns for seat, score in scores.items()}
        # Somebody who only ever follows is helped to stay in the game, but not to win it.
        ahead = {seat for seat, score in scores.items() if score == max(scores.values())}
        if len(ahead) == len(scores) and sum(self._races.values()) < _RACES_TO_CALL_ONCE:
            ahead = set()
        raw |= dict.fromkeys(ahead - self._callers, max(raw.values(), default=0))
        least = min(raw.values(), default=0)
        delays = {seat: round((delay - least) / _SHOWN_IN_NS) * _SHOWN_IN_NS for seat, delay in raw.items()}
        return {seat: min(MOST_HANDICAP_NS, delay) for seat, delay in delays.items() if delay}

    def _add(self, game: str, seat: int, more_ns: float) -> None:
        self._quick_ns[game, seat] = self._quick_ns.get((game, seat), 0) + more_ns
