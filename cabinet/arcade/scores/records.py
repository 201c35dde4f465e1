"""What the cabinet remembers from day to day: play counts, high scores and each pad's health.

It is held in memory, so nothing here waits for a disk. Storage fills it at the start and saves each change.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from operator import add
from typing import NamedTuple

from cabinet.arcade.scores.boards import Best, Placing, on_a_board, rank_of
from cabinet.arcade.scores.remembered import Champion, Ghost, Remembered
from cabinet.support.structs import replace
from cabinet.timing.edges import Button

PadName = tuple[int, Button]


class PadRecord(NamedTuple):
    """Totals for one button, since its records began."""

    presses: int = 0
    stuck: int = 0
    chatter: int = 0
    """Like `stuck`, how many times it was taken out of play."""
    silent_games: int = 0
    """How many games have been finished since it was last pressed."""


class Records:
    """`scores`, `pads` and `remembered` are replaced, never changed in place, which is how a change is noticed."""

    def __init__(
        self,
        plays: Mapping[str, int] | None = None,
        scores: Iterable[Best] = (),
        pads: Mapping[PadName, PadRecord] | None = None,
        remembered: Remembered | None = None,
        *,
        keeps_scores: bool = True,
    ) -> None:
        self.remembered = remembered or Remembered()
        self._keeps_scores = keeps_scores
        self.removed: tuple[str, ...] = ()
        """The names that have been removed in this run, which storage must erase from every copy."""
        self.plays = Counter(plays or {})
        """How many times each game has been finished."""
        self.scores = on_a_board(scores, self.plays)
        """Every score that is on a board, the best first."""
        self.pads: Mapping[PadName, PadRecord] = dict(pads or {})

    @property
    def names(self) -> tuple[str, ...]:
        """Each name that is on a board, once."""
        return tuple(sorted({score.name for score in self.scores if score.name}))

    @property
    def recent_names(self) -> tuple[str, ...]:
        """The names on the boards, starting with the one whose score was made the fewest games ago."""
        latest_first = sorted(self.scores, key=lambda score: self.plays[score.game] - score.number)
        return tuple(dict.fromkeys(score.name for score in latest_first if score.name))

    def crown(self, character: int, name: str) -> None:
        self.remembered = replace(self.remembered, champion=Champion(character, name))

    def remember_twists(self, twists: Iterable[str]) -> None:
        self.remembered = replace(self.remembered, twists=tuple(twists))

    def offer_ghost(self, ghost: Ghost) -> None:
        """It is kept if it is the best so far."""
        if self.remembered.ghost is None or ghost.points > self.remembered.ghost.points:
            self.remembered = replace(self.remembered, ghost=ghost)

    def remove_name(self, name: str) -> None:
        """The scores that were signed with it leave the boards too."""
        self.scores = tuple(score for score in self.scores if score.name != name)
        self.removed += (name,)
        if (champion := self.remembered.champion) and champion.name == name:
            self.crown(champion.character, "")

    def reset_scores(self) -> None:
        champion = self.remembered.champion
        self.removed += (*self.names, *([champion.name] if champion and champion.name else []))
        self.scores, self.remembered = (), Remembered(twists=self.remembered.twists)

    def count_game(self, game: str, pads: Iterable[int]) -> None:
        """Each of those pads has one more silent game, until it is next heard."""
        self.plays[game] += 1
        for seat in pads:
            record = self.pads.get((seat, "slap"), PadRecord())
            self.keep_pads({(seat, "slap"): record._replace(silent_games=record.silent_games + 1)})

    def placed(self, bests: Mapping[int, Best]) -> dict[int, Placing]:
        """Those of these seats' scores, from the game just counted, that would be on a board."""
        bests = {seat: best._replace(number=self.plays[best.game]) for seat, best in bests.items()}
        every = (*self.scores, *bests.values())
        ranks = {seat: rank_of(best, every, self.plays) for seat, best in bests.items() if self._keeps_scores}
        return {seat: Placing(bests[seat], rank) for seat, rank in ranks.items() if rank}

    def add_score(self, score: Best) -> None:
        self.scores = on_a_board((*self.scores, score), self.plays)

    def add_earlier(self, earlier: "Records") -> None:
        """These records began empty, because the stored ones could not be read in time. Now they have been."""
        later = (score._replace(number=score.number + earlier.plays[score.game]) for score in self.scores)
        self.plays.update(earlier.plays)
        since_then, self.remembered = self.remembered, earlier.remembered
        if since_then.champion:
            self.crown(since_then.champion.character, since_then.champion.name)
        if since_then.twists:
            self.remember_twists(since_then.twists)
        if since_then.ghost:
            self.offer_ghost(since_then.ghost)
        self.scores = on_a_board((*earlier.scores, *later), self.plays)
        for pad, before in earlier.pads.items():
            since = self.pads.get(pad, PadRecord())
            total = PadRecord(*map(add, before, since))
            self.keep_pads({pad: total._replace(silent_games=since.silent_games) if since.presses else total})

    def keep_pads(self, pads: Mapping[PadName, PadRecord]) -> None:
        """Buttons that are left out keep what they had."""
        self.pads = {**self.pads, **pads}
