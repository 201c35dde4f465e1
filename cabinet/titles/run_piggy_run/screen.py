"""A game of Run Piggy Run, on the racecourse. Night falls while cards are chosen, when a slap is not a call."""

from collections.abc import Iterator
from itertools import product
from math import copysign, cos, sin, tau

from cabinet.games.deck import COPIES, right_of
from cabinet.screen.draw import players, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.layout import WIDTH, edges
from cabinet.screen.game_screen import Example, GameScreen
from cabinet.screen.tabletop import hands, middle, table
from cabinet.screen.tabletop.frame import Frame
from cabinet.screen.tabletop.middle import Cue
from cabinet.screen.tabletop.winners import NEARLY_OVER_NS
from cabinet.support.structs import replace
from cabinet.timing.units import MS, SECOND
from cabinet.titles.run_piggy_run.views import Detail
from cabinet.words import say

_ART = "games/run-piggy-run/"
_NIGHT = _ART + "racecourse-night"
_GRASS = ((111, 207, 90), (98, 194, 80))
_RUNNER = 330
_ARROW = "marks/pass-right"
_STRETCH_NS = 900 * MS
"""How long the Piggy on the screen takes from one pad to just short of the next."""
_TRACK_ASPECT = 1600 / 880
_LONG_AXIS, _SHORT_AXIS = 700 / 1600, 340 / 880
"""The half-axes of the track's middle line, as shares of its picture."""


def draw(frame: Frame) -> None:
    view = frame.view
    detail: Detail = view.detail
    if view.stage == "lap":
        _lap(frame, detail)
        return
    if table.draw_moment(frame, COPIES):
        table.prefetch_next_deal(frame, COPIES)
        if frame.verdict:
            _prefetch_lap(frame)
        return
    if view.stage == "down":
        _prefetch_lap(frame)
    if view.stage in ("chant", "down") and not detail.live_chant:
        frame.backdrop(_NIGHT)
    table.draw(frame, COPIES, _cue(frame, detail))
    if view.stage == "deal":
        hands.deal(frame, COPIES)
    elif view.stage == "stuck":
        hands.shuffle(frame, COPIES)
    elif view.stage == "down" and hands.is_moving(frame):
        hands.move(frame, COPIES, right_of)
    else:
        hands.draw(frame, COPIES, _ARROW, choosing=view.stage == "chant")


def _cue(frame: Frame, detail: Detail) -> Cue:
    match frame.view.stage:
        case "up" if detail.live_chant:
            return middle.chant(frame, say("move.pass"), detail.length_ns)
        case "up":
            return Cue(say("piggy.look"))
        case "wait":
            return Cue(say("piggy.wait"), theme.PINK, art="marks/question")
        case "chant":
            return middle.chant(frame, say("piggy.chant"), detail.length_ns)
        case "down":
            return Cue(say("piggy.slide"), theme.GOLD, beats=3, pose="running")
        case "race":
            return middle.call(say("call.piggy"))
        case "stuck":
            return Cue(say("piggy.stuck"), theme.PINK, pose="shocked")
    return Cue()


def _lap(frame: Frame, detail: Detail) -> None:
    """The pads stand round a track, and the Piggy runs to the one that is lit."""
    canvas, view, seats = frame.canvas, frame.view, list(frame.view.seats)
    if frame.flat:
        frame.speech = edges(canvas.height)
    canvas.sprites.clear()
    _ground(canvas)
    for seat in seats:
        _gate(frame, seat, lit=seat in view.beckons)
    goal = seats.index(view.beckons[0])
    runner = _on_the_track(frame, goal - 0.9 + 0.6 * frame.motion.eased(view.since_ns, _STRETCH_NS), _RUNNER)
    pose = "run" if frame.motion.cycle(360) < 0.5 else "stride"
    leftwards = _on_the_track(frame, goal, 0).x < _on_the_track(frame, goal - 1, 0).x
    players.figure(canvas, runner.nudged(0, -25), frame.at(detail.piggies[0]), "sweat", pose, mirrored=leftwards)
    _infield(canvas, frame.flat, (frame.now_ns - detail.lap_started_ns) // SECOND)


def _prefetch_lap(frame: Frame) -> None:
    """The lap comes when somebody has spelt the word, or when a heat's time is up."""
    seats = frame.view.seats
    piggy = max(seats, key=lambda seat: seats[seat].letters)
    if seats[piggy].letters == len(frame.view.word) or frame.now_ns >= frame.play.ends_ns - NEARLY_OVER_NS:
        key = (frame.layout, frame.at(piggy))
        frame.canvas.unseen(lambda: frame.canvas.still("lap", key, lambda: _whole_lap(frame, piggy)))


def _whole_lap(frame: Frame, piggy: int) -> None:
    _ground(frame.canvas)
    _infield(frame.canvas, frame.flat, 0)
    for seat, lit in product(frame.view.seats, (False, True)):
        _gate(frame, seat, lit=lit)
    for pose, mirrored in product(("run", "stride"), (False, True)):
        players.figure(frame.canvas, Box(0, 0, _RUNNER, _RUNNER), frame.at(piggy), "sweat", pose, mirrored=mirrored)


def _track(height: float) -> tuple[Box, bool]:
    """The track as it lies on a wide screen, and whether it is to be stood on end."""
    upright = height > WIDTH
    room = (height - 200, WIDTH - 120) if upright else (WIDTH - 120, height - 200)
    return Box(WIDTH / 2, height / 2, *room).fitted(_TRACK_ASPECT), upright


def _on_the_track(frame: Frame, place: float, side: float) -> Box:
    """A square on the track's middle line. Seats have the whole-numbered places, clockwise from the top left."""
    track, upright = _track(frame.canvas.height)
    angle = tau * ((place + 0.5) / len(frame.view.seats) - 0.25)
    right, down = (copysign(abs(part) ** (2 / 3), part) for part in (sin(angle), -cos(angle)))
    long, short = track.width * _LONG_AXIS, track.height * _SHORT_AXIS
    across, high = (short, long) if upright else (long, short)
    return Box(track.x + right * across, track.y + down * high, side, side)


@piece
def _ground(canvas: Canvas) -> None:
    for index, stripe in enumerate(canvas.whole.cells(16)):
        canvas.bar(stripe.grown(2), _GRASS[index % 2])
    track, upright = _track(canvas.height)
    canvas.picture(_ART + "track", track, lean=90 * upright)


@piece
def _infield(canvas: Canvas, flat: bool, seconds: int) -> None:
    track, upright = _track(canvas.height)
    infield = Box(track.x, track.y, *(800, 700) if upright else (track.width * 0.56, track.height * 0.44))
    for box in (replace(infield.band(0, 0.5), turned=True), infield.band(0.5, 1)) if flat else (infield,):
        clock = box.area(0.79, 0, 1, 0.6).fitted(1)
        canvas.shout(say("lap"), box.area(0, 0, 0.76, 0.6), theme.GOLD)
        canvas.label(str(seconds), clock, theme.CREAM, radius=clock.height)
        canvas.shout(say("lap.how"), box.area(0.05, 0.6, 0.95, 0.92))


def _gate(frame: Frame, seat: int, *, lit: bool) -> None:
    box = _on_the_track(frame, list(frame.view.seats).index(seat), 190 if lit else 140)
    if lit:
        frame.canvas.picture("marks/bang", box.scaled(2, 2))
    players.badge(frame.canvas, replace(box, turned=frame.layout.cells[seat].turned), seat)


def _prefetch(frame: Frame) -> Iterator[None]:
    cues = [Cue(say(key), beats=1) for key in ("move.pass", "piggy.chant")]
    cues += [Cue(say("piggy.look")), Cue(say("piggy.slide"), theme.GOLD, beats=3), middle.call(say("call.piggy"))]
    frame.backdrop(_NIGHT)
    frame.canvas.picture("pig/running", frame.layout.pig)
    yield from table.prefetch(frame, (COPIES,), cues, _ARROW)


SCREEN = GameScreen(
    draw=draw,
    stakes_art="pig/running",
    lesson=Example(((2, 2, 2, 2, 7), (3, 3, 2, 7, 3)), ((2, 2, 2, 2, 2), (3, 3, 7, 7, 3)), 2),
    place=_ART + "racecourse",
    prefetch=_prefetch,
    word="PIGGY",
)
