"""The characters' faces. A portrait is round and a card is not, so that neither is taken for the other."""

from typing import Literal, get_args

from cabinet.screen.draw import parts
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.theme import Colour

Mood = Literal["happy", "cheer", "sweat", "sulk"]
MOODS: tuple[Mood, ...] = get_args(Mood)

_SMALLEST_NUMBER = 42
_COLOURS = [
    "ff7a7a",
    "68beff",
    "ffd65c",
    "80e284",
    "d0a0ff",
    "ffa854",
    "70ece0",
    "ffacd6",
    "c4e64e",
    "fff59a",
    "8f9cff",
    "c8c2d8",
    "a8f5c4",
    "ecc890",
    "58c08a",
    "b4e4ff",
    "b878e8",
    "ff78d8",
    "ff9470",
    "40c8f0",
    "ffe0c8",
    "f4f4ec",
    "58d0c0",
    "58a0ff",
]
"""Those of the discs in assets/characters. The first eight are the colours of the seats that begin with them."""


def colour(character: int) -> Colour:
    """Light enough to write with on a panel, and to carry ink."""
    red, green, blue = bytes.fromhex(_COLOURS[character])
    return red, green, blue


def portrait(canvas: Canvas, box: Box, character: int, mood: Mood = "happy", scale: float = 1) -> None:
    """It fills the largest square in the box. Animate `scale`, not the box's size."""
    canvas.picture(f"characters/{character:02}+characters/{mood}", box, scale=scale)


def seat_portrait(context: DrawContext, box: Box, seat: int, mood: Mood = "happy", scale: float = 1) -> None:
    """The seat's pig with the seat's number, or the number alone for a seat that has no pig."""
    numbered_portrait(context.canvas, box, seat, context.scene.characters.get(seat), mood, scale)


def numbered_portrait(
    canvas: Canvas, box: Box, seat: int, character: int | None, mood: Mood = "happy", scale: float = 1
) -> None:
    """The same, for a piece, which has no easel."""
    (_resting if scale == 1 else _numbered)(canvas, box, seat, character, mood, scale)


def _numbered(canvas: Canvas, box: Box, seat: int, character: int | None, mood: Mood, scale: float) -> None:
    if character is None:
        parts.badge(canvas, box, seat, scale)
    else:
        portrait(canvas, box, character, mood, scale)
        _number(canvas, box, seat)


_resting = piece(_numbered)


def robot(canvas: Canvas, box: Box, seat: int, scale: float = 1) -> None:
    """A bot that has no pig."""
    (_resting_robot if scale == 1 else _robot)(canvas, box, seat, scale)


def _robot(canvas: Canvas, box: Box, seat: int, scale: float) -> None:
    canvas.picture("marks/robot", box, scale=scale)
    _number(canvas, box, seat)


_resting_robot = piece(_robot)


@piece
def _number(canvas: Canvas, box: Box, seat: int) -> None:
    face = box.fitted(1)
    side = min(face.width * 0.6, max(_SMALLEST_NUMBER, face.width * 0.3))
    parts.badge(canvas, face.part(0, face.height - side, side, side), seat)
