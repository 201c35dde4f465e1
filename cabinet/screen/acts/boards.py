"""A board of high scores."""

from cabinet.arcade.scores.boards import PLACES, Best
from cabinet.screen.acts import cast
from cabinet.screen.draw import parts, players, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.players import Player
from cabinet.words import duration, number, say

_MEDALS = (theme.GOLD, (214, 222, 240), (240, 168, 112))


def score_text(score: Best) -> str:
    return number(score.points) if score.points else duration(score.time_ns, score.tolerance_ns)


@piece
def board(canvas: Canvas, box: Box, span: str, scores: tuple[Best, ...]) -> None:
    """The first three scores are on gold, silver and bronze. The Rubber Pig takes the room of any empty places."""
    canvas.shout(say(f"board.{span}"), box.band(0, 0.15), theme.CREAM)
    rows = box.band(0.16, 1)
    for index, score in enumerate(scores):
        row = rows.band(index / PLACES, (index + 0.94) / PLACES)
        parts.sticker(canvas, row, _MEDALS[index] if index < len(_MEDALS) else theme.MUTED)
        canvas.text(number(index + 1), row.area(0.03, 0.14, 0.13, 0.84), theme.INK)
        if score.character is not None:
            players.portrait(canvas, row.area(0.13, -0.02, 0.33, 0.98), Player(0, score.character))
        canvas.text(score.name or say("nameless"), row.area(0.34, 0.14, 0.6, 0.84), theme.INK, align=0)
        canvas.text(score_text(score), row.area(0.62, 0.14, 0.95, 0.84), theme.INK, align=1)
    if len(scores) < PLACES - 1:
        spare = rows.band(len(scores) / PLACES, 1)
        canvas.picture("pig/asleep", spare.band(0, 1 if scores else 0.75))
        cast.headline(canvas, spare.band(0.75, 1), "" if scores else say("attract.no_best"))
