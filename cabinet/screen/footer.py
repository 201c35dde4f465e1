"""The line that every screen has: the host's caption, a notice for the staff, or a word about the controls."""

from functools import partial

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.service import Service
from cabinet.arcade.settings.owner import OwnerSettings
from cabinet.screen.acts.service import draw_code_progress
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.layout import footer
from cabinet.screen.tabletop import speech
from cabinet.screen.tabletop.frame import Frame
from cabinet.support.structs import replace
from cabinet.timing.units import SECOND
from cabinet.words import say, translated

_NOTICE_NS = 6 * SECOND


def draw(context: DrawContext) -> None:
    """Between games. A caption is brief, so a notice gives way to it."""
    canvas, hud = context.canvas, context.hud
    flat = context.flat and not isinstance(context.scene.showing, Service)
    line = footer(canvas.height, flat)
    if hud.notices and not hud.caption:
        _notice(context, line)
    for box in _both_ways(line) if flat else (line,):
        if hud.caption:
            canvas.optional(partial(parts.bubble, canvas, box, hud.caption))
        elif not (hud.notices or hud.code_digits):
            canvas.shout(_aside(context), box, theme.GOLD)
    draw_code_progress(context)


def draw_in_play(frame: Frame) -> None:
    """The game has said where there is room for a sentence, or else it goes on the usual line."""
    line = footer(frame.canvas.height, frame.flat)
    if frame.speech is None:
        return
    if sentence := speech.sentence(frame):
        for box in frame.speech or (_both_ways(line) if frame.flat else (line,)):
            frame.canvas.optional(partial(parts.bubble, frame.canvas, box, sentence))
    elif frame.hud.notices:
        _notice(frame, frame.speech[-1] if frame.speech else line)
    draw_code_progress(frame)


def _notice(context: DrawContext, box: Box) -> None:
    notices = context.hud.notices
    notice = notices[context.now_ns // _NOTICE_NS % len(notices)]
    parts.bubble(context.canvas, box, say("notice", notice=translated(notice)), theme.GOLD)


def _both_ways(line: Box) -> tuple[Box, Box]:
    return replace(line.column(0, 0.495), turned=True), line.column(0.505, 1)


def _aside(context: DrawContext) -> str:
    match context.scene.showing:
        case Attract(owner_settings=owner_settings):
            return _credits(context, owner_settings)
        case Lobby(party=party):
            return _credits(context, party.owner_settings)
        case Awards(party=party):
            return _credits(context, party.owner_settings)
    return ""


def _credits(context: DrawContext, owner_settings: OwnerSettings) -> str:
    if not owner_settings.prices.game:
        return ""
    return (
        say("credits.price", count=owner_settings.prices.game)
        + say("between")
        + say("credits.left", credits=context.hud.credits)
    )
