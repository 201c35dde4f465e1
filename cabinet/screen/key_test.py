"""The window of `pigasus pads`, which shows each seat's key and lights the one that was pressed last."""

from collections.abc import Mapping

from cabinet.screen.draw import parts, players, theme
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import FAIR
from cabinet.screen.tabletop.layout import lay_out
from cabinet.words import say


def draw(canvas: Canvas, keys: Mapping[int, str], latest_seat: int | None) -> None:
    layout = lay_out(tuple(keys), canvas.height, flat=False)
    canvas.backdrop(FAIR)
    for seat, cell in layout.cells.items():
        tray = cell.grown(-12).fitted(1.1)
        parts.sticker(canvas, tray, theme.SEAT_COLOURS[seat] if seat == latest_seat else theme.PANEL)
        players.badge(canvas, tray.area(0.06, 0.06, 0.3, 0.3), seat)
        parts.key_cap(canvas, tray.area(0.12, 0.34, 0.88, 0.8), keys[seat])
    canvas.shout(say("key_test"), layout.wings[0].around(layout.wings))
