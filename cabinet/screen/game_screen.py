"""What the screen knows of each game."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from cabinet.arcade.acts.attract import Attract
from cabinet.games.catalogue import games
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.layout import Layout, lay_out
from cabinet.screen.tabletop import table
from cabinet.screen.tabletop.races import Frame

Hands = tuple[tuple[int, ...], ...]


class Example(NamedTuple):
    """The cards that teach a game."""

    before: Hands
    """No match, but a decoy."""
    after: Hands
    match: int
    """The kind that is lit in `after`."""


def _usual_backdrop(context: DrawContext, stage: str) -> None:
    context.backdrop()


class GameScreen(NamedTuple):
    draw: Callable[[Frame], None]
    stakes_art: str
    lesson: Example
    usual_hands: tuple[int, ...] = ()
    """The sizes of hand whose cards are made ready before the game."""
    backdrop: Callable[[DrawContext, str], None] = _usual_backdrop
    """It is given the stage."""
    cards: int = 3
    """The size of hand that the panels are arranged for."""
    word: str = ""
    """Its letters are made ready too."""


@cache
def screen_of(game: str) -> GameScreen:
    screen: GameScreen = games()[game].part("screen")
    return screen


def layout_for(context: DrawContext, game: str, seats: tuple[int, ...]) -> Layout:
    """The bots of attract mode sit at nobody's pad."""
    pads = () if isinstance(context.scene.showing, Attract) else context.scene.pads
    return lay_out(seats, context.canvas.height, context.flat, pads, screen_of(game).cards)


def rehearse(context: DrawContext, game: str, seats: tuple[int, ...]) -> None:
    """Call it in every frame of a screen that leads to a game, so that the game's pictures are ready in time."""
    if hands := screen_of(game).usual_hands:
        layout, screen = layout_for(context, game, seats), screen_of(game)
        table.rehearse(context.canvas, layout, game, hands, context.scene.characters, screen.word)
