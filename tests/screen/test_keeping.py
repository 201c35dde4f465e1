"""Drawings are kept from frame to frame, and the images of later frames are made ahead."""

import subprocess
import sys

import pygame
import pytest
from pygame._sdl2.video import Texture
from screen.filming import at, changed, room_of, scene_of
from screen.tour import HUD

from cabinet.commands.bench.painters import Unfilled
from cabinet.screen.draw.image_cache import STRIP_PIXELS, ImageCache
from cabinet.screen.draw.window import Window
from cabinet.screen.scenes import draw_scene
from cabinet.support.structs import replace
from cabinet.timing.units import MS, SECOND

pytestmark = pytest.mark.usefixtures("blank_art")


def strokes(canvas, scene, hud):
    draw_scene(canvas, scene, hud, flat=False, calm=False)
    listed, canvas.sprites = canvas.sprites, []
    return [sprite.stroke for sprite in listed]


def test_no_kept_drawing_is_out_of_date_at_any_moment_of_a_cup(camera):
    room, canvas, seen = room_of(5, 5, ("cup", "yes")), camera.canvas, set()
    while "Ceremony" not in seen:
        room.step(room.now_ns + 170 * MS)
        scene = scene_of(room)
        hud = replace(HUD, caption="Oink!" * (room.now_ns // (3 * SECOND) % 2))
        kept, stills = strokes(canvas, scene, hud), canvas._stills
        canvas._stills = {}
        assert strokes(canvas, scene, hud) == kept, scene
        canvas._stills = stills
        seen.add(type(scene.showing).__name__)
    assert seen >= {"CallUp", "Play", "Standings"}


def made_ahead(count, size):
    images = ImageCache((1920, 1080), lambda surface: surface)
    images.hurried = True
    for number in range(count):
        images.for_later(lambda number=number: images.get("large", lambda _: pygame.Surface(size), number))
    images.submit_all()
    images._worker.submit(int).result()
    return images


@pytest.mark.parametrize(("size", "each_frame"), [((1920, STRIP_PIXELS // 1920), 1), ((10, 10), 4)])
def test_a_frame_uploads_one_strip_or_a_few_small_images_for_later_frames(size, each_frame):
    images = made_ahead(12, size)
    for frame in (1, 2):
        images.end_frame()
        assert images.made == frame * each_frame
    images.close()


def test_a_frame_with_a_slap_uploads_nothing_for_later_but_the_next_one_does():
    scene, window = at(room_of(2, 2), "shown"), Window((426, 240), "tv", fullscreen=False)
    try:
        for slapped_ns in (-2, -1):
            window.draw(replace(scene, slapped_ns={1: scene.now_ns + slapped_ns}), HUD)
        images, waiting = window.canvas.images, []
        images.hurried = True
        images.for_later(lambda: images.get("large", pygame.Surface, (7, 7)))
        images.submit_all()
        images._worker.submit(int).result()
        for slapped_ns in (0, 1):
            window.draw(replace(scene, slapped_ns={1: scene.now_ns + slapped_ns}), HUD, hurry=True)
            waiting.append(images.busy)
        assert waiting == [True, False]
    finally:
        window.close()


def test_once_the_workers_have_started_no_game_has_code_left_to_load():
    program = """
import sys
from cabinet.games.catalogue import games
from cabinet.machine.preload import start_preloading
start_preloading("de", screen=True).join()
loaded = set(sys.modules)
for game in games().values():
    for part in ("rules", "bot", "screen", "sounds", "words"):
        game.part(part)
assert set(sys.modules) == loaded
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_seat_is_drawn_again_when_only_its_score_or_its_handicap_changes(camera):
    scene = at(room_of(2, 2), "shown")
    view, before = scene.showing.view, strokes(camera.canvas, scene, HUD)
    scored = replace(view, seats={**view.seats, 1: replace(view.seats[1], letters=2)})
    for change in ({"view": scored}, {"handicaps": {1: SECOND}}):
        assert strokes(camera.canvas, changed(scene, **change), HUD) != before


def test_no_texture_outlives_the_window_even_if_its_painter_does():
    window = Window((426, 240), "tv", fullscreen=False)
    window.paint_with(Unfilled)
    window.draw(at(room_of(2, 2), "shown"), HUD)
    painter = window.canvas.painter
    assert len(painter._uploaded) > 10
    window.close()
    assert not painter._uploaded
    assert not [held for held in vars(painter).values() if isinstance(held, Texture)]
