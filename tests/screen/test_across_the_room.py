"""What can be made out from far away, out of focus, or without some colours."""

from itertools import combinations, product

import numpy as np
import pygame
import pytest
from helpers import slaps
from screen.looking import sprites
from screen.tour import HUD

from cabinet.arcade.seats.characters import CHARACTERS, PLAYERS, changed, with_characters
from cabinet.games.deck import KINDS
from cabinet.screen.draw import artwork, cards
from cabinet.screen.draw.camera import open_camera
from cabinet.screen.draw.players import MOODS, ROBOT
from cabinet.screen.draw.theme import SEAT_COLOURS
from cabinet.sim import SimulatedCabinet
from cabinet.support.seat_styles import SEAT_STYLES
from cabinet.timing.edges import SEATS
from cabinet.words import say

# Machado, Oliveira and Fernandes (2009), at full severity. Each acts on linear RGB.
SIGHT = {
    "usual": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def lab(colours, sight="usual"):
    """CIELAB, in which a distance of about 2 can just be seen."""
    shares = np.array(colours) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    xyz = np.clip(linear @ np.transpose(SIGHT[sight]), 0, 1) @ TO_XYZ.T / TO_XYZ.sum(axis=1)
    x, y, z = np.moveaxis(np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116), -1, 0)
    return np.stack([116 * y - 16, 500 * (x - y), 200 * (y - z)], axis=-1)


def least_gap(surfaces, size):
    """Between any two of them, once shrunk so that only what a glance takes in can count."""
    glances = [pygame.image.tobytes(pygame.transform.smoothscale(surface, size), "RGB") for surface in surfaces]
    levels = [np.frombuffer(glance, np.uint8).astype(int) for glance in glances]
    return min(np.abs(one - other).mean() for one, other in combinations(levels, 2))


@pytest.mark.parametrize("sight", SIGHT)
def test_the_seats_colours_differ_under_any_colour_blindness(sight):
    seen = lab(list(SEAT_COLOURS.values()), sight)
    assert min(np.linalg.norm(one - other) for one, other in combinations(seen, 2)) > 25


def test_the_seats_shapes_differ_with_no_colour_at_all():
    shapes = [artwork.picture(f"seats/{style.shape}", (24, 24)) for style in SEAT_STYLES.values()]
    assert least_gap(shapes, (24, 24)) > 20


@pytest.mark.parametrize("layout", ["tv", "table"])
@pytest.mark.parametrize("seats", [2, 4, 8])
def test_a_verdict_240_pixels_wide_shows_who_lost(seats, layout):
    """Away from the pile, which has everybody's hand, the loser's colour is the one that there is most of."""
    with open_camera((240, 135)) as camera:
        for loser in range(1, seats + 1):
            with SimulatedCabinet(players=seats, piles=[[7, 7]]) as cab:
                times = {f"s{seat}": 300 + 40 * (9 if seat == loser else seat) for seat in range(1, seats + 1)}
                slaps(cab, cab.run_until("shown").time_ns, **times)
                cab.run_until("letter")
                cab.advance(cab.view().verdict_ns * 3 // 4)
                scene = cab.scene()
            pixels = pygame.surfarray.array3d(camera.picture(scene, HUD, layout))[176:].astype(int)
            areas = {
                seat: (np.abs(pixels - colour).sum(axis=-1) < 12).sum() for seat, colour in SEAT_COLOURS.items()
            }
            assert areas.pop(loser) > max(900, 5 * max(areas.values())), loser
            stamp = max(box.height for what, box in sprites(camera, scene, layout) if what == "P")
            assert stamp * 240 / 1920 >= 24


@pytest.mark.parametrize("game", ["pigasus", "oink", "run-piggy-run"])
@pytest.mark.parametrize("layout", ["tv", "table"])
def test_blurred_the_hands_are_still_apart(game, layout, camera):
    """Each card has its own seat's colour beside it, and is several times nearer to its own hand than another."""
    for seats in (3, 4, 8):
        with SimulatedCabinet(game, seats, rules={"speedy": True} if game == "oink" else {}) as cab:
            hands = cab.run_until("shown").cards
            scene = cab.scene()
        places = iter(box for what, box in sprites(camera, scene, layout) if isinstance(what, int))
        boxes = {seat: [next(places) for _ in hand] for seat, hand in sorted(hands.items())}
        blurred = pygame.transform.gaussian_blur(camera.picture(scene, HUD, layout), 2)
        for seat, (first, *others) in boxes.items():
            foot = first.around(others).band(1, 1).nudged(0, 8)
            seen = lab(blurred.get_at((int(foot.x / 4), int(foot.y / 4)))[:3])
            gaps = {
                other: np.linalg.norm(seen[1:] - lab(colour)[1:] * 0.6) for other, colour in SEAT_COLOURS.items()
            }
            assert min(gaps, key=gaps.get) == seat, (seats, gaps)
        for one, other in combinations(boxes.values(), 2):
            assert not any(card.grown(32).touches(stranger.grown(32)) for card, stranger in product(one, other))


def test_the_cards_differ_in_greyscale_at_60_pixels():
    greys = [pygame.transform.grayscale(cards.face(kind, (43, 60))) for kind in (*KINDS, None)]
    assert least_gap(greys, (10, 14)) > 22


def test_the_pigs_differ_at_a_glance_even_in_one_seats_colour_and_so_do_their_moods():
    def face(character, mood="happy"):
        return artwork.picture(f"characters/{character:02}+characters/{mood}", (44, 44), SEAT_COLOURS[1])

    assert least_gap([face(character) for character in (*PLAYERS, ROBOT)], (8, 8)) > 12
    assert min(least_gap([face(character, mood) for mood in MOODS], (22, 22)) for character in PLAYERS) > 1
    assert len({say(f"character.{character}") for character in CHARACTERS}) == len(CHARACTERS)


def test_no_player_is_ever_given_a_pig_from_the_deck():
    characters, seen = with_characters({}, SEATS), set()
    for seat in [*SEATS] * len(CHARACTERS):
        assert len(set(characters.values())) == len(SEATS)
        seen |= set(characters.values())
        characters = changed(characters, seat)
    assert seen == set(PLAYERS)
    assert seen.isdisjoint([*KINDS, ROBOT])


def test_a_score_stored_under_a_cards_name_keeps_that_name_and_a_face():
    assert [say(f"character.{character}") for character in (0, 1, 10)] == ["Boarista", "Swinestein", "Merloin"]
    assert all(artwork.exists(f"characters/{character:02}") for character in CHARACTERS)
