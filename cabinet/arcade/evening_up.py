"""Handicaps that set themselves: part for being quick, which is learnt from game to game, and part for leading.

Invariant: only being last, or losing piles, lowers a handicap by much, and a quick slap raises it again. So
pretending to be slow costs more than it earns.
"""

from collections.abc import Collection, Mapping

from cabinet.games.events import Capture, Event, Judged
from cabinet.games.rulings import MOST_HANDICAP_NS
from cabinet.timing.units import MS

_FIRST_GAIN, _LEAST_GAIN = 0.8, 0.5
"""How much of a race's gap is closed. It stays high, so that a slow starter who speeds up is caught at once."""
_FIRST_WIN_NS, _LEAST_WIN_NS = 260 * MS, 40 * MS
_MOST_DAWDLE_NS = 300 * MS
_SHOWN_IN_NS = 10 * MS


class EvenUp:
    def __init__(self) -> None:
        self._quick_ns: dict[tuple[str, int], float] = {}
        """By game and seat."""
        self._races: dict[str, int] = {}

    def keep_only(self, people: Collection[int]) -> None:
        self._quick_ns = {(game, seat): ns for (game, seat), ns in self._quick_ns.items() if seat in people}

    def saw(self, game: str, event: Event, people: Collection[int]) -> None:
        races = self._races.get(game, 0)
        match event:
            case Judged(result=result) if result.outcome == "last":
                gain = max(_LEAST_GAIN, _FIRST_GAIN / (1 + races / 2))
                evened = {
                    slap.seat: slap.time_ns + self._quick_ns.get((game, slap.seat), 0)
                    for slap in result.slaps
                    if slap.seat in people
                }
                # A dawdler moves the mark only a little, however slow they are.
                last_two = sorted(evened.values())[-2:] or [0]
                mark_ns = min(last_two[-1], last_two[0] + _MOST_DAWDLE_NS)
                for seat, time_ns in evened.items():
                    self._add(game, seat, gain * max(0, mark_ns - time_ns))
            case Capture(seat=seat, piles=piles) if piles:
                self._add(game, seat, max(_LEAST_WIN_NS, _FIRST_WIN_NS / (1 + races / 8)))
            case _:
                return
        self._races[game] = races + 1

    def handicaps(self, game: str, scores: Mapping[int, int], point_ns: int, strength: float) -> dict[int, int]:
        """`scores` are those of the people."""
        raw = {seat: self._quick_ns.get((game, seat), 0) + score * point_ns for seat, score in scores.items()}
        least = min(raw.values(), default=0)
        delays = {
            seat: round(strength * (delay - least) / _SHOWN_IN_NS) * _SHOWN_IN_NS for seat, delay in raw.items()
        }
        return {seat: min(MOST_HANDICAP_NS, delay) for seat, delay in delays.items() if delay}

    def _add(self, game: str, seat: int, more_ns: float) -> None:
        self._quick_ns[game, seat] = self._quick_ns.get((game, seat), 0) + more_ns
