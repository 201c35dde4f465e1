"""The card for the next heat, with each player's pig at their pad."""

from cabinet.arcade.acts.call_up import COME_NS, CallUp
from cabinet.arcade.cup.state import Cup
from cabinet.screen.acts import chips
from cabinet.screen.acts.lobby import CHOICE_ART
from cabinet.screen.draw import parts, prose, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.layout import Spread
from cabinet.screen.draw.motion import POP_NS
from cabinet.screen.draw.portraits import Mood, seat_portrait
from cabinet.screen.game_screen import prefetch
from cabinet.words import say, title


def heading(cup: Cup) -> str:
    if cup.at_the_final:
        return say("cup.final")
    return say("cup.round" if cup.big else "cup.heat", number=cup.turn + 1, of=len(cup.worths))


def worth(cup: Cup) -> str:
    """What the next heat counts for, if it is more than usual."""
    return say("cup.worth", times=cup.worth) if cup.worth > 1 and not cup.at_the_final else ""


def draw(context: DrawContext, call: CallUp) -> None:
    canvas, scene, seats = context.canvas, context.scene, tuple(call.heat.seats)
    spread = context.spread((*scene.pads, *seats))
    chips.flanks(context, spread)
    pops = [context.motion.pop(slapped_ns) for slapped_ns in scene.slapped_ns.values()]
    canvas.still("chips", (spread, call, scene.characters, pops), lambda: _chips(context, spread, call))
    for page in spread.pages:
        if call.heat.final and len(seats) == 2:
            _final(context, page.band(0.19, 0.73), call)
        elif call.cup.big:
            _line_up(context, page.band(0.2, 0.73), call)
        else:
            _programme(context, page.band(0.2, 0.73), call)
        if call.awaited:
            parts.meter(canvas, page.area(0.3, 0.985, 0.7, 1), (call.due_ns - context.now_ns) / COME_NS)
    canvas.still("words", (spread, call), lambda: _words(canvas, spread, call))
    if context.now_ns - call.since_ns > POP_NS:  # The card's own first frames have enough to do.
        prefetch(context, call.heat.choice.game, seats)


def _chips(context: DrawContext, spread: Spread, call: CallUp) -> None:
    cup = call.cup
    for seat in call.heat.seats:
        points = say("cup.points", count=cup.entrant(call.heat.seats[seat]).points)
        small = say("cup.come.chip") if seat in call.awaited else say("cup.ready") if cup.big else points
        lit = theme.GOLD if seat in call.awaited else theme.GREEN
        chips.chip(context, spread.chips[seat], seat, context.who([seat]), small, lit)


def _words(canvas: Canvas, spread: Spread, call: CallUp) -> None:
    cup, (game, variants) = call.cup, call.heat.choice
    lesson = say(f"lesson.{variants[0]}" if variants else f"about.game.{game}")
    evened = say("cup.evened") if cup.options.rulings == "party" else ""
    for page in spread.pages:
        canvas.shout(heading(cup) + say("between") + title(game, variants), page.band(0, 0.18), theme.GOLD)
        canvas.shout(say("cup.come") if call.awaited else lesson, page.band(0.74, 0.88))
        canvas.text(lesson if call.awaited else worth(cup) or evened, page.band(0.88, 0.98), theme.PINK)


def _programme(context: DrawContext, box: Box, call: CallUp) -> None:
    """The game, then its twist and its worth, if it has them."""
    canvas, (game, variants), pop = context.canvas, call.heat.choice, context.motion.pop(call.since_ns, 0.25)
    counts_more = bool(worth(call.cup))
    cells = box.cells(1 + len(variants) + counts_more, 1.3 * box.height / box.width)
    canvas.picture(f"games/{game}", cells[0], tilt=4 * context.motion.wave(2000))
    for variant, cell in zip(variants, cells[1:], strict=False):
        parts.plate(canvas, tile := cell.fitted(1), theme.PINK)
        canvas.picture(CHOICE_ART[variant], tile.area(0.1, 0.08, 0.9, 0.7), scale=pop)
        canvas.text(say("cup.twist"), tile.area(0.06, 0.72, 0.94, 0.94), theme.PINK)
    if counts_more:
        canvas.picture("marks/burst", cells[-1], theme.GOLD, pop)
        canvas.text(f"\N{MULTIPLICATION SIGN}{call.cup.worth}", cells[-1].fitted(1).scaled(0.5, 0.5), theme.INK)


def _final(context: DrawContext, box: Box, call: CallUp) -> None:
    left, middle, right = box.cells(3, 1.35 * box.height / box.width)
    context.canvas.picture("marks/trophy", middle.band(0.05, 0.85), tilt=4 * context.motion.wave(2000))
    for seat, cell in zip(call.heat.seats, (left, right), strict=True):
        _guest(context, cell, seat, "sweat" if seat in call.awaited else "cheer")


def _line_up(context: DrawContext, box: Box, call: CallUp) -> None:
    for seat, cell in zip(call.heat.seats, box.cells(len(call.heat.seats), 0.25), strict=True):
        _guest(context, cell, seat, "happy" if seat in call.awaited else "cheer")
        if seat not in call.awaited:
            context.canvas.picture("marks/tick", _face(cell).area(0.68, 0.68, 1, 1))


def _guest(context: DrawContext, cell: Box, seat: int, mood: Mood) -> None:
    seat_portrait(context, _face(cell), seat, mood, context.motion.pop(context.slapped_ns(seat)))
    name = cell.area(0.04, _face(cell).height / cell.height, 0.96, 1)
    prose.write(context.canvas, context.who([seat]), name, line=64)


def _face(cell: Box) -> Box:
    side = min(0.92 * cell.width, 0.76 * cell.height)
    return cell.part((cell.width - side) / 2, 0, side, side)
