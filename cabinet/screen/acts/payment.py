"""Asking for coins: a slot for each credit of the price, which fills as it is paid."""

from math import ceil

from cabinet.arcade.acts.payment import WAIT_NS, Payment
from cabinet.screen.acts import chips
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.context import DrawContext
from cabinet.words import say

_MOST_IN_A_ROW = 10


def draw(context: DrawContext, payment: Payment) -> None:
    canvas, price, party = context.canvas, payment.price, payment.party
    pop = context.motion.pop(payment.due_ns - WAIT_NS, 0.25)
    for page in chips.party_spread(context, party, {}).pages:
        canvas.shout(say("pay.more", count=price - payment.credits), page.band(0, 0.24), theme.GOLD)
        for count, slot in enumerate(_slots(page.area(0.04, 0.28, 0.96, 0.74), price), start=1):
            if count <= payment.credits:
                canvas.picture("marks/coin", slot, scale=pop if count == payment.credits else 1)
            else:
                canvas.shape(slot, theme.PANEL, slot.height, theme.FAINT, slot.height / 16)
        canvas.text(say("pay.table"), page.band(0.78, 0.9))
        parts.meter(canvas, page.area(0.3, 0.96, 0.7, 0.98), (payment.due_ns - context.now_ns) / WAIT_NS)


def _slots(area: Box, price: int) -> list[Box]:
    rows = min(3, ceil(price / _MOST_IN_A_ROW))
    across = ceil(price / rows)
    side = min(area.height / rows, area.width / across)
    grid = area.scaled(across * side / area.width, rows * side / area.height)
    cells = [cell for row in range(rows) for cell in grid.band(row / rows, (row + 1) / rows).cells(across)]
    return [cell.scaled(0.88, 0.88) for cell in cells[:price]]
