"""The characters' faces. A portrait is round and a card is not, so that neither is taken for the other."""

from typing import Literal

from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.layout import Box
from cabinet.screen.draw.theme import Colour

Mood = Literal["happy", "cheer", "sweat", "sulk"]

_POSES = {"happy": "idle", "cheer": "cheering", "sweat": "shocked", "sulk": "dizzy"}


def colour(character: int) -> Colour:
    """Light enough to write with on a panel, and to carry ink."""
    return theme.SEAT_COLOURS[character % 8 + 1]


def portrait(canvas: Canvas, box: Box, character: int, mood: Mood = "happy", scale: float = 1) -> None:
    """It fills the largest square in the box. Animate `scale`, not the box's size."""
    disc = box.fitted(1)
    canvas.shape(disc, colour(character), disc.height)
    canvas.picture(f"pig/{_POSES[mood]}", disc.scaled(0.8, 0.8), scale=scale)


def seat_portrait(easel: Easel, box: Box, seat: int, mood: Mood = "happy", scale: float = 1) -> None:
    """The seat's pig with the seat's number, or the number alone for a seat that has no pig."""
    numbered_portrait(easel.canvas, box, seat, easel.scene.characters.get(seat), mood, scale)


def numbered_portrait(
    canvas: Canvas, box: Box, seat: int, character: int | None, mood: Mood = "happy", scale: float = 1
) -> None:
    """The same, for a piece, which has no easel."""
    if character is None:
        parts.badge(canvas, box, seat, scale)
    else:
        portrait(canvas, box, character, mood, scale)
        parts.badge(canvas, box.fitted(1).area(0, 0.62, 0.38, 1), seat)
