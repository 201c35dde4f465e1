"""Attract mode's own pages: the title, how to play, and the boards."""

from collections.abc import Mapping
from functools import lru_cache
from math import pi, sin

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.scores.boards import Best, Span
from cabinet.arcade.scores.remembered import Champion
from cabinet.arcade.seats.characters import usual_character
from cabinet.arcade.settings.cafe import Cafe
from cabinet.arcade.settings.owner import SPRINT
from cabinet.games.deck import KINDS
from cabinet.screen.acts import cast, lesson, lobby
from cabinet.screen.acts.boards import board
from cabinet.screen.draw import artwork, parts, players, theme
from cabinet.screen.draw.boxes import CARD_ASPECT, Box, squares
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.players import Player
from cabinet.screen.game_screen import screen_of
from cabinet.screen.tabletop.hands import whole_deck
from cabinet.timing.units import MS
from cabinet.words import say

_GLINT_MS = 900
_GLINTS = ((0.15, 0.42), (0.6, 0.44), (0.29, 0.46), (0.83, 0.46), (0.5, 0.45), (0.72, 0.46), (0.38, 0.46))
"""Places on the logo's letters, as shares of its width and height."""
_EXAMPLE_TURNS_NS = 2250 * MS


def draw(context: DrawContext, attract: Attract) -> None:
    game = say(f"game.{attract.game}")
    if attract.page == "how":
        context.backdrop(screen_of(attract.game).place)
    for side, page in zip(context.sides, cast.stage_of(context).pages, strict=True):
        if attract.page == "how":
            _how(context, page, attract)
        elif attract.page == "best":
            _boards(context.canvas, page, say("attract.best", game=game), attract.boards(attract.game))
        elif attract.page == "sprint" and attract.to_beat:
            _boards(
                context.canvas, page, say("attract.to_beat", points=attract.to_beat.points), attract.boards(SPRINT)
            )
        else:
            _title(context, side, attract)
            continue
        if keys := _keys_of(context, attract):
            wide = page.foot.width > 6 * page.foot.height
            foot, spare = page.foot.split(1, 1) if wide else (page.foot.band(0, 0.5), page.foot.band(0.5, 1.15))
            _keys(context.canvas, spare, keys)
            parts.slap_prompt(context, foot, parts.invitation(context, attract))
        else:
            cast.prompt(context, page, parts.invitation(context, attract), theme.GOLD)
    lobby.prefetch(context, attract.owner_settings)


def _keys_of(context: DrawContext, attract: Attract) -> tuple[tuple[int, str], ...]:
    """Each pad that has a key on a keyboard, with that key."""
    return tuple((seat, key) for seat, key in context.hud.slap_keys.items() if seat in attract.owner_settings.pads)


def _title(context: DrawContext, side: Box, attract: Attract) -> None:
    canvas, cafe, hud = context.canvas, attract.owner_settings.cafe, context.hud
    keys = _keys_of(context, attract)
    line = min(0.16, 260 / side.height) if not context.flat or side.height > 800 else 0.22
    foot, rest = side.band(1 - line * (1.5 if keys else 1), 1), side.band(0, 1 - line * (1.5 if keys else 1))
    parts.slap_prompt(context, foot.band(0, 0.62) if keys else foot, parts.invitation(context, attract))
    _keys(canvas, foot.area(0.12, 0.64, 0.88, 1), keys)
    if cafe.name or cafe.line or hud.logo:
        share = min(0.3, 230 / rest.height * (1 if rest.width > rest.height else 2))
        _cafe(canvas, rest.area(0.08, 0, 0.92, share), cafe, hud.logo)
        rest = rest.band(share, 1)
    if rest.width < 4 * rest.height:
        share = 0.7 if rest.width > rest.height else 0.68
        _cards(context, rest.band(share, 0.98), attract.since_ns)
        rest = rest.band(0, share)
    if attract.champion:
        rest, plinth = cast.pair(rest, 0.69, 0.5)
        _champion(canvas, plinth.fitted(1.15), attract.champion)
    _logo(context, rest)


def _cards(context: DrawContext, box: Box, since_ns: int) -> None:
    canvas, motion = context.canvas, context.motion
    for kind, place in zip(KINDS, _card_places(box), strict=True):
        card = place.nudged(0, place.height * 0.05 * motion.wave(2200, -kind / 8))
        turned = 1 if motion.calm else 2 * motion.eased(since_ns + (200 + 60 * kind) * MS, 300 * MS) - 1
        canvas.card(kind if turned > 0 else None, card, card.scaled(abs(turned), 1))
    canvas.unseen(lambda: whole_deck(canvas, _card_places(box)[0]))


@lru_cache(maxsize=4)
def _card_places(box: Box) -> list[Box]:
    return squares(box, len(KINDS), CARD_ASPECT)


def _logo(context: DrawContext, box: Box) -> None:
    """This is up all day, so the logo barely moves, and a small glint does the rest."""
    canvas, motion = context.canvas, context.motion
    logo = box.fitted(artwork.aspect("logo")).nudged(0, box.height * 0.02 * motion.slow.wave(3000))
    canvas.animated("logo", logo)
    if not motion.calm:
        across, down = _GLINTS[context.now_ns // (_GLINT_MS * MS) % len(_GLINTS)]
        side, age = logo.height * 0.24, motion.cycle(_GLINT_MS)
        place = logo.part(logo.width * across - side / 2, logo.height * down - side / 2, side, side)
        canvas.animated("marks/glint", place, scale=sin(pi * age), tilt=90 * age)


@piece
def _champion(canvas: Canvas, box: Box, champion: Champion) -> None:
    canvas.picture("marks/rays", box.band(0, 0.82), theme.GOLD)
    canvas.picture("marks/trophy", box.area(0.64, 0.04, 0.98, 0.42), lean=16)
    players.figure(canvas, box.band(0, 0.82), Player(0, champion.character), "cheer")
    line = say("attract.champion", who=champion.name or say(f"character.{champion.character}"))
    parts.bubble(canvas, box.area(-0.1, 0.8, 1.1, 1), line, theme.GOLD)


@piece
def _keys(canvas: Canvas, box: Box, keys: tuple[tuple[int, str], ...]) -> None:
    for (seat, key), cell in zip(keys, squares(box, len(keys), 2.8), strict=True):
        canvas.picture("marks/button", cell.column(0, 0.42), theme.SEAT_COLOURS[seat])
        parts.key_cap(canvas, cell.column(0.42, 0.95), key)


@piece
def _cafe(canvas: Canvas, band: Box, cafe: Cafe, logo: str) -> None:
    if logo:
        canvas.photo(logo, band.column(0, 0.17) if cafe.name or cafe.line else band)
        band = band.column(0.19, 1)
    canvas.shout(cafe.name, band.band(0, 0.52) if cafe.line else band.band(0.15, 0.85))
    if cafe.line:
        parts.bubble(canvas, band.band(0.52, 1) if cafe.name else band.band(0.1, 0.9), cafe.line)


def _how(context: DrawContext, page: cast.Page, attract: Attract) -> None:
    """The lesson plays itself, above a pig that shows what is at stake."""
    canvas, game = context.canvas, attract.game
    matched = context.motion.calm or (context.now_ns - attract.since_ns) // _EXAMPLE_TURNS_NS % 2 == 1
    heading = f"{say('slap')} {lesson.goal(game)}" if matched else say(f"rule.{game}")
    cast.headline(canvas, page.heading, heading, theme.WHITE)
    lesson.demonstrate(context, page.body.band(0, 0.64), game, matched=matched)
    _stakes(canvas, page.body.area(0.12, 0.64, 0.88, 1), game)


@piece
def _stakes(canvas: Canvas, box: Box, game: str) -> None:
    screen, (picture, words) = screen_of(game), box.split(1, 2.4)
    if screen.word:
        players.portrait(canvas, picture, Player(2, usual_character(2)), "dizzy")
        canvas.stamp(screen.word[0], picture.fitted(1).area(0.27, -0.02, 0.73, 0.44))
    else:
        canvas.picture(screen.stakes_art, picture)
    parts.bubble(canvas, words, say(f"stakes.{game}"))


def _boards(canvas: Canvas, page: cast.Page, heading: str, boards: Mapping[Span, tuple[Best, ...]]) -> None:
    cast.headline(canvas, page.heading, heading)
    spans = [span for span, scores in boards.items() if scores or span == "recent"]
    for span, cell in zip(spans, squares(page.body, len(spans), 0.92), strict=True):
        board(canvas, cell, span, boards[span])
