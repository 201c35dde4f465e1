"""The colours."""

from cabinet.support.seat_styles import SEAT_STYLES

Colour = tuple[int, int, int]

INK: Colour = (43, 18, 51)
CREAM: Colour = (255, 246, 226)
WHITE: Colour = (255, 255, 255)
GOLD: Colour = (255, 211, 64)
PINK: Colour = (255, 143, 184)
RED: Colour = (232, 36, 74)
GREEN: Colour = (128, 226, 132)
ICE: Colour = (160, 226, 255)
BUTTON: Colour = (255, 96, 120)
PANEL: Colour = (52, 26, 100)
"""The face of a plate, on which light text is written."""
WELL: Colour = (84, 52, 144)
"""A hollow in a plate."""
MUTED: Colour = (214, 196, 244)
FAINT: Colour = (140, 110, 200)
DIMMED: Colour = (130, 120, 150)
"""What a card is multiplied by when it is to recede."""

SEAT_COLOURS: dict[int, Colour] = {seat: style.colour for seat, style in SEAT_STYLES.items()}


def ink_on(fill: Colour) -> Colour:
    """The colour for text on that fill."""
    red, green, blue = fill
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 128 else WHITE


def faint_on(fill: Colour) -> Colour:
    """The colour for text that is to recede on that fill."""
    return mixed(fill, ink_on(fill), 0.5)


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(own + (far - own) * share) for own, far in zip(colour, other, strict=True))
    return red, green, blue
