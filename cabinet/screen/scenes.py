"""Draws whatever is showing."""

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.play import Play
from cabinet.arcade.scene import Legend, Scene
from cabinet.arcade.verdict import verdict_of
from cabinet.screen.acts.catalogue import SCREENS
from cabinet.screen.draw import theme
from cabinet.screen.draw.canvas import Canvas, piece
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.layout import footer, lay_out
from cabinet.screen.draw.motion import Motion
from cabinet.screen.games.catalogue import GAME_SCREENS, rehearse
from cabinet.screen.tabletop import pause
from cabinet.screen.tabletop.races import Frame
from cabinet.timing.units import SECOND
from cabinet.words import say, who

_NOTICE_NS = 6 * SECOND


def draw_scene(canvas: Canvas, scene: Scene, legend: Legend, *, flat: bool, calm: bool) -> None:
    easel, aside = Easel(canvas, scene, legend, Motion(scene.now_ns, calm), flat), ""
    match showing := scene.showing:
        case Play():
            _draw_game(easel, showing)
            if showing.waiting:
                aside = say("waiting", who=who(showing.waiting))
            elif len(showing.bots) < len(showing.view.seats) and not (
                showing.pause or showing.view.winners or legend.watching
            ):
                aside = say("pause.how")
        case Attract(demo=Play() as demo):
            _draw_game(easel, demo)
            aside = say("attract.demo")
        case _:
            easel.backdrop()
            SCREENS[type(showing)](easel, showing)
    notice = legend.notices[scene.now_ns // _NOTICE_NS % len(legend.notices)] if legend.notices else ""
    _footer(canvas, legend.pads, aside, notice)


def _draw_game(easel: Easel, play: Play) -> None:
    canvas, view = easel.canvas, play.view
    layout = lay_out(tuple(view.seats), canvas.height, easel.flat)
    screen = GAME_SCREENS[play.game]
    screen.backdrop(easel, view.stage)
    frame = Frame(canvas, easel.scene, easel.legend, easel.motion, easel.flat, layout, play, view, verdict_of(play))
    screen.draw(frame)
    if play.pause:
        pause.draw(easel, play, play.pause)
    if play.pause or view.stage == "deal":
        rehearse(easel, play.game, tuple(view.seats))


@piece
def _footer(canvas: Canvas, pads: str, aside: str, notice: str) -> None:
    line = footer(canvas.height)
    canvas.text(say("pads", pads=pads), line.column(0, 0.3 if notice else 0.62).grown(-3), theme.MUTED, align=0)
    if notice:
        canvas.label(say("notice", notice=notice), line.column(0.31, 1), theme.GOLD)
    else:
        canvas.text(aside, line.column(0.63, 1), theme.GOLD, align=1)
