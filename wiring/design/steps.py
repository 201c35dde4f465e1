"""Draws the build guide's pictures of the board from its layout. Coordinates are the layout's millimetres."""

from design import layout
from design.paths import PICTURES
from design.router import Box, Point

_INK, _BOARD, _PI, _METAL, _RED, _BLUE = "#2b2233", "#f6c6d4", "#4c9a62", "#c9ccd1", "#d0312d", "#2f6fb5"
_SEATS = range(1, 9)


def _box(box: Box, fill: str, extra: str = "") -> str:
    left, top, right, bottom = box
    size = f'x="{left:g}" y="{top:g}" width="{right - left:g}" height="{bottom - top:g}"'
    return f'<rect {size} rx="0.8" fill="{fill}" {extra}/>'


def _dot(at: Point, radius: float, fill: str) -> str:
    return f'<circle cx="{at[0]:g}" cy="{at[1]:g}" r="{radius:g}" fill="{fill}"/>'


def _line(colour: str, width: float, *points: Point) -> str:
    path = " ".join(f"{x:g},{y:g}" for x, y in points)
    return f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}"/>'


def _text(words: str, at: Point, anchor: str = "middle", colour: str = _INK, size: float = 4) -> str:
    style = f'text-anchor="{anchor}" font-size="{size:g}" fill="{colour}" stroke="none"'
    return "".join(
        f'<text x="{at[0]:g}" y="{at[1] + 1.3 * size * row:g}" {style}>{line}</text>'
        for row, line in enumerate(words.split("\n"))
    )


def _header_pin(number: int) -> Point:
    x, y, _ = layout.place_of("", "header")
    return x + 2.54 * ((number - 1) // 2), y - 2.54 * (number % 2 == 0)


def _screw(sheet: str, role: str, number: int) -> Point:
    x, y, angle = layout.place_of(sheet, role)
    return (x, y + 5.08 * (number - 1)) if angle else (x + 5.08 * (number - 1), y)


def _board() -> list[str]:
    shapes = [_box(layout.OUTLINE, _BOARD), _box((-85, 7.5, -70.5, 16.5), _INK), _dot((-14.6, 43), 10, _METAL)]
    shapes += [_text("+", (-14.6, 44.5), size=5), _dot(layout.place_of("", "service button")[:2], 2, _INK)]
    for seat in _SEATS:
        x = layout.pad_centre(seat)
        shapes += [_box((x - 7.6, -52, x + 7.6, -34), _INK), _text(str(seat), (x, -41), colour="#fff", size=6)]
    shapes += [_dot(_header_pin(number), 0.8, "#fff") for number in range(1, 41)]
    shapes += [_dot(layout.place_of("", f"hole {number}")[:2], 1.4, "#fff") for number in range(1, 8)]
    terminals = (("Coin", "terminal", 3), ("Output 1", "terminal", 2), ("Output 2", "terminal", 2))
    for sheet, role, ways in (*terminals, ("", "service terminal", 2)):
        screws = [_screw(sheet, role, number + 1) for number in range(ways)]
        shapes.append(_box((screws[0][0] - 3, screws[0][1] - 3, screws[-1][0] + 3, screws[-1][1] + 3), "#7fbf8e"))
        shapes += [_dot(screw, 1.6, _METAL) for screw in screws]
    return shapes


def meter_check() -> list[str]:
    points = (
        ("A", _header_pin(1), (8.4, 17)),
        ("B", _header_pin(6), (13.5, -10)),
        ("C", _screw("Coin", "terminal", 1), (-64, 24)),
        ("D", _screw("Coin", "terminal", 3), (-64, 35)),
        ("E", _screw("Output 2", "terminal", 1), (-47, 42)),
    )
    shapes = _board()
    for letter, point, label in points:
        shapes += [_line(_RED, 0.7, point, label), _dot(point, 1, _RED), _dot(label, 4, _RED)]
        shapes.append(_text(letter, (label[0], label[1] + 1.8), colour="#fff", size=5))
    key = "A  header pin 1, 3.3 V\nB  header pin 6, GND\nC  coin acceptor, +12V\nD  coin acceptor, 0V\nE  OUT 2, +"
    return [*shapes, _text(key, (70, -10), "start"), _text("The Pi is not attached.", (70, -25), "start", _RED)]


def stack() -> list[str]:
    """The side with the Pi's HDMI ports. Here y is the depth below the board's top."""
    shapes = [
        _box((-92, 20.2, 95, 24), "#d9b98a"),
        _box((0, 12.6, 85, 14.2), _PI),
        _box((68, -3, 88, 12.6), _METAL),
    ]
    shapes += [
        _box((7.1, 1.6, 57.9, 12.6), _INK),
        _box((-85, 0, 65, 1.6), _BOARD),
        _box((-2.5, 14.2, 12, 15.4), _BLUE),
    ]
    shapes += [
        _box((layout.pad_centre(seat) - 7.6, -13, layout.pad_centre(seat) + 7.6, 0), _INK) for seat in _SEATS
    ]
    posts = [(-81.5, 1.6, 20.2), *((x, *span) for x in (3.5, 61.5) for span in ((1.6, 12.6), (14.2, 20.2)))]
    shapes += [_box((x - 2.2, top, x + 2.2, bottom), "#d8ac3c") for x, top, bottom in posts]
    for words, point, label in (
        ("3 legs: 18 mm\nand a washer", (-81.5, 12), (-74, 31)),
        ("Put the SD card\nin first", (-2, 15), (-28, 31)),
        ("4 posts: 6 mm,\nunder the Pi", (3.5, 18), (16, 31)),
        ("4 spacers: 11 mm,\nabove the Pi", (61.5, 7), (64, 31)),
    ):
        shapes += [_line(_RED, 0.5, point, label), _text(words, (label[0], label[1] + 4.5))]
    return [*shapes, _text("The USB ports\nstay uncovered", (79, -12), size=3.4)]


def plugs() -> list[str]:
    shapes = [_box((0, 0, 85, 56), _PI), *(_box((68, top, 88, top + 14), _METAL) for top in (2, 20, 39))]
    shapes += [_line(_BLUE, 4, (layout.pad_centre(seat), -52), (layout.pad_centre(seat), -66)) for seat in _SEATS]
    shapes.append(_text("One patch cable to each pad, all the same length", (-10, -70)))
    for words, start, end, label, anchor in (
        ("12 V supply", (-85, 12), (-98, 12), (-100, 13.5), "end"),
        ("Coin acceptor", (-85, 32), (-98, 32), (-100, 33.5), "end"),
        ("A bell and\na marquee", (-65, 56), (-65, 65), (-65, 70), "middle"),
        ("The Pi's\nsupply", (11.2, 56), (11.2, 65), (7, 70), "middle"),
        ("Screen", (26, 56), (26, 65), (27, 70), "middle"),
        ("Service\nbutton", (48.5, 56), (48.5, 65), (48.5, 70), "middle"),
    ):
        shapes += [_line(_INK, 3, start, end), _text(words, label, anchor)]
    return [
        *shapes,
        *_board(),
        _text("Never plug a pad\ninto the Pi's own\nEthernet port.", (67, -16), "start", _RED),
    ]


def main() -> None:
    for name, shapes, (left, top, right, bottom) in (
        ("meter-check", meter_check(), (-90, -57, 125, 61)),
        ("stack", stack(), (-98, -20, 101, 46)),
        ("plugs", plugs(), (-132, -78, 108, 80)),
    ):
        width, height = right - left, bottom - top
        opening = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{4 * width}" height="{4 * height}" '
            f'viewBox="{left} {top} {width} {height}" font-family="sans-serif" stroke="{_INK}" stroke-width="0.3">'
        )
        paper = _box((left, top, right, bottom), "#fff", 'stroke="none"')
        (PICTURES / f"{name}.svg").write_text("\n".join((opening, paper, *shapes, "</svg>\n")))


if __name__ == "__main__":
    main()
