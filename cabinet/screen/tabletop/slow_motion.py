"""The last two hands of a close race, replayed on a strip of film."""

from collections.abc import Mapping, Sequence

from cabinet.arcade.table.verdict import REPLAY_ARRIVALS, Verdict
from cabinet.games.race import Result
from cabinet.screen.draw import theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.portraits import numbered_portrait
from cabinet.screen.tabletop import order
from cabinet.screen.tabletop.races import Frame
from cabinet.timing.edges import Press
from cabinet.timing.ties import clearly_before
from cabinet.words import say

_FINISH = 0.86
"""How far along its lane a hand meets the button."""
_PACE = 0.55
"""The share of a lane that a hand covers in the whole replay."""


def draw(frame: Frame, verdict: Verdict, result: Result) -> None:
    length_ns, pair = verdict.told_ns - frame.view.since_ns, result.ranked[-2:]
    for strip in frame.layout.replays:
        film(frame, strip, say("replay"), pair, frame.age_ns, length_ns, frame.scene.characters, say("replay.safe"))


def film(
    context: DrawContext,
    strip: Box,
    heading: str,
    pair: Sequence[Press],
    age_ns: int,
    length_ns: int,
    characters: Mapping[int, int | None],
    ahead: str = "",
) -> None:
    """`ahead` is said of the earlier hand."""
    canvas, share = context.canvas, 1 if context.motion.calm else age_ns / length_ns
    apart = clearly_before(*pair)
    arrivals = REPLAY_ARRIVALS if apart else (REPLAY_ARRIVALS[0],) * 2
    times = (arrivals[1] - arrivals[0]) * length_ns / max(1, pair[1].time_ns - pair[0].time_ns)
    _film(canvas, strip, heading, say("replay.slowed", times=int(float(f"{times:.1g}"))) if times >= 2 else "")
    lanes = {slap.seat: arrival for slap, arrival in zip(pair, arrivals, strict=True)}
    for row, seat in enumerate(sorted(lanes)):  # By seat, so that the lanes give nothing away.
        lane = strip.area(0.36, 0.13 + 0.38 * row, 0.98, 0.49 + 0.38 * row)
        _lane(canvas, lane, seat, characters.get(seat), min(0, share - lanes[seat]))
        if share >= lanes[seat]:
            later = lanes[seat] > arrivals[0]
            time = "+" + order.margin(*pair) if later else ahead if apart else say("order.tied")
            canvas.shout(time, lane.area(0.02, 0.1, 0.42, 0.9), theme.PINK if later else theme.GREEN)


@piece
def _film(canvas: Canvas, strip: Box, heading: str, slowed: str) -> None:
    canvas.shape(strip, theme.INK, 18)
    holes = round(strip.width / 110)
    for top in (0.035, 0.915):
        for cell in strip.area(0.01, top, 0.99, top + 0.05).cells(holes):
            canvas.bar(cell.scaled(0.45, 1), theme.CREAM)
    canvas.picture("marks/camera", strip.area(0.02, 0.11, 0.34, 0.42))
    canvas.shout(heading, strip.area(0.02, 0.42, 0.34, 0.69), theme.GOLD)
    canvas.text(slowed, strip.area(0.02, 0.69, 0.34, 0.89))


def _lane(canvas: Canvas, lane: Box, seat: int, character: int | None, to_go: float) -> None:
    """`to_go` rises to 0 as the hand arrives."""
    canvas.shape(lane, theme.WELL, 14)
    button = "marks/button" if to_go < 0 else "marks/button-pressed"
    side = lane.height * 0.8
    finish = lane.column(_FINISH, _FINISH)
    canvas.picture(
        button, finish._replace(width=side * 1.25, height=side).nudged(side * 0.3, 0), theme.BUTTON, tilt=-90
    )
    hand = finish._replace(width=side, height=2 * side).nudged(lane.width * _PACE * to_go - side * 0.9, 0)
    canvas.picture("marks/hand", hand, theme.SEAT_COLOURS[seat], tilt=90)
    numbered_portrait(canvas, hand.nudged(-side * 0.9, 0).scaled(1.2, 0.6), seat, character, "sweat")
