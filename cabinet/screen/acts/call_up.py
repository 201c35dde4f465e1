"""The card for the next heat, with each player's pig at their pad."""

from cabinet.arcade.acts.call_up import COME_NS, CallUp
from cabinet.arcade.modes.cup.state import DUEL_HEATS, DUEL_WINS, Cup, Entrant
from cabinet.screen.acts import chips
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.layout import Spread
from cabinet.screen.draw.motion import POP_NS
from cabinet.screen.game_screen import prefetch
from cabinet.words import say


def heading(cup: Cup) -> str:
    if cup.at_the_final:
        return say("cup.final")
    return say("cup.heat", number=cup.turn + 1, of=DUEL_HEATS if cup.duel else len(cup.worths))


def score_line(cup: Cup, entrant: Entrant) -> str:
    return say("cup.wins" if cup.duel else "cup.points", count=cup.score(entrant))


def _worth(cup: Cup) -> int:
    return 1 if cup.duel or cup.at_the_final else cup.worth


def draw(context: DrawContext, call: CallUp) -> None:
    canvas, scene, seats = context.canvas, context.scene, tuple(call.heat.seats)
    spread = context.spread((*scene.pads, *seats))
    chips.flanks(context, spread)
    pops = [context.motion.pop(slapped_ns) for slapped_ns in scene.slapped_ns.values()]
    canvas.still("chips", (spread, call, scene.characters, pops), lambda: _chips(context, spread, call))
    for page in spread.pages:
        _programme(context, page.band(0.2, 0.73), call)
        if call.awaited:
            parts.meter(canvas, page.area(0.3, 0.985, 0.7, 1), (call.due_ns - context.now_ns) / COME_NS)
    canvas.still("words", (spread, call), lambda: _words(canvas, spread, call))
    if context.now_ns - call.since_ns > POP_NS:  # The card's own first frames have enough to do.
        prefetch(context, call.heat.choice.game, seats)


def _chips(context: DrawContext, spread: Spread, call: CallUp) -> None:
    heat, seated = call.heat, call.cup.seated
    for seat in sorted({*seated, *call.asked, *call.came}):
        if seat in call.awaited:
            small = say("cup.come.chip")
        elif seat in heat.lives:
            small = say("cup.lives", count=heat.lives[seat])
        elif seat in heat.shields:
            small = say("cup.shield")
        else:
            small = score_line(call.cup, seated[seat]) if seat in seated else say("chip.in")
        lit = theme.GOLD if seat in call.awaited else theme.GREEN
        chips.chip(context, spread.chips[seat], seat, context.who([seat]), small, lit)


def _words(canvas: Canvas, spread: Spread, call: CallUp) -> None:
    cup, heat = call.cup, call.heat
    name, line = say(f"game.{heat.choice.game}"), say(f"about.game.{heat.choice.game}")
    if heat.final:
        line = say("cup.last_pig")
    elif heat.twist:
        name, line = say(f"twist.{heat.twist}"), say(f"twist.{heat.twist}.how")
    for page in spread.pages:
        canvas.shout(heading(cup) + say("between") + name, page.band(0, 0.18), theme.GOLD)
        canvas.shout(line, page.band(0.74, 0.88))
        canvas.text(_aside(call), page.band(0.88, 0.98), theme.PINK)


def _aside(call: CallUp) -> str:
    cup = call.cup
    if call.awaited:
        return say("cup.come")
    if cup.heats:
        return say("cup.worth", times=cup.worth) if _worth(cup) > 1 else ""
    return say("cup.teams") if cup.teams else say("cup.best_of", number=DUEL_WINS) if cup.duel else ""


def _programme(context: DrawContext, box: Box, call: CallUp) -> None:
    """The game, then its twist and its worth, if it has them."""
    canvas, heat, pop = context.canvas, call.heat, context.motion.pop(call.since_ns, 0.25)
    counts_more = _worth(call.cup) > 1
    cells = box.cells(1 + bool(heat.twist) + counts_more, 1.3 * box.height / box.width)
    art = "marks/trophy" if heat.final else f"games/{heat.choice.game}"
    canvas.picture(art, cells[0], tilt=4 * context.motion.wave(2000))
    if heat.twist:
        parts.plate(canvas, tile := cells[1].fitted(1), theme.PINK)
        canvas.picture(f"twists/{heat.twist}", tile.area(0.1, 0.08, 0.9, 0.7), scale=pop)
        canvas.text(say("cup.twist"), tile.area(0.06, 0.72, 0.94, 0.94), theme.PINK)
    if counts_more:
        canvas.picture("marks/burst", cells[-1], theme.GOLD, pop)
        canvas.text(f"\N{MULTIPLICATION SIGN}{call.cup.worth}", cells[-1].fitted(1).scaled(0.5, 0.5), theme.INK)
