"""After a game: the winners, the awards and the rematch."""

from math import ceil

from cabinet.arcade.acts.awards import Award, Awards
from cabinet.screen.acts import chips
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.layout import Box
from cabinet.timing.units import MS
from cabinet.words import duration, say, who

_TIMED = ("quickest", "shave", "lap")
_ONE_BY_ONE_NS = 350 * MS


def draw(easel: Easel, awards: Awards) -> None:
    canvas, motion, winners = easel.canvas, easel.motion, awards.play.view.winners
    says = dict.fromkeys(awards.party.people, say("awards.again"))
    for page in chips.party_spread(easel, awards.party, says).pages:
        podium = page.area(0, 0, 0.36, 0.82) if awards.awards else page.area(0.25, 0, 0.75, 0.82)
        parts.rays(easel, podium.band(0, 0.66))
        canvas.picture(
            "pig/cheering", podium.band(0.03, 0.62).nudged(0, -podium.height * 0.03 * abs(motion.wave(900)))
        )
        parts.badges(canvas, podium.band(0.63, 0.78), winners)
        canvas.shout(
            say("wins" if len(winners) == 1 else "win", who=who(winners)), podium.band(0.79, 0.98), theme.GOLD
        )
        rows = ceil(len(awards.awards) / 2)
        for index, award in enumerate(awards.awards):
            top = 0.41 * (index // 2) + 0.205 * (2 - rows)
            cells = page.area(0.38, top, 1, top + 0.385).cells(min(2, len(awards.awards) - index // 2 * 2), 0.5)
            if motion.calm or easel.now_ns >= awards.since_ns + index * _ONE_BY_ONE_NS:
                _award(canvas, cells[index % 2].scaled(0.97, 1), award)
        if easel.now_ns >= awards.rematch_ns:
            parts.slap_prompt(easel, page.band(0.82, 0.97), say("rematch"))
            left = (awards.due_ns - easel.now_ns) / (awards.due_ns - awards.rematch_ns)
            parts.meter(canvas, page.area(0.3, 0.98, 0.7, 1), left)
    parts.confetti(easel, awards.since_ns)


@piece
def _award(canvas: Canvas, card: Box, award: Award) -> None:
    parts.plate(canvas, card, theme.SEAT_COLOURS[award.seats[0]])
    canvas.picture("marks/rosette", card.area(0.02, 0.1, 0.3, 0.9), theme.GOLD)
    amount = duration(award.amount, award.tolerance_ns) if award.title in _TIMED else award.amount
    canvas.text(say(f"award.{award.title}"), card.area(0.3, 0.08, 0.96, 0.36), theme.GOLD)
    canvas.text(say(f"award.{award.title}.for", amount=amount), card.area(0.3, 0.37, 0.96, 0.58))
    parts.badges(canvas, card.area(0.3, 0.62, 0.96, 0.9), award.seats)
