"""A board of high scores."""

from cabinet.arcade.scores.boards import PLACES, Best
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.portraits import portrait
from cabinet.words import duration, number, ordinal, say


def score_text(score: Best) -> str:
    return number(score.points) if score.points else duration(score.time_ns, score.tolerance_ns)


@piece
def board(canvas: Canvas, box: Box, span: str, scores: tuple[Best, ...]) -> None:
    parts.plate(canvas, box)
    canvas.text(say(f"board.{span}"), box.area(0.06, 0.04, 0.94, 0.19), theme.PINK)
    canvas.text("" if scores else say("attract.no_best"), box.area(0.1, 0.45, 0.9, 0.62), theme.MUTED)
    for index, score in enumerate(scores):
        row = box.area(0.05, 0.21, 0.95, 0.97).band(index / PLACES, (index + 0.92) / PLACES)
        colour = theme.CREAM if index else theme.GOLD
        canvas.text(ordinal(index + 1), row.area(0, 0.1, 0.13, 0.9), theme.MUTED, align=0)
        if score.character is not None:
            portrait(canvas, row.column(0.14, 0.31), score.character)
        canvas.text(score.name or say("nameless"), row.column(0.33, 0.6), colour, align=0)
        canvas.text(score_text(score), row.column(0.62, 1), colour, align=1)
