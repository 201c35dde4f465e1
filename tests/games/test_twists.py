"""The rules that a Cup adds: each twist, shields, stars, lives, teams, and the hosted dares and laps."""

import pytest

from cabinet.games.deck import WOLF, matched_kinds
from cabinet.games.game import Game
from cabinet.games.inputs import Shown, StandIn
from cabinet.games.options import Options
from cabinet.games.rulings import DARES, RACES_A_TURN
from cabinet.games.setup import Setup
from cabinet.support.errors import CabinetError
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, SECOND

FOUR = (1, 2, 3, 4)
LETTER_GAMES = pytest.mark.parametrize("name", ["pigasus", "run-piggy-run"])


def heat(name="pigasus", seats=FOUR, seed=0, options=None, seconds=600, **rules):
    return Game(replace(Setup(name, seats, seed, options or Options()).as_heat(seconds), **rules), 0)


def step(game):
    if game.cue_ns is None:
        game.advance(game.deadline_ns)
    else:
        game.feed(Shown(game.now_ns, game.cue_ns))


def until(game, reached):
    while game.cue_ns is not None or not reached(game.view):
        assert not game.view.winners
        step(game)
    return game.view


def paired(game):
    hands = [state.hand for state in game.view.seats.values()]
    if game.setup.game == "oink":
        return matched_kinds(sum(hands, ()))
    alike = 5 if game.setup.game == "run-piggy-run" else 2
    return frozenset().union(*(matched_kinds(hand, alike) for hand in hands))


def slap(game, *order):
    start_ns = game.now_ns + 300 * MS
    for place, seat in enumerate(order):
        game.feed(Press(start_ns + place * 30 * MS, seat))


def race(game, *order, when=lambda view: True):
    """The view of the verdict of the next match, which those seats slap in that order."""
    until(game, lambda view: view.stage == "up" and paired(game) and when(view))
    slap(game, *order)
    return until(game, lambda view: view.result or view.stage == "news")


def letters(view):
    return [state.letters for state in view.seats.values()]


def kinds(game):
    return [event.kind for event in game.take_events()]


@LETTER_GAMES
def test_a_shield_cancels_one_letter_and_passes_it_to_nobody(name):
    game = heat(name, shields={4: 1})
    view = race(game, *FOUR)
    assert (view.result.losers, view.shielded, view.takers, letters(view)) == ((4,), (4,), (), [0, 0, 0, 0])
    view = race(game, *FOUR)
    assert (view.shielded, view.takers, letters(view)) == ((), (4,), [0, 0, 0, 1])


def test_in_oink_a_shield_cancels_one_penalty():
    game = heat("oink", shields={1: 1})
    for _ in range(2):
        until(game, lambda view: view.stage == "up" and len(game.cards()["up:2"]) and not paired(game))
        game.feed(Press(game.now_ns + 1000 * MS, 1))
        step(game)
    assert [len(event.paid) for event in game.take_events() if event.kind == "penalty"] == [0, 3]


@LETTER_GAMES
def test_stars_rank_those_who_are_level_on_letters(name):
    game = heat(name, seconds=40)
    race(game, 2, 1, 3, 4)
    until(game, lambda view: view.winners)
    assert game.places() == {2: 1, 1: 2, 3: 2, 4: 4}
    assert "slap_off" not in kinds(game)


@LETTER_GAMES
@pytest.mark.parametrize(
    ("twist", "first", "second"),
    [
        ("double_trouble", [0, 0, 1, 1], [1, 1, 1, 1]),
        ("payback", [0, 0, 0, 1], [1, 0, 0, 0]),
        ("armour", [0, 0, 0, 1], [0, 0, 0, 1]),
        ("", [0, 0, 0, 1], [1, 0, 0, 1]),
    ],
)
def test_what_two_races_in_opposite_orders_cost(name, twist, first, second):
    game = heat(name, twist=twist)
    assert [letters(race(game, *order)) for order in (FOUR, FOUR[::-1])] == [first, second]


@LETTER_GAMES
def test_partners_share_their_letters_and_the_win(name):
    game = heat(name, twist="partners", pairs=((1, 4), (2, 3)), seconds=40)
    assert letters(race(game, *FOUR)) == [1, 0, 0, 1]
    assert until(game, lambda view: view.winners).winners == (2, 3)


def test_a_golden_pair_costs_two_letters_and_any_other_one():
    game = heat(twist="golden")
    assert race(game, *FOUR, when=lambda view: paired(game) & set(view.golden)).takers == (4, 4)
    assert race(game, *FOUR, when=lambda view: not paired(game) & set(view.golden)).takers == (4,)


def test_a_slap_at_the_wolf_is_false_even_beside_a_pair():
    game = heat(twist="wolf")
    view = race(game, *FOUR, when=lambda view: any(WOLF in state.hand for state in view.seats.values()))
    assert (view.wolf, view.result.outcome, view.takers) == (True, "no_match", (1,))
    assert race(game, *FOUR, when=lambda view: not view.wolf).takers == (4,)


def test_after_a_blink_the_cards_are_covered_but_can_still_be_called():
    game = heat(twist="blink")
    until(game, lambda view: view.stage == "up" and paired(game))
    game.advance(game.now_ns + SECOND)
    assert (game.view.stage, game.view.seats[1].hand) == ("up", ())
    slap(game, *FOUR)
    assert game.view.takers == (4,)


@pytest.mark.parametrize("name", ["pigasus", "oink"])
def test_twists_that_hide_the_cards_give_longer_to_look_and_a_stampede_less(name):
    def looks_ns(twist):
        game = heat(name, twist=twist)
        assert until(game, lambda view: view.stage == "up").twist == twist
        return game.deadline_ns - game.now_ns

    assert looks_ns("stampede") < looks_ns("") < looks_ns("spin") < looks_ns("zoom") < looks_ns("lights_out")


def test_a_clean_sweep_takes_every_face_up_pile():
    game = heat("oink", twist="clean_sweep")
    race(game, 1, when=lambda view: all(state.hand for state in view.seats.values()))
    assert [bool(game.cards()[f"up:{seat}"]) for seat in FOUR] == [True, False, False, False]


def test_a_final_goes_on_until_one_pig_is_left_and_those_who_are_out_cheer():
    game = heat(seats=(1, 2, 3), lives={1: 4, 2: 2, 3: 1})
    view = race(game, 1, 2, 3)
    assert ([state.lives for state in view.seats.values()], view.seats[3].backs) == ([4, 2, 0], 1)
    slap(game, 3)
    assert game.view.seats[3].backs == 2
    assert [race(game, 2, 1).winners for _ in range(4)] == [(), (), (), (2,)]


def test_a_bot_that_stands_in_cannot_win_a_final():
    game = heat(seats=(1, 2), lives={1: 1, 2: 1})
    game.feed(StandIn(0, 1, "away"))
    assert [race(game, *order).winners for order in ((1, 2), (2, 1))] == [(), (2,)]


@LETTER_GAMES
def test_a_bot_that_stands_in_cannot_end_the_game_for_the_others(name):
    game = Game(Setup(name, (1, 2, 3, 4, 5), 0).hosted(), 0)
    game.feed(StandIn(0, 5, "cooling"))
    for _ in range(9):
        view = race(game, 1, 2, 3, 4, 5)
    assert letters(view) == [0, 0, 0, 0, len(view.word) - 1]


@pytest.mark.parametrize("name", ["pigasus", "oink", "run-piggy-run"])
def test_teams_are_told_to_swap_every_few_races_and_a_slap_then_costs_nothing(name):
    game = heat(name, teams=True)
    for turn in range(RACES_A_TURN):
        race(game, *(FOUR[turn:] + FOUR[:turn])[: 1 if name == "oink" else 4])
    assert "swap" not in kinds(game)
    until(game, lambda view: view.stage == "swap")
    slap(game, 1)
    until(game, lambda view: view.stage == "up")
    assert {"swap", "letter", "penalty"}.intersection(kinds(game)) == {"swap"}


def test_the_dealer_picks_a_dare_and_a_plain_slap_is_the_call():
    game = heat(options=Options(new_sign=True))
    first = until(game, lambda view: view.stage == "pick_dare")
    second = until(game, lambda view: view.dare != first.dare)
    slap(game, 1, *second.beckons)
    assert (game.view.stage, game.view.dare in DARES) == ("dare", True)
    view = race(game, *FOUR)
    assert (view.dare, view.takers) == (second.dare, (4,))


def test_the_loser_of_a_heat_of_run_piggy_run_runs_the_lap():
    game = heat("run-piggy-run", seconds=30)
    race(game, 1, 2, 4, 3)
    assert until(game, lambda view: view.stage == "lap").detail.piggies == (3,)
    slap(game, 4, 1, 2, 3)
    assert kinds(game)[-2:] == ["lap", "game_over"]


def test_a_slap_button_alone_can_pass_any_kind_of_card():
    passed = []
    for taps in range(3):
        game = heat("run-piggy-run", tops={1: (0, 0, 1, 1, 2)})
        until(game, lambda view: view.stage == "chant")
        slap(game, *[1] * taps)
        place = game.view.seats[4].marker
        passed.append(until(game, lambda view: view.stage == "up").seats[4].hand[place])
        assert "judged" not in kinds(game)
    assert passed == [2, 0, 1]


def test_two_players_of_oink_nearly_always_have_several_matches_in_a_heat():
    def captures(seed):
        game = heat("oink", (1, 2), seed, seconds=50)
        while not game.view.winners and game.now_ns < 50 * SECOND:
            step(game)
            if game.view.stage == "up" and game.cue_ns is None and paired(game):
                slap(game, 1 + game.changes % 2)
        return kinds(game).count("capture")

    assert sum(captures(seed) <= 1 for seed in range(60)) <= 2


@pytest.mark.parametrize(
    ("rules", "says"),
    [
        ({"twist": "wolff"}, 'Did you mean "wolf"'),
        ({"twist": "partners", "seats": (1, 2, 3)}, "cannot be played by 3"),
        ({"pairs": ((1, 2), (2, 3))}, "exactly one pair"),
        ({"lives": {1: 4, 2: 0}}, "from 1 to 4"),
        ({"name": "oink", "lives": dict.fromkeys(FOUR, 1)}, "cannot be played for lives"),
    ],
)
def test_a_set_up_that_makes_no_sense_says_why(rules, says):
    with pytest.raises(CabinetError, match=says):
        replace(heat(**rules).setup).__post_init__()
