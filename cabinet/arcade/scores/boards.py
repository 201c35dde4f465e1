"""High scores, and the boards that they stand on."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

PLACES = 5
"""Each board has this many places."""
RECENT_GAMES = 50
"""The recent board goes by plays of that game, because a cabinet's calendar may be wrong."""

Span = Literal["recent", "all_time", "single"]
"""The last holds scores that were made by one slap, which cannot be compared with a whole game's."""


class Best(NamedTuple):
    """A score worth beating."""

    name: str
    game: str
    time_ns: int
    tolerance_ns: int
    character: int | None = None
    number: int = 0
    """How many times that game had been played, with this one."""
    reactions: int = 1
    """How many slaps `time_ns` is the middle one of."""
    points: int = 0
    """In a game that is scored by points, they rank before the time."""

    @property
    def single(self) -> bool:
        return self.reactions == 1 and not self.points


class Rank(NamedTuple):
    """A score's best place: on the all-time board if it is there, and otherwise on the recent one."""

    place: int
    span: Span

    @property
    def is_record(self) -> bool:
        return self == (1, "all_time")


class Placing(NamedTuple):
    score: Best
    rank: Rank


def slowest_ns(score: Best) -> int:
    """A time is ranked by the slowest that it could have been, so a coarse pad gains nothing."""
    return score.time_ns + score.tolerance_ns


def ranked(scores: Iterable[Best]) -> list[Best]:
    """The best first. Of equal scores, the older stands higher."""
    return sorted(scores, key=lambda score: (-score.points, slowest_ns(score)))


def boards_of(game: str, scores: Iterable[Best], plays: Mapping[str, int]) -> dict[Span, tuple[Best, ...]]:
    own = ranked(score for score in scores if score.game == game)
    whole = [score for score in own if not score.single]
    boards: dict[Span, list[Best]] = {
        "recent": [score for score in whole if score.number > plays.get(game, 0) - RECENT_GAMES],
        "all_time": whole,
        "single": [score for score in own if score.single],
    }
    return {span: tuple(board[:PLACES]) for span, board in boards.items()}


def rank_of(score: Best, scores: Iterable[Best], plays: Mapping[str, int]) -> Rank | None:
    """`scores` include this one."""
    boards = boards_of(score.game, scores, plays)
    spans: tuple[Span, ...] = ("all_time", "recent", "single")
    ranks = (Rank(place, span) for span in spans for place, other in enumerate(boards[span], 1) if other is score)
    return next(ranks, None)


def on_a_board(scores: Iterable[Best], plays: Mapping[str, int]) -> tuple[Best, ...]:
    every = ranked(scores)
    boards = (board for game in {score.game for score in every} for board in boards_of(game, every, plays).values())
    standing = {id(score) for board in boards for score in board}
    return tuple(score for score in every if id(score) in standing)
