"""What the screen shows of a Cup's twists, shields, lives and teams, and of the sprint's ghost."""

import pytest
from screen.filming import at, changed, room_of
from screen.looking import frame_of, moods, shown
from screen.tour import scenes_of

from cabinet.arcade.settings.owner import SPRINT
from cabinet.games.deck import WOLF
from cabinet.games.rulings import DARES
from cabinet.games.twists import TWISTS
from cabinet.screen.draw import artwork
from cabinet.support.structs import replace
from cabinet.timing.units import MS
from cabinet.words import say

pytestmark = pytest.mark.usefixtures("blank_art")


def twisted(name):
    return scenes_of("twists", 8)[f"twist-{name}"]


def with_view(scene, **changes):
    return changed(scene, view=replace(scene.showing.view, **changes))


def cards_after(camera, scene, ms, calm=False):
    later = replace(scene, now_ns=scene.showing.view.since_ns + ms * MS)
    return [sprite for sprite in frame_of(camera, later, calm=calm) if isinstance(sprite.content, int)]


def test_every_twist_has_a_picture_and_every_dare_a_pose_and_words():
    assert [twist for twist in TWISTS if not artwork.exists(f"twists/{twist}")] == []
    assert [dare for dare in DARES if not (artwork.exists(f"bodies/{dare}") and say(f"dare.{dare}"))] == []


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("twist", ["lights_out", "zoom", "spin"])
def test_a_twist_treats_a_match_like_any_other_cards(camera, twist, calm):
    def looks(hand):
        seats = {
            seat: replace(state, hand=hand, hand_size=2)
            for seat, state in twisted(twist).showing.view.seats.items()
        }
        frames = [
            cards_after(camera, with_view(twisted(twist), seats=seats), ms, calm) for ms in range(0, 1500, 250)
        ]
        return [[replace(sprite.stroke, image=None) for sprite in frame] for frame in frames]

    plain = [
        replace(sprite.stroke, image=None) for sprite in cards_after(camera, with_view(twisted(twist), twist=""), 0)
    ]
    assert looks((3, 3)) == looks((3, 4))
    assert looks((3, 3))[0] != plain


def test_the_torch_finds_every_card_while_it_is_up_and_never_all_at_once(camera):
    scene = twisted("lights_out")
    times_ms = range(0, scene.showing.view.detail.length_ns // MS, 50)
    lit = [[sprite.stroke.shade is None for sprite in cards_after(camera, scene, ms)] for ms in times_ms]
    assert all(sum(card) >= 4 for card in zip(*lit, strict=True))
    assert not any(map(all, lit))


def test_cards_zoom_from_dots_to_their_full_size_and_are_plain_once_called(camera):
    scene = twisted("zoom")
    first, last = (cards_after(camera, scene, ms)[0].box.height for ms in (0, 1300))
    assert first < last / 10
    assert cards_after(camera, with_view(scene, stage="race"), 0)[0].box.height == last


def test_golden_cards_are_gilded_whether_or_not_they_are_a_pair(camera):
    scene = twisted("golden")
    golden = scene.showing.view.seats[1].hand[:1]
    cards = cards_after(camera, with_view(scene, golden=golden), 0)
    assert [sprite.stroke.shade is not None for sprite in cards] == [sprite.content in golden for sprite in cards]


def test_the_wolf_is_a_card_and_a_slap_at_it_is_explained(camera):
    assert WOLF in shown(camera, twisted("wolf"))
    assert {"THE WOLF!", WOLF} <= set(shown(camera, twisted("wolf-verdict")))


def test_a_shield_is_stamped_in_place_of_a_letter(camera, art):
    scene = twisted("teams-verdict")
    assert scene.showing.view.shielded
    assert "SAVED!" in shown(camera, scene)
    assert "marks/shield" in dict(art(scene))
    assert "P" not in shown(camera, scene)
    assert "dizzy" not in moods(art(scene))


def test_the_final_has_hearts_for_letters_and_flags_for_those_who_are_out(camera, art):
    scene = twisted("final")
    seats, names = scene.showing.view.seats.values(), [name for name, _ in art(scene)]
    assert names.count("marks/heart") == sum(state.lives for state in seats) > 0
    assert names.count("marks/pennant") == sum(state.out for state in seats) > 0
    assert "PIGASUS" not in shown(camera, scene)
    assert "marks/heart-broken" in dict(art(twisted("final-verdict")))


@pytest.mark.parametrize("twist", ["partners", "double_trouble"])
def test_everybody_who_takes_a_letter_is_stamped(art, twist):
    scene = twisted(f"{twist}-verdict")
    assert moods(art(scene)).count("dizzy") == len(set(scene.showing.view.takers)) == 2


def test_a_pig_acts_out_the_dare_and_goes_on_doing_so_beside_the_table(camera, art):
    for scene in (twisted("pick_dare"), twisted("dare"), twisted("new_sign")):
        assert any(name.startswith(f"bodies/{scene.showing.view.dare}+") for name, _ in art(scene))
    assert say(f"dare.{twisted('dare').showing.view.dare}") in shown(camera, twisted("dare"))


def test_teams_are_told_to_swap(camera):
    assert "SWAP!" in shown(camera, twisted("swap"))


def test_the_sprints_ghost_is_ahead_or_behind_by_its_points(camera, monkeypatch):
    room = room_of(1, 2, (SPRINT,))
    at(room, "play")
    for _ in range(6):
        scene = at(room, "spotted", 100)
    places = []
    for points in (7, 7777):
        monkeypatch.setattr(type(scene.showing), "ghost_points", lambda play, now_ns, points=points: points)
        places += [sprite.box.x for sprite in frame_of(camera, scene) if sprite.content == f"{points:,}"]
    behind, ahead = places
    assert behind + 300 < ahead
