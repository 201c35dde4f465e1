"""What the players can see of a game, and since when. Reaction times run from then."""

from typing import Any

from cabinet.games.game import Game
from cabinet.games.inputs import Shown
from cabinet.games.view import View
from cabinet.support.structs import replace
from cabinet.timing.units import NEVER


class Sight:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._view = self._sent_view = game.view
        self._shown: Shown | None = None

    @property
    def due_ns(self) -> int:
        """When the latest change will reach the players' eyes. The game must be told at that time."""
        return self._shown.time_ns if self._shown else NEVER

    def presented(self, seen_ns: int) -> None:
        """Only the first frame that shows a change counts."""
        cue_ns = self._game.cue_ns
        if cue_ns is not None and (self._shown is None or self._shown.cue_ns != cue_ns):
            self._shown = Shown(seen_ns, cue_ns)

    def take(self) -> Shown | None:
        shown, self._shown = self._shown, None
        return shown

    def shared_view(self, reveal_ns: int | None, *, paused: bool) -> View[Any]:
        """The shared screen turns its cards up with the phones, at `reveal_ns`, and not when they are sent."""
        view = self._game.view
        if reveal_ns is None:
            self._view = view
        elif self._game.cue_ns is None and not paused and view is not self._sent_view:
            self._view, self._sent_view = replace(view, since_ns=reveal_ns), view
        return self._view
