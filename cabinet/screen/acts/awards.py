"""After a game: the winners, the awards and the call to play again."""

from math import ceil

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.honours import Award
from cabinet.screen.acts import chips
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.layout import Box
from cabinet.timing.units import MS
from cabinet.words import duration, say

_TIMED = ("quickest", "shave", "lap")
_ONE_BY_ONE_NS = 350 * MS


def draw(easel: Easel, awards: Awards) -> None:
    canvas, motion = easel.canvas, easel.motion
    for page in invite(easel, awards):
        podium = page.area(0, 0, 0.36, 0.82) if awards.awards else page.area(0.25, 0, 0.75, 0.82)
        _winners(easel, podium, awards.play.view.winners, alone=len(awards.play.view.seats) == 1)
        rows = ceil(len(awards.awards) / 2)
        for index, award in enumerate(awards.awards):
            top = 0.41 * (index // 2) + 0.205 * (2 - rows)
            cells = page.area(0.38, top, 1, top + 0.385).cells(min(2, len(awards.awards) - index // 2 * 2), 0.5)
            if motion.calm or easel.now_ns >= awards.since_ns + index * _ONE_BY_ONE_NS:
                card = cells[index % 2].scaled(0.97, 1)
                _award(canvas, card, award)
                chips.faces(easel, card.area(0.3, 0.57, 0.96, 0.94), award.seats)
    parts.confetti(easel, awards.since_ns)


def invite(easel: Easel, awards: Awards) -> tuple[Box, ...]:
    """Draws the chips, and the call to play again at the foot of each page. Returns the pages."""
    says = dict.fromkeys(awards.placed, say("awards.placed")) | dict.fromkeys(awards.answered, say("chip.in"))
    party = awards.party.joined_by(*awards.answered)
    pages = chips.party_spread(easel, party, says).pages
    for page in pages if easel.now_ns >= awards.rematch_ns and not awards.answered else ():
        parts.slap_prompt(easel, page.band(0.82, 0.97), say("awards.again"))
        left = (awards.due_ns - easel.now_ns) / (awards.due_ns - awards.rematch_ns)
        parts.meter(easel.canvas, page.area(0.3, 0.98, 0.7, 1), left)
    return pages


def _winners(easel: Easel, podium: Box, winners: tuple[int, ...], *, alone: bool) -> None:
    parts.rays(easel, podium.band(0, 0.76))
    hop = podium.band(0.06, 0.72).nudged(0, -podium.height * 0.03 * abs(easel.motion.wave(900)))
    if any(seat in easel.scene.characters for seat in winners):
        chips.faces(easel, hop, winners, "cheer")
    else:
        easel.canvas.picture("pig/cheering", hop.band(0, 0.8))
        parts.badges(easel.canvas, podium.band(0.62, 0.77), winners)
    text = say("wins" if len(winners) == 1 else "win", who=easel.who(winners))
    easel.canvas.shout(easel.who(winners) if alone else text, podium.band(0.79, 0.98), theme.GOLD)


@piece
def _award(canvas: Canvas, card: Box, award: Award) -> None:
    parts.plate(canvas, card, theme.SEAT_COLOURS[award.seats[0]])
    canvas.picture("marks/rosette", card.area(0.02, 0.1, 0.3, 0.9), theme.GOLD)
    amount = duration(award.amount, award.tolerance_ns) if award.title in _TIMED else award.amount
    canvas.text(say(f"award.{award.title}"), card.area(0.3, 0.07, 0.96, 0.34), theme.GOLD)
    canvas.text(say(f"award.{award.title}.for", amount=amount), card.area(0.3, 0.35, 0.96, 0.55))
