"""What the screen knows of each game."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.table.play import Play
from cabinet.arcade.table.verdict import verdict_of
from cabinet.games.catalogue import games
from cabinet.games.options import Options
from cabinet.games.view import SeatView, View
from cabinet.screen.draw.context import FAIR, DrawContext
from cabinet.screen.tabletop.frame import Frame
from cabinet.screen.tabletop.layout import lay_out

Hands = tuple[tuple[int, ...], ...]


class Example(NamedTuple):
    """The cards that teach a game."""

    before: Hands
    """No match, but a decoy."""
    after: Hands
    match: int
    """The kind that is lit in `after`."""


class GameScreen(NamedTuple):
    draw: Callable[[Frame], None]
    stakes_art: str
    lesson: Example
    place: str = FAIR
    """The name of its backdrop."""
    prefetch: Callable[[Frame], Iterator[None]] | None = None
    """Draws a little of what the game will need at each step, unseen. The frame's view may have no `detail`."""
    word: str = ""
    """The word that its losers usually spell."""


@cache
def screen_of(game: str) -> GameScreen:
    screen: GameScreen = games()[game].part("screen")
    return screen


def frame_for(context: DrawContext, play: Play) -> Frame:
    """The bots of attract mode sit at nobody's pad."""
    scene = context.scene
    pads = () if isinstance(scene.showing, Attract) else scene.pads
    layout = lay_out(tuple(play.view.seats), context.canvas.height, context.flat, pads)
    return Frame(
        context.canvas, scene, context.hud, context.motion, context.flat, layout, play, play.view, verdict_of(play)
    )


def prefetch(context: DrawContext, game: str, seats: tuple[int, ...]) -> None:
    """Call it in every frame of a screen that leads to a game, so that the game's pictures are ready in time."""
    bots = tuple(seat for seat in seats if seat not in context.scene.characters)
    prefetch_frame(frame_for(context, _empty_table(game, seats, bots)))


def prefetch_frame(frame: Frame) -> None:
    screen = screen_of(frame.play.game)

    def drawings() -> Iterator[None]:
        yield  # The frame that starts this has just laid the table out.
        frame.backdrop(screen.place)
        yield
        yield from screen.prefetch(frame) if screen.prefetch else ()

    frame.canvas.prefetch(
        (frame.layout, frame.play.game, frame.view.word, frame.scene.characters, bool(frame.play.handicaps)),
        drawings,
    )


@lru_cache(maxsize=2)
def _empty_table(game: str, seats: tuple[int, ...], bots: tuple[int, ...]) -> Play:
    view = View(
        stage="deal", since_ns=0, seats=dict.fromkeys(seats, SeatView()), detail=None, word=screen_of(game).word
    )
    return Play(game=game, options=Options(), handicaps={}, view=view, bots=bots)
