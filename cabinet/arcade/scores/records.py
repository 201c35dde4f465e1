"""What the cabinet remembers from day to day: play counts, high scores and each pad's health.

It is held in memory, so nothing here waits for a disk. Storage fills it at the start and saves each change.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from operator import add
from typing import NamedTuple

from cabinet.arcade.scores.boards import Best, on_a_board
from cabinet.timing.edges import Button

PadName = tuple[int, Button]


class PadRecord(NamedTuple):
    """Totals for one button, since its records began."""

    presses: int = 0
    stuck: int = 0
    chatter: int = 0
    """Like `stuck`, how many times it was taken out of play."""
    silent_games: int = 0
    """Games finished since it was last heard."""


class Records:
    """`scores` and `pads` are replaced, never changed in place, which is how a change is noticed."""

    def __init__(
        self,
        plays: Mapping[str, int] | None = None,
        scores: Iterable[Best] = (),
        pads: Mapping[PadName, PadRecord] | None = None,
    ) -> None:
        self.plays = Counter(plays or {})
        """Finished games, by game."""
        self.scores = on_a_board(scores, self.plays)
        """Every score that is on a board, the best first."""
        self.pads: Mapping[PadName, PadRecord] = dict(pads or {})

    @property
    def names(self) -> tuple[str, ...]:
        """Each name that is on a board, once."""
        return tuple(sorted({score.name for score in self.scores if score.name}))

    def remove_name(self, name: str) -> None:
        """Its times leave the boards too."""
        self.scores = tuple(score for score in self.scores if score.name != name)

    def reset_scores(self) -> None:
        self.scores = ()

    def count_game(self, game: str, pads: Iterable[int]) -> None:
        """Each of those pads has one more silent game, until it is next heard."""
        self.plays[game] += 1
        for seat in pads:
            record = self.pads.get((seat, "slap"), PadRecord())
            self.keep_pads({(seat, "slap"): record._replace(silent_games=record.silent_games + 1)})

    def placed(self, bests: Mapping[int, Best]) -> dict[int, Best]:
        """Those of these seats' scores, from the game just counted, that would be on a board."""
        bests = {seat: best._replace(number=self.plays[best.game]) for seat, best in bests.items()}
        boards = on_a_board((*self.scores, *bests.values()), self.plays)
        return {seat: best for seat, best in bests.items() if any(best is score for score in boards)}

    def add_score(self, score: Best) -> None:
        self.scores = on_a_board((*self.scores, score), self.plays)

    def add_earlier(self, earlier: "Records") -> None:
        """These records began empty, because the stored ones could not be read in time. Now they have been."""
        later = (score._replace(number=score.number + earlier.plays[score.game]) for score in self.scores)
        self.plays.update(earlier.plays)
        self.scores = on_a_board((*earlier.scores, *later), self.plays)
        for pad, before in earlier.pads.items():
            since = self.pads.get(pad, PadRecord())
            total = PadRecord(*map(add, before, since))
            self.keep_pads({pad: total._replace(silent_games=since.silent_games) if since.presses else total})

    def keep_pads(self, pads: Mapping[PadName, PadRecord]) -> None:
        """Buttons that are left out keep what they had."""
        self.pads = {**self.pads, **pads}
