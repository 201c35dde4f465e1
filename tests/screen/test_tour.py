"""Rules that every scene of the tour obeys, in every language."""

from itertools import combinations, product

import pytest
from screen.looking import apart, inside, sprites
from screen.tour import TOURS, hud_for, scenes_of, tour

from cabinet.arcade.table.play import Play
from cabinet.screen.acts.catalogue import SCREENS
from cabinet.screen.draw import lettering, theme
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.camera import open_camera
from cabinet.screen.draw.layout import SAFE, WIDTH
from cabinet.words import say
from cabinet.words.choice import languages, speaking

FOR_GUESTS = ("between_games", "cup", "games", "hosted")
SMALLEST_LINE_PX = {"en": 11}
"""At 800x480. Translations run longer, and may go down to 9."""


def faults(camera, name, scene, layout, language):
    screen = Box(WIDTH / 2, camera.canvas.height / 2, WIDTH, camera.canvas.height)
    hud = hud_for(name, language)
    # A label that takes the very place of another hides it.
    shown = {box: what for what, box in sprites(camera, scene, layout, True, hud) if what is not None}
    assert shown, name
    with speaking(language):
        banners = {say(key) for key in ("challenger", "challenger.wrong", "out", "out.how", "slap")}
    yield from ((name, layout, what, "is off screen") for box, what in shown.items() if not inside(box, screen))
    for (one, first), (other, second) in combinations(shown.items(), 2):
        meant = isinstance(first, int) and str(second).replace("\n", " ") in banners
        if not (meant or apart(one.grown(-3), other.grown(-3))):
            yield name, layout, first, second


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("seats", [2, 8])
def test_all_text_and_cards_are_on_screen_clear_of_each_other_and_large_enough(seats, language, monkeypatch):
    render, lines_px = lettering.text, {}

    def measured(lines, size, colour):
        surface = render(lines, size, colour)
        if colour != theme.WHITE:  # Not the names on the cards, which are told by their pictures.
            lines_px[lines] = min(lines_px.get(lines, 99), surface.height / (lines.count("\n") + 1))
        return surface

    monkeypatch.setattr(lettering, "text", measured)
    found = []
    with open_camera((800, 480)) as camera:
        for part in sorted(TOURS, key=FOR_GUESTS.__contains__, reverse=True):
            for (name, scene), layout in product(scenes_of(part, seats).items(), ("tv", "table")):
                found += faults(camera, name, scene, layout, language)
            if part in FOR_GUESTS:
                guests_px = dict(lines_px)
    assert found == []
    assert len(guests_px) > 200
    assert {lines: px for lines, px in guests_px.items() if px < SMALLEST_LINE_PX.get(language, 9)} == {}


@pytest.mark.parametrize("seats", [2, 8])
def test_nothing_collides_on_a_wide_screen_either(seats):
    with open_camera((960, 540)) as camera:
        scenes = product(tour(seats).items(), ("tv", "table"))
        assert [
            fault for (name, scene), layout in scenes for fault in faults(camera, name, scene, layout, "en")
        ] == []


def test_the_tour_reaches_every_stage():
    stages = {scene.showing.view.stage for scene in tour(8).values() if isinstance(scene.showing, Play)}
    assert stages >= {"deal", "up", "down", "race", "verdict", "over", "challenge", "try", "news", "chant", "lap"}
    assert stages >= {"hit", "slip"}
    assert {type(scene.showing) for scene in tour(8).values()} == {Play, *SCREENS}


@pytest.mark.parametrize("layout", ["tv", "table"])
@pytest.mark.parametrize("kind", ["notice", "caption"])
def test_notices_and_captions_are_inside_the_overscan_margin_on_every_screen_and_cover_nothing(kind, layout):
    hud = hud_for(kind)
    text = hud.caption or say("notice", notice=hud.notices[0])
    with open_camera((480, 270)) as camera:
        safe = Box(WIDTH / 2, 540, WIDTH, 1080).scaled(1 - 2 * SAFE, 1 - 2 * SAFE)
        for name, scene in tour(8, FOR_GUESTS).items():
            shown = [(what, box) for what, box in sprites(camera, scene, layout, True, hud) if what is not None]
            boxes = [box for what, box in shown if what == text]
            assert boxes, name
            assert all(inside(box, safe) for box in boxes), name
            # The numbers on the hands that slap the Rubber Pig are the one thing that it may hide.
            others = [other for what, other in shown if what != text and (other.width, other.height) != (42, 42)]
            assert all(apart(box, other.grown(-3)) for box in boxes for other in others), name
            assert not any(hud.pads in str(what) for what, _ in shown), name
            if kind == "caption" and layout == "table" and not name.startswith("sprint"):
                assert {box.turned for box in boxes} == {False, True}, name
