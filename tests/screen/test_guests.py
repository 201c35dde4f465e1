"""What guests are told, between games."""

import pygame
import pytest
from screen.filming import after, at, room_of
from screen.looking import shown, sprites
from screen.tour import HUD, hud_for, tour

from cabinet.arcade.settings.owner import CUP
from cabinet.screen.draw.camera import open_camera
from cabinet.support.structs import replace
from cabinet.words import say


def name(character):
    return say(f"character.{character}")


@pytest.mark.parametrize(
    ("scene", "texts"),
    [
        ("roll-call", {"Who's playing? Slap!", "Slap to stay in"}),
        ("title-cafe", {"INSERT 1 CREDIT", "2 credits a game   •   Credits: 1"}),
        ("to-beat-keyless", {"Sprint: can you beat 1,480?", "Recent games", "All time", "ZOE"}),
        ("cup-twist", {"TWIST"}),
        ("cup-final", {"Slap here!"}),
    ],
)
def test_a_screen_says_what_it_is_for(camera, scene, texts):
    assert texts <= set(shown(camera, tour(8)[scene], hud=hud_for(scene)))


def test_the_standings_go_from_the_old_order_and_points_to_the_new(camera):
    scene = tour(8)["cup-standings-caption"]
    standings, ranked = scene.showing, scene.showing.cup.ranked

    def rows(now_ns):
        listed = sprites(camera, replace(scene, now_ns=now_ns))
        heights = {what: box.y for what, box in listed if what in {name(one.character) for one in ranked}}
        return sorted(heights, key=heights.get), {what for what, _ in listed}

    (old, old_texts), (new, new_texts) = rows(standings.since_ns), rows(scene.now_ns)
    before = {name(one.character): one.points - one.gains[-1] for one in ranked}
    assert new == [name(one.character) for one in ranked] != old
    assert [before[who] for who in old] == sorted(before.values(), reverse=True)
    assert set(map(str, before.values())) <= old_texts
    assert {str(one.points) for one in ranked} <= new_texts


def test_the_ceremony_brings_on_the_champion_then_the_spoon_then_the_closest_race(camera):
    room = room_of(3, 3, (CUP,))
    scenes = [at(room, "ceremony", 500), after(room, 3000), after(room, 7000)]
    champion, *_, last = (name(one.character) for one in scenes[0].showing.cup.ranked)
    texts = [shown(camera, scene) for scene in scenes]
    assert [[line in seen for line in ("CHAMPION", "Wooden spoon", "Closest race")] for seen in texts] == [
        [True, False, False],
        [True, True, False],
        [True, True, True],
    ]
    assert texts[2][texts[2].index("CHAMPION") + 1] == champion
    assert texts[2][texts[2].index("Wooden spoon") + 1] == last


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
    keys = f"or press any of  {HUD.slap_keys[1].upper()}  {HUD.slap_keys[2].upper()}"
    assert any(keys in str(text) for text in texts)
    assert not any("press" in str(text) for text in keyless)
