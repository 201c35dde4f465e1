"""One frame of a game."""

from typing import Any

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.seats.characters import usual_character
from cabinet.arcade.table.play import Play
from cabinet.arcade.table.verdict import Verdict
from cabinet.games.view import View
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.layout import edges, upright_sides
from cabinet.screen.draw.players import Player
from cabinet.screen.tabletop.layout import Layout
from cabinet.screen.tabletop.stations import Station, arrange
from cabinet.words import say


class Frame(DrawContext):
    layout: Layout
    play: Play
    view: View[Any]
    verdict: Verdict | None
    speech: tuple[Box, ...] | None = ()
    """Where a caption, a tip or a notice goes. With no boxes it has the footer, and with None it waits."""

    @property
    def demo(self) -> Attract | None:
        """Attract mode, when this is the game that it shows."""
        return self.scene.showing if isinstance(self.scene.showing, Attract) else None

    @property
    def age_ns(self) -> int:
        return self.now_ns - self.view.since_ns

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the last verdict has had its time."""
        view = self.view
        return view.winners if view.winners and self.age_ns >= view.verdict_ns else ()

    def take_upright_sides(self) -> tuple[Box, ...]:
        """The room for a moment whose subject stands up. On a table, that moves any caption to the edges."""
        if self.flat:
            self.speech = edges(self.canvas.height)
        return upright_sides(self.canvas.height, self.flat)

    def at(self, seat: int) -> Player:
        """Whoever plays at that seat. The bots of attract mode play as pigs, which is more inviting."""
        if self.demo:
            return Player(seat, character := usual_character(seat), say(f"character.{character}"))
        return self.player(seat, bot=seat in self.play.bots)

    def is_muddy(self, seat: int) -> bool:
        """A handicap shows as mud."""
        return bool(self.play.handicaps.get(seat))

    def station(self, seat: int, cards: int) -> Station:
        """The seat's part of the table, while hands have that many cards."""
        return arrange(self.layout.cells[seat], cards, len(self.view.word))
