"""A game that is stopped: paused, deserted, or waiting for a pad or a phone."""

from cabinet.arcade.table.pause import HOLD_TO_PAUSE_NS, Pause
from cabinet.arcade.table.play import Play
from cabinet.screen.acts import pairing
from cabinet.screen.draw import parts, players, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.context import DrawContext
from cabinet.timing.units import SECOND
from cabinet.words import say, who, wrapped

_ART = {"asked": "pig/asleep", "anyone": "pig/shocked", "fault": "marks/unplugged"}
_WARNING_NS = 15 * SECOND


def draw(context: DrawContext, play: Play, pause: Pause) -> None:
    canvas = context.canvas
    canvas.dim()
    for whole in context.spread().pages:
        page = whole if context.flat else whole.scaled(0.86, 0.82)
        parts.plate(canvas, page, theme.GOLD)
        if pause.counting:
            _countdown(context, page, pause)
            continue
        if pause.reason == "phone":
            pairing.draw_pause(context, page, play, pause)
            continue
        lost = context.who(pause.seats) if pause.seats else ""
        canvas.shout(say(f"pause.{pause.reason}", who=lost), page.area(0.04, 0.04, 0.96, 0.2), theme.GOLD)
        body = page.area(0.04, 0.22, 0.96, 0.95)
        if pause.for_a_fault:
            _fault(context, body, pause)
        else:
            _choices(context, body, play, pause)


def _fault(context: DrawContext, body: Box, pause: Pause) -> None:
    context.canvas.picture(_ART[pause.reason], body.area(0, 0, 0.24, 0.72))
    context.canvas.text(wrapped(pause.message), body.area(0.27, 0.02, 1, 0.48))
    context.canvas.text(say("pause.void"), body.area(0.27, 0.52, 1, 0.68), theme.GREEN)
    if context.now_ns >= pause.listens_ns:
        parts.slap_prompt(context, body.band(0.78, 1), say("pause.bot"))


def _choices(context: DrawContext, body: Box, play: Play, pause: Pause) -> None:
    """Slap to carry on, or hold to end the game."""
    canvas, words = context.canvas, body.column(0.32, 1)
    canvas.picture(_ART[pause.reason], body.column(0, 0.3), squash=1 + 0.03 * context.motion.wave(3000))
    if context.now_ns >= pause.listens_ns:
        parts.slap_prompt(
            context, words.band(0.05, 0.32) if pause.enough else words.band(0.25, 0.55), say("pause.go")
        )
    if pause.enough:
        line = say("pause.leaving", count=pause.enough - len(pause.leaving)) if pause.leaving else say("pause.end")
        canvas.text(line, words.band(0.38, 0.52), theme.PINK if pause.leaving else theme.CREAM)
        holding = {
            seat: share
            for seat, since_ns in play.holding_ns.items()
            if since_ns >= pause.since_ns and (share := (context.now_ns - since_ns) / HOLD_TO_PAUSE_NS) > 0.1
        }
        shares = sorted((holding | dict.fromkeys(pause.leaving, 1)).items())
        for (seat, share), cell in zip(shares, words.band(0.54, 0.8).cells(len(shares), 0.16), strict=True):
            players.badged_portrait(canvas, cell.area(0.04, 0, 0.96, 0.86), context.player(seat))
            parts.meter(canvas, cell.area(0.1, 0.9, 0.9, 1), share, theme.RED)
    if play.waiting:
        canvas.text(say("pause.next", who=who(play.waiting)), words.band(0.82, 0.95), theme.GOLD)
    if (left_ns := pause.gives_up_ns - context.now_ns) <= _WARNING_NS:
        parts.meter(canvas, words.area(0.2, 0.97, 0.8, 1), left_ns / _WARNING_NS)


def _countdown(context: DrawContext, page: Box, pause: Pause) -> None:
    seconds = context.seconds_until(pause.resumes_ns)
    context.canvas.shout(say("pause.ready"), page.band(0.06, 0.26))
    scale = context.motion.pop(pause.resumes_ns - seconds * SECOND, 0.2)
    context.canvas.shout(str(seconds), page.band(0.3, 0.92), theme.GOLD, scale)
