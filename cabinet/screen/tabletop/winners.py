"""The end of a game: the winners cheer, and the rest sit it out."""

from cabinet.screen.draw import parts, players, theme
from cabinet.screen.draw.boxes import Box, squares
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import FAIR
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.layout import upright_sides
from cabinet.screen.draw.players import FIGURE_ASPECT, Player
from cabinet.screen.tabletop.frame import Frame
from cabinet.support.structs import replace
from cabinet.timing.units import NEVER, SECOND
from cabinet.words import say

PLACE = "places/gold"
STANDINGS_PLACE = "places/derby"

NEARLY_OVER_NS = 10 * SECOND
"""So long before a heat's time is up, what follows it is prepared."""


def draw(frame: Frame) -> None:
    frame.backdrop(PLACE)
    parts.confetti(frame, frame.view.since_ns + frame.view.verdict_ns)
    for side in frame.take_upright_sides():
        _everybody(frame.canvas, side, *_won_and_lost(frame))
        if frame.now_ns >= frame.play.rematch_ns:
            parts.slap_prompt(frame, side.band(0.9, 1), say("rematch"), theme.CREAM)
    is_heat = frame.play.ends_ns != NEVER
    frame.canvas.unseen(lambda: frame.backdrop(STANDINGS_PLACE if is_heat else FAIR))


def prefetch(frame: Frame) -> None:
    frame.backdrop(PLACE)
    _everybody(frame.canvas, upright_sides(frame.canvas.height, frame.flat)[0], *_won_and_lost(frame))


def prefetch_on_the_clock(frame: Frame) -> None:
    """A heat whose time runs out has no last verdict to prepare in. Its winners are not known, but the place is."""
    if frame.now_ns >= frame.play.ends_ns - NEARLY_OVER_NS and not frame.winners:
        frame.canvas.unseen(lambda: frame.backdrop(PLACE))


def _won_and_lost(frame: Frame) -> tuple[tuple[Player, ...], tuple[Player, ...]]:
    view = frame.view
    return tuple(map(frame.at, view.winners)), tuple(
        frame.at(seat) for seat in view.seats if seat not in view.winners
    )


@piece
def _everybody(canvas: Canvas, side: Box, won: tuple[Player, ...], lost: tuple[Player, ...]) -> None:
    canvas.shout(say("winner", count=len(won)), side.band(0, 0.2).scaled(0.9, 1), theme.WHITE)
    floor = side.band(0.17, 0.9)
    if side.width < 1.3 * side.height:
        beaten, winners = floor.area(0, 0.1, 0.27, 1), floor.column(0.22, 0.8 if len(won) == 1 else 1)
        trophy = floor.area(0.72, 0.4, 1, 0.9)
    else:
        beaten, winners = floor.area(0, 0.2, 0.3, 0.98), floor.column(0.32, 0.68 if len(won) == 1 else 1)
        trophy = floor.area(0.7, 0.15, 0.98, 0.9)
    if len(won) == 1:
        canvas.picture("marks/trophy", trophy, lean=8)
    for player, box in zip(lost, squares(beaten, len(lost), FIGURE_ASPECT), strict=True):
        players.figure(canvas, replace(box, height=min(box.height, floor.height * 0.56)), player, "sulk")
    for player, box in zip(won, squares(winners, len(won), 0.8), strict=True):
        players.named_figure(canvas, box, player, "cheer")
