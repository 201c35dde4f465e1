"""The Rubber Pig: it idles, is squashed under the players' hands in true order, and flies letters to losers."""

from collections.abc import Iterator, Sequence
from math import atan2, cos, degrees, sin

from cabinet.arcade.table.verdict import Verdict
from cabinet.games.deck import matched_kinds
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.layout import Layout
from cabinet.screen.tabletop.races import Frame
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, NEVER

_POSES = ("idle", "blink", "squashed", "shocked", "dizzy", "flying", "flying-down", "cheering")
_SQUASH_NS = 350 * MS
"""Long enough that a masher cannot make it flicker."""
_REACH_NS = 70 * MS
_GLOVE = Box(0, 0, 84, 168)


def in_flight(frame: Frame, taking: tuple[int, ...]) -> bool:
    verdict = frame.verdict
    return bool(taking) and verdict is not None and verdict.take_off_ns <= frame.now_ns < verdict.ends_ns


def draw(frame: Frame, slaps: Sequence[Press]) -> None:
    """`slaps` are the hands that lie on it, the first at the bottom."""
    canvas, box, motion = frame.canvas, frame.layout.pig, frame.motion
    slapped_ns = max(frame.scene.slapped_ns.values(), default=-NEVER)
    if frame.winners:
        parts.rays(frame, box)
        canvas.picture("pig/cheering", box.nudged(0, -14 * abs(motion.wave(900))))
    elif slaps or frame.now_ns - slapped_ns < _SQUASH_NS:
        canvas.picture("pig/squashed", box, squash=2 - motion.pop(slapped_ns, 0.2))
    elif frame.view.stage in ("pig_out", "stuck"):
        canvas.picture(
            "marks/burst", box, theme.GOLD, 1.15 * motion.pop(frame.view.since_ns, 0.5), 360 * motion.cycle(9000)
        )
        canvas.picture("pig/shocked", box, scale=0.66, tilt=5 * motion.wave(400))
    elif frame.view.stage == "lap":
        canvas.picture("pig/running" if motion.cycle(700) < 0.5 else "pig/running-2", box)
    elif frame.view.result:
        canvas.picture("pig/dizzy", box, tilt=4 * motion.wave(1200))
    else:
        canvas.picture(
            "pig/blink" if motion.cycle(3700) > 0.95 else "pig/idle", box, squash=1 + 0.02 * motion.wave(2400)
        )
    for slap in () if frame.winners else slaps:
        if (reach := motion.eased(slap.time_ns, _REACH_NS)) < 1:
            _glove(canvas, frame.layout, slap.seat, reach)
        else:
            _resting_glove(canvas, frame.layout, slap.seat, 1)


def deliver(frame: Frame, verdict: Verdict, seat: int, alike: int = 2) -> None:
    """It lands on the loser's cards at full size, unless they are the evidence: the match, or the lack of one."""
    view, home, motion, panel = frame.view, frame.layout.pig, frame.motion, frame.layout.panels[seat]
    index, hand = view.seats[seat].letters - 1, view.seats[seat].hand
    letter, tile = view.word[index], parts.letter_tile(panel.word, view.word, index)
    evidence = matched_kinds(hand, alike) or (view.result and view.result.outcome == "no_match")
    perch = panel.badge if evidence else panel.mat
    out = motion.eased(verdict.take_off_ns, verdict.lands_ns - verdict.take_off_ns)
    share = 0 if motion.calm else out - motion.eased(verdict.returns_ns, verdict.ends_ns - verdict.returns_ns)
    scale = 1 - (1 - min(1, 1.25 * perch.height / home.height)) * share
    way = home.towards(perch, share)
    pig = home._replace(x=way.x, y=way.y, turned=way.turned)
    flap = "pig/flying" if motion.cycle(360) < 0.5 else "pig/flying-down"
    frame.canvas.picture(flap, pig, scale=scale, tilt=8 * motion.wave(1100))
    if frame.now_ns < verdict.lands_ns:
        way, small = home.band(0, 0.45).towards(tile, share), min(1, 0.45 * home.height / tile.height)
        frame.canvas.letters(letter, tile._replace(x=way.x, y=way.y), 1, small + (1 - small) * share)
    elif (pop := motion.pop(verdict.lands_ns, 0.5)) != 1:
        frame.canvas.letters(letter, tile, 1, pop)


def rehearse(canvas: Canvas, layout: Layout) -> Iterator[None]:
    for pose in _POSES:
        canvas.picture(f"pig/{pose}", layout.pig)
        yield
    for seat in layout.panels:
        _resting_glove(canvas, layout, seat, 1)
        yield


def _glove(canvas: Canvas, layout: Layout, seat: int, reach: float) -> None:
    """It comes from its own seat's side of the table."""
    pig, panel = layout.pig, layout.panels[seat].whole
    angle = atan2((panel.x - 960) * 0.55, panel.y - pig.y)

    def at(distance: float, box: Box) -> Box:
        distance += 110 * (1 - reach)
        return box._replace(x=pig.x + sin(angle) * distance * 1.3, y=pig.y + 10 + cos(angle) * distance)

    canvas.leaning_picture("marks/hand", at(72, _GLOVE), theme.SEAT_COLOURS[seat], -degrees(angle))
    parts.badge(canvas, at(112, Box(0, 0, 42, 42, panel.turned)), seat)


_resting_glove = piece(_glove)
