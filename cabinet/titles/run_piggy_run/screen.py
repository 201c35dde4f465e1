"""A game of Run Piggy Run. The time to call and the time to choose must never be mistaken for each other."""

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.table.play import Play
from cabinet.games.deck import COPIES, right_of
from cabinet.screen.draw import parts, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.game_screen import Example, GameScreen
from cabinet.screen.tabletop import hands, panels, races, table
from cabinet.screen.tabletop.races import Frame
from cabinet.timing.units import MS, SECOND
from cabinet.titles.run_piggy_run.views import Detail
from cabinet.words import duration, say

CHOOSING_STAGES = ("chant", "down")


def backdrop(context: DrawContext, stage: str) -> None:
    showing = context.scene.showing
    play = showing.demo if isinstance(showing, Attract) else showing
    if isinstance(play, Play) and _choosing(stage, play.view.detail):
        context.canvas.backdrop("backdrop-choosing")
    else:
        context.canvas.foresee("backdrop-choosing")
        context.backdrop()


def _choosing(stage: str, detail: Detail) -> bool:
    return stage in CHOOSING_STAGES and not detail.live_chant


def draw(frame: Frame) -> None:
    canvas, view = frame.canvas, frame.view
    detail: Detail = view.detail

    def middle() -> None:
        if not races.announce(frame, say("call.piggy"), say(f"why.no_five.{frame.play.options.hands}")):
            _announce(frame, detail)
        _advise(frame, detail)
        choosing = _choosing(view.stage, detail)
        canvas.picture("marks/pass-right" if choosing else "games/run-piggy-run", frame.layout.pen.grown(-6))

    def cards() -> None:
        hands.draw(frame, alike=COPIES, taker_of=right_of, arrow="marks/pass-right")
        for seat in view.beckons:
            canvas.label(say("lap.here"), frame.layout.panels[seat].mat.band(0.15, 0.85), theme.GOLD, radius=24)

    panels.draw(frame, frame.losers, piles=False)
    for seat in set(detail.piggies) - set(view.beckons):
        canvas.picture("pig/dizzy", frame.layout.panels[seat].mat)
    table.compose(frame, middle, cards, frame.losers, alike=COPIES)


def _advise(frame: Frame, detail: Detail) -> None:
    stage = frame.view.stage
    if stage == "lap":
        clock = say("lap.clock", seconds=(frame.now_ns - detail.lap_started_ns) // SECOND)
        frame.on_boards(lambda board: _lap_board(frame, board, clock, say("lap.skip")))
    elif stage == "over" and detail.piggies:
        lap = say("lap.time", time=duration(detail.lap_ns, 10 * MS)) if detail.lap_ns else ""
        frame.on_boards(
            lambda board: _lap_board(frame, board, say("piggy.who", who=frame.who(detail.piggies)), lap)
        )
    elif _choosing(stage, detail):
        races.hints(frame, say("hint.choose"), say("hint.choose.where"), races.pick_hint(frame, ""))
    else:
        private = frame.play.options.hands == "private"
        races.hints(frame, say("hint.piggy.private" if private else "hint.piggy"), say("hint.last"))


def _announce(frame: Frame, detail: Detail) -> None:
    match frame.view.stage:
        case "up" if detail.live_chant:
            races.chant(frame, say("move.pass"), detail.length_ns)
        case "up":
            frame.headline(say("piggy.look"), say("piggy.look.how"))
        case "wait":
            frame.headline(say("piggy.wait"), say("piggy.wait.why"), theme.PINK)
        case "chant":
            races.chant(frame, say("piggy.chant"), detail.length_ns)
        case "down":
            frame.headline(say("piggy.slide"), "", theme.GOLD)
        case "stuck":
            frame.headline(say("piggy.stuck"), say("piggy.stuck.why"), theme.PINK)
        case "lap":
            frame.headline(say("lap", who=frame.who(detail.piggies[:1])), say("lap.how"), theme.GOLD)


def _lap_board(frame: Frame, board: Box, large: str, small: str) -> None:
    parts.plate(frame.canvas, board)
    frame.canvas.shout(large, board.area(0.04, 0.06, 0.96, 0.58), theme.PINK)
    frame.canvas.text(small, board.area(0.04, 0.6, 0.96, 0.92))


SCREEN = GameScreen(
    draw=draw,
    stakes_art="pig/running",
    lesson=Example(((2, 2, 2, 2, 7), (3, 3, 2, 7, 3)), ((2, 2, 2, 2, 2), (3, 3, 7, 7, 3)), 2),
    usual_hands=(COPIES,),
    backdrop=backdrop,
    cards=COPIES,
)
