"""Flashing and reduced motion."""

import pygame
import pytest
from screen.filming import after, at, room_of
from screen.looking import sprites
from screen.tour import HUD, tour
from screen.tours.twists import heat

from cabinet.arcade.settings.owner import CUP, SPRINT, TEAMS
from cabinet.games.catalogue import listed_games
from cabinet.screen.draw.camera import open_camera
from cabinet.sim import SimulatedCabinet
from cabinet.support.structs import replace
from cabinet.timing.units import MS, SECOND

FRAMES_A_SECOND = 30
TINY = (128, 72)


def brightness(camera, scene):
    """Of each sixteenth of the screen."""
    small = pygame.transform.smoothscale(camera.picture(scene, HUD), (4, 4))
    return pygame.image.tobytes(pygame.transform.grayscale(small), "RGB")[::3]


def turns_of(levels):
    """The frames at which it has risen or fallen by a tenth of full brightness. Two of them make a flash."""
    turns, extreme, rising = [], levels[0], None
    for frame, level in enumerate(levels):
        if abs(level - extreme) >= 25 and (level > extreme) != rising:
            turns, extreme, rising = [*turns, frame], level, level > extreme
        elif rising is not None and (level > extreme) == rising:
            extreme = level
    return turns


def flashes(levels):
    turns = turns_of(levels)
    return any(later - earlier < FRAMES_A_SECOND for earlier, later in zip(turns, turns[6:], strict=False))


def test_four_flashes_a_second_would_be_noticed_and_three_are_allowed():
    assert [flashes([255 * (frame * 2 * hz // FRAMES_A_SECOND % 2) for frame in range(90)]) for hz in (3, 4)] == [
        False,
        True,
    ]


@pytest.mark.parametrize("game", listed_games())
def test_no_game_flashes_more_than_three_times_a_second_even_under_mashing(game):
    with open_camera(TINY) as camera, SimulatedCabinet(game, 4, rules={"pace": "frantic"}) as cab:
        for index in range(120):
            cab.slap(index % 4 + 1, 2 * SECOND + index * 31 * MS)
        frames = []
        for _ in range(300):
            cab.advance(SECOND // FRAMES_A_SECOND)
            frames.append([*brightness(camera, cab.scene()), *(255 * cab.lamp(seat) for seat in range(1, 5))])
    places = list(zip(*frames, strict=True))
    assert not any(map(flashes, places))
    assert sum(len(turns_of(levels)) for levels in places) >= 8


@pytest.mark.parametrize(
    ("mode", "guests", "acts"),
    [
        (CUP, 4, ("lobby", "call_up", "lesson", "play", "standings", "ceremony")),
        (TEAMS, 9, ("call_up", "standings")),
        (SPRINT, 1, ("play", "awards", "roll_call")),
        ("run-piggy-run", 4, ("play",)),
    ],
)
def test_no_screen_of_an_evening_flashes_even_under_mashing(mode, guests, acts):
    changes = 0
    with open_camera(TINY) as camera:
        for act in acts:
            room, frames = room_of(guests, 4, (mode,)), []
            at(room, act)
            for frame in range(FRAMES_A_SECOND * (10 if act == "ceremony" else 5)):
                room.slap(frame % 4 + 1)
                frames.append(brightness(camera, after(room, 1000 // FRAMES_A_SECOND)))
            assert not any(map(flashes, zip(*frames, strict=True))), act
            changes += len(set(frames))
    assert changes > 10 * len(acts)


def moved(camera, scene, calm):
    """What differs a moment later, leaving out a countdown's bar, which only gets shorter or longer."""
    scene = replace(scene, slapped_ns={})
    before, later = (sprites(camera, replace(scene, now_ns=scene.now_ns + ms * MS), calm=calm) for ms in (1, 9))
    pairs = [(one, other) for one, other in zip(before, later, strict=False) if one != other]
    return [
        one
        for one, other in pairs
        if one[0] is not None or (one[1].y, one[1].height) != (other[1].y, other[1].height) or one[1].height > 24
    ]


@pytest.mark.parametrize("seats", [2, 8])
def test_with_reduced_motion_only_countdown_bars_move_in_any_scene(seats, blank_art, nothing_ahead):
    with open_camera((320, 180)) as camera:
        assert {name: found for name, scene in tour(seats).items() if (found := moved(camera, scene, True))} == {}
        for name in (
            "title",
            "pigasus-deal",
            "pigasus-winners",
            "cup-counting",
            "cup-champion",
            "awards",
            "replay",
        ):
            assert moved(camera, tour(seats)[name], False), name


def curtain_rising(calm):
    """For each frame from the first slap on, how much of the title is still to be seen."""
    with open_camera((240, 136)) as camera, SimulatedCabinet(walk_up=True) as cab:
        cab.advance(2 * SECOND)
        title = camera.picture(cab.scene(), HUD, calm=calm)
        cab.slap(1)
        left = []
        for _ in range(14):
            cab.advance(SECOND // FRAMES_A_SECOND)
            picture = pygame.image.tobytes(camera.picture(cab.scene(), HUD, calm=calm), "RGB")
            rest = (pygame.image.tobytes(title.subsurface(0, risen, 240, 1), "RGB") for risen in range(136))
            row = len(picture) // 136
            left.append(next((136 - risen for risen, top in enumerate(rest) if top == picture[:row] and risen), 0))
    return left


def test_a_new_screen_comes_from_behind_the_old_one_unless_motion_is_reduced():
    rising = [left for left in curtain_rising(calm=False) if left]
    assert len(rising) >= 5
    assert rising == sorted(set(rising), reverse=True)
    assert len(set(curtain_rising(calm=True))) == 1


def test_the_curtain_never_lies_over_live_cards():
    live = tour(2)["pigasus-up"]
    with open_camera((240, 136)) as camera:
        alone = pygame.image.tobytes(camera.picture(live, HUD), "RGB")
        camera.picture(replace(tour(2)["title"], now_ns=live.now_ns - 20 * MS), HUD)
        assert pygame.image.tobytes(camera.picture(live, HUD), "RGB") == alone


@pytest.mark.parametrize(("game", "twist"), [("pigasus", "lights_out"), ("oink", "lights_out"), ("oink", "zoom")])
def test_no_twist_flashes(game, twist):
    room, seats = room_of(0, 4), (1, 2, 3, 4)
    room.cabinet.arcade.start(heat(game, seats, twist), dict.fromkeys(seats, "hard"), room.now_ns)
    with open_camera(TINY) as camera:
        frames = [brightness(camera, after(room, 1000 // FRAMES_A_SECOND)) for _ in range(FRAMES_A_SECOND * 8)]
    assert not any(map(flashes, zip(*frames, strict=True)))
    assert len(set(frames)) > 30
