"""The picture is kept from frame to frame, and slow images come from another core. Neither may show."""

import os
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from random import Random
from threading import Event, current_thread, main_thread

import pygame
import pytest
from helpers import ROOT, need
from pads.wired import wired
from pygame._sdl2.video import Renderer

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.scene import Hud, Scene
from cabinet.arcade.settings.owner import OwnerSettings
from cabinet.games.setup import Setup
from cabinet.screen.draw import artwork, cards, lettering, parts, raster, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.canvas import Canvas
from cabinet.screen.draw.display_list import piece
from cabinet.screen.draw.image_cache import SCREENS_KEPT, ImageCache
from cabinet.screen.draw.painters import SurfacePainter, TexturePainter, painter_for
from cabinet.screen.draw.raster import Layer
from cabinet.screen.draw.sprites import Image, Sprite, Stroke, damage
from cabinet.screen.draw.window import Window
from cabinet.screen.scenes import draw_scene
from cabinet.sim import SimulatedCabinet
from cabinet.support.structs import replace
from cabinet.timing.units import NEVER, SECOND

SIZE = (480, 270)
BOX = Box(900, 500, 400, 400)


@contextmanager
def opened(painter=painter_for, straight=False):
    """A canvas, and what gives the pixels on its screen."""
    pygame.display.init()
    window = pygame.Window(size=SIZE)
    canvas = Canvas(renderer := Renderer(window), SIZE, partial(painter, window=window) if straight else painter)
    try:
        yield canvas, lambda: pygame.image.tobytes(renderer.to_surface(), "RGB")
    finally:
        canvas.close()
        window.destroy()


def jumbles(frames):
    """Drawings in which things move, turn, swell, fade, come and go, and change places in the pile."""
    luck = Random(1)

    def thing():
        box = Box(luck.uniform(-50, 1950), luck.uniform(-50, 1100), 300, 420, luck.random() < 0.2)
        tilt, alpha, scale = luck.choice((0, luck.uniform(0, 360))), luck.choice((1, 0.5)), luck.choice((1, 1.3))
        return luck.choice(
            [
                lambda canvas: canvas.animated("logo", box, scale=scale, tilt=tilt, alpha=alpha),
                lambda canvas: canvas.animated("marks/rays", box, scale=scale, tilt=tilt, alpha=alpha),
                lambda canvas: canvas.card(3, box, shade=theme.DIMMED if alpha < 1 else None),
                lambda canvas: canvas.bar(box.band(0, 0.3), theme.RED, tilt, alpha),
                lambda canvas: canvas.label("Oink", box, theme.GOLD, scale=scale),
            ]
        )

    things = [thing() for _ in range(12)]
    for frame in range(frames):
        if frame % 3 == 0:
            things.insert(luck.randrange(len(things)), thing()) if frame % 2 else things.pop(0)
        if frame % 5:
            things[luck.randrange(len(things))] = thing()
        else:
            things.append(things.pop(luck.randrange(len(things))))
        yield things


def draw(canvas, things):
    canvas.backdrop("places/fair")
    for thing in things:
        thing(canvas)
    return canvas.flush()


def differing(one, other, by=0):
    """The share of the bytes."""
    return 0 if one == other else sum(abs(a - b) > by for a, b in zip(one, other, strict=True)) / len(one)


@pytest.mark.parametrize("straight", [False, True])
def test_in_software_a_kept_picture_is_exactly_the_one_painted_afresh(straight):
    with opened(straight=straight) as (canvas, pixels):
        assert isinstance(canvas.painter, SurfacePainter)
        for things in jumbles(80):
            draw(canvas, things)
            kept = pixels()
            canvas.painter.forget()
            draw(canvas, things)
            assert not differing(kept, pixels())


def on_a_gpu():
    with opened(SurfacePainter) as (canvas, pixels):
        in_software = [draw(canvas, things) and pixels() for things in jumbles(20)]
    with opened() as (canvas, pixels):
        assert isinstance(canvas.painter, TexturePainter)
        for things, other in zip(jumbles(20), in_software, strict=True):
            draw(canvas, things)
            kept = pixels()
            canvas.painter.forget()
            draw(canvas, things)
            assert differing(kept, pixels(), by=8) < 0.0002
            assert differing(kept, other, by=64) < 0.02  # They round the edges of turned things differently.
        before, old = pixels(), canvas.painter.snapshot()
        draw(canvas, [])
        assert differing(before, pixels(), by=8) > 0.05
        draw(canvas, [lambda canvas: canvas.place(old, canvas.whole.grown(-1))])
        assert not differing(before, pixels(), by=2), "a snapshot outlasts the frames that follow it"


@pytest.mark.system
@pytest.mark.parametrize("driver", ["opengl", "opengles2"])
def test_on_mesa_a_kept_picture_is_the_one_painted_afresh_and_the_one_painted_in_software(driver):
    need("xvfb-run")
    env = os.environ | {"SDL_VIDEODRIVER": "x11", "SDL_RENDER_DRIVER": driver}
    done = subprocess.run(["xvfb-run", "-a", sys.executable, __file__], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_only_what_has_changed_is_painted_again():
    screen, image = pygame.Rect((0, 0), SIZE), Image(None, 10, 10)
    places = [(x, 20, 10, 10) for x in (300, 20, 25)]
    still, before, after = (Sprite(Stroke(image, *at), pygame.Rect(at), BOX) for at in places)
    assert damage([still], [before, still], screen) == [pygame.Rect(20, 20, 10, 10)]
    assert damage([still, before], [still, before], screen) == []
    assert damage([still, before], [still, after], screen) == [pygame.Rect(20, 20, 15, 10)]
    assert damage([still, before, after], [still, after], screen) == [pygame.Rect(20, 20, 10, 10)]
    assert damage([still, before], [still, before, before], screen) == [pygame.Rect(20, 20, 10, 10)]


@pytest.fixture
def slow_art(monkeypatch):
    """No picture can be made until this is set."""
    go, picture = Event(), artwork.picture
    monkeypatch.setattr(cards, "face", lambda *_: go.wait(20) and picture("logo", (50, 20)))
    yield go
    go.set()


def hurried(canvas, *things):
    canvas.hurry()
    return draw(canvas, things)


def test_in_a_hurry_the_picture_before_stays_up_until_every_image_of_the_next_is_ready(slow_art):
    hand = piece(lambda canvas: (canvas.text("Oink", BOX.nudged(500, 0)), canvas.card(1, BOX)))
    with opened() as (canvas, pixels):
        assert hurried(canvas), "the first frame has no picture before it"
        before = pixels()
        assert [hurried(canvas, hand) for _ in range(10)] == [False] * 10
        assert pixels() == before
        slow_art.set()
        while not hurried(canvas, hand):
            pass
        shown = pixels()
    with opened() as (canvas, pixels):
        draw(canvas, [hand])
        assert pixels() == shown != before


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize("mirrored", [False, True])
def test_a_picture_in_strips_looks_the_same_as_whole_and_keeps_fewer_pixels(turned, mirrored, monkeypatch):
    box, seen = replace(BOX.scaled(2, 2), turned=turned), []
    for strip_pixels in (10**6, 1500):
        monkeypatch.setattr("cabinet.screen.draw.canvas.STRIP_PIXELS", strip_pixels)
        with opened() as (canvas, pixels):
            canvas.bar(canvas.whole, theme.INK)
            canvas.picture("marks/arm", box, lean=30, mirrored=mirrored)
            seen.append((canvas.flush() and pixels(), canvas.images.made, canvas.images.pixels))
    (whole, _, whole_size), (cut, strips, cut_size) = seen
    assert not differing(whole, cut)
    assert strips > 5
    assert cut_size < 0.6 * whole_size


def test_small_words_are_set_on_the_spot_and_large_ones_on_the_other_core():
    with opened() as (canvas, _):
        hurried(canvas)
        assert hurried(canvas, lambda canvas: canvas.text("1", BOX.band(0, 0.2)))
        assert not hurried(canvas, lambda canvas: canvas.shout("Oink", BOX.scaled(4, 2)))


@pytest.mark.parametrize("layout", ["tv", "table"])
def test_attract_mode_makes_the_images_of_the_lobby_for_the_first_guest(layout):
    window = Window((426, 240), layout, fullscreen=False)
    try:
        with SimulatedCabinet(walk_up=True) as cab:
            for _ in range(12):
                window.draw(cab.scene(), Hud(""))
            made = window.canvas.images.made
            cab.slap(1)
            cab.advance(SECOND // 10)
            window.draw(scene := cab.scene(), Hud(""))
        assert isinstance(scene.showing, Lobby)
        assert window.canvas.images.made == made
    finally:
        window.close()


@pytest.mark.parametrize(("layout", "keys"), [("tv", {}), ("tv", {1: "q"}), ("table", {})])
def test_the_logo_that_is_prefetched_is_the_one_that_the_title_shows(layout, keys, monkeypatch):
    made, picture = [], artwork.picture

    def watched(name, *rest):
        made.append((name, current_thread() is main_thread()))
        return picture(name, *rest)

    monkeypatch.setattr(artwork, "picture", watched)
    window = Window((426, 240), layout, fullscreen=False)
    try:
        window.prefetch_title(keys)
        while window.canvas.images.busy:
            window.canvas.prefetch_between_frames(lambda: None)
        with SimulatedCabinet(walk_up=True) as cab:
            window.draw(cab.scene(), Hud("", keys))
    finally:
        window.close()
    assert [here for name, here in made if name == "logo"] == [False]


def test_a_slap_shows_on_the_picture_before_while_the_next_is_being_made(monkeypatch):
    with SimulatedCabinet(players=2) as cab:
        cab.run_until("shown")
        scene = cab.scene()
    slapped = replace(scene, slapped_ns={1: scene.now_ns})
    window, hud, go = Window((426, 240), "tv", fullscreen=False), Hud(""), Event()

    def picture(*drawn, **how):
        whole = window.draw(*drawn, **how)
        return whole, pygame.image.tobytes(window._window.get_surface(), "RGB")

    try:
        (_, wanted), (_, before) = picture(slapped, hud), picture(scene, hud)
        photo = raster.photo
        monkeypatch.setattr(raster, "photo", lambda *arguments: go.wait(20) and photo(*arguments))
        title = replace(scene, showing=Attract(OwnerSettings(), "pigasus", 0))
        with_logo = Hud("", logo=str(ROOT / "tests/screen/logo.png"))
        assert picture(title, with_logo, hurry=True) == (False, before)
        assert picture(replace(title, slapped_ns=slapped.slapped_ns), with_logo, hurry=True) == (False, wanted)
        assert wanted != before
        go.set()
        assert picture(replace(title, now_ns=title.now_ns + SECOND), with_logo, hurry=True)[0], "held too long"
    finally:
        go.set()
        window.close()


def test_a_held_frame_is_not_laid_out_again_until_its_images_are_ready(monkeypatch):
    window, go, laid_out = Window((426, 240), "tv", fullscreen=False), Event(), []
    title = Scene(0, Attract(OwnerSettings(), "pigasus", 0), {})
    with_logo, photo = Hud("", logo=str(ROOT / "tests/screen/logo.png")), raster.photo
    try:
        window.draw(title, Hud(""))
        monkeypatch.setattr(raster, "photo", lambda *arguments: go.wait(20) and photo(*arguments))
        monkeypatch.setattr(
            "cabinet.screen.draw.window.draw_scene",
            lambda *given, **how: laid_out.append(draw_scene(*given, **how)),
        )
        assert [window.draw(title, with_logo, hurry=True) for _ in range(10)] == [False] * 10
        assert len(laid_out) == 1
        go.set()
        while not window.draw(title, with_logo, hurry=True):
            pass
    finally:
        go.set()
        window.close()


def test_an_overdue_frame_waits_for_its_own_images_but_not_for_those_of_later_frames(slow_art):
    with opened() as (canvas, _):
        hurried(canvas)
        canvas.hurry(overdue=True)
        large_words, later = BOX.scaled(4, 2), lambda: canvas.card(1, BOX)
        assert draw(canvas, [lambda canvas: canvas.shout("Oink", large_words), lambda canvas: canvas.unseen(later)])
        assert canvas.images.busy
        slow_art.set()


def test_what_is_being_prepared_holds_up_no_frame_and_is_ready_when_it_is_wanted(slow_art):
    def prefetching(canvas):
        canvas.prefetch("cards", lambda: (canvas.card(1, BOX) for _ in "1"))

    with opened() as (canvas, _):
        hurried(canvas)
        assert [hurried(canvas, prefetching), canvas.images.busy] == [True, True]
        slow_art.set()
        while canvas.images.busy:
            assert hurried(canvas, prefetching)
        made = canvas.images.made
        assert hurried(canvas, lambda canvas: canvas.card(1, BOX))
        assert canvas.images.made == made


def test_the_first_picture_is_made_while_another_core_is_still_at_the_backdrop(monkeypatch):
    logo_made, load, in_time = Event(), pygame.image.load_sized_svg, []

    def backdrop_last(file, size):
        if b"The stage at the fair" in file.getvalue():
            in_time.append(logo_made.wait(10))
        elif b"<title>PIGASUS" in file.getvalue():
            logo_made.set()
        return load(file, size)

    monkeypatch.setattr(pygame.image, "load_sized_svg", backdrop_last)
    window = Window((426, 240), "tv", fullscreen=False)
    try:
        window.prefetch_title({})
        assert window.draw(Scene(0, Attract(OwnerSettings(), "pigasus", 0), {}), Hud(""))
    finally:
        window.close()
    assert in_time
    assert all(in_time)


def test_a_piece_that_is_slid_looks_as_if_drawn_there():
    def tile(canvas, box):
        canvas.label("Oink", box, theme.GOLD)

    with opened() as (canvas, pixels):
        draw(canvas, [lambda canvas: tile(canvas, BOX.nudged(200, -80))])
        there = pixels()
        draw(canvas, [lambda canvas: tile(canvas, BOX)])
        assert pixels() != there
        draw(
            canvas,
            [lambda canvas: tile(canvas, BOX), lambda canvas: canvas.slide(len(canvas.sprites) - 1, 200, -80)],
        )
        assert pixels() == there


@pytest.mark.parametrize("width", range(60, 900, 53))
def test_long_words_are_as_large_as_fits(width):
    pygame.font.init()
    assert 0.86 * width < lettering.text("Sir Oinksalot wins!", (width, 400), theme.CREAM).width <= width


def test_a_drawing_that_wants_a_new_image_in_every_frame_is_still_shown():
    with opened() as (canvas, _):
        hurried(canvas)
        shown = [hurried(canvas, lambda canvas, by=by: canvas.card(1, BOX.grown(8 * by))) for by in range(10)]
        assert shown.count(True) == 2


def test_cards_that_are_not_on_the_screen_yet_are_not_timed():
    cabinet = wired([])
    cabinet.arcade.start(Setup("pigasus", (1, 2), 1), {}, 0)
    events, now_ns = [], 0
    for shows in (lambda _: NEVER, lambda scene: scene.now_ns):
        assert "shown" not in [event.kind for event in events]
        for _ in range(6):
            events += cabinet.loop.tick(now_ns := now_ns + SECOND)
            cabinet.loop.present(now_ns, shows)
    assert 7 * SECOND <= next(event for event in events if event.kind == "shown").time_ns <= now_ns


def test_pieces_and_cards_are_drawn_again_in_a_new_language(monkeypatch):
    hand, pictures = piece(lambda canvas: canvas.card(1, BOX.scaled(2, 2))), []
    with opened() as (canvas, pixels):
        for language in ("en", "xx", "en"):
            monkeypatch.setattr("cabinet.screen.draw.cards.say", lambda _, name=language: name)
            canvas.set_language_and_faces(language, ())
            draw(canvas, [hand])
            pictures.append(pixels())
    assert pictures[0] == pictures[2] != pictures[1]


def test_the_cache_keeps_so_many_pixels_and_large_art_never_pushes_out_a_card():
    images = ImageCache((1000, 1000), lambda surface: surface)
    card = images.get("cards", pygame.Surface, (10, 10))
    for width in range(980, 1000):
        images.get("large", pygame.Surface, (width, 1000))
    assert SCREENS_KEPT["large"] - 1 < images.pixels / 1000**2 <= SCREENS_KEPT["large"]
    assert images.get("cards", pygame.Surface, (10, 10)) is card
    images.close()


@pytest.mark.parametrize(("size", "radius"), [((200, 90), 14.5), ((200, 40), 99), ((41, 41), 99), ((90, 60), 0)])
def test_a_stretched_shape_is_the_shape_drawn_whole(size, radius):
    layers = (Layer(theme.GOLD), Layer(theme.INK, 3.5), Layer(theme.PANEL, 3.5, 6))
    made = (make(size, radius, layers) for make in (raster.shape, raster.drawn_shape))
    assert not differing(*(pygame.image.tobytes(surface.premul_alpha(), "RGBA") for surface in made), by=2)


@pytest.mark.parametrize("turned", [False, True])
def test_a_large_shape_in_bands_is_the_shape_drawn_whole(monkeypatch, turned):
    pictures = []
    for banded_pixels in (0, 10**9):
        monkeypatch.setattr(raster, "_BANDED_PIXELS", banded_pixels)
        with opened() as (canvas, pixels):
            canvas.backdrop("places/fair")
            strips = len(canvas.sprites)
            parts.sticker(canvas, Box(900, 540, 1501, 903, turned), theme.PANEL)
            pictures.append((len(canvas.sprites) - strips, canvas.flush() and pixels()))
    assert [count for count, _ in pictures] == [3, 1]
    assert not differing(*(picture for _, picture in pictures))


def test_a_still_is_kept_for_its_last_two_keys_and_no_more():
    drawn, listed = [], []
    with opened() as (canvas, _):

        def write(word):
            drawn.append(word)
            canvas.text(word, BOX)

        words = ["old", "new", "old", "new", "third", "old"]
        for word in words:
            canvas.still("word", word, partial(write, word))
            listed += [sprite.content for sprite in canvas.sprites]
            canvas.sprites = []
    assert listed == words
    assert drawn == ["old", "new", "third", "old"]


if __name__ == "__main__":
    on_a_gpu()
