"""The card for the next heat, with each player's pig at their pad."""

from cabinet.arcade.acts.call_up import COME_NS, CallUp
from cabinet.arcade.cup.state import Cup
from cabinet.screen.acts import chips
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.layout import Box
from cabinet.screen.draw.portraits import seat_portrait
from cabinet.screen.games.catalogue import rehearse
from cabinet.words import say, title


def heading(cup: Cup) -> str:
    if cup.at_the_final:
        return say("cup.final")
    return say("cup.round" if cup.big else "cup.heat", number=cup.turn + 1, of=len(cup.worths))


def draw(easel: Easel, call: CallUp) -> None:
    canvas, cup, (game, variants), seats = easel.canvas, call.cup, call.heat.choice, tuple(call.heat.seats)
    spread = easel.spread(seats)
    chips.flanks(easel, spread)
    for seat, box in spread.chips.items():
        points = say("cup.points", count=cup.entrant(call.heat.seats[seat]).points)
        small = say("cup.come.chip") if seat in call.awaited else say("cup.ready") if cup.big else points
        chips.chip(easel, box, seat, easel.who([seat]), small, theme.GOLD if seat in call.awaited else theme.GREEN)
    for page in spread.pages:
        canvas.shout(heading(cup) + say("between") + title(game, variants), page.band(0, 0.18), theme.GOLD)
        if cup.big or call.heat.final:
            _line_up(easel, page.band(0.22, 0.72), call)
        else:
            canvas.picture(f"games/{game}", page.band(0.21, 0.72), tilt=4 * easel.motion.wave(2000))
        lesson = say(f"lesson.{variants[0]}" if variants else f"about.game.{game}")
        canvas.shout(say("cup.come") if call.awaited else lesson, page.band(0.74, 0.88))
        worth = say("cup.worth", times=cup.worth) if cup.worth > 1 and not call.heat.final else say("cup.evened")
        canvas.text(lesson if call.awaited else worth, page.band(0.89, 0.97), theme.PINK)
        if call.awaited:
            parts.meter(canvas, page.area(0.3, 0.98, 0.7, 1), (call.due_ns - easel.now_ns) / COME_NS)
    rehearse(easel, game, seats)


def _line_up(easel: Easel, box: Box, call: CallUp) -> None:
    seats = call.heat.seats
    for seat, cell in zip(seats, box.cells(len(seats), 0.3), strict=True):
        seat_portrait(easel, cell.area(0.04, 0, 0.96, 0.8), seat, "happy" if seat in call.awaited else "cheer")
        easel.canvas.text(easel.who([seat]), cell.area(0.03, 0.82, 0.97, 1))
