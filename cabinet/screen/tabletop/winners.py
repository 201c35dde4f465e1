"""The end of a game: the winners cheer, and the rest sit it out."""

from cabinet.screen.draw import parts, players, theme
from cabinet.screen.draw.boxes import Box, squares
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.players import FIGURE_ASPECT, Player
from cabinet.screen.tabletop.frame import Frame
from cabinet.words import say

PLACE = "places/gold"


def draw(frame: Frame) -> None:
    frame.backdrop(PLACE)
    parts.confetti(frame, frame.view.since_ns + frame.view.verdict_ns)
    for side in frame.sides:
        _everybody(frame.canvas, side, *_won_and_lost(frame))
        if frame.now_ns >= frame.play.rematch_ns:
            parts.slap_prompt(frame, side.area(0.28, 0.17, 0.72, 0.26), say("rematch"), theme.CREAM)
    frame.canvas.unseen(frame.backdrop)


def prefetch(frame: Frame) -> None:
    frame.backdrop(PLACE)
    _everybody(frame.canvas, frame.sides[0], *_won_and_lost(frame))


def _won_and_lost(frame: Frame) -> tuple[tuple[Player, ...], tuple[Player, ...]]:
    view = frame.view
    return tuple(map(frame.at, view.winners)), tuple(
        frame.at(seat) for seat in view.seats if seat not in view.winners
    )


@piece
def _everybody(canvas: Canvas, side: Box, won: tuple[Player, ...], lost: tuple[Player, ...]) -> None:
    canvas.shout(say("winner", count=len(won)), side.band(0, 0.17).scaled(0.8, 1.1), theme.WHITE)
    floor = side.band(0.26, 1)
    if len(won) == 1:
        beaten, winners, trophy = floor.split(1, 1.2, 0.8) if lost else floor.split(0.01, 1.2, 0.8)
        canvas.picture("marks/trophy", trophy.scaled(0.9, 0.8), lean=8)
    else:
        beaten, winners = floor.split(1, len(won)) if lost else floor.split(0.01, 1)
    for player, box in zip(lost, squares(beaten.scaled(0.9, 0.8), len(lost), FIGURE_ASPECT), strict=True):
        players.figure(canvas, box._replace(height=min(box.height, floor.height * 0.5)), player, "sulk")
    for player, box in zip(won, squares(winners, len(won), 0.8), strict=True):
        players.figure(canvas, box.band(0, 0.89), player, "cheer")
        players.name_tag(canvas, box.band(0.87, 1), player)
