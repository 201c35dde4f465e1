"""The last two hands of a close race, replayed in slow motion. It is the one place that shows a slap's time."""

from collections.abc import Sequence
from functools import partial

from cabinet.arcade.table.verdict import REPLAY_ARRIVALS, Verdict
from cabinet.games.race import Result
from cabinet.screen.draw import players, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.players import Mood, Player
from cabinet.screen.tabletop.frame import Frame
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.ties import clearly_before, tolerance_between
from cabinet.words import duration, say

_FINISH = 0.8
"""How far along its lane a hand meets the line."""
_PACE = 0.5
"""The share of a lane that a hand covers in the whole replay."""
_HOLES = 16


def draw(frame: Frame, timing: Verdict, result: Result) -> None:
    frame.canvas.sprites.clear()
    frame.canvas.bar(frame.canvas.whole, theme.INK)
    pair = result.ranked[-2:]
    share = frame.age_ns / (timing.told_ns - frame.view.since_ns)
    muddy = [slap.seat for slap in pair if frame.is_muddy(slap.seat)]
    for side in frame.sides:
        film(frame, side.scaled(1.04, 1), say("replay"), pair, [frame.at(slap.seat) for slap in pair], share, muddy)


def margin(earlier: Press, later: Press) -> str:
    return duration(later.time_ns - earlier.time_ns, tolerance_between(earlier, later))


def film(
    context: DrawContext,
    strip: Box,
    heading: str,
    pair: Sequence[Press],
    pigs: Sequence[Player],
    share: float,
    muddy: Sequence[int] = (),
) -> None:
    """The two slaps of `pair` are in order, and `pigs` made them. `share` runs from 0 to 1 through the replay."""
    canvas, share = context.canvas, 1 if context.motion.calm else share
    apart = clearly_before(*pair)
    arrivals = REPLAY_ARRIVALS if apart else (REPLAY_ARRIVALS[0],) * 2
    strip = replace(strip, height=min(strip.height, strip.width))
    result = "+" + margin(*pair) if apart else say("verdict.tie")
    _strip(canvas, strip, heading)
    # The lanes go by seat, so that their order gives nothing away.
    for row, (player, arrival) in enumerate(sorted(zip(pigs, arrivals, strict=True))):
        lane = _lane(strip, row)
        _arm(canvas, lane, player.seat, min(0, share - arrival), player.seat in muddy)
        mood: Mood = (
            "sweat" if share < arrival else "sulk" if arrival > arrivals[0] else "cheer" if apart else "glare"
        )
        _runner(canvas, lane, player, mood, share >= arrival)
        if player == pigs[1]:
            tell = partial(canvas.shout, result, lane.area(0.2, 0.1, 0.62, 0.9), theme.WHITE)
            if share >= arrival:
                tell()
            else:
                canvas.unseen(tell)


def _lane(strip: Box, row: int) -> Box:
    return strip.area(0.015, 0.26 + 0.34 * row, 0.985, 0.585 + 0.34 * row)


@piece
def _strip(canvas: Canvas, strip: Box, heading: str) -> None:
    canvas.bar(strip, theme.INK)
    for top in (0.015, 0.945):
        for cell in strip.area(0.01, top, 0.99, top + 0.04).cells(_HOLES):
            canvas.bar(cell.scaled(0.5, 1), theme.CREAM)
    for row in (0, 1):
        lane = _lane(strip, row)
        canvas.bar(lane, theme.ICE)
        line = lane.column(_FINISH, _FINISH + 0.03)
        canvas.bar(line, theme.WHITE)
        for step in range(6):
            canvas.bar(line.area(step % 2 / 2, step / 6, (step % 2 + 1) / 2, (step + 1) / 6), theme.INK)
    for left in (0.02, 0.86):
        canvas.picture("marks/camera", strip.area(left, 0.075, left + 0.12, 0.24))
    canvas.shout(heading, strip.area(0.15, 0.06, 0.85, 0.255), theme.GOLD)


def _arm(canvas: Canvas, lane: Box, seat: int, to_go: float, muddy: bool) -> None:
    """`to_go` rises to 0 as the fingers reach the line. The sleeve stretches back to the start of the lane."""
    length = min(lane.height * 2.3, lane.width * 0.42)
    travel = lane.width * _PACE * to_go
    palm = lane.part(lane.width * _FINISH - length * 0.27, (lane.height - length) / 2, 0, length)
    sleeve = lane.column(0.06, _FINISH + (travel - length * 0.955) / lane.width)
    canvas.bar(replace(sleeve, height=length * 0.242), theme.INK)
    first = len(canvas.sprites)
    players.arm(canvas, palm, seat, 90 if lane.turned else -90, muddy)
    canvas.slide(first, -travel if lane.turned else travel, 0)
    canvas.bar(replace(sleeve, height=length * 0.214), theme.SEAT_COLOURS[seat])


@piece
def _runner(canvas: Canvas, lane: Box, player: Player, mood: Mood, arrived: bool) -> None:
    side = min(lane.height, lane.width * 0.2)
    players.portrait(canvas, lane.part(4, (lane.height - side) / 2, side, side), player, mood)
    canvas.picture("pig/squashed" if arrived else "pig/shocked", lane.column(_FINISH + 0.035, 0.998))
