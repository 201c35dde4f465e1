"""Draws whatever is showing."""

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.call_up import CallUp
from cabinet.arcade.acts.ceremony import Ceremony
from cabinet.arcade.acts.initials import Initials
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.standings import Standings
from cabinet.arcade.scene import Hud, Scene
from cabinet.arcade.table.play import Play
from cabinet.screen import footer
from cabinet.screen.acts.catalogue import SCREENS
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.context import DrawContext
from cabinet.screen.draw.motion import Motion
from cabinet.screen.game_screen import frame_for, prefetch_frame, screen_of
from cabinet.screen.tabletop import pause, winners
from cabinet.words.choice import speaking

_ELSEWHERE = (CallUp, Ceremony, Initials, Lesson, Standings)
"""These have backdrops of their own, so they need not wait for the usual one."""


def draw_scene(canvas: Canvas, scene: Scene, hud: Hud, *, flat: bool, calm: bool) -> None:
    with speaking(hud.language):
        canvas.set_language_and_faces(hud.language, hud.faces)
        _draw(canvas, scene, hud, flat=flat, calm=calm)


def _draw(canvas: Canvas, scene: Scene, hud: Hud, *, flat: bool, calm: bool) -> None:
    context = DrawContext(canvas, scene, hud, Motion(scene.now_ns, calm), flat)
    match showing := scene.showing:
        case Play():
            _draw_game(context, showing)
        case Attract(demo=Play() as demo):
            _draw_game(context, demo)
        case _:
            if not isinstance(showing, _ELSEWHERE):
                context.backdrop()
            SCREENS[type(showing)](context, showing)
            footer.draw(context)


def _draw_game(context: DrawContext, play: Play) -> None:
    frame, screen = frame_for(context, play), screen_of(play.game)
    frame.backdrop(screen.place)
    screen.draw(frame)
    if play.pause:
        frame.speech = ()
        pause.draw(context, play, play.pause)
    footer.draw_in_play(frame)
    if play.pause or frame.verdict or not any(seat.hand for seat in play.view.seats.values()):
        prefetch_frame(frame)
        winners.prefetch_on_the_clock(frame)
