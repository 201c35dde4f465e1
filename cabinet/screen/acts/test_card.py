"""A test card out to the very edges of the picture, for setting the margin and the rotation."""

from cabinet.screen.draw import theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.layout import WIDTH

_RIM, _ARM, _THICK = 6, 110, 18


@piece
def draw(canvas: Canvas) -> None:
    scale = min(canvas.size[0] / WIDTH, canvas.size[1] / canvas.height)
    whole = Box(WIDTH / 2, canvas.height / 2, canvas.size[0] / scale, canvas.size[1] / scale)
    canvas.bar(whole.grown(2), theme.WHITE)
    inner = whole.grown(-_RIM)
    for colour, stripe in zip(theme.SEAT_COLOURS.values(), inner.cells(len(theme.SEAT_COLOURS)), strict=True):
        canvas.bar(stripe, colour)
    canvas.bar(inner.grown(-_THICK), theme.INK)
    for across in (-1, 1):
        for down in (-1, 1):
            _arrow(canvas, whole.x + across * whole.width / 2, whole.y + down * whole.height / 2, across, down)


def _arrow(canvas: Canvas, x: float, y: float, across: int, down: int) -> None:
    """Its tip is at that corner."""
    long, short = _ARM / 2, (_THICK + _RIM) / 2
    canvas.bar(Box(x - across * long, y - down * short, 2 * long, 2 * short), theme.WHITE)
    canvas.bar(Box(x - across * short, y - down * long, 2 * short, 2 * long), theme.WHITE)
    canvas.bar(Box(x - across * 70, y - down * 70, 160, 2 * short), theme.WHITE, tilt=45 * across * down)
