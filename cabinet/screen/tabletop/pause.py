"""A game that is stopped: paused, deserted, or waiting for a pad or a phone."""

from cabinet.arcade.table.pause import HOLD_TO_PAUSE_NS, Pause
from cabinet.arcade.table.play import Play
from cabinet.screen.acts import pairing
from cabinet.screen.draw import parts, players, prose, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.context import DrawContext
from cabinet.support.structs import replace
from cabinet.timing.units import SECOND
from cabinet.words import say, translated, who

_ART = {"asked": "pig/asleep", "anyone": "pig/shocked", "fault": "marks/unplugged"}
_WARNING_NS = 15 * SECOND


def draw(context: DrawContext, play: Play, pause: Pause) -> None:
    context.canvas.dim(0.93)
    if pause.reason == "phone" and not pause.counting:
        pairing.draw_pause(context, play, pause)
        return
    for side in context.sides:
        if pause.counting:
            _countdown(context, side, pause)
            continue
        art, words = side.split(1, 1.5)
        words = replace(words, height=min(words.height, 900))
        context.canvas.picture(_ART[pause.reason], art.scaled(0.94, 0.9))
        headline = say(f"pause.{pause.reason}", who=context.who(pause.seats))
        context.canvas.shout(headline, words.band(0.02, 0.28), theme.GOLD)
        if pause.for_a_fault:
            _fault(context, words.band(0.3, 1), play, pause)
        else:
            _choices(context, words.band(0.3, 1), play, pause)


def _fault(context: DrawContext, words: Box, play: Play, pause: Pause) -> None:
    prose.write(context.canvas, translated(pause.message), words.band(0, 0.36), line=60)
    context.canvas.text(say("pause.void"), words.band(0.38, 0.52), theme.GREEN)
    if play.free_pads:
        parts.slap_prompt(context, words.band(0.56, 0.8), say("pause.move"), theme.CREAM)
    others = play.view.seats.keys() - {*play.bots, *pause.seats}
    if others and context.now_ns >= pause.listens_ns:
        context.canvas.text(say("pause.bot"), words.band(0.84, 0.98), theme.CREAM)


def _choices(context: DrawContext, words: Box, play: Play, pause: Pause) -> None:
    """A slap carries on, and enough holds end the game."""
    canvas = context.canvas
    if context.now_ns >= pause.listens_ns:
        parts.slap_prompt(context, words.band(0.05, 0.32), say("pause.go"), theme.CREAM)
    if pause.enough:
        line = say("pause.leaving", count=pause.enough - len(pause.leaving)) if pause.leaving else say("pause.end")
        canvas.text(line, words.band(0.38, 0.52), theme.PINK if pause.leaving else theme.MUTED)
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
    context.canvas.shout(say("pause.ready"), page.band(0.04, 0.26))
    scale = context.motion.pop(pause.resumes_ns - seconds * SECOND, 0.2)
    context.canvas.shout(
        str(seconds), page.band(0.26, 1).fitted(1).scaled(1, min(1, 1000 / page.height)), theme.GOLD, scale
    )
