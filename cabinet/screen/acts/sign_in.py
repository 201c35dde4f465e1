"""A big party signs in. Each guest's pig shows at the pad that they slapped, and then joins the crowd."""

from cabinet.arcade.acts.sign_in import WAIT_NS, SignIn
from cabinet.screen.acts import chips
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.portraits import portrait
from cabinet.timing.units import SECOND
from cabinet.words import say

_ACROSS = 12
_SHOWN_NS = 4 * SECOND


def draw(context: DrawContext, sign_in: SignIn) -> None:
    canvas, spread, entrants = context.canvas, context.spread(sign_in.pads), sign_in.cup.entrants
    chips.flanks(context, spread)
    for seat, box in spread.chips.items():
        character, at_ns = sign_in.latest.get(seat, (0, context.now_ns - _SHOWN_NS))
        if context.now_ns - at_ns < _SHOWN_NS:
            name = say(f"character.{character}")
            chips.chip(context, box, seat, name, say("cup.you"), theme.GOLD, character=character)
        else:
            chips.chip(context, box, seat, "" if sign_in.full else say("cup.next_guest"), "", None)
    newest, newest_ns = max(sign_in.latest.values(), key=lambda signed: signed[::-1])
    for page in spread.pages:
        canvas.shout(say("cup.sign_in"), page.area(0.15, 0, 0.85, 0.15))
        portrait(canvas, page.area(0.14, 0.17, 0.36, 0.55), newest, "cheer", context.motion.pop(newest_ns, 0.25))
        canvas.shout(say(f"character.{newest}"), page.area(0.38, 0.18, 0.88, 0.41), theme.GOLD)
        canvas.text(say("cup.remember"), page.area(0.38, 0.41, 0.88, 0.54))
        canvas.text(say("cup.guests", count=len(entrants)), page.area(0.86, 0.02, 1, 0.13), theme.PINK)
        for start in range(0, len(entrants), _ACROSS):
            row, top = entrants[start : start + _ACROSS], 0.58 + 0.195 * (start // _ACROSS)
            for entrant, cell in zip(row, page.band(top, top + 0.18).cells(len(row), 1 / _ACROSS), strict=True):
                portrait(canvas, cell.scaled(0.94, 1), entrant.character)
        parts.meter(canvas, page.area(0.3, 0.98, 0.7, 1), (sign_in.due_ns - context.now_ns) / WAIT_NS)
