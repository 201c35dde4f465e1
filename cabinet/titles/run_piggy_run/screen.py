"""A game of Run Piggy Run, on the racecourse. Night falls while cards are chosen, when a slap is not a call."""

from collections.abc import Iterator
from math import copysign, cos, sin, tau

from cabinet.games.deck import COPIES, right_of
from cabinet.screen.draw import players, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.layout import WIDTH, edges
from cabinet.screen.game_screen import Example, GameScreen
from cabinet.screen.tabletop import hands, middle, table
from cabinet.screen.tabletop.frame import Frame
from cabinet.screen.tabletop.middle import Cue
from cabinet.timing.units import MS, SECOND
from cabinet.titles.run_piggy_run.views import Detail
from cabinet.words import say

_ART = "games/run-piggy-run/"
_ARROW = "marks/pass-right"
_STRETCH_NS = 900 * MS
"""How long the Piggy on the screen takes from one pad to just short of the next."""
_TRACK_ASPECT = 1600 / 880
_ACROSS, _DOWN = 700 / 1600, 340 / 880
"""The half-axes of the track's middle line, as shares of its picture."""


def draw(frame: Frame) -> None:
    view = frame.view
    detail: Detail = view.detail
    if view.stage == "lap":
        _lap(frame, detail)
        return
    if table.draw_moment(frame, COPIES):
        return
    if view.stage in ("chant", "down") and not detail.live_chant:
        frame.backdrop(_ART + "racecourse-night")
    table.draw(frame, COPIES, _cue(frame, detail))
    if view.stage == "deal":
        hands.deal(frame, COPIES)
    elif view.stage == "stuck":
        hands.shuffle(frame, COPIES)
    elif view.stage == "down" and hands.is_moving(frame):
        hands.move(frame, COPIES, right_of)
    else:
        hands.draw(frame, COPIES, _ARROW)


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
    frame.backdrop(_ART + "lawn")
    if frame.flat:
        frame.speech = edges(canvas.height)
    track, upright = _track(canvas.height)
    canvas.picture(_ART + "track", track, lean=90 * upright)

    def place(index: float, side: float) -> Box:
        """Seats are evenly spaced, clockwise from the top left."""
        angle = tau * ((index + 0.5) / len(seats) - 0.25)
        across, down = (copysign(abs(part) ** (2 / 3), part) for part in (sin(angle), -cos(angle)))
        width, height = track.width * _ACROSS, track.height * _DOWN
        return Box(
            track.x + across * (height if upright else width),
            track.y + down * (width if upright else height),
            side,
            side,
        )

    for index, seat in enumerate(seats):
        gate = place(index, 190)._replace(turned=frame.layout.cells[seat].turned)
        _gate(canvas, gate, seat, seat in view.beckons)
    goal = seats.index(view.beckons[0])
    along = goal - 0.9 + 0.6 * frame.motion.eased(view.since_ns, _STRETCH_NS)
    runner = place(along, 330)
    pose = "run" if frame.motion.cycle(360) < 0.5 else "stride"
    leftwards = place(goal, 0).x < place(goal - 1, 0).x
    players.figure(canvas, runner.nudged(0, -25), frame.at(detail.piggies[0]), "sweat", pose, mirrored=leftwards)
    infield = Box(track.x, track.y, *(800, 1100) if upright else (track.width * 0.56, track.height * 0.44))
    seconds = (frame.now_ns - detail.lap_started_ns) // SECOND
    for box in (infield.band(0, 0.5)._replace(turned=True), infield.band(0.5, 1)) if frame.flat else (infield,):
        shout, clock = box.area(0, 0, 0.76, 0.62), box.area(0.79, 0, 1, 0.62).fitted(1)
        canvas.shout(say("lap"), shout, theme.GOLD)
        canvas.label(str(seconds), clock, theme.CREAM, radius=clock.height)
        canvas.shout(say("lap.how"), box.area(0.05, 0.6, 0.95, 0.92))


def _track(height: float) -> tuple[Box, bool]:
    """The track as it lies on a wide screen, and whether it is to be stood on end."""
    upright = height > WIDTH
    room = (height - 200, WIDTH - 120) if upright else (WIDTH - 120, height - 200)
    return Box(WIDTH / 2, height / 2, *room).fitted(_TRACK_ASPECT), upright


@piece
def _gate(canvas: Canvas, box: Box, seat: int, lit: bool) -> None:
    if lit:
        canvas.picture("marks/bang", box.scaled(2, 2))
    players.badge(canvas, box if lit else box.scaled(0.75, 0.75), seat)


def _prefetch(frame: Frame) -> Iterator[None]:
    cues = [
        Cue(say("move.pass"), beats=1),
        Cue(say("piggy.slide"), theme.GOLD, beats=3),
        middle.call(say("call.piggy")),
    ]
    return table.prefetch(frame, (COPIES,), cues, _ARROW)


SCREEN = GameScreen(
    draw=draw,
    stakes_art="pig/running",
    lesson=Example(((2, 2, 2, 2, 7), (3, 3, 2, 7, 3)), ((2, 2, 2, 2, 2), (3, 3, 7, 7, 3)), 2),
    place=_ART + "racecourse",
    prefetch=_prefetch,
    word="PIGGY",
)
