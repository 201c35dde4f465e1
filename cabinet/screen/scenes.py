"""Draws whatever is showing."""

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.play import Play
from cabinet.arcade.scene import Legend, Scene
from cabinet.arcade.verdict import verdict_of
from cabinet.screen import footer
from cabinet.screen.acts.catalogue import SCREENS
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.easel import Easel
from cabinet.screen.draw.motion import Motion
from cabinet.screen.games.catalogue import GAME_SCREENS, layout_for, rehearse
from cabinet.screen.tabletop import pause
from cabinet.screen.tabletop.races import Frame
from cabinet.words import speaking


def draw_scene(canvas: Canvas, scene: Scene, legend: Legend, *, flat: bool, calm: bool) -> None:
    with speaking(legend.language):
        canvas.speak(legend.language)
        _draw(canvas, scene, legend, flat=flat, calm=calm)


def _draw(canvas: Canvas, scene: Scene, legend: Legend, *, flat: bool, calm: bool) -> None:
    easel = Easel(canvas, scene, legend, Motion(scene.now_ns, calm), flat)
    match showing := scene.showing:
        case Play():
            _draw_game(easel, showing)
        case Attract(demo=Play() as demo):
            _draw_game(easel, demo)
        case _:
            easel.backdrop()
            SCREENS[type(showing)](easel, showing)
    footer.draw(easel)


def _draw_game(easel: Easel, play: Play) -> None:
    canvas, view = easel.canvas, play.view
    layout = layout_for(easel, play.game, tuple(view.seats))
    screen = GAME_SCREENS[play.game]
    screen.backdrop(easel, view.stage)
    frame = Frame(canvas, easel.scene, easel.legend, easel.motion, easel.flat, layout, play, view, verdict_of(play))
    screen.draw(frame)
    if play.pause:
        pause.draw(easel, play, play.pause)
    if play.pause or view.stage == "deal":
        rehearse(easel, play.game, tuple(view.seats))
