"""What the screen shows of a game, and what it keeps to itself."""

from itertools import combinations

import pygame
import pytest
from helpers import give_letter, slaps
from screen.filming import changed
from screen.looking import apart, frame_of, moods, shown
from screen.tour import HUD, tour

from cabinet.arcade.table.verdict import verdict_of
from cabinet.screen.draw import cards, players
from cabinet.screen.draw.camera import open_camera, save_picture
from cabinet.sim import SimulatedCabinet
from cabinet.support.structs import replace
from cabinet.timing.units import MS, SECOND, US
from cabinet.words import duration, say

PIGS = {1: 20, 2: 21, 3: 22}
IN_PLAY = ("games", "hosted")


@pytest.fixture
def look(camera, blank_art):
    def look(cab, after_ns=0):
        cab.advance(after_ns)
        return shown(camera, cab.scene())

    return look


def arms(pictures):
    """The seats of the arms, from the bottom of the pile to the top."""
    seats = {players.Player(seat, 0).colour: seat for seat in range(1, 9)}
    return [seats[tint] for name, tint in pictures if name == "marks/arm"]


def raced(cab, **after_ms):
    """The scene at the start of the verdict."""
    slaps(cab, cab.run_until("shown").time_ns, **after_ms)
    cab.run_until("judged")
    return replace(cab.scene(), characters=PIGS)


def later(scene, now_ns):
    return replace(scene, now_ns=now_ns)


def times_in(texts):
    return [text for text in texts if str(text).endswith((" ms", " µs", " s"))]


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


def test_a_round_is_shown_from_the_deal_to_the_winner(look):
    with SimulatedCabinet(players=3, piles=[[7, 7]]) as cab:
        assert not any(isinstance(what, int) for what in look(cab, 400 * MS))
        up = cab.run_until("shown")
        assert [what for what in look(cab) if isinstance(what, int)] == [c for h in up.cards.values() for c in h]
        assert {"1", "2", "3", "PASS", "PIGASUS", "Player 1"} <= set(look(cab))
        cab.run_until("covered")
        assert not any(isinstance(what, int) for what in look(cab, 100 * MS))
        slaps(cab, cab.now_ns, s3=0, s1=50, s2=50)
        assert {"PIGASUS!", "SLAP!"} <= set(look(cab, 10 * MS))
        cab.run_until("judged")
        assert "A TIE!" in look(cab, 2 * SECOND)
        cab.run_until("slap_off")
        assert {"SLAP-OFF", "Player 1", "Player 2"} <= set(look(cab))
        assert not {"SLAP!", "Player 3"} & set(look(cab))
        signal_ns = cab.run_until("slap_off_signal").time_ns
        assert "SLAP!" in look(cab)
        slaps(cab, signal_ns, s1=200, s2=200.412)
        cab.run_until("letter")
        assert "PHOTO FINISH" in look(cab)
        cab.advance(400 * MS)
        assert not cab.lamp(2), "the lamp would give the replay away"
        assert "+412 µs" in look(cab, 1100 * MS)
        assert {"LAST!", "Player 2", "P"} <= set(look(cab, 1500 * MS))
        for _ in range(6):
            give_letter(cab, 2)
        assert "TOO EARLY!" in look(cab)
        assert {"OUT!", "S"} <= set(look(cab, 1500 * MS))
        assert {"WINNERS!", "Slap for a rematch"} <= set(look(cab, 5 * SECOND))


def test_hands_land_one_by_one_in_their_true_order_and_then_the_loser_is_stamped(camera, art):
    with SimulatedCabinet(players=3, piles=[[7, 7]]) as cab:
        scene = raced(cab, s2=300, s3=340, s1=428)
    timing = verdict_of(scene.showing)
    piles = [arms(art(later(scene, now_ns))) for now_ns in range(timing.told_ns, timing.lands_ns, 20 * MS)]
    assert sorted(set(map(tuple, piles)), key=len) == [(), (2,), (2, 3), (2, 3, 1)]
    before, after = (later(scene, timing.lands_ns + ms * MS) for ms in (-150, 0))
    assert (moods(art(before)), moods(art(after))) == (["sweat", "cheer"], ["dizzy", "cheer"])
    assert "P" not in shown(camera, before)
    assert {"LAST!", "Mudpie", "P"} <= set(shown(camera, after))
    assert [what for what in shown(camera, after) if isinstance(what, int)] == [7, 7], "the match is shown"


def test_a_photo_finish_looks_the_same_whoever_won_until_the_hands_have_moved(art):
    openings = []
    for second, third in ((420, 428), (428, 420)):
        with SimulatedCabinet(players=3, piles=[[7, 7]]) as cab:
            scene = raced(cab, s1=300, s2=second, s3=third)
        openings.append(art(later(scene, scene.now_ns + 300 * MS)))
    assert openings[0] == openings[1]
    assert moods(openings[0]) == ["sweat", "sweat"]


@pytest.mark.parametrize("seats", [2, 8])
def test_only_a_photo_finish_shows_a_time(camera, blank_art, seats):
    timed = {name: shown(camera, scene) for name, scene in tour(seats, IN_PLAY).items()}
    timed = {name for name, texts in timed.items() if times_in(texts)}
    assert "replay-end" in timed
    for name in timed:
        scene = tour(seats, IN_PLAY)[name]
        assert scene.now_ns < verdict_of(scene.showing).told_ns, name


def test_a_handicap_is_mud_on_the_player_and_on_the_hand(art):
    with SimulatedCabinet(players=3, piles=[[7, 7]], handicaps={1: 400 * MS}) as cab:
        assert [name for name, _ in art(cab.scene())].count("marks/mud") == 1
        scene = raced(cab, s1=300, s2=340, s3=428)
    pictures = art(later(scene, verdict_of(scene.showing).lands_ns))
    names = [name for name, _ in pictures]
    assert arms(pictures) == [2, 3, 1]
    assert names.count("marks/mud") == 1
    assert arms(pictures[: names.index("marks/mud")]) == [2, 3, 1], "it is on the last of them"


def test_nothing_but_the_cards_tells_a_match_from_none(camera, blank_art):
    def all_but_the_cards(piles):
        with SimulatedCabinet(players=3, piles=piles) as cab:
            cab.run_until("shown")
            frames = []
            for _ in range(8):
                listed = frame_of(camera, cab.scene())
                frames.append([sprite.stroke for sprite in listed if not isinstance(sprite.content, int)])
                cab.advance(130 * MS)
        return frames

    assert all_but_the_cards([[7, 7], [2, 3], [4, 5]]) == all_but_the_cards([[7, 1], [2, 3], [4, 5]])


def test_a_pig_sweats_on_its_last_letter(art):
    scene = tour(2, IN_PLAY)["hosted-pigasus"]
    view = scene.showing.view
    seats = {1: replace(view.seats[1], letters=6), 2: replace(view.seats[2], letters=5)}
    assert moods(art(changed(scene, view=replace(view, seats=seats)))) == ["sweat", "happy"]


@pytest.mark.parametrize(
    ("game", "after_ms", "why"),
    [
        ("pigasus", 50, "TOO EARLY!"),
        ("pigasus", 400, "NO MATCH!"),
        ("run-piggy-run", 400, "NO MATCH!"),
        ("oink", 400, "NO MATCH!"),
    ],
)
def test_a_wrong_slap_is_explained(look, game, after_ms, why):
    piles = [[0, 1], [2, 3], [4, 5]] if game == "pigasus" else None
    with SimulatedCabinet(game, 3, piles=piles) as cab:
        slaps(cab, cab.run_until("shown").time_ns, s2=after_ms)
        cab.run_until("judged", "penalty")
        assert why in look(cab, 500 * MS)


@pytest.mark.parametrize("layout", ["tv", "table"])
@pytest.mark.parametrize("seats", [2, 5, 8])
def test_in_oink_no_live_card_is_ever_hidden_moved_or_covered(camera, blank_art, seats, layout):
    bots, moments, places = dict.fromkeys(range(1, seats + 1), "medium"), 0, {}
    with SimulatedCabinet("oink", seats, 3, {"speedy": True}, bots=bots) as cab:
        for _ in range(150):
            cab.advance(170 * MS)
            view = cab.view()
            listed = frame_of(camera, cab.scene(), layout)
            live = [(seat, state.hand[0]) for seat, state in view.seats.items() if state.hand]
            if view.stage == "news" and len(live) == 1 and not view.detail.pen:
                live = []  # It can match nothing.
            drawn = [index for index, sprite in enumerate(listed) if isinstance(sprite.content, int)]
            assert [listed[index].content for index in drawn[: len(live)]] == [kind for _, kind in live]
            for (seat, _), index in zip(live, drawn, strict=False):
                assert places.setdefault(seat, listed[index].box) == listed[index].box
                assert all(apart(listed[index].box, over.box) for over in listed[index + 1 :])
            moments += any(sprite.content == "OINK!" for sprite in listed)
    assert moments > 5


def test_a_tip_shows_when_a_rule_first_bites_and_then_goes(camera, blank_art):
    scene = tour(8, IN_PLAY)["hosted-pigasus-wrong"]
    assert say("tip.early") in shown(camera, scene)
    assert say("tip.early") not in shown(camera, later(scene, scene.showing.tip.until_ns))


@pytest.mark.parametrize("game", ["pigasus", "oink", "run-piggy-run"])
def test_a_cooling_pad_is_told_so_and_its_cards_stay_in_sight(camera, blank_art, game):
    live, cooling = (shown(camera, tour(2, IN_PLAY)[f"hosted-{game}{suffix}"]) for suffix in ("", "-cooling"))
    assert {"Easy, tiger!", "Slap to rejoin"} <= set(cooling)
    assert [what for what in cooling if isinstance(what, int)] == [what for what in live if isinstance(what, int)]


@pytest.mark.parametrize(
    ("scene", "keys"),
    [
        ("pause-choices", ("pause.asked", "pause.go", "pause.end")),
        ("tie-for-the-win", ("verdict.tie",)),
        ("pigasus-challenge", ("challenge", "slap")),
        ("run-piggy-run-lap", ("lap", "lap.how")),
    ],
)
def test_a_moment_says_what_it_is_for(camera, blank_art, scene, keys):
    assert set(map(say, keys)) <= set(shown(camera, tour(8, IN_PLAY)[scene]))


@pytest.mark.parametrize("size", [(240, 240), (240, 2000), (1720, 720)])
def test_an_oink_tie_and_a_frozen_player_are_shown_at_any_size(size, camera, tmp_path):
    with SimulatedCabinet("oink", 2, rules={"speedy": True}, piles=[[0, 1, 2, 3], [0, 4, 5, 6]]) as cab:
        slaps(cab, cab.run_until("shown").time_ns, s1=300, s2=300)
        cab.run_until("pig_pen")
        assert "A TIE!" in shown(camera, cab.scene())
        tie = cab.scene()
        slaps(cab, cab.run_until("shown").time_ns, s1=300)
        for _ in range(2):
            cab.slap(1, cab.run_until("penalty").time_ns + 150 * MS)
        cab.run_until("penalty")
        assert "Frozen!" in shown(camera, cab.scene())
    save_picture(tie, HUD, size, "tv", tmp_path / "shot.png")
    picture = pygame.image.load(tmp_path / "shot.png")
    assert picture.size == size
    assert len(set(pygame.image.tobytes(picture, "RGB")[::301])) > 100


def test_each_game_has_a_place_of_its_own_and_night_falls_while_cards_are_chosen(camera):
    names = ("pigasus-up", "oink-up", "run-piggy-run-up", "run-piggy-run-chant")
    colours = [
        pygame.transform.average_color(camera.picture(tour(2, IN_PLAY)[name], HUD), (0, 200, 60, 40))
        for name in names
    ]
    assert all(sum(abs(a - b) for a, b in zip(*pair, strict=True)) > 90 for pair in combinations(colours, 2))


@pytest.mark.parametrize("name", ["pigasus-up", "oink-up", "hosted-run-piggy-run"])
def test_nothing_is_made_or_painted_while_cards_are_live_and_nothing_happens(camera, name):
    scene = replace(tour(8, IN_PLAY)[name], slapped_ns={})
    camera.picture(scene, HUD)
    made = camera.canvas.images.made
    camera.picture(later(scene, scene.now_ns + 10 * MS), HUD)
    assert (camera.canvas.images.made, camera.canvas.painter.painted) == (made, [])


@pytest.mark.parametrize("seats", [2, 4, 8])
@pytest.mark.parametrize("game", ["pigasus", "oink", "run-piggy-run"])
def test_no_card_has_to_be_made_at_the_moment_when_it_turns_up(game, seats, blank_art, monkeypatch):
    """Its image has been made ahead, and has not been pushed out of the cache since."""
    made, face = [], cards.face
    monkeypatch.setattr(cards, "face", lambda *recipe: made.append(recipe) or face(*recipe))
    seats = max(seats, 3) if game == "run-piggy-run" else seats
    with open_camera((640, 360)) as camera, SimulatedCabinet(game, seats) as cab:
        for _ in range(100):
            frame_of(camera, cab.scene())
        for _ in range(10):
            ahead = len(made)
            cab.run_until("shown")
            frame_of(camera, cab.scene())
            assert len(made) == ahead > 11
            if game == "pigasus":  # The next hand may be larger, and its cards smaller.
                cab.run_until("covered", "pig_out")
                frame_of(camera, cab.scene())
