"""Screens of other shapes and sizes, and a café's own name and logo."""

import pygame
import pytest
from fontTools.ttLib import TTFont
from screen.looking import frame_of, sprites
from screen.tour import HUD, hud_for, tour

from cabinet.screen.display.modes import Mode, best_mode
from cabinet.screen.draw import lettering, painters, raster, theme
from cabinet.screen.draw.camera import open_camera
from cabinet.screen.draw.window import Window
from cabinet.support.resources import ASSETS

IN_PLAY = ("games", "hosted")


@pytest.mark.parametrize("layout", ["tv", "table"])
@pytest.mark.parametrize("seats", [2, 8])
@pytest.mark.parametrize("name", ["hosted-pigasus", "hosted-oink", "hosted-run-piggy-run", "stamped"])
def test_a_screen_turned_to_portrait_is_used_from_top_to_bottom(name, seats, layout, blank_art, nothing_ahead):
    with open_camera((270, 480)) as camera:
        assert camera.canvas.whole.height == pytest.approx(camera.canvas.height, abs=3)
        listed = sprites(camera, tour(seats, IN_PLAY)[name], layout)
        first, *others = (box for _, box in listed if box != camera.canvas.whole)
        assert first.around(others).height > 0.8 * camera.canvas.height


@pytest.mark.parametrize(
    ("offered", "chosen"),
    [([(3440, 1440), (1920, 1080)], (3440, 1440)), ([(3440, 1440), (2560, 1080), (1920, 1080)], (2560, 1080))],
)
def test_an_ultra_wide_panel_keeps_its_own_shape(offered, chosen):
    modes = [Mode(*size, 60) for size in offered]
    assert best_mode(modes, modes[0])[:2] == chosen


@pytest.mark.parametrize(("size", "rotation"), [((3440, 1440), 0), ((3840, 2160), 90), ((2048, 2048), 0)])
def test_no_texture_is_over_2048_pixels_a_side_and_the_picture_still_fills_the_screen(
    size, rotation, blank_art, monkeypatch
):
    sides, texture, upload = [], painters.Texture, painters.SurfacePainter.upload
    for module in ("draw.painters", "display.framing"):
        monkeypatch.setattr(
            f"cabinet.screen.{module}.Texture",
            lambda *given, **how: sides.extend(given[1]) or texture(*given, **how),
        )
    monkeypatch.setattr(
        painters.SurfacePainter, "upload", lambda *given: sides.extend(given[1].size) or upload(*given)
    )
    window = Window(size, "tv", fullscreen=False, rotation=rotation)
    try:
        for name in ("stamped", "slap-off-signal", "run-piggy-run-lap", "oink-news-capture", "pigasus-challenge"):
            sprites(window, tour(8, IN_PLAY)[name])
        window.draw(tour(8, IN_PLAY)["replay"], HUD)
        picture = window.renderer.to_surface()
    finally:
        window.close()
    assert 1024 < max(sides) <= 2048
    assert picture.size == size
    assert {picture.get_at(corner)[:3] for corner in ((1, 1), (size[0] - 2, size[1] - 2))} == {theme.INK}


def test_every_letter_is_set_in_a_font_that_has_it():
    has = {
        name: set(TTFont(ASSETS / "fonts" / name).getBestCmap())
        for name in (lettering.FONT, lettering.FALLBACK_FONT)
    }
    letters = {chr(code) for codes in has.values() for code in codes if chr(code).isprintable()}
    assert set("čłşőЖя") <= letters
    assert [letter for letter in letters if ord(letter) not in has[lettering.font_for(letter)]] == []
    assert lettering.font_for("Café Größe, 412 µs…") == lettering.FONT


@pytest.mark.parametrize("name", ["Kavárna č", "Pod Świnią ł", "Kahve ş", "Kávézó ő", "Кафе Ж", "Kavárna c\u030c"])
def test_a_cafes_name_is_not_drawn_with_boxes(name):
    def drawn(text):
        return pygame.image.tobytes(lettering.shout(text, (900, 40), theme.CREAM), "RGBA")

    pygame.font.init()
    assert drawn(name) != drawn(name[:-1] + "\ue000")
    assert drawn("c\u030c") == drawn("č")
    lettering.close_fonts()


@pytest.mark.parametrize("inks", [["white"], ["black"], ["white", "black"], ["#fff0d0"], ["red"]])
def test_a_logo_on_a_clear_background_stands_out_from_its_plate(inks, tmp_path):
    logo = pygame.Surface((120, 60), pygame.SRCALPHA)
    for index, ink in enumerate(inks):
        pygame.draw.circle(logo, ink, (30 + 60 * index, 30), 20)
    pygame.image.save(logo, path := tmp_path / "logo.png")
    shown = raster.photo(str(path), (132, 72))
    plate = shown.get_at((66, 12))
    for index in range(len(inks)):
        mark = shown.get_at((36 + 60 * index, 36))
        assert abs(mark.grayscale().r - plate.grayscale().r) > 90


@pytest.mark.parametrize(
    ("size", "seats", "layout"),
    [((2048, 1152), 2, "tv"), ((1152, 2048), 8, "tv"), ((2048, 2048), 2, "table"), ((2048, 858), 8, "table")],
)
def test_no_scene_has_an_image_over_2048_pixels_a_side(size, seats, layout, blank_art, nothing_ahead):
    with open_camera(size) as camera:
        for name, scene in tour(seats).items():
            images = [sprite.stroke.image for sprite in frame_of(camera, scene, layout, hud=hud_for(name))]
            assert max(max(image.width, image.height) for image in images) <= 2048, name
