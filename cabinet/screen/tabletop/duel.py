"""A slap-off, staged as a duel at sunset."""

from cabinet.screen.draw import players, theme
from cabinet.screen.draw.boxes import Box, squares
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.layout import WIDTH, edges
from cabinet.screen.draw.players import Player
from cabinet.screen.tabletop.frame import Frame
from cabinet.support.structs import replace
from cabinet.words import say

PLACE = "places/duel"


def draw(frame: Frame) -> None:
    """Nothing moves while they wait, so that only the signal can set a hand off."""
    canvas, signalled = frame.canvas, frame.view.stage == "signal"
    if frame.flat:
        frame.speech = edges(canvas.height)
    _stage(frame, frame.view.racers, signalled)
    if not signalled:
        canvas.unseen(lambda: _signal(canvas, _thirds(frame)[1], frame.flat, True))
    for seat, box in _places(frame, frame.view.racers).items():
        if any(slap.seat == seat for slap in frame.view.slaps):
            canvas.picture("marks/tick", box.area(0.7, 0, 1, 0.24))


def prefetch(frame: Frame, seats: tuple[int, ...]) -> None:
    _stage(frame, seats, signalled=False)


def _stage(frame: Frame, seats: tuple[int, ...], signalled: bool) -> None:
    frame.backdrop(PLACE)
    _signal(frame.canvas, _thirds(frame)[1], frame.flat, signalled)
    for seat, box in _places(frame, seats).items():
        _duellist(frame.canvas, box, frame.at(seat))


def _thirds(frame: Frame) -> list[Box]:
    height = frame.canvas.height
    whole = Box(WIDTH / 2, height / 2, WIDTH - 80, height * 0.8) if frame.flat else frame.sides[0]
    return whole.split(1, 1.1, 1)


def _places(frame: Frame, seats: tuple[int, ...]) -> dict[int, Box]:
    """Half of them stand on each side of the sun. On a table, each is the right way up for their own player."""
    left, _, right = _thirds(frame)
    half = (len(seats) + 1) // 2
    boxes = [*squares(left, half, 0.78), *squares(right, len(seats) - half, 0.78)]
    cells = frame.layout.cells
    return {seat: replace(box, turned=cells[seat].turned) for seat, box in zip(seats, boxes, strict=True)}


@piece
def _duellist(canvas: Canvas, box: Box, player: Player) -> None:
    players.named_figure(canvas, box, player, "glare", mirrored=(box.x > WIDTH / 2) != box.turned)


@piece
def _signal(canvas: Canvas, middle: Box, flat: bool, given: bool) -> None:
    near, far = middle.band(0.5, 1), replace(middle.band(0, 0.5), turned=True)
    if given:
        canvas.picture("marks/bang", middle.scaled(1.5, 1.1))
        for box in (far.band(0, 0.6), near.band(0, 0.6)) if flat else (middle.band(0.3, 0.7),):
            canvas.shout(say("slap"), box, theme.WHITE)
    elif flat:
        canvas.picture("pig/asleep", middle.band(0.28, 0.72))
        for box in (far, near):
            canvas.shout(say("get_ready"), box.band(0.42, 0.74), theme.GOLD)
            canvas.shout(say("duel.wait"), box.band(0.74, 0.98))
    else:
        canvas.shout(say("get_ready"), middle.band(0.02, 0.26), theme.GOLD)
        canvas.picture("pig/asleep", middle.band(0.3, 0.8).scaled(0.8, 1))
        canvas.shout(say("duel.wait"), middle.band(0.8, 0.98).scaled(0.94, 1))
