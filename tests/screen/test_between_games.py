"""What guests are told, between games."""

import re
from itertools import pairwise

import pygame
import pytest
from screen.filming import after, changed, room_of
from screen.looking import shown, sprites
from screen.tour import HUD, hud_for, tour

from cabinet.arcade.seats.characters import CHARACTERS
from cabinet.arcade.settings.owner import CUP, TEAMS
from cabinet.arcade.table.play import Play
from cabinet.screen.draw import players
from cabinet.screen.draw.camera import open_camera
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS
from cabinet.words import say


@pytest.fixture
def pigs(camera, monkeypatch):
    """For a scene, the place of each character's figure."""

    def figure(canvas, box, player, *_, **__):
        canvas.text(f"pig {player.character}", box)

    def places(scene, layout="tv"):
        listed = sprites(camera, scene, layout)
        return {int(what[4:]): box for what, box in listed if str(what).startswith("pig ")}

    monkeypatch.setattr(players, "figure", figure)
    camera.canvas.set_language_and_faces("", ())  # This drops any drawings that were kept.
    yield places
    camera.canvas.set_language_and_faces("", ())


def name(character):
    return say(f"character.{character}")


@pytest.mark.parametrize(
    ("scene", "texts"),
    [
        ("roll-call", {"Who's playing?"}),
        ("title-champion", {"Champion: MIA"}),
        ("title-cafe", {"INSERT 1 CREDIT", "2 credits a game   •   Credits: 1"}),
        ("to-beat-keyless", {"Sprint: can you beat 1,480?", "Recent games", "All time", "ZOE"}),
        ("lobby-mixed", {"Mixed ages?", "Quick hands get muddy"}),
        ("lesson-match", {"SLAP! Don't be last!", "Shout PIGASUS!"}),
        ("lesson-oink", {"SLAP! Be quick!", "Shout OINK!"}),
        ("cup-call-wolf", {"Big Bad Wolf", "See the wolf? Don't slap!"}),
        ("cup-final", {"THE FINAL", "Slap if you're playing!"}),
        ("initials-record", {"NEW RECORD!"}),
        ("initials-third", {"3rd on the board!"}),
    ],
)
def test_a_screen_says_what_it_is_for(camera, scene, texts):
    assert texts <= set(shown(camera, tour(8)[scene], hud=hud_for(scene)))


@pytest.mark.parametrize("wanted", ["pigasus", "oink", "run-piggy-run", CUP, TEAMS])
def test_at_most_forty_words_come_before_the_first_deal(camera, wanted):
    """Each text counts once, however long it is up."""
    room, texts = room_of(4, 4, (wanted,)), set()
    scene = tour(2)["title"]
    while not isinstance(scene.showing, Play):
        texts |= {what for what in shown(camera, scene) if isinstance(what, str)}
        scene = after(room, 250)
    texts -= {say("bot"), *map(name, CHARACTERS)}
    words = [word for text in texts for word in re.findall(r"[^\W\d][\w'-]+", text)]
    assert 25 < len(words) <= 40, sorted(texts)


@pytest.mark.parametrize("layout", ["tv", "table"])
def test_in_the_standings_each_pig_runs_from_its_old_score_to_its_new_one(camera, pigs, layout):
    scene = tour(8)["cup-standings-caption"]
    ranked = scene.showing.cup.ranked
    for now_ns, heats_ago in ((scene.showing.since_ns, 1), (scene.now_ns, 0)):
        places = pigs(replace(scene, now_ns=now_ns), layout)
        field = sorted((one.points - heats_ago * one.gains[-1], places[one.character].x) for one in ranked)
        assert field[0][1] < field[-1][1]
        assert all((one[0] < other[0]) == (one[1] < other[1]) for one, other in pairwise(field))
    assert {str(one.points) for one in ranked} <= set(shown(camera, scene, layout))


def test_the_champion_is_flown_to_the_top_of_the_podium_before_the_spoon_and_the_closest_race(camera, pigs):
    scene = tour(8)["cup-champion"]
    cup, since_ns = scene.showing.cup, scene.showing.since_ns
    flying, landed, spoon, replay = (replace(scene, now_ns=since_ns + ms * MS) for ms in (700, 2500, 3500, 7000))
    first, second, third = (pigs(landed)[one.character] for one in cup.ranked[:3])
    assert pigs(flying)[cup.champion].x > first.x + 500
    assert second.x < first.x < third.x
    assert first.y < second.y < third.y
    assert "Wooden spoon" not in shown(camera, landed)
    assert {"Wooden spoon", name(cup.spoon.character)} <= set(shown(camera, spoon))
    assert "Closest race" in shown(camera, replay)


def test_the_lesson_stamps_a_letter_on_the_last_hand_and_on_nobody_else(camera, pigs):
    scene = tour(2)["lesson-match"]
    for order in ((1, 2), (2, 1)):
        slaps = {seat: Press(scene.showing.match_ns + 100 * MS * place, seat) for place, seat in enumerate(order)}
        raced = replace(changed(scene, slaps=slaps), slapped_ns={})
        stamps = [box.x for what, box in sprites(camera, raced, hud=hud_for("keyless")) if what == "P"]
        assert stamps == [pytest.approx(pigs(raced)[scene.characters[order[-1]]].x)]


def test_the_cafes_logo_is_shown_and_one_that_cannot_be_read_is_left_out(camera, tmp_path):
    (broken := tmp_path / "logo.png").write_text("not a picture")
    logos = (hud_for("cafe").logo, str(broken), str(tmp_path / "gone.png"))
    good, bad, gone = (
        pygame.image.tobytes(camera.picture(tour(2)["title-cafe"], replace(HUD, logo=logo)), "RGB")
        for logo in logos
    )
    assert good != bad == gone


@pytest.mark.parametrize("page", ["title", "demo", "how", "best"])
def test_every_attract_page_names_the_keys_if_there_are_any(page):
    with open_camera((800, 480)) as camera:
        texts = shown(camera, tour(2)[page])
        keyless = shown(camera, tour(2)[page], hud=hud_for("keyless"))
    assert {"Q", "P"} <= {word for text in texts for word in str(text).split()}
    assert "Q" not in {word for text in keyless for word in str(text).split()}
