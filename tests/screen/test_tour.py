"""Rules that every scene of the tour obeys, in every language."""

from itertools import product

import pytest
from pygame import FRect
from screen.filming import changed
from screen.looking import apart, inside, sprites, words_of
from screen.tour import HUD, TOURS, hud_for, scenes_of, tour

from cabinet.arcade.seats.characters import CHARACTERS
from cabinet.arcade.table.play import Play
from cabinet.screen.acts.catalogue import SCREENS
from cabinet.screen.draw import lettering
from cabinet.screen.draw.boxes import Box
from cabinet.screen.draw.camera import open_camera
from cabinet.screen.draw.layout import SAFE, WIDTH
from cabinet.support.structs import replace
from cabinet.words import say
from cabinet.words.choice import languages, speaking
from cabinet.words.english import TEXT

pytestmark = pytest.mark.usefixtures("blank_art", "nothing_ahead")

FOR_GUESTS = ("between_games", "cup", "games", "hosted", "twists")
SMALLEST_LINE_PX = {"en": 11}
"""At 800x480. Translations run longer, and may go down to 9."""


def faults(camera, name, scene, layout, language):
    screen = Box(WIDTH / 2, camera.canvas.height / 2, WIDTH, camera.canvas.height)
    hud = hud_for(name, language)
    # A label that takes the very place of another hides it.
    shown = {box: what for what, box in sprites(camera, scene, layout, True, hud) if what is not None}
    assert shown, name
    yield from ((name, layout, what, "is off screen") for box, what in shown.items() if not inside(box, screen))
    whats, places = (
        list(shown.values()),
        [FRect(0, 0, box.width - 6, box.height - 6).move_to(center=(box.x, box.y)) for box in shown],
    )
    for index, place in enumerate(places):
        yield from ((name, layout, whats[index], whats[other]) for other in place.collidelistall(places[:index]))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("seats", [2, 8])
def test_all_text_and_cards_are_on_screen_clear_of_each_other_and_large_enough(seats, language, monkeypatch):
    render, lines_px = lettering.text, {}
    with speaking(language):
        names = {say("card.wolf"), say("bot"), *(say(f"character.{character}") for character in CHARACTERS)}

    def measured(lines, size, colour):
        surface = render(lines, size, colour)
        if lines not in names:  # A pig is told by its picture.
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


@pytest.mark.parametrize(("seats", "size"), [(2, (480, 270)), (8, (480, 270)), (8, (270, 480))])
def test_nothing_collides_on_a_wide_screen_or_a_tall_one_either(seats, size):
    with open_camera(size) as camera:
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
            if getattr(scene.showing, "tip", None):  # A tip comes before either.
                scene = changed(scene, tip=None)
            shown = [(what, box) for what, box in sprites(camera, scene, layout, True, hud) if what is not None]
            as_drawn = {what for what, _ in shown if str(what).replace("\n", " ") == text}
            boxes = [box for what, box in shown if what in as_drawn]
            # An Oink's moment is over before a sentence could be read.
            assert boxes or scene.showing.view.stage == "news", name
            assert all(inside(box, safe) for box in boxes), name
            others = [other for what, other in shown if what not in as_drawn]
            assert all(apart(box, other.grown(-3)) for box in boxes for other in others), name
            assert not any(hud.pads in str(what) for what, _ in shown), name
            if boxes and kind == "caption" and layout == "table" and not name.startswith("sprint"):
                assert {box.turned for box in boxes} == {False, True}, name


@pytest.mark.parametrize("seats", [2, 8])
def test_a_screen_in_play_has_at_most_twelve_words_even_with_the_longest_thing_that_can_be_said(seats):
    remarks = [text for key, text in TEXT.items() if key.startswith(("tip.", "host."))]
    longest = max((text.replace("{who}", "Hamlet") for text in remarks), key=lambda text: len(text.split()))
    counted = {}
    with open_camera((480, 270)) as camera:
        for name, scene in tour(seats).items():
            play = scene.showing
            if isinstance(play, Play) and not (play.pause and play.pause.for_a_fault):
                hud = replace(HUD, caption="" if play.pause else longest)
                counted[name] = words_of(camera, changed(scene, tip=None), hud=hud)
    assert len(counted) > 50
    assert max(map(len, counted.values())) >= len(longest.split()) - 1
    assert {name: words for name, words in counted.items() if len(words) > 12} == {}
