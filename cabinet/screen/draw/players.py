"""How a player is shown: a badge, a name tag, a portrait, a whole pig, and the arm that slaps.

All are in the seat's colour, and none is shaped like a card.
"""

from math import cos, radians, sin
from typing import Literal, NamedTuple, get_args

from cabinet.screen.draw import artwork, theme
from cabinet.screen.draw.boxes import Box, squares
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.theme import Colour
from cabinet.support.seat_styles import SEAT_STYLES
from cabinet.support.structs import replace

Mood = Literal["happy", "cheer", "sweat", "sulk", "glare", "dizzy"]
MOODS: tuple[Mood, ...] = get_args(Mood)
POSES: dict[Mood, str] = {
    "happy": "stand",
    "cheer": "cheer",
    "sweat": "stand",
    "sulk": "slump",
    "glare": "ready",
    "dizzy": "slump",
}
"""The picture in assets/bodies that goes with each mood."""

ROBOT = 19
"""The character that a bot looks like."""
FIGURE_ASPECT = 340 / 380

_PALM = 0.225
"""How far the palm is from the middle of an arm, as a share of its length."""
_SMALLEST_NUMBERED = 44
_LOW_SHAPES = {"triangle": 0.1, "drop": 0.08, "star": 0.04}
"""How far below the middle the number sits on a shape that is narrow at the top."""


class Player(NamedTuple):
    seat: int
    """0 for a pig that sits nowhere, such as one on a board of scores."""
    character: int
    name: str = ""

    @property
    def colour(self) -> Colour:
        return theme.SEAT_COLOURS.get(self.seat, theme.MUTED)


@piece
def badge(canvas: Canvas, box: Box, seat: int) -> None:
    """The seat's shape, with its number if there is room."""
    style, square = SEAT_STYLES[seat], box.fitted(1)
    canvas.picture(f"seats/{style.shape}", square, style.colour)
    if square.height < _SMALLEST_NUMBERED:
        return
    number = square.scaled(0.64, 0.64).nudged(0, square.height * _LOW_SHAPES.get(style.shape, 0))
    canvas.text(str(seat), number, theme.ink_on(style.colour))


def badges(canvas: Canvas, box: Box, seats: tuple[int, ...]) -> None:
    for seat, cell in zip(seats, squares(box, len(seats)), strict=True):
        badge(canvas, cell, seat)


@piece
def name_tag(canvas: Canvas, box: Box, player: Player) -> None:
    """The badge, and the name on a pill that is no longer than it needs."""
    height = min(box.height, box.width / 3.4)
    tag = replace(box, width=min(box.width, height * (1.7 + 0.34 * len(player.name))), height=height)
    pill = tag.part(height * 0.5, height * 0.08, tag.width - height * 0.5, height * 0.84)
    canvas.shape(pill, theme.CREAM, pill.height / 2, theme.INK, max(3, height * 0.06))
    words = tag.part(height * 1.04, height * 0.14, tag.width - height * 1.26, height * 0.72)
    canvas.text(player.name, words, theme.INK)
    badge(canvas, tag.part(0, 0, height, height), player.seat)


def portrait(canvas: Canvas, box: Box, player: Player, mood: Mood = "happy") -> None:
    """The pig's face on a disc, which fills the largest square in the box."""
    canvas.picture(_head(player, mood), box, player.colour)


@piece
def badged_portrait(canvas: Canvas, box: Box, player: Player, mood: Mood = "happy") -> None:
    """A portrait with the badge at its lower left."""
    face = box.fitted(1)
    side = min(face.width * 0.55, max(54, face.width * 0.3))
    portrait(canvas, face, player, mood)
    badge(canvas, face.part(-side * 0.08, face.height - side, side, side), player.seat)


def figure(
    canvas: Canvas, box: Box, player: Player, mood: Mood = "happy", pose: str = "", *, mirrored: bool = False
) -> None:
    """The whole pig, in a jumper of the seat's colour. A `pose` is a picture in assets/bodies."""
    name = f"bodies/{pose or POSES[mood]}+{_head(player, mood)}"
    canvas.picture(name, box, player.colour, mirrored=mirrored)


def named_figure(
    canvas: Canvas, box: Box, player: Player, mood: Mood = "happy", pose: str = "", *, mirrored: bool = False
) -> None:
    """A figure with its name tag at its feet. It suits a box that is about four fifths as wide as it is high."""
    figure(canvas, box.band(0, 0.89), player, mood, pose, mirrored=mirrored)
    name_tag(canvas, box.band(0.87, 1), player)


@piece
def arm(canvas: Canvas, palm: Box, seat: int, bearing: float, muddy: bool = False) -> None:
    """An arm as long as `palm` is high, with its palm at the middle of that box.

    It reaches in from the `bearing`, in degrees clockwise from the top of the screen. Mud shows a handicap.
    """
    length, (right, down) = palm.height, heading(bearing)
    width = length * artwork.aspect("marks/arm")
    whole = Box(palm.x + right * length * _PALM, palm.y + down * length * _PALM, width, length)
    canvas.picture("marks/arm", whole, theme.SEAT_COLOURS[seat], lean=bearing + 180)
    if muddy:
        canvas.picture("marks/mud", Box(palm.x, palm.y, width * 0.66, width * 0.66))
    along, side = length * 0.3, width * 0.48
    patch = Box(palm.x + right * along, palm.y + down * along, side, side, palm.turned)
    canvas.picture(f"seats/{SEAT_STYLES[seat].shape}", patch, theme.CREAM)


def heading(bearing: float) -> tuple[float, float]:
    """One step towards that bearing: how far to the right, and how far down."""
    return sin(radians(bearing)), -cos(radians(bearing))


def _head(player: Player, mood: Mood) -> str:
    return f"characters/{player.character:02}+characters/{mood}"
