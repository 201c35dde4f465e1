"""What guests are told, from the lobby to the ceremony."""

import pygame
import pytest
from helpers import slaps
from screen.filming import after, at, changed, room_of
from screen.looking import shown, sprites
from screen.tour import HUD, hud_for, tour

from cabinet.arcade.settings.owner import CUP
from cabinet.screen.draw import portraits
from cabinet.screen.draw.camera import open_camera
from cabinet.sim import SimulatedCabinet
from cabinet.support.structs import replace
from cabinet.timing.units import MS, SECOND
from cabinet.words import say

PIGS = {1: 20, 2: 21, 3: 22}


@pytest.fixture
def camera():
    with open_camera((480, 288)) as camera:
        yield camera


@pytest.fixture
def moods(camera, monkeypatch):
    """For a scene, the mood of each pig on a panel."""
    drawn, draw = {}, portraits.portrait

    def portrait(canvas, box, character, mood="happy", scale=1):
        drawn.setdefault(character, mood)
        draw(canvas, box, character, mood, scale)

    def moods(scene):
        drawn.clear()
        sprites(camera, scene)
        return [drawn[character] for character in scene.characters.values()]

    monkeypatch.setattr(portraits, "portrait", portrait)
    return moods


def name(character):
    return say(f"character.{character}")


def raced(cab, wait_ms, **after_ms):
    slaps(cab, cab.run_until("shown").time_ns, **after_ms)
    cab.run_until("judged")
    cab.advance(wait_ms * MS)
    return replace(cab.scene(), characters=PIGS)


def test_a_clear_race_names_the_first_and_the_last_and_has_no_table_of_figures(camera, moods):
    with SimulatedCabinet(players=3, piles=[[7, 7]]) as cab:
        scene = raced(cab, 1200, s1=300, s2=340, s3=428)
    assert moods(scene) == ["cheer", "happy", "sulk"]
    texts = shown(camera, scene)
    assert {"Dr. Oinkwell was last", "Mudpie", "1", "2", "3", "1st", "2nd", "3rd"} <= set(texts)
    assert [text for text in texts if " ms" in str(text)] == ["by 88 ms", "first, in 300 ms"]


def test_a_close_race_has_a_photo_finish_that_no_face_gives_away(camera, moods):
    with SimulatedCabinet(players=3, piles=[[7, 7]]) as cab:
        scene = raced(cab, 300, s1=300, s2=420, s3=428)
    assert moods(scene) == ["happy"] * 3
    assert "PHOTO FINISH" in shown(camera, scene)
    assert {"420 ms", "+8 ms"} <= set(shown(camera, replace(scene, now_ns=scene.now_ns + 2 * SECOND)))


def test_a_race_that_handicaps_turned_says_so(camera):
    with SimulatedCabinet(players=3, piles=[[7, 7]], handicaps={1: 400 * MS}) as cab:
        texts = shown(camera, raced(cab, 1200, s1=300, s2=340, s3=428))
    assert {"Mudpie was last", "by 272 ms, with handicaps", "first, with handicaps", "+400 ms"} <= set(texts)


def test_a_pig_sweats_on_its_last_letter(moods):
    scene = tour(2)["hosted-pigasus"]
    view = scene.showing.view
    seats = {1: replace(view.seats[1], letters=6), 2: replace(view.seats[2], letters=5)}
    assert moods(changed(scene, view=replace(view, seats=seats))) == ["sweat", "happy"]


@pytest.mark.parametrize(
    ("game", "after_ms", "why"),
    [
        ("pigasus", 50, "Nobody reacts in under 0.1 s"),
        ("pigasus", 400, "No hand held two alike"),
        ("run-piggy-run", 400, "No hand held five alike"),
        ("oink", 400, "No two top cards were alike"),
    ],
)
def test_a_wrong_slap_is_explained(camera, game, after_ms, why):
    piles = [[0, 1], [2, 3], [4, 5]] if game == "pigasus" else None
    with SimulatedCabinet(game, 3, piles=piles) as cab:
        slaps(cab, cab.run_until("shown").time_ns, s2=after_ms)
        cab.run_until("judged", "penalty")
        cab.advance(500 * MS)
        assert why in shown(camera, cab.scene())


def test_a_tip_shows_when_a_rule_first_bites_and_then_goes(camera):
    scene = tour(8)["hosted-pigasus-wrong"]
    assert say("tip.early") in shown(camera, scene)
    assert say("tip.early") not in shown(camera, replace(scene, now_ns=scene.showing.tip.until_ns))


@pytest.mark.parametrize("game", ["pigasus", "oink", "run-piggy-run"])
def test_a_cooling_pad_is_told_so_and_its_cards_stay_in_sight(camera, game):
    live, cooling = (shown(camera, tour(8)[f"hosted-{game}{suffix}"]) for suffix in ("", "-cooling"))
    assert {"Easy, tiger!", "Boarista: hands off a moment", "Slap to rejoin", "1", "2"} <= set(cooling)
    assert [what for what in cooling if isinstance(what, int)] == [what for what in live if isinstance(what, int)]


@pytest.mark.parametrize(
    ("scene", "texts"),
    [
        ("pause-choices", {"Slap to carry on", "Hold your button to end the game"}),
        ("pause-leaving", {"7 more must hold to end the game", "Player 8: you're next"}),
        ("tie-for-the-win", {"A tie for the win!", "Slap-off for Boarista & Swinestein"}),
        ("roll-call", {"Who's playing? Slap!", "Slap to stay in"}),
        ("title-cafe", {"INSERT 1 CREDIT", "2 credits a game   •   Credits: 1"}),
        ("to-beat-keyless", {"Sprint: can you beat 1,480?", "Recent games", "All time", "ZOE"}),
        ("cup-last-race", {"Last race!"}),
        ("cup-twist", {"TWIST"}),
        ("party-call", {"Slap here!", "Ready!"}),
        ("party-standings", {name(character) for character in range(24)}),
    ],
)
def test_a_screen_says_what_it_is_for(camera, scene, texts):
    assert texts <= set(shown(camera, tour(8)[scene], hud=hud_for(scene)))


def test_the_lobby_names_only_controls_that_are_there(camera):
    def hints(**controls):
        texts = shown(camera, tour(2)["lobby"], hud=replace(HUD, **controls))
        return [text for text in texts if "handicap" in text]

    assert hints() == []
    assert hints(pick_buttons=True) == ["The pick button sets a handicap"]
    assert hints(pick_keys={1: "w", 5: "t"}) == ["W sets your handicap"]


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


def test_a_heat_that_ends_with_no_piggy_can_be_drawn(camera):
    scene = tour(8)["run-piggy-run-winners"]
    view = scene.showing.view
    texts = shown(camera, changed(scene, view=replace(view, detail=replace(view.detail, piggies=()))))
    assert "WINNER" in texts
    assert not any(str(text).startswith("Piggy") for text in texts)


def test_the_cafes_logo_is_shown_and_one_that_cannot_be_read_is_left_out(camera, tmp_path):
    (broken := tmp_path / "logo.png").write_text("not a picture")
    logos = (hud_for("cafe").logo, str(broken), str(tmp_path / "gone.png"))
    good, bad, gone = (
        pygame.image.tobytes(camera.picture(tour(2)["title-cafe"], replace(HUD, logo=logo)), "RGB")
        for logo in logos
    )
    assert good != bad == gone
