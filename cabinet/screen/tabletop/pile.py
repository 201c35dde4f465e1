"""A giant Rubber Pig, and the arms that slam on to it in the order in which they were judged."""

from collections.abc import Iterator

from cabinet.arcade.table.verdict import REACH_NS
from cabinet.screen.draw import players
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.display_list import piece
from cabinet.screen.tabletop.frame import Frame
from cabinet.screen.tabletop.layout import PIG_ASPECT

_FAN, _FAN_STEP = 96, 30
"""In degrees: the most that the arms are spread over on a TV, and the most between two of them."""
_ARM = 0.84
"""The length of an arm, as a share of the pig's width."""


def draw(frame: Frame, box: Box, lands_ns: dict[int, int], pose: str = "flattened") -> None:
    """The pig is in that `pose` once a hand has landed."""
    canvas, motion, pig = frame.canvas, frame.motion, box.fitted(PIG_ASPECT)
    landed = [at_ns for at_ns in lands_ns.values() if at_ns <= frame.now_ns or motion.calm]
    _pig(canvas, pig, pose if landed else "shocked", bool(landed))
    for seat, at_ns in lands_ns.items():
        to_go = 0 if motion.calm else max(0, (at_ns - frame.now_ns) / REACH_NS)
        if to_go < 1:
            first, (right, down) = len(canvas.sprites), players.heading(_bearing(frame, seat))
            _arm(frame, pig, seat)
            canvas.slide(first, right * to_go * pig.width * 0.4, down * to_go * pig.width * 0.4)


def prefetch(frame: Frame, box: Box) -> Iterator[None]:
    pig = box.fitted(PIG_ASPECT)
    for pose in ("shocked", "flattened"):
        _pig(frame.canvas, pig, pose, True)
        yield
    for seat in frame.layout.cells:
        _arm(frame, pig, seat)
        yield


@piece
def _pig(canvas: Canvas, box: Box, pose: str, struck: bool) -> None:
    if struck:
        canvas.picture("marks/bang", box.fitted(1).scaled(1.25, 1.25).nudged(0, -box.height * 0.12))
    canvas.picture(f"pig/{pose}", box)


def _bearing(frame: Frame, seat: int) -> float:
    """On a table an arm comes from its own seat. On a TV all come from above, in the order of their trays."""
    if frame.flat:
        return frame.layout.bearings[seat]
    cells = frame.layout.cells
    place = sorted(cells, key=lambda seat: cells[seat].x).index(seat)
    step = min(_FAN_STEP, _FAN / max(1, len(cells) - 1))
    return round(step * (place - (len(cells) - 1) / 2))


def _arm(frame: Frame, pig: Box, seat: int) -> None:
    """The hands leave the pig's face clear."""
    bearing = _bearing(frame, seat)
    right, down = players.heading(bearing)
    if frame.flat:
        x, y = pig.x + right * pig.width * 0.44, pig.y + pig.height * (0.14 + down * 0.5)
    else:
        x, y = pig.x + right * pig.width * 0.3, pig.y + pig.height * (down * 0.17 - 0.1)
    palm = Box(x, y, 0, pig.width * _ARM, frame.layout.cells[seat].turned)
    players.arm(frame.canvas, palm, seat, bearing, frame.is_muddy(seat))
