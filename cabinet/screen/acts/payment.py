"""Asking for coins: a piggy bank, and a slot for each credit of the price, which fills as it is paid."""

from cabinet.arcade.acts.payment import WAIT_NS, Payment
from cabinet.screen.acts import cast
from cabinet.screen.draw import theme
from cabinet.screen.draw.boxes import squares
from cabinet.screen.draw.context import DrawContext
from cabinet.words import say


def draw(context: DrawContext, payment: Payment) -> None:
    canvas, motion, since_ns = context.canvas, context.motion, payment.due_ns - WAIT_NS
    for page in cast.draw(context, cast.of_party(context, payment.party)):
        cast.headline(canvas, page.heading, say("pay.more", count=payment.price - payment.credits))
        bank, slots = cast.pair(page.body, 0.4, 0.55)
        coin = bank.fitted(1).area(0.4, 0, 0.66, 0.26)
        canvas.picture("marks/coin", coin.nudged(0, coin.height * 1.3 * motion.cycle(1200) ** 2))
        canvas.picture("pig/idle", bank.fitted(1).band(0.18, 1))
        for count, slot in enumerate(squares(slots.scaled(0.9, 0.8), payment.price), start=1):
            if count <= payment.credits:
                canvas.animated("marks/coin", slot, scale=motion.pop(since_ns) if count == payment.credits else 1)
            else:
                canvas.animated("marks/coin", slot, theme.FAINT, alpha=0.5)
        cast.headline(canvas, page.foot, say("pay.table"), theme.CREAM)
        cast.time_left(context, page, since_ns, payment.due_ns)
