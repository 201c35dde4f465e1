"""The lesson: cards that turn into a match, and a practice slap."""

from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.house import choice_of
from cabinet.screen.acts import chips
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.layout import CARD_ASPECT, Box, lay_out
from cabinet.screen.tabletop import table
from cabinet.words import duration, say

_EXAMPLES = {"pigasus": ((0, 4, 8, 5), 4), "oink": ((6, 1, 9), 6), "run-piggy-run": ((2, 2, 2, 2, 7), 2)}
"""Cards with no match, and what the last one turns into."""


def draw(easel: Easel, lesson: Lesson) -> None:
    canvas, party, motion = easel.canvas, lesson.party, easel.motion
    game, matched = party.game, easel.now_ns >= lesson.match_ns
    says = dict.fromkeys(party.people, say("slap") if matched else say("lesson.wait"))
    for seat, slap in lesson.slaps.items():
        if slap.time_ns >= lesson.match_ns:
            says[seat] = say("lesson.good", time=duration(slap.time_ns - lesson.match_ns, slap.precision_ns))
        elif not matched:
            says[seat] = say("lesson.early")
    twists = [say(f"lesson.{variant}") for variant in choice_of(game, party.options).variants]
    for page in chips.party_spread(easel, party, says).pages:
        rule = say(f"rule.{game}.private" if party.has_secrets else f"rule.{game}")
        canvas.shout(rule, page.band(0, 0.17))
        parts.plate(canvas, cards := page.area(0, 0.2, 0.62, 0.76), theme.GOLD if matched else theme.FAINT)
        example(canvas, cards.scaled(0.94, 0.86), game, matched)
        call = page.area(0.65, 0.2, 1, 0.76)
        if matched:
            canvas.picture(
                "marks/burst",
                call.band(0, 0.72),
                theme.GOLD,
                motion.pop(lesson.match_ns, 0.3),
                8 * motion.wave(1600),
            )
            down = motion.cycle(800) > 0.5
            canvas.picture("marks/button-pressed" if down else "marks/button", call.band(0.14, 0.56), theme.BUTTON)
            canvas.shout(say("lesson.now"), call.band(0.72, 1), theme.GOLD)
        else:
            canvas.picture("pig/idle", call.band(0, 0.72))
            canvas.shout(say("lesson.not_yet"), call.band(0.74, 0.98), theme.MUTED)
        canvas.text(say(f"stakes.{game}").replace("\n", " "), page.band(0.79, 0.9))
        canvas.text(
            say("between").join(twists) or say("lesson.skip"),
            page.band(0.91, 0.99),
            theme.GOLD if twists else theme.MUTED,
        )
    table.rehearse(canvas, lay_out(party.seats, canvas.height, easel.flat), game)


@piece
def example(canvas: Canvas, box: Box, game: str, matched: bool) -> None:
    cards, match = _EXAMPLES[game]
    cards = (*cards[:-1], match) if matched else cards
    for kind, cell in zip(cards, box.cells(len(cards), 1.15 * CARD_ASPECT * box.height / box.width), strict=True):
        slot = cell.scaled(0.92, 1).fitted(CARD_ASPECT)
        if matched and kind == match:
            parts.lit_card(canvas, kind, slot)
        else:
            canvas.card(kind, slot, dimmed=matched)
