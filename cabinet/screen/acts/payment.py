"""Asking for coins."""

from cabinet.arcade.acts.payment import WAIT_NS, Payment
from cabinet.screen.acts import chips
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.easel import Easel
from cabinet.words import say

_MOST_COINS = 10


def draw(easel: Easel, payment: Payment) -> None:
    canvas, price, party = easel.canvas, payment.price, payment.party
    for page in chips.party_spread(easel, party, {}).pages:
        canvas.shout(say("pay.more", count=price - payment.credits), page.band(0, 0.24), theme.GOLD)
        coins = min(price, _MOST_COINS)
        for index, cell in enumerate(page.band(0.3, 0.72).cells(coins, 0.2)):
            paid = index < payment.credits * coins // price
            slot = cell.scaled(0.9, 1).fitted(1)
            canvas.shape(slot, theme.GOLD if paid else theme.PANEL, slot.height, theme.GOLD, 8)
            canvas.picture("marks/star", slot.scaled(0.6, 0.6), theme.CREAM if paid else theme.WELL)
        canvas.text(say("pay.table"), page.band(0.78, 0.9))
        parts.meter(canvas, page.area(0.3, 0.96, 0.7, 0.98), (payment.due_ns - easel.now_ns) / WAIT_NS)
