"""A game that is stopped: paused, waiting for a pad or a phone, or on offer after a power cut."""

from cabinet.arcade.pause import Pause
from cabinet.arcade.phones import Handset
from cabinet.arcade.play import Play
from cabinet.screen.acts import pairing
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.layout import Box
from cabinet.timing.units import SECOND
from cabinet.words import say, who, wrapped

_ART = {"asked": "pig/asleep", "anyone": "pig/shocked", "fault": "marks/unplugged", "phone": "marks/phone"}


def draw(easel: Easel, play: Play, pause: Pause) -> None:
    canvas, listening = easel.canvas, easel.now_ns >= pause.listens_ns
    canvas.dim()
    for whole in easel.spread().pages:
        page = whole if easel.flat else whole.scaled(0.8, 0.8)
        parts.plate(canvas, page, theme.GOLD)
        if pause.counting:
            _countdown(easel, page, pause)
            continue
        canvas.shout(
            say(f"pause.{pause.reason}", who=who(pause.seats) if pause.seats else ""),
            page.area(0.04, 0.04, 0.96, 0.2),
            theme.GOLD,
        )
        if pause.reason == "phone" and listening:
            for seat, cell in zip(
                pause.seats, page.area(0.03, 0.22, 0.97, 0.72).cells(len(pause.seats)), strict=True
            ):
                parts.badge(canvas, cell.band(0, 0.14), seat)
                pairing.handset(canvas, cell.area(0.03, 0.16, 0.97, 1), play.handsets.get(seat, Handset()), False)
            canvas.text(say("pause.phone.how", who=who(pause.seats)), page.area(0.04, 0.73, 0.96, 0.96))
            continue
        art = page.band(0.22, 0.54 if pause.for_a_fault else 0.74)
        canvas.picture(_ART[pause.reason], art, squash=1 + 0.03 * easel.motion.wave(3000))
        if pause.for_a_fault:
            trouble = wrapped(pause.message) + "\n" if pause.reason == "fault" else ""
            canvas.text(trouble + say("pause.void"), page.area(0.04, 0.56, 0.96, 0.78 if trouble else 0.66))
        if listening:
            parts.slap_prompt(easel, page.band(0.79, 0.95), say("pause.bot" if pause.for_a_fault else "pause.go"))


def _countdown(easel: Easel, page: Box, pause: Pause) -> None:
    seconds = easel.seconds_until(pause.resumes_ns)
    easel.canvas.shout(say("pause.ready"), page.band(0.06, 0.26))
    scale = easel.motion.pop(pause.resumes_ns - seconds * SECOND, 0.2)
    easel.canvas.shout(str(seconds), page.band(0.3, 0.92), theme.GOLD, scale)
