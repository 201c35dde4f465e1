"""The line that every screen has: the host's caption, a notice for the staff, or a word about the controls."""

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.service import Service
from cabinet.arcade.settings.owner import SPRINT, OwnerSettings
from cabinet.arcade.table.play import Play
from cabinet.screen.acts.service import draw_code_progress
from cabinet.screen.draw import theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.layout import footer
from cabinet.screen.draw.theme import Colour
from cabinet.screen.game_screen import layout_for
from cabinet.timing.units import SECOND
from cabinet.words import say, translated, who

_NOTICE_NS = 6 * SECOND


def draw(context: DrawContext) -> None:
    """A caption is brief, so a notice gives way to it."""
    canvas, hud = context.canvas, context.hud
    line, two_ways, pig = _place(context)
    if hud.caption:
        for box in _ends(line, 0.495) if two_ways else (line,):
            _bubble(canvas, box, hud.caption)
    elif hud.notices:
        notice = hud.notices[context.now_ns // _NOTICE_NS % len(hud.notices)]
        canvas.label(say("notice", notice=translated(notice)), line, theme.GOLD)
    elif not hud.code_digits:
        text, colour = _aside(context)
        ends = _ends(line, 0.36 if pig else 0.495)
        for box in ends if two_ways else ends[1:] if pig else (line,):
            canvas.text(text, box.scaled(1, 0.86), colour)
    draw_code_progress(context)


def _place(context: DrawContext) -> tuple[Box, bool, bool]:
    """The line, whether it is read from both sides, and whether the Rubber Pig stands in the middle of it."""
    height, flat = context.canvas.height, context.flat
    match context.scene.showing:
        case Play(pause=None, view=view) as play if play.game == SPRINT:
            line = footer(height)
            turned = any(panel.whole.turned for panel in context.lay_out(tuple(view.seats)).panels.values())
            return line._replace(y=height - line.y, turned=True) if turned else line, False, False
        case (Play(pause=None) as play) | Attract(demo=Play() as play):
            return layout_for(context, play.game, tuple(play.view.seats)).line, flat, True
        case Service():
            return footer(height), False, False
    return footer(height, flat), flat, False


def _ends(line: Box, share: float) -> tuple[Box, Box]:
    return line.column(0, share)._replace(turned=True), line.column(1 - share, 1)


@piece
def _bubble(canvas: Canvas, box: Box, text: str) -> None:
    snug = box._replace(width=min(box.width, box.height * (1.5 + 0.42 * len(text))))
    canvas.shape(snug, theme.CREAM, snug.height / 2)
    canvas.text(text, snug.grown(-3).scaled(0.97, 1), theme.INK)


def _aside(context: DrawContext) -> tuple[str, Colour]:
    match context.scene.showing:
        case Play() if context.hud.watching:
            return say("watching"), theme.GOLD
        case Play(pause=None) as play:
            return _in_play(context, play)
        case Attract(owner_settings=owner_settings, demo=demo):
            return _credits(context, owner_settings) or (say("attract.demo") if demo else ""), theme.GOLD
        case Lobby(party=party):
            return _credits(context, party.owner_settings) or _handicaps(context, party.people), theme.GOLD
        case Awards(party=party):
            return _credits(context, party.owner_settings), theme.GOLD
    return "", theme.GOLD


def _in_play(context: DrawContext, play: Play) -> tuple[str, Colour]:
    if play.cooling:
        return say("cooling.who", who=context.who(play.cooling)), theme.CREAM
    if play.waiting:
        return say("waiting", who=who(play.waiting)), theme.GOLD
    if play.view.winners or len(play.bots) == len(play.view.seats):
        return "", theme.MUTED
    if play.even and play.handicaps and context.now_ns // (2 * _NOTICE_NS) % 2 == 0:
        return say("evened"), theme.PINK
    return say("pause.how"), theme.MUTED


def _handicaps(context: DrawContext, people: tuple[int, ...]) -> str:
    """Only where there is a control to set one with."""
    keys = [context.hud.pick_keys[seat].upper() for seat in people if seat in context.hud.pick_keys]
    if keys:
        return say("lobby.handicap.keys", keys=" / ".join(keys))
    return say("lobby.handicap") if context.hud.pick_buttons else ""


def _credits(context: DrawContext, owner_settings: OwnerSettings) -> str:
    if not owner_settings.prices.game:
        return ""
    return (
        say("credits.price", count=owner_settings.prices.game)
        + say("between")
        + say("credits.left", credits=context.hud.credits)
    )
