"""How each player has done in this game so far, and what that makes worth saying."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cabinet.arcade.scores.reactions import QUICKEST_HAND_NS
from cabinet.games.race import Result
from cabinet.games.view import View
from cabinet.timing.units import MS

Topic = tuple[str, int | None]
"""A subject for a remark, whose words are `host.TOPIC.N`, and the seat that it is about, if any."""

_STREAKS = {3: "streak", 5: "long-streak"}
_QUICK_NS = 400 * MS
_RACES_FOR_A_CLEAN_WIN = 5


class Moment(NamedTuple):
    """Something that has happened. It gets one remark at most."""

    at_ns: int
    topics: Sequence[Topic]
    """The first that has a wording left is taken."""
    small_talk: Topic | None = None
    """This topic is used when no other is, and only if the host has been quiet for a while."""
    shouted_ns: int | None = None
    """When the call was shouted, which a remark does not interrupt."""


class PlayerStats:
    def __init__(self) -> None:
        self._races = 0
        self._streak: list[int] = []
        self._false_starts: Counter[int] = Counter()
        self._was_last: int | None = None
        self._leader: int | None = None
        self._trailed: set[int] = set()

    def first(self, seat: int, result: Result, last: int | None = None) -> list[Topic]:
        """That seat alone has won a fair race."""
        self._races += 1
        self._streak = [*self._streak, seat] if seat in self._streak else [seat]
        topics = [_STREAKS[len(self._streak)]] if len(self._streak) in _STREAKS else []
        if seat == self._was_last and len(result.slaps) > 2:
            topics.append("comeback")
        self._was_last = last
        slapped_ns = next(slap.time_ns for slap in result.slaps if slap.seat == seat)
        if result.shown_ns is not None and QUICKEST_HAND_NS <= slapped_ns - result.shown_ns < _QUICK_NS:
            topics.append("quick")
        return [(topic, seat) for topic in topics]

    def nobody_first(self) -> None:
        self._streak, self._was_last = [], None

    def false_start(self, seat: int) -> list[Topic]:
        self._false_starts[seat] += 1
        if seat in self._streak:
            self._streak = []
        return [("third-false", seat)] if self._false_starts[seat] == 3 else []

    def standing(self, seat: int, scores: Mapping[int, int]) -> list[Topic]:
        """Call it when that seat has just scored in a game of points."""
        leaders = [each for each, score in scores.items() if score == max(scores.values())]
        lowest = [each for each, score in scores.items() if score == min(scores.values())]
        topics: list[Topic] = []
        if leaders == [seat] and self._leader not in (None, seat):
            topics = [("comeback", seat), ("lead", seat)] if seat in self._trailed else [("lead", seat)]
        if len(leaders) == 1:
            self._leader = leaders[0]
            self._trailed.discard(self._leader)
        if len(lowest) == 1 and len(scores) > 2:
            self._trailed.update(lowest)
        return topics

    def won(self, view: View[object]) -> list[Topic]:
        if len(view.winners) > 1:
            return [("winners", None)]
        (seat,) = view.winners
        letters, topics = view.seats[seat].letters, ["wins"]
        if letters and letters == len(view.word) - 1:
            topics.insert(0, "comeback-win")
        elif view.word and not letters and not self._false_starts[seat] and self._races >= _RACES_FOR_A_CLEAN_WIN:
            topics.insert(0, "clean-win")
        return [(topic, seat) for topic in topics]
