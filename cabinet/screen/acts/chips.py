"""The service screen gives each seat a chip at its edge of the screen."""

from cabinet.screen.draw import parts, players, prose, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.theme import Colour


def chip(context: DrawContext, box: Box, seat: int, large: str, small: str, lit: Colour | None) -> None:
    """A chip that is lit shows its seat's pig, if it has one."""
    _chip(context.canvas, box, large, small, lit)
    face = box.part(8, 6, box.height - 12, box.height - 12)
    if lit and seat in context.scene.characters:
        players.badged_portrait(context.canvas, face, context.player(seat))
    else:
        players.badge(context.canvas, face.grown(-12), seat)


@piece
def _chip(canvas: Canvas, box: Box, large: str, small: str, lit: Colour | None) -> None:
    parts.plate(canvas, box, lit or theme.FAINT)
    words = box.part(box.height + 2, 0, box.width - box.height - 20, box.height)
    if small:
        canvas.text(large, words.band(0.08, 0.52), theme.CREAM if lit else theme.MUTED)
        canvas.text(small, words.band(0.52, 0.9), theme.PINK if lit else theme.MUTED)
    else:
        prose.write(canvas, large, words.band(0.1, 0.9), theme.CREAM if lit else theme.MUTED, line=62)
