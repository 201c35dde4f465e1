from itertools import combinations, product
from statistics import mean

import pygame
import pytest
from helpers import give_letter, slaps
from screen.tour import LEGEND, TOURS, scenes_of, tour

from cabinet.arcade.play import Play
from cabinet.games.deck import KINDS
from cabinet.games.race import Race, judge
from cabinet.games.setup import BOXES
from cabinet.screen.acts.catalogue import SCREENS
from cabinet.screen.draw import raster
from cabinet.screen.draw.camera import open_camera
from cabinet.screen.draw.layout import WIDTH, Box, card_slots, footer, lay_out, spread_out, table_height
from cabinet.screen.scenes import draw_scene
from cabinet.screen.tabletop import order
from cabinet.sim import SimulatedCabinet
from cabinet.support.structs import astuple, replace
from cabinet.timing.edges import SEATS, Press
from cabinet.timing.units import MS, SECOND, US
from cabinet.words import duration


def apart(one, other):
    return (
        max(
            abs(one.x - other.x) - (one.width + other.width) / 2,
            abs(one.y - other.y) - (one.height + other.height) / 2,
        )
        > -0.01
    )


def inside(box, outer):
    return (
        max(
            abs(box.x - outer.x) - (outer.width - box.width) / 2,
            abs(box.y - outer.y) - (outer.height - box.height) / 2,
        )
        < 0.01
    )


def assert_tidy(boxes, outer):
    assert all(inside(box, outer) for box in boxes)
    assert all(apart(*pair) for pair in combinations(boxes, 2))


@pytest.mark.parametrize("size", [(800, 480), (1920, 1080), (1024, 768), (3440, 1440)])
@pytest.mark.parametrize("flat", [False, True])
def test_nothing_overlaps_or_leaves_the_table(size, flat):
    height = table_height(size)
    for players in range(2, 9):
        layout = lay_out(tuple(SEATS[:players]), height, flat)
        wholes = [panel.whole for panel in layout.panels.values()]
        middle = [layout.pig, layout.pen, footer(height), *layout.headlines, *layout.boards]
        assert_tidy(wholes + middle, Box(WIDTH / 2, height / 2, WIDTH, height))
        assert_tidy([*wholes, *layout.replays], Box(WIDTH / 2, height / 2, WIDTH, height))
        for seats in (SEATS[:players], ()):
            spread = spread_out(tuple(seats), height, flat)
            boxes = [*spread.pages, *spread.chips.values(), *spread.flanks, footer(height)]
            assert_tidy(boxes, Box(WIDTH / 2, height / 2, WIDTH, height))
        for panel in layout.panels.values():
            assert_tidy(astuple(panel)[1:], panel.whole)
            for count in range(1, 13):
                assert_tidy(card_slots(panel.hand, count), panel.hand)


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


def sprites(camera, scene, layout="tv", calm=False):
    """What would go to the renderer: the text or card of each sprite, and its place."""
    draw_scene(camera.canvas, scene, LEGEND, flat=layout == "table", calm=calm)
    listed, camera.canvas.sprites = camera.canvas.sprites, []
    return [(what, box) for _, _, what, box in listed]


@pytest.fixture
def look():
    with open_camera((800, 480)) as camera:

        def look(cab, after_ns=0):
            cab.advance(after_ns)
            return [what for what, _ in sprites(camera, cab.scene()) if what is not None]

        yield look


@pytest.mark.parametrize("size", [(800, 480), (1920, 1080)])
@pytest.mark.parametrize("seats", [2, 8])
@pytest.mark.parametrize("part", TOURS)
def test_in_every_scene_all_text_and_cards_are_on_screen_and_clear_of_each_other(part, seats, size):
    with open_camera(size) as camera:
        screen = Box(WIDTH / 2, camera.canvas.height / 2, WIDTH, camera.canvas.height)
        for (name, scene), layout in product(scenes_of(part, seats).items(), ("tv", "table")):
            # A label that takes the very place of another hides it.
            shown = {box: what for what, box in sprites(camera, scene, layout, calm=True) if what is not None}
            assert shown, name
            assert [what for box, what in shown.items() if not inside(box, screen)] == [], name
            for (one, first), (other, second) in combinations(shown.items(), 2):
                banner = isinstance(first, int) and second in ("CHALLENGE!", "Wrong challenge", "OUT")
                covered = inside(one, other) and isinstance(second, str)
                assert banner or covered or apart(one.grown(-3), other.grown(-3)), (name, layout, first, second)


@pytest.mark.parametrize("page", ["title", "demo", "how", "best"])
def test_every_attract_page_names_the_keys(page):
    with open_camera((800, 480)) as camera:
        shown = [what for what, _ in sprites(camera, tour(2)[page], "tv", calm=True)]
    assert f"or press any of  {LEGEND.slap_keys[1].upper()}  {LEGEND.slap_keys[2].upper()}" in shown


def test_the_tour_reaches_every_stage():
    stages = {scene.showing.view.stage for scene in tour(8).values() if isinstance(scene.showing, Play)}
    assert stages >= {"deal", "up", "down", "race", "verdict", "over", "challenge", "try", "news", "chant", "lap"}
    assert {type(scene.showing) for scene in tour(8).values()} == {Play, *SCREENS}


def test_a_round_is_shown_from_the_deal_to_the_letter(look):
    with SimulatedCabinet(players=3, piles=[[7, 7]]) as cab:
        assert "Dealing" in look(cab, 400 * MS)
        shown = cab.run_until("shown")
        assert [what for what in look(cab) if isinstance(what, int)] == [c for h in shown.cards.values() for c in h]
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
        assert {"Too early, Player 2", "under 0.1 s"} <= set(look(cab))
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
            cab.slap(1, cab.run_until("penalty").time_ns + 100 * MS)
        cab.run_until("penalty")
        assert {"Too many slaps: frozen", "Wrong call: Player 1 pays 1"} <= set(look(cab))
    picture = pygame.image.load(tmp_path / "shot.png")
    assert picture.size == size
    assert len(set(pygame.image.tobytes(picture, "RGB")[::301])) > 100


def test_with_reduced_motion_nothing_moves_between_changes():
    with open_camera((800, 480)) as camera:
        for name in ("title", "pigasus-down", "pigasus-deal", "pigasus-winners", "oink-up"):
            scene = tour(8)[name]
            scene = replace(scene, slapped_ns={})
            later = replace(scene, now_ns=scene.now_ns + 40 * MS)
            assert sprites(camera, scene, calm=True) == sprites(camera, later, calm=True), name
            assert sprites(camera, scene) != sprites(camera, later), name


def test_with_reduced_motion_only_the_countdown_bar_moves_at_the_awards():
    scene = replace(tour(8)["awards"], slapped_ns={})
    later = replace(scene, now_ns=scene.now_ns + 40 * MS)
    with open_camera((800, 480)) as camera:
        pairs = zip(sprites(camera, scene, calm=True), sprites(camera, later, calm=True), strict=True)
        [(bar, shorter)] = [(before[1], after[1]) for before, after in pairs if before != after]
    assert (bar.y, bar.height) == (shorter.y, shorter.height)
    assert bar.width > shorter.width


@pytest.mark.parametrize("game", BOXES)
def test_nothing_flashes_more_than_three_times_a_second_even_under_mashing(game):
    """A flash is a rise and a fall of a tenth of full brightness, here in any sixteenth of the screen."""
    with open_camera((240, 136)) as camera, SimulatedCabinet(game, 4, rules={"pace": "frantic"}) as cab:
        for index in range(120):
            cab.slap(index % 4 + 1, 2 * SECOND + index * 31 * MS)
        frames, lamps = [], []
        for _ in range(300):
            cab.advance(SECOND // 30)
            small = pygame.transform.smoothscale(camera.picture(cab.scene(), LEGEND), (4, 4))
            frames.append(pygame.image.tobytes(pygame.transform.grayscale(small), "RGB")[::3])
            lamps.append([255 * cab.lamp(seat) for seat in range(1, 5)])
    turns_seen = 0
    for levels in (*zip(*frames, strict=True), *zip(*lamps, strict=True)):
        turns, extreme, rising = [], levels[0], None
        for frame, level in enumerate(levels):
            if abs(level - extreme) >= 25 and (level > extreme) != rising:
                turns, extreme, rising = [*turns, frame], level, level > extreme
            elif rising is not None and (level > extreme) == rising:
                extreme = level
        assert all(later - earlier >= 30 for earlier, later in zip(turns, turns[6:], strict=False))
        turns_seen += len(turns)
    assert turns_seen >= 8


def test_the_cards_differ_in_greyscale_at_60_pixels():
    pygame.font.init()
    greys = [pygame.transform.grayscale(raster.card(kind, (43, 60))) for kind in (*KINDS, None)]
    # Blurred, so that only what a glance takes in can count.
    glances = [pygame.image.tobytes(pygame.transform.smoothscale(grey, (10, 14)), "RGB")[::3] for grey in greys]
    gaps = [mean(abs(a - b) for a, b in zip(*pair, strict=True)) for pair in combinations(glances, 2)]
    assert min(gaps) > 25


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
