"""What the screen knows of each game."""

from collections.abc import Callable
from typing import NamedTuple

from cabinet.arcade.acts.attract import Attract
from cabinet.games.deck import COPIES
from cabinet.games.pigasus.state import WORD
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.layout import Layout, lay_out
from cabinet.screen.games import oink, pigasus, run_piggy_run, sprint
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


def _usual_backdrop(easel: Easel, stage: str) -> None:
    easel.backdrop()


class GameScreen(NamedTuple):
    draw: Callable[[Frame], None]
    stakes_art: str
    lesson: Example
    usual_hands: tuple[int, ...]
    """The sizes of hand whose cards are made ready before the game."""
    backdrop: Callable[[Easel, str], None] = _usual_backdrop
    """It is given the stage."""
    cards: int = 3
    """The size of hand that the panels are arranged for."""
    word: str = ""
    """Its letters are made ready too."""


GAME_SCREENS = {
    "pigasus": GameScreen(
        pigasus.draw,
        "pig/flying",
        Example(((0, 4, 8), (4, 5, 2)), ((0, 2, 8), (4, 5, 4)), 4),
        tuple(range(2, 9)),
        word=WORD,
    ),
    "oink": GameScreen(
        oink.draw, "marks/trophy", Example(((6,), (1,), (9,)), ((6,), (1,), (6,)), 6), (1,), cards=1
    ),
    "run-piggy-run": GameScreen(
        run_piggy_run.draw,
        "pig/running",
        Example(((2, 2, 2, 2, 7), (3, 3, 2, 7, 3)), ((2, 2, 2, 2, 2), (3, 3, 7, 7, 3)), 2),
        (COPIES,),
        run_piggy_run.backdrop,
        COPIES,
    ),
    "sprint": GameScreen(sprint.draw, "marks/stopwatch", Example(((1, 5, 9, 3),), ((3, 7, 0, 7),), 7), ()),
}


def layout_for(easel: Easel, game: str, seats: tuple[int, ...]) -> Layout:
    """The bots of attract mode sit at nobody's pad."""
    pads = () if isinstance(easel.scene.showing, Attract) else easel.scene.pads
    return lay_out(seats, easel.canvas.height, easel.flat, pads, GAME_SCREENS[game].cards)


def rehearse(easel: Easel, game: str, seats: tuple[int, ...]) -> None:
    """Call it in every frame of a screen that leads to a game, so that the game's pictures are ready in time."""
    if hands := GAME_SCREENS[game].usual_hands:
        layout, screen = layout_for(easel, game, seats), GAME_SCREENS[game]
        table.rehearse(easel.canvas, layout, game, hands, easel.scene.characters, screen.word)
