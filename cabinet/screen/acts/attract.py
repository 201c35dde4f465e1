"""Attract mode's own pages: the title, how to play, and the best times."""

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.records import Best
from cabinet.games.deck import KINDS
from cabinet.games.setup import BOXES
from cabinet.screen.acts import chips, lesson
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.layout import CARD_ASPECT, Box
from cabinet.timing.units import MS
from cabinet.words import PLACES, duration, say

_STAKES_ART = {"pigasus": "pig/flying", "oink": "marks/trophy", "run-piggy-run": "pig/running"}


def draw(easel: Easel, attract: Attract) -> None:
    spread = easel.spread()
    chips.flanks(easel, spread)
    keys = parts.keys_line(easel, attract)
    for page in spread.pages:
        body = page.band(0, 0.8)
        if attract.page == "how":
            _how(easel, body, attract)
        elif attract.page == "best":
            _best(easel.canvas, body, attract.best, attract.house.games)
        else:
            _title(easel, body, attract)
        parts.slap_prompt(easel, page.band(0.8, 0.945 if keys else 0.97), say("attract.slap"))
        easel.canvas.text(keys, page.band(0.945, 1))


def _title(easel: Easel, page: Box, attract: Attract) -> None:
    canvas, motion = easel.canvas, easel.motion
    logo = page.band(0, 0.6)
    parts.rays(easel, logo)
    canvas.picture("logo", logo.nudged(0, page.height * 0.012 * motion.wave(3000)))
    for kind, cell in zip(KINDS, page.area(0.01, 0.63, 0.99, 0.97).cells(len(KINDS)), strict=True):
        card = (
            cell.scaled(0.94, 1).fitted(CARD_ASPECT).nudged(0, page.height * 0.016 * motion.wave(2200, -kind / 8))
        )
        turned = 2 * motion.eased(attract.since_ns + (300 + 90 * kind) * MS, 320 * MS) - 1
        canvas.card(kind if turned > 0 or motion.calm else None, card, card.scaled(abs(turned), 1))


def _how(easel: Easel, page: Box, attract: Attract) -> None:
    canvas, game = easel.canvas, attract.game
    canvas.shout(say("attract.how", game=say(f"game.{game}")), page.band(0, 0.17), theme.GOLD)
    steps = (page.area(0, 0.2, 0.46, 0.96), page.area(0.475, 0.2, 0.705, 0.96), page.area(0.72, 0.2, 1, 0.96))
    for step, text in zip(steps, (say(f"rule.{game}"), say("slap"), say(f"stakes.{game}")), strict=True):
        parts.plate(canvas, step)
        canvas.text(text, step.area(0.05, 0.7, 0.95, 0.95) if "\n" in text else step.area(0.05, 0.74, 0.95, 0.91))
    matched = easel.motion.calm or (easel.now_ns - attract.since_ns) // (1500 * MS) % 2 == 1
    lesson.example(canvas, steps[0].area(0.04, 0.08, 0.96, 0.68), game, matched)
    button = steps[1].area(0.1, 0.3, 0.9, 0.7)
    canvas.picture("marks/button-pressed" if matched else "marks/button", button, theme.BUTTON)
    hand = steps[1].area(0.2, 0.02, 0.8, 0.5)
    canvas.picture(
        "marks/hand", hand.nudged(hand.width * 0.2, hand.height * 0.4 * matched), tilt=-90 - 35 * matched
    )
    canvas.picture(_STAKES_ART[game], steps[2].area(0.08, 0.08, 0.92, 0.68), tilt=5 * easel.motion.wave(1800))


@piece
def _best(canvas: Canvas, page: Box, best: tuple[Best, ...], games: tuple[str, ...]) -> None:
    canvas.shout(say("attract.best"), page.band(0, 0.17), theme.GOLD)
    for game, cell in zip(games, page.band(0.2, 0.97).cells(len(games), 1 / len(BOXES)), strict=True):
        parts.plate(canvas, board := cell.scaled(0.96, 1))
        canvas.picture(f"games/{game}", board.area(0.04, 0.03, 0.26, 0.25))
        canvas.text(say(f"game.{game}"), board.area(0.28, 0.06, 0.96, 0.22), theme.PINK)
        scores = [score for score in best if score.game == game]
        canvas.text("" if scores else say("attract.no_best"), board.area(0.1, 0.48, 0.9, 0.68), theme.MUTED)
        for index, score in enumerate(scores):
            row = board.area(0.06, 0.28 + 0.138 * index, 0.94, 0.405 + 0.138 * index)
            colour = theme.CREAM if index else theme.GOLD
            canvas.text(PLACES[index], row.area(0, 0.15, 0.18, 0.9), theme.MUTED, align=0)
            canvas.text(score.name or say("nameless"), row.column(0.2, 0.52), colour, align=0)
            canvas.text(duration(score.time_ns, score.tolerance_ns), row.column(0.54, 1), colour, align=1)
