"""How each seat is told from the others, on the screen, the phones, the lights and the furniture.

The colours stay apart under each kind of colour blindness. The shapes are drawn in assets/seats.
"""

from typing import NamedTuple


class SeatStyle(NamedTuple):
    colour: tuple[int, int, int]
    colour_name: str
    shape: str

    @property
    def hex(self) -> str:
        return "#" + bytes(self.colour).hex()


SEAT_STYLES = {
    1: SeatStyle((223, 24, 64), "red", "circle"),
    2: SeatStyle((56, 100, 246), "blue", "square"),
    3: SeatStyle((255, 228, 36), "yellow", "star"),
    4: SeatStyle((40, 191, 145), "green", "triangle"),
    5: SeatStyle((98, 42, 146), "purple", "diamond"),
    6: SeatStyle((238, 126, 32), "orange", "cross"),
    7: SeatStyle((232, 252, 252), "white", "flower"),
    8: SeatStyle((238, 138, 224), "pink", "drop"),
}
