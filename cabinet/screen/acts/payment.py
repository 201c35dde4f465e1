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
        for index, slot in enumerate(_slots(page.band(0.28, 0.74), price)):
            paid = index < payment.credits
            slot = slot.scaled(*[easel.motion.pop(coin_ns, 0.2) if index == payment.credits - 1 else 1] * 2)
            canvas.label("", slot, theme.GOLD, radius=slot.height)
        canvas.text(say("pay.table"), page.band(0.78, 0.9))
        parts.meter(canvas, page.area(0.3, 0.96, 0.7, 0.98), (payment.due_ns - easel.now_ns) / WAIT_NS)
