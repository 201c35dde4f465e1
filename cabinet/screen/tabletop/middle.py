"""The band across the table: the Rubber Pig, the arms that slap it, the cue beside it and the clock."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from cabinet.screen.draw import players, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.theme import Colour
from cabinet.screen.tabletop import speech
from cabinet.screen.tabletop.frame import Frame
from cabinet.screen.tabletop.layout import Layout
from cabinet.timing.units import MS, NEVER, SECOND
from cabinet.words import say

_SQUASH_NS = 350 * MS
"""Long enough that a masher cannot make it flicker."""
_CLOCK_FROM_NS, _HURRY_S = 60 * SECOND, 10
_DIGIT = 0.31
"""The width of a digit, as a share of the clock's."""
_POSES = ("idle", "blink", "squashed", "shocked")


class Cue(NamedTuple):
    """The little that is said while the table is in sight. It has two parts: a lead, and then a word."""

    word: str = ""
    colour: Colour = theme.CREAM
    lead: str = ""
    beats: int = 0
    """In a chant, the lead is the numbers 1, 2 and 3, of which this many are lit."""
    art: str = ""
    """A picture as the lead."""
    pose: str = ""
    """The Rubber Pig's, if it is not to stand idle."""


def chant(frame: Frame, move: str, length_ns: int) -> Cue:
    return Cue(move, beats=max(1, min(3, 1 + 3 * frame.age_ns // length_ns)))


def call(shout: str) -> Cue:
    """Somebody has slapped, so everybody must."""
    return Cue(say("slap"), theme.GOLD, shout)


def draw(frame: Frame, cue: Cue) -> None:
    """Draw it before the trays, so that the arms come out from under them."""
    canvas, layout = frame.canvas, frame.layout
    slapped_ns = max(frame.scene.slapped_ns.values(), default=-NEVER)
    if frame.view.slaps or frame.now_ns - slapped_ns < _SQUASH_NS:
        pose = "squashed"
    else:
        pose = cue.pose or ("blink" if frame.motion.cycle(3700) > 0.95 else "idle")
    _pig(canvas, layout.pig, pose)
    for slap in frame.view.slaps:
        _arm(frame, slap.seat)
    speaking = speech.has_something_to_say(frame)
    _cue(canvas, layout, cue, frame.flat, speaking)
    if speaking:
        frame.speech = tuple(wing.column(0.34, 1) for wing in layout.wings) if frame.flat else layout.wings[1:]
    _clock(frame)


def prefetch(frame: Frame, cues: list[Cue]) -> Iterator[None]:
    for pose in _POSES:
        _pig(frame.canvas, frame.layout.pig, pose)
    yield
    for seat in frame.layout.cells:
        _arm(frame, seat)
        yield
    for speaking, cue in product((False, True), cues):
        _cue(frame.canvas, frame.layout, cue, frame.flat, speaking)
        yield


@piece
def _pig(canvas: Canvas, box: Box, pose: str) -> None:
    canvas.picture(f"pig/{pose}", box)


def _arm(frame: Frame, seat: int) -> None:
    pig, bearing = frame.layout.pig, frame.layout.bearings[seat]
    right, down = players.heading(bearing)
    palm = Box(pig.x + right * pig.width * 0.5, pig.y + down * pig.height * 0.3, 0, pig.height * 1.15)
    players.arm(frame.canvas, palm, seat, bearing, frame.is_muddy(seat))


@piece
def _cue(canvas: Canvas, layout: Layout, cue: Cue, flat: bool, speaking: bool) -> None:
    """On a TV it reads across the Rubber Pig. It makes room for anything that is being said."""
    if flat:
        places = [(wing.column(0, 0.33) if speaking else wing).halves() for wing in layout.wings]
    else:
        places = [layout.wings[0].halves() if speaking else layout.wings]
    for lead, word in places:
        if not (cue.beats or cue.art or cue.lead) and (flat or speaking):
            word = word.around([lead])
        for number, cell in enumerate(lead.fitted(3.2).cells(3) if cue.beats else (), start=1):
            fill, ink = (theme.GOLD, theme.INK) if number <= cue.beats else (theme.WELL, theme.FAINT)
            canvas.label(str(number), cell.fitted(1).scaled(0.96, 0.96), fill, ink, cell.height)
        if cue.art:
            canvas.picture(cue.art, lead)
        canvas.shout(cue.lead, lead.scaled(0.96, 1), theme.PINK)
        canvas.shout(cue.word, word.scaled(0.96, 1), cue.colour)


def _clock(frame: Frame) -> None:
    """The seconds of a heat's last minute. After that, a chequered flag marks its last race."""
    ends_ns = frame.play.ends_ns
    if ends_ns - frame.now_ns <= _CLOCK_FROM_NS and not frame.play.pause:
        _dial(frame.canvas, frame.layout.ends[0].fitted(1), frame.seconds_until(ends_ns) * (frame.now_ns < ends_ns))


@piece
def _dial(canvas: Canvas, disc: Box, seconds: int) -> None:
    canvas.shape(disc, theme.CREAM if seconds > _HURRY_S else theme.PINK, disc.height, theme.INK, 7)
    digits = str(seconds or "")
    for index, digit in enumerate(digits):  # Ten images serve for every number.
        place = disc.scaled(0.7, 0.66).nudged(disc.width * _DIGIT * (index - (len(digits) - 1) / 2), 0)
        canvas.text(digit, place, theme.INK)
    if not seconds:
        canvas.picture("marks/flag", disc.scaled(0.66, 0.66))
