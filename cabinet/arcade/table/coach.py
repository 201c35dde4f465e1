"""Suits a game to its guests as it goes: the bots' level, the handicaps, and a tip when a rule first bites."""

from collections.abc import Collection

from cabinet.arcade.table.memory import Memory
from cabinet.arcade.table.play import Tip
from cabinet.games.events import Capture, Dealt, Event, Letter, Penalty, Shielded
from cabinet.games.game import Game
from cabinet.timing.units import SECOND

_TIP_NS = 6 * SECOND


class Coach:
    def __init__(self, game: Game, memory: Memory, *, mixed_ages: bool) -> None:
        """Only a table that has said that it is of mixed ages gets handicaps."""
        self._game, self._memory, self.mixed_ages = game, memory, mixed_ages
        self.tip: Tip | None = None

    def saw(self, event: Event, people: Collection[int], bots: Collection[int]) -> None:
        """`people` are those who are playing for themselves."""
        game, memory = self._game, self._memory
        memory.level.saw(event, people, bots)
        if self.mixed_ages:
            memory.auto_handicap.saw(game.setup.game, event, people)
        name = game.rules.tip(event, game.view)
        if name and name not in memory.tips:
            memory.tips.add(name)
            self.tip = Tip(name, event.time_ns, event.time_ns + _TIP_NS)

    def handicaps_after(self, event: Event, people: Collection[int]) -> dict[int, int] | None:
        """New handicaps, if this event calls for them. None of these comes in the middle of a race."""
        game = self._game
        if (
            not self.mixed_ages
            or game.view.winners
            or not isinstance(event, Dealt | Letter | Shielded | Capture | Penalty)
        ):
            return None
        # Somebody who has spelt the word is out for good. Measured from them, everybody would be at the limit.
        racing = [seat for seat in people if not (game.view.word and game.view.seats[seat].out)]
        scores = {seat: score for seat, score in game.scores().items() if seat in racing}
        return self._memory.auto_handicap.handicaps(game.setup.game, scores, game.rules.point_ns)
