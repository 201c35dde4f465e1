"""The offer to carry on with a saved game. Each of its players stands with their score."""

from cabinet.arcade.acts.offer import Offer
from cabinet.screen.acts import cast
from cabinet.screen.draw import parts
from cabinet.screen.draw.context import DrawContext
from cabinet.words import number, say


def draw(context: DrawContext, offer: Offer) -> None:
    canvas, game, people = context.canvas, offer.summary.game, offer.summary.people
    actors = {
        seat: cast.Actor(
            context.player(seat, bot=seat not in people), awaited=seat in people, score=_score(offer, seat)
        )
        for seat in offer.seats
    }
    heading = say("offer" if offer.points is None else "offer.cup", game=say(f"game.{game}"))
    for page in cast.draw(context, actors):
        cast.headline(canvas, page.heading, heading)
        picture = page.body
        if set(context.scene.pads) - set(people):
            picture = page.body.band(0, 0.82)
            parts.bubble(canvas, page.body.band(0.83, 0.99), say("offer.how"))
        canvas.picture(f"games/{game}", picture)
        canvas.picture("marks/pause", picture.fitted(1).area(0.68, 0.62, 1.04, 0.98))
        cast.prompt(context, page, say("pause.go"))
        cast.time_left(context, page, offer.since_ns, offer.due_ns)


def _score(offer: Offer, seat: int) -> str:
    state = offer.seats[seat]
    if offer.points is not None:
        return number(offer.points[seat])
    return offer.word[: state.letters] if offer.word else number(state.pile + state.hand_size)
