"""The offer to carry on with a saved game."""

from cabinet.arcade.acts.offer import Offer
from cabinet.screen.acts import chips
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.context import DrawContext
from cabinet.words import say


def draw(context: DrawContext, offer: Offer) -> None:
    canvas, game, people = context.canvas, offer.summary.game, offer.summary.people
    spread = context.spread((*context.scene.pads, *offer.seats))
    chips.flanks(context, spread)
    for seat, state in offer.seats.items():
        score = offer.word[: state.letters] if offer.word else say("oink.cards", count=state.pile + state.hand_size)
        if offer.points is not None:
            score = say("cup.points", count=offer.points[seat])
        lit, key = (theme.SEAT_COLOURS[seat], context.hud.slap_keys.get(seat, "")) if seat in people else (None, "")
        chips.chip(
            context, spread.chips[seat], seat, score or say("offer.clean"), "" if lit else say("bot"), lit, key
        )
    for page in spread.pages:
        canvas.shout(
            say("offer" if offer.points is None else "offer.cup", game=say(f"game.{game}")), page.band(0, 0.18)
        )
        canvas.picture(f"games/{game}", page.band(0.2, 0.62), tilt=4 * context.motion.wave(2000))
        parts.slap_prompt(context, page.band(0.65, 0.83), say("pause.go"))
        if set(context.scene.pads) - set(people):
            canvas.text(say("offer.how"), page.band(0.85, 0.95), theme.MUTED)
        parts.meter(
            canvas,
            page.area(0.3, 0.97, 0.7, 0.99),
            (offer.due_ns - context.now_ns) / (offer.due_ns - offer.since_ns),
        )
