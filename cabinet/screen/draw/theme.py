"""The colours."""

Colour = tuple[int, int, int]

PANEL: Colour = (9, 46, 52)
WELL: Colour = (20, 68, 74)
INK: Colour = (43, 18, 51)
CREAM: Colour = (255, 246, 226)
MUTED: Colour = (150, 200, 198)
FAINT: Colour = (76, 132, 136)
GOLD: Colour = (255, 211, 64)
PINK: Colour = (255, 143, 184)
RED: Colour = (232, 52, 74)
BUTTON: Colour = (255, 96, 120)
GREEN: Colour = (128, 226, 132)
ICE: Colour = (160, 226, 255)
WHITE: Colour = (255, 255, 255)
DIMMED: Colour = (115, 135, 140)

SEAT_COLOURS: dict[int, Colour] = {
    1: (255, 122, 122),
    2: (104, 190, 255),
    3: (255, 214, 92),
    4: (128, 226, 132),
    5: (208, 160, 255),
    6: (255, 168, 84),
    7: (112, 236, 224),
    8: (255, 172, 214),
}
