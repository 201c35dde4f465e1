"""A slap-off, staged as a duel at sunset."""

from cabinet.screen.draw import players, theme
from cabinet.screen.draw.boxes import Box, squares
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.players import Player
from cabinet.screen.tabletop.frame import Frame
from cabinet.words import say

PLACE = "places/duel"


def draw(frame: Frame) -> None:
    """Nothing moves while they wait, so that only the signal can set a hand off."""
    canvas, signalled = frame.canvas, frame.view.stage == "signal"
    frame.backdrop(PLACE)
    duellists = tuple(map(frame.at, frame.view.racers))
    slapped = tuple(slap.seat for slap in frame.view.slaps)
    for side in frame.sides:
        _duellists(canvas, side, duellists, slapped)
        _signal(canvas, side, signalled)
    if not signalled:
        canvas.unseen(lambda: _signal(canvas, frame.sides[0], True))


def prefetch(frame: Frame, seats: tuple[int, ...]) -> None:
    frame.backdrop(PLACE)
    _duellists(frame.canvas, frame.sides[0], tuple(map(frame.at, seats)), ())
    _signal(frame.canvas, frame.sides[0], False)


@piece
def _duellists(canvas: Canvas, side: Box, duellists: tuple[Player, ...], slapped: tuple[int, ...]) -> None:
    left, _, right = side.split(1, 1.05, 1)
    half = (len(duellists) + 1) // 2
    for room, gang in ((left, duellists[:half]), (right, duellists[half:])):
        for player, box in zip(gang, squares(room.band(0.04, 1), len(gang), 0.78), strict=True):
            players.figure(canvas, box.band(0, 0.88), player, "glare", mirrored=room is right)
            players.name_tag(canvas, box.band(0.87, 1), player)
            if player.seat in slapped:
                canvas.picture("marks/tick", box.area(0.7, 0, 1, 0.24))


@piece
def _signal(canvas: Canvas, side: Box, given: bool) -> None:
    _, middle, _ = side.split(1, 1.05, 1)
    if given:
        canvas.picture("marks/bang", middle.scaled(1.5, 1.04))
        canvas.shout(say("slap"), middle.band(0.3, 0.7), theme.WHITE)
    else:
        canvas.shout(say("get_ready"), middle.band(0.02, 0.26), theme.GOLD)
        canvas.picture("pig/asleep", middle.band(0.3, 0.8).scaled(0.8, 1))
        canvas.shout(say("duel.wait"), middle.band(0.8, 0.98))
