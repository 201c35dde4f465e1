"""The practice race: cards with no match, then a match, and a letter that costs nothing for whoever was last."""

from functools import partial

from cabinet.arcade.acts.lesson import Lesson
from cabinet.games.catalogue import spec_of
from cabinet.games.race import seats_of
from cabinet.screen.acts import cast
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.boxes import CARD_ASPECT, Box, squares
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.display_list import piece
from cabinet.screen.game_screen import prefetch, screen_of
from cabinet.timing.ties import tied_first, tied_last
from cabinet.words import say
from cabinet.words.english import TEXT


def draw(context: DrawContext, lesson: Lesson) -> None:
    canvas, party = context.canvas, lesson.party
    game, matched = party.game, context.now_ns >= lesson.match_ns
    context.backdrop(screen_of(game).place)
    for page in cast.draw(context, _actors(context, lesson, matched)):
        if matched:
            _match(context, page, game)
        else:
            rule = say(f"rule.{game}.private" if party.has_secrets else f"rule.{game}")
            cast.headline(canvas, page.heading, rule, theme.WHITE)
            demonstrate(context, page.body, game, matched=False)
            parts.bubble(canvas, page.foot.scaled(1, 0.8), say("lesson.skip"))
            canvas.unseen(partial(_match, context, page, game))
    prefetch(context, game, party.seats)


def goal(game: str) -> str:
    return say("lesson.not_last" if spec_of(game).everyone_races else "lesson.be_quick")


def demonstrate(context: DrawContext, box: Box, game: str, *, matched: bool) -> None:
    """The cards, and a hand that waits above a button until they match, and then slaps it."""
    cards, button = cast.pair(box, 0.74, 0.68)
    _example(context.canvas, cards, game, matched)
    _button(context.canvas, button.fitted(1), matched and (context.motion.calm or context.motion.cycle(900) > 0.3))


def _match(context: DrawContext, page: cast.Page, game: str) -> None:
    cast.headline(context.canvas, page.heading, f"{say('slap')} {goal(game)}", theme.WHITE)
    demonstrate(context, page.body, game, matched=True)
    if f"shout.{game}" in TEXT:
        cast.headline(context.canvas, page.foot, say(f"shout.{game}"))


def _actors(context: DrawContext, lesson: Lesson, matched: bool) -> dict[int, cast.Actor]:
    party, race = lesson.party, lesson.race
    first, last = seats_of(tied_first(race)), seats_of(tied_last(race))
    actors = {}
    for seat in party.people:
        player = context.player(seat)
        if seat in lesson.skipped:
            actors[seat] = cast.Actor(player, marks=("marks/tick",))
        elif seat not in seats_of(race):
            slipped = seat in lesson.slaps and not matched
            actors[seat] = (
                cast.Actor(player, "sweat", marks=("marks/cross",))
                if slipped
                else cast.Actor(player, "happy", "ready")
            )
        elif not spec_of(party.game).everyone_races:
            won = seat in first
            actors[seat] = cast.Actor(player, "cheer" if won else "sulk", marks=("marks/trophy",) * won)
        elif lesson.finished and seat in last and seat not in first:
            actors[seat] = cast.Actor(player, "dizzy", letter=screen_of(party.game).word[:1])
        else:
            actors[seat] = cast.Actor(player, "cheer", marks=("marks/tick",))
    return actors


@piece
def _button(canvas: Canvas, box: Box, pressed: bool) -> None:
    if pressed:
        canvas.picture("marks/bang", box)
    button = "marks/button-pressed" if pressed else "marks/button"
    canvas.picture(button, box.area(0.1, 0.4, 0.9, 1), theme.BUTTON)
    hand = box.area(0.36, 0.12, 0.96, 0.8) if pressed else box.area(0.36, -0.12, 0.96, 0.56)
    canvas.picture("marks/hand", hand, lean=-120 if pressed else -80)


@piece
def _example(canvas: Canvas, box: Box, game: str, matched: bool) -> None:
    """Each hand lies on a tray of its own, as it will in the game."""
    example = screen_of(game).lesson
    hands = example.after if matched else example.before
    shape = max(map(len, hands)) * CARD_ASPECT * 0.94 + 0.14
    for seat, (hand, tray) in enumerate(zip(hands, squares(box, len(hands), shape), strict=True), start=1):
        parts.sticker(canvas, tray, theme.SEAT_COLOURS[seat])
        alike = matched and (len(hand) == 1 or hand.count(example.match) > 1)
        for kind, cell in zip(hand, tray.grown(-tray.height * 0.08).cells(len(hand)), strict=True):
            slot = cell.scaled(0.93, 1).fitted(CARD_ASPECT)
            if alike and kind == example.match:
                parts.lit_card(canvas, kind, slot)
            else:
                canvas.card(kind, slot, shade=theme.DIMMED if matched else None)
