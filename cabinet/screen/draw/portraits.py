"""The characters' faces. A portrait is round and a card is not, so that neither is taken for the other."""

from cabinet.screen.draw import players, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.players import Mood, Player
from cabinet.screen.draw.theme import Colour

__all__ = ["Mood", "colour", "numbered_portrait", "portrait", "seat_portrait"]


def colour(character: int) -> Colour:
    return theme.SEAT_COLOURS[character % len(theme.SEAT_COLOURS) + 1]


def portrait(canvas: Canvas, box: Box, character: int, mood: Mood = "happy", scale: float = 1) -> None:
    players.portrait(canvas, box, Player(0, character), mood, scale)


def seat_portrait(context: DrawContext, box: Box, seat: int, mood: Mood = "happy", scale: float = 1) -> None:
    numbered_portrait(context.canvas, box, seat, context.scene.characters.get(seat), mood, scale)


def numbered_portrait(
    canvas: Canvas, box: Box, seat: int, character: int | None, mood: Mood = "happy", scale: float = 1
) -> None:
    """The seat's pig with its badge, or the badge alone for a seat that has no pig."""
    if character is None:
        players.badge(canvas, box, seat)
    elif scale == 1:
        players.badged_portrait(canvas, box, Player(seat, character), mood)
    else:
        players.portrait(canvas, box, Player(seat, character), mood, scale)
