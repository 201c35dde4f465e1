from itertools import combinations
from statistics import mean

import pygame
import pytest
from helpers import give_letter, slaps
from screen.looking import shown, sprites
from screen.tour import HUD, hud_for, tour

from cabinet.arcade.seats.characters import CHARACTERS
from cabinet.games.deck import KINDS
from cabinet.games.race import Race, judge
from cabinet.screen.draw import raster
from cabinet.screen.draw.camera import open_camera
from cabinet.screen.draw.portraits import MOODS
from cabinet.screen.tabletop import order
from cabinet.sim import SimulatedCabinet
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, SECOND, US
from cabinet.words import duration, say


@pytest.mark.parametrize(
    ("time_ns", "tolerance_ns", "text"),
    [
        (412_345, 0, "412 µs"),
        (412_345, 100 * US, "400 µs"),
        (7, 0, "7 ns"),
        (12_345_678, 100 * US, "12.3 ms"),
        (47_345_678, 20 * MS, "50 ms"),
        (1_234_567_890, 0, "1.23 s"),
    ],
)
def test_a_margin_has_no_more_digits_than_the_pads_can_back(time_ns, tolerance_ns, text):
    assert duration(time_ns, tolerance_ns) == text


def test_the_order_shows_margins_ties_and_who_never_slapped():
    slaps = (Press(300 * MS, 3), Press(310 * MS, 1), Press(310 * MS, 4))
    result = judge(Race((1, 2, 3, 4), 0, callers=(3,), slaps=slaps))
    assert order.rows(result, (1, 2, 3, 4)) == [(3, "300 ms"), (1, "+10 ms"), (4, "tie"), (2, "no slap")]
    assert [order.place(slaps, slap) for slap in slaps] == ["1st", "2nd", "2nd"]


@pytest.fixture
def look():
    with open_camera((800, 480)) as camera:

        def look(cab, after_ns=0):
            cab.advance(after_ns)
            return shown(camera, cab.scene())

        yield look


@pytest.mark.parametrize("page", ["title", "demo", "how", "best"])
def test_every_attract_page_names_the_keys_if_there_are_any(page):
    with open_camera((800, 480)) as camera:
        texts = shown(camera, tour(2)[page])
        keyless = shown(camera, tour(2)[page], hud=hud_for("keyless"))
    assert f"or press any of  {HUD.slap_keys[1].upper()}  {HUD.slap_keys[2].upper()}" in texts
    assert not any("press" in str(text) for text in keyless)


def test_a_round_is_shown_from_the_deal_to_the_letter(look):
    with SimulatedCabinet(players=3, piles=[[7, 7]]) as cab:
        assert "Dealing" in look(cab, 400 * MS)
        up = cab.run_until("shown")
        assert [what for what in look(cab) if isinstance(what, int)] == [c for h in up.cards.values() for c in h]
        assert {"1", "2", "3", "PASS", "PEN 0"} <= set(look(cab))
        cab.run_until("covered")
        assert not any(isinstance(what, int) for what in look(cab, 100 * MS))
        slaps(cab, cab.now_ns, s3=0, s1=50, s2=50)
        assert "PIGASUS!" in look(cab, 10 * MS)
        cab.run_until("judged")
        assert "Slap-off for Players 1 & 2" in look(cab, 2 * SECOND)
        cab.run_until("slap_off")
        assert "SLAP-OFF" in look(cab)
        signal_ns = cab.run_until("slap_off_signal").time_ns
        assert "SLAP NOW!" in look(cab)
        slaps(cab, signal_ns, s1=200, s2=200.412)
        cab.run_until("letter")
        assert {"PHOTO FINISH", "1,000 times slower"} <= set(look(cab))
        assert not {"Player 2 was last", "SAFE"} & set(look(cab))
        cab.advance(400 * MS)
        assert not cab.lamp(2), "the lamp would give the replay away"
        assert {"Player 2 was last", "by 412 µs", "200 ms", "+412 µs"} <= set(look(cab, 1500 * MS))
        for _ in range(6):
            give_letter(cab, 2)
        assert {"Too early, Player 2", "Nobody reacts in under 0.1 s"} <= set(look(cab))
        assert {"WINNER", "OUT", "Slap for a rematch"} <= set(look(cab, 5 * SECOND))


def test_a_player_who_is_out_still_sees_their_time(look):
    with SimulatedCabinet(players=3, rules={"length": "classic"}) as cab:
        for _ in range(7):
            give_letter(cab, 2)
        slaps(cab, cab.run_until("shown").time_ns, s2=321)
        assert {"OUT", "321 ms"} <= set(look(cab, 400 * MS))


@pytest.mark.parametrize("size", [(240, 240), (240, 2000), (3840, 2160)])
def test_an_oink_tie_and_a_frozen_player_are_explained_at_any_size(size, look, tmp_path):
    with SimulatedCabinet("oink", 2, rules={"speedy": True}, piles=[[0, 1, 2, 3], [0, 4, 5, 6]], size=size) as cab:
        slaps(cab, cab.run_until("shown").time_ns, s1=300, s2=300)
        cab.run_until("pig_pen")
        assert "A TIE!" in look(cab)
        cab.screenshot(tmp_path / "shot.png")
        slaps(cab, cab.run_until("shown").time_ns, s1=300)
        for _ in range(2):
            cab.slap(1, cab.run_until("penalty").time_ns + 150 * MS)
        cab.run_until("penalty")
        assert {"Too many slaps: frozen", "Wrong call: Player 1 pays 1"} <= set(look(cab))
    picture = pygame.image.load(tmp_path / "shot.png")
    assert picture.size == size
    assert len(set(pygame.image.tobytes(picture, "RGB")[::301])) > 100


def test_the_cards_differ_in_greyscale_at_60_pixels():
    pygame.font.init()
    greys = [pygame.transform.grayscale(raster.card(kind, (43, 60))) for kind in (*KINDS, None)]
    # Blurred, so that only what a glance takes in can count.
    glances = [pygame.image.tobytes(pygame.transform.smoothscale(grey, (10, 14)), "RGB")[::3] for grey in greys]
    gaps = [mean(abs(a - b) for a, b in zip(*pair, strict=True)) for pair in combinations(glances, 2)]
    assert min(gaps) > 25


def test_the_24_pigs_differ_at_a_glance_and_so_do_their_moods():
    def peek_edges(character, mood, side):
        face = raster.picture(f"characters/{character:02}+characters/{mood}", (44, 44))
        return pygame.image.tobytes(pygame.transform.smoothscale(face, (side, side)), "RGB")

    def least_gap(glances):
        return min(mean(abs(a - b) for a, b in zip(*pair, strict=True)) for pair in combinations(glances, 2))

    assert least_gap([peek_edges(character, "happy", 8) for character in CHARACTERS]) > 15
    assert min(least_gap([peek_edges(character, mood, 22) for mood in MOODS]) for character in CHARACTERS) > 3
    assert len({say(f"character.{character}") for character in CHARACTERS}) == 24


def test_no_texture_is_made_while_nothing_new_appears():
    with open_camera((800, 480)) as camera:
        scene = tour(8)["pigasus-up"]
        sprites(camera, scene)
        made = camera.canvas.uploads
        for frame in range(5):
            sprites(camera, replace(scene, now_ns=scene.now_ns + frame * 10 * MS))
        assert camera.canvas.uploads == made > 0


def test_the_table_changes_colour_between_calling_and_choosing(tmp_path):
    with SimulatedCabinet("run-piggy-run", size=(400, 240)) as cab:
        corners = []
        for kind in ("shown", "chant"):
            cab.run_until(kind)
            cab.screenshot(tmp_path / "shot.png")
            corners.append(pygame.image.load(tmp_path / "shot.png").get_at((0, 0)))
    assert corners[0].g > corners[0].r
    assert corners[1].r > corners[1].g
