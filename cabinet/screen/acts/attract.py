"""Attract mode's own pages: the title, how to play, and the boards."""

from collections.abc import Mapping
from functools import lru_cache
from math import pi, sin

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.scores.boards import Best, Span
from cabinet.arcade.settings.cafe import Cafe
from cabinet.arcade.settings.owner import SPRINT
from cabinet.games.deck import KINDS
from cabinet.screen.acts import chips, lesson, lobby
from cabinet.screen.acts.boards import board
from cabinet.screen.draw import artwork, parts, prose, theme
from cabinet.screen.draw.boxes import CARD_ASPECT, Box
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.portraits import portrait
from cabinet.screen.game_screen import screen_of
from cabinet.timing.units import MS
from cabinet.words import say

_GLINT_MS = 900
_GLINTS = ((0.15, 0.42), (0.6, 0.44), (0.29, 0.46), (0.83, 0.46), (0.5, 0.45), (0.72, 0.46), (0.38, 0.46))
"""Places on the logo's letters, as shares of its width and height."""


def draw(context: DrawContext, attract: Attract) -> None:
    spread = context.spread()
    chips.flanks(context, spread)
    keys = parts.keys_line(context, attract)
    for page in spread.pages:
        body = page.band(0, 0.8)
        if attract.page == "how":
            _how(context, body, attract)
        elif attract.page == "best":
            _boards(
                context, body, say("attract.best", game=say(f"game.{attract.game}")), attract.boards(attract.game)
            )
        elif attract.page == "sprint" and attract.to_beat:
            _boards(context, body, say("attract.to_beat", points=attract.to_beat.points), attract.boards(SPRINT))
        else:
            _title(context, body, attract)
        parts.slap_prompt(context, page.band(0.8, 0.93 if keys else 0.98), parts.invitation(context, attract))
        context.canvas.text(keys, page.band(0.93, 1))
    lobby.rehearse(context, attract.owner_settings)


def _title(context: DrawContext, page: Box, attract: Attract) -> None:
    canvas, motion, cafe = context.canvas, context.motion, attract.owner_settings.cafe
    if cafe.name or cafe.line or context.hud.logo:
        _cafe(context, page.band(0, 0.27), cafe)
        page = page.band(0.28, 1)
        if context.flat:
            canvas.picture("logo", page)
            return
    _logo(context, page.band(0, 0.6))
    if champion := attract.champion:
        portrait(canvas, page.area(0, 0.05, 0.16, 0.38), champion.character, "cheer")
        line = say("attract.champion", who=champion.name or say(f"character.{champion.character}"))
        canvas.shout(prose.fitted(line, words := page.area(0, 0.39, 0.16, 0.56)), words, theme.GOLD)
    for kind, place in zip(KINDS, _card_places(page), strict=True):
        card = place.nudged(0, page.height * 0.016 * motion.wave(2200, -kind / 8))
        turned = 1 if motion.calm else 2 * motion.eased(attract.since_ns + (200 + 60 * kind) * MS, 300 * MS) - 1
        canvas.card(kind if turned > 0 else None, card, card.scaled(abs(turned), 1))


@lru_cache(maxsize=4)
def _card_places(page: Box) -> tuple[Box, ...]:
    cells = page.area(0.01, 0.63, 0.99, 0.97).cells(len(KINDS), 0.27 * page.height / page.width)
    return tuple(cell.scaled(0.94, 1).fitted(CARD_ASPECT) for cell in cells)


def _logo(context: DrawContext, box: Box) -> None:
    """This is up all day, so the large rays keep still and a small glint moves."""
    canvas, motion = context.canvas, context.motion
    canvas.picture("marks/rays", box, theme.GOLD)
    logo = box.fitted(artwork.aspect("logo")).nudged(0, box.height * 0.02 * motion.slow.wave(3000))
    canvas.picture("logo", logo)
    if not motion.calm:
        across, down = _GLINTS[context.now_ns // (_GLINT_MS * MS) % len(_GLINTS)]
        side, age = logo.height * 0.24, motion.cycle(_GLINT_MS)
        place = logo.part(logo.width * across - side / 2, logo.height * down - side / 2, side, side)
        canvas.picture("marks/glint", place, scale=sin(pi * age), tilt=90 * age)


def _how(context: DrawContext, page: Box, attract: Attract) -> None:
    canvas, game = context.canvas, attract.game
    canvas.shout(say("attract.how", game=say(f"game.{game}")), page.band(0, 0.17), theme.GOLD)
    steps = (page.area(0, 0.2, 0.44, 0.96), page.area(0.45, 0.2, 0.64, 0.96), page.area(0.65, 0.2, 1, 0.96))
    for step, text in zip(steps, (say(f"rule.{game}"), say("slap"), say(f"stakes.{game}")), strict=True):
        parts.plate(canvas, step)
        words = step.area(0.04, 0.7, 0.96, 0.97)
        prose.write(canvas, text, words, line=words.height * 0.7)
    matched = context.motion.calm or (context.now_ns - attract.since_ns) // (1500 * MS) % 2 == 1
    lesson.example(canvas, steps[0].area(0.02, 0.03, 0.98, 0.71), game, matched)
    button = steps[1].area(0.1, 0.3, 0.9, 0.7)
    canvas.picture("marks/button-pressed" if matched else "marks/button", button, theme.BUTTON)
    hand = steps[1].area(0.2, 0.02, 0.8, 0.5)
    canvas.picture(
        "marks/hand", hand.nudged(hand.width * 0.2, hand.height * 0.4 * matched), tilt=-90 - 35 * matched
    )
    canvas.picture(
        screen_of(game).stakes_art, steps[2].area(0.08, 0.08, 0.92, 0.68), tilt=5 * context.motion.wave(1800)
    )


def _boards(context: DrawContext, page: Box, heading: str, boards: Mapping[Span, tuple[Best, ...]]) -> None:
    context.canvas.shout(heading, page.band(0, 0.17), theme.GOLD)
    spans = [span for span, scores in boards.items() if scores or span == "recent"]
    for span, cell in zip(spans, page.band(0.2, 0.97).cells(len(spans), 0.38), strict=True):
        board(context.canvas, cell.scaled(0.96, 1), span, boards[span])


def _cafe(context: DrawContext, band: Box, cafe: Cafe) -> None:
    if context.hud.logo:
        beside = bool(cafe.name or cafe.line)
        context.canvas.photo(context.hud.logo, band.column(0, 0.17) if beside else band)
        band = band.column(0.19, 1)
    context.canvas.shout(cafe.name, band.band(0, 0.52) if cafe.line else band.band(0.15, 0.85))
    line = band.band(0.52, 1) if cafe.name else band.band(0.1, 0.9)
    prose.write(context.canvas, cafe.line, line, theme.GOLD, line=band.height * 0.4)
