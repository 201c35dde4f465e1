"""Draws whatever is showing."""

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.scene import Hud, Scene
from cabinet.arcade.table.play import Play
from cabinet.arcade.table.verdict import verdict_of
from cabinet.screen import footer
from cabinet.screen.acts.catalogue import SCREENS
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.motion import Motion
from cabinet.screen.game_screen import layout_for, rehearse, screen_of
from cabinet.screen.tabletop import pause
from cabinet.screen.tabletop.races import Frame
from cabinet.words.choice import speaking


def draw_scene(canvas: Canvas, scene: Scene, hud: Hud, *, flat: bool, calm: bool) -> None:
    with speaking(hud.language):
        canvas.speak(hud.language)
        _draw(canvas, scene, hud, flat=flat, calm=calm)


def _draw(canvas: Canvas, scene: Scene, hud: Hud, *, flat: bool, calm: bool) -> None:
    context = DrawContext(canvas, scene, hud, Motion(scene.now_ns, calm), flat)
    match showing := scene.showing:
        case Play():
            _draw_game(context, showing)
        case Attract(demo=Play() as demo):
            _draw_game(context, demo)
        case _:
            context.backdrop()
            SCREENS[type(showing)](context, showing)
    footer.draw(context)


def _draw_game(context: DrawContext, play: Play) -> None:
    canvas, view = context.canvas, play.view
    layout = layout_for(context, play.game, tuple(view.seats))
    screen = screen_of(play.game)
    screen.backdrop(context, view.stage)
    frame = Frame(
        canvas, context.scene, context.hud, context.motion, context.flat, layout, play, view, verdict_of(play)
    )
    screen.draw(frame)
    if play.pause:
        pause.draw(context, play, play.pause)
    if play.pause or view.stage == "deal":
        rehearse(context, play.game, tuple(view.seats))
