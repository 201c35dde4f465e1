"""Handicaps that set themselves: part for being quick, which is learnt from game to game, and part for leading.

Invariant: what is learnt rises at once for a quick slap, and falls only as fast as letters or piles are lost. So
pretending to be slow costs more than it earns.
"""

from collections.abc import Collection, Mapping

from cabinet.games.events import Capture, Event, Judged
from cabinet.games.rulings import MOST_HANDICAP_NS
from cabinet.timing.units import MS

_FIRST_GAIN, _LEAST_GAIN = 0.6, 0.1
_FIRST_WIN_NS, _LEAST_WIN_NS = 260 * MS, 40 * MS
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
                ranked = [slap for slap in result.ranked if slap.seat in people]
                gain = max(_LEAST_GAIN, _FIRST_GAIN / (1 + races / 2))
                # Against the last but one, so that one dawdler moves nobody else's handicap.
                mark_ns = ranked[max(len(ranked) - 2, min(1, len(ranked) - 1))].time_ns if ranked else 0
                for slap in ranked:
                    self._add(game, slap.seat, gain * max(0, mark_ns - slap.time_ns))
                self._add(game, result.ranked[-1].seat, -gain * 200 * MS)
            case Capture(seat=seat, piles=piles) if piles:
                self._add(game, seat, max(_LEAST_WIN_NS, _FIRST_WIN_NS / (1 + races / 8)))
            case _:
                return
        self._races[game] = races + 1

    def handicaps(self, game: str, scores: Mapping[int, int], point_ns: int) -> dict[int, int]:
        """`scores` are those of the people."""
        raw = {seat: self._quick_ns.get((game, seat), 0) + score * point_ns for seat, score in scores.items()}
        least = min(raw.values(), default=0)
        delays = {seat: round((delay - least) / _SHOWN_IN_NS) * _SHOWN_IN_NS for seat, delay in raw.items()}
        return {seat: min(MOST_HANDICAP_NS, delay) for seat, delay in delays.items() if delay}

    def _add(self, game: str, seat: int, more_ns: float) -> None:
        self._quick_ns[game, seat] = self._quick_ns.get((game, seat), 0) + more_ns
