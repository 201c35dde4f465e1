"""After a game: the winners, the awards and the call to play again."""

from math import ceil

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.scores.honours import Award
from cabinet.screen.acts import chips
from cabinet.screen.draw import parts, players, prose, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.portraits import Mood
from cabinet.timing.units import MS
from cabinet.words import duration, number, ordinal, say

_TIMED = ("quickest", "shave", "lap")
_TEASING = ("jumpy", "snoozer")
_ONE_BY_ONE_NS = 350 * MS


def draw(context: DrawContext, awards: Awards) -> None:
    canvas, motion, given = context.canvas, context.motion, awards.awards
    across = 2 if len(given) > 2 else 1
    rows = ceil(len(given) / across)
    parts.confetti(context, awards.since_ns)
    for page in invite(context, awards):
        podium = page.area(0, 0, 0.3, 0.82) if given else page.area(0.25, 0, 0.75, 0.82)
        _winners(context, podium, awards.play.view.winners, alone=len(awards.play.view.seats) == 1)
        for index, award in enumerate(given):
            row, column = divmod(index, across)
            top = 0.41 * row + 0.205 * (2 - rows)
            shelf = page.area(0.31, top, 1, top + 0.385)
            cells = shelf.cells(min(across, len(given) - row * across), 0.5 if across > 1 else 0.8)
            if motion.calm or context.now_ns >= awards.since_ns + index * _ONE_BY_ONE_NS:
                card = cells[column].scaled(0.98, 1)
                face = min(0.32, card.height / card.width)
                _award(canvas, card, face, award)
                mood: Mood = "sweat" if award.title in _TEASING else "cheer"
                chips.faces(context, card.area(0.025, 0.06, face, 0.94), award.seats, mood)


def invite(context: DrawContext, awards: Awards) -> tuple[Box, ...]:
    """Draws the chips, and the call to play again at the foot of each page. Returns the pages."""
    says = {seat: say("awards.placed", place=ordinal(rank.place)) for seat, rank in awards.placed.items()}
    says |= dict.fromkeys(awards.answered, say("chip.in"))
    party = awards.party.joined_by(*awards.answered)
    pages = chips.party_spread(context, party, says, moods=dict.fromkeys(awards.play.view.winners, "cheer")).pages
    for page in pages if context.now_ns >= awards.rematch_ns and not awards.answered else ():
        parts.slap_prompt(context, page.band(0.82, 0.97), say("awards.again"))
        left = (awards.due_ns - context.now_ns) / (awards.due_ns - awards.rematch_ns)
        parts.meter(context.canvas, page.area(0.3, 0.98, 0.7, 1), left)
    return pages


def _winners(context: DrawContext, podium: Box, winners: tuple[int, ...], *, alone: bool) -> None:
    parts.rays(context, podium.band(0, 0.76))
    hop = podium.band(0.06, 0.72).nudged(0, -podium.height * 0.03 * abs(context.motion.wave(900)))
    if any(seat in context.scene.characters for seat in winners):
        chips.faces(context, hop, winners, "cheer")
    else:
        context.canvas.picture("pig/cheering", hop.band(0, 0.8))
        players.badges(context.canvas, podium.band(0.62, 0.77), winners)
    text = say("wins" if len(winners) == 1 else "win", who=context.who(winners))
    words = podium.band(0.76, 1)
    context.canvas.shout(prose.fitted(context.who(winners) if alone else text, words), words, theme.GOLD)


@piece
def _award(canvas: Canvas, card: Box, face: float, award: Award) -> None:
    """The share `face` of its width is left for those who won it."""
    parts.plate(canvas, card, theme.SEAT_COLOURS[award.seats[0]])
    amount = duration(award.amount, award.tolerance_ns) if award.title in _TIMED else number(award.amount)
    words = card.area(face + 0.02, 0.08, 0.97, 0.92)
    prose.write(canvas, say(f"award.{award.title}"), words.band(0, 0.6), theme.GOLD, line=words.height * 0.42)
    reason = say(f"award.{award.title}.for", amount=amount)
    prose.write(canvas, reason, words.band(0.6, 1), line=words.height * 0.34)
