"""Attract mode, the lobby and the lesson, worked with slaps."""

import pytest
from helpers import tap, vote_for, walk_up

from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.settings.owner import Choice, OwnerSettings, Party, choice_of
from cabinet.games.catalogue import listed_games
from cabinet.games.options import Options
from cabinet.sim import SimulatedCabinet
from cabinet.timing.edges import SEATS
from cabinet.timing.units import MS, SECOND


@pytest.fixture
def cab():
    with SimulatedCabinet(players=8, walk_up=True) as cab:
        yield cab


def test_attract_mode_shows_each_game_and_its_bots_games_count_for_nothing(cab):
    pages = set()
    for _ in range(140):
        cab.advance(SECOND)
        pages.add((cab.scene().showing.game, cab.scene().showing.page))
    assert len(pages) == 3 * 3
    assert {event.kind for event in cab.events} == {"act", "demo"}


def test_the_lobby_waits_for_more_players_then_seats_bots(cab):
    cab.advance(20 * SECOND)
    cab.slap(6)
    cab.slap(2, cab.now_ns + 4 * SECOND)
    cab.run_until("dealt")
    assert (cab.journal().setup.seats, cab.scene().showing.bots) == ((1, 2, 3, 6), (1, 3))


@pytest.mark.parametrize("seats", [(1,), (1, 2)])
@pytest.mark.parametrize(
    "choice", [*map(Choice, listed_games()), Choice("pigasus", ("new_sign",)), Choice("oink", ("speedy",))], ids=str
)
def test_every_game_and_variant_is_dealt_within_20_seconds_or_22_with_every_question(cab, choice, seats):
    dealt = walk_up(cab, *seats, game=choice.game, twist="".join(choice.variants) or "plain")
    assert dealt.time_ns <= (22 if choice.variants and len(seats) > 1 else 20) * SECOND
    setup = cab.journal().setup
    assert choice_of(setup.game, setup.options) == choice


@pytest.mark.parametrize(
    ("rules", "offered"), [({}, False), ({"hands": "private"}, True), ({"bluff": True}, True)], ids=str
)
def test_bluff_is_offered_only_with_phones_or_if_the_config_asks_for_it(rules, offered):
    with SimulatedCabinet(players=4, walk_up=True, rules=rules) as cab:
        cab.slap(1)
        vote_for(cab, "twists", 1)
        assert ("bluff" in cab.scene().showing.choices) == offered


@pytest.mark.parametrize("players", range(2, 9))
def test_only_games_that_can_be_played_are_offered(players):
    lobby = Lobby.opened_by(Party.at(OwnerSettings(fill_to=players)), 1, 0)
    assert ("run-piggy-run" in lobby.choices) == (players > 2)
    assert Lobby.opened_by(Party.at(OwnerSettings(games=("pigasus",), modes=())), 1, 0).choices == (
        "pigasus",
        "twists",
    )


@pytest.mark.parametrize("gap_ms", [110, 170, 430, 900])
def test_a_masher_can_neither_outvote_another_player_nor_hold_the_game_up(cab, gap_ms):
    cab.slap(1, 50 * MS)
    for at_ms in range(0, 30_000, gap_ms):
        cab.slap(2, at_ms * MS)
    assert cab.run_until("dealt").time_ns <= 20 * SECOND
    assert (cab.journal().setup.game, cab.journal().setup.options) == ("pigasus", Options())


def test_the_most_votes_win(cab):
    for seat in (1, 2, 3):
        cab.slap(seat)
    vote_for(cab, "oink", 2, 3)
    cab.run_until("dealt")
    assert cab.journal().setup.game == "oink"


def test_the_pick_button_changes_a_players_pig_and_sets_no_handicap(cab):
    cab.slap(1)
    cab.slap(2)
    cab.advance(SECOND)
    before = cab.scene().characters
    tap(cab, 1, cab.now_ns, button="pick")
    cab.run_until("dealt")
    after = cab.scene().characters
    assert after[1] not in before.values()
    assert (after[2], cab.scene().showing.handicaps) == (before[2], {})


def test_lamps_invite_and_stay_on_for_those_who_joined(cab):
    cab.slap(2)
    seen = set()
    for _ in range(20):
        cab.advance(100 * MS)
        seen.add((cab.lamp(1), cab.lamp(2)))
    assert seen == {(True, True), (False, True)}


def test_no_lamp_flashes_more_than_three_times_a_second(cab):
    cab.slap(1, 5 * SECOND)
    lit, flashes_ns = set(), {seat: [] for seat in SEATS}
    while cab.now_ns < 60 * SECOND:
        cab.advance(50 * MS)
        before, lit = lit, set(filter(cab.lamp, SEATS))
        for seat in lit - before:
            flashes_ns[seat].append(cab.now_ns)
    assert (
        min(fourth - first for at in flashes_ns.values() for first, fourth in zip(at, at[3:], strict=False))
        >= SECOND
    )


def test_one_vote_outweighs_any_number_who_do_not_vote(cab):
    for seat in range(1, 8):
        cab.slap(seat)
    vote_for(cab, "oink", 7)
    cab.run_until("dealt")
    assert cab.journal().setup.game == "oink"


@pytest.mark.parametrize("game", ["pigasus", "cup"])
@pytest.mark.parametrize(("slaps_ms", "pace"), [((), "normal"), ((0,), "gentle"), ((0, 220), "gentle")])
def test_one_slap_says_that_ages_are_mixed_even_with_a_tremor(cab, game, slaps_ms, pace):
    cab.slap(1)
    cab.slap(2)
    vote_for(cab, game, 1)
    assert (cab.scene().showing.question, cab.scene().showing.choices) == ("ages", ("no", "yes"))
    for after_ms in slaps_ms:
        cab.slap(1, cab.now_ns + SECOND + after_ms * MS)
    cab.run_until("dealt")
    assert (cab.journal().setup.options.pace, cab.scene().showing.mixed_ages) == (pace, bool(slaps_ms))


@pytest.mark.parametrize("game", ["pigasus", "cup", "sprint"])
@pytest.mark.parametrize("after_s", [5, 6.5, 8, 11, 14])
def test_a_friend_who_slaps_before_the_first_deal_is_in_it(cab, game, after_s):
    cab.slap(1)
    cab.slap(5, round(after_s * SECOND))
    vote_for(cab, game, 1)
    cab.run_until("dealt")
    play = cab.scene().showing
    assert play.view.seats.keys() - set(play.bots) == {1, 5}
    assert game != "cup" or len(play.view.seats) == listed_games()[play.game].fewest_players


@pytest.mark.parametrize(("skipping", "lasts_s"), [((1, 2), 1.8), ((1,), 9)])
def test_two_slaps_skip_the_lesson_but_not_somebody_elses(cab, skipping, lasts_s):
    cab.slap(1)
    cab.slap(2)
    while (began := cab.run_until("act")).act != "lesson":
        pass
    for seat in skipping:
        cab.slap(seat, began.time_ns + 1000 * MS)
        cab.slap(seat, began.time_ns + 1300 * MS)
    assert cab.run_until("dealt").time_ns - began.time_ns == round(lasts_s * SECOND)


@pytest.mark.parametrize(
    ("slapping", "after_s", "lasts_s"), [((), 3, 9), ((1,), 3, 9), ((1, 2), 1, 9), ((1, 2), 3, 4.8)]
)
def test_the_practice_race_is_free_and_ends_once_everybody_has_slapped_at_the_match(
    cab, slapping, after_s, lasts_s
):
    cab.slap(1)
    cab.slap(2)
    while (began := cab.run_until("act")).act != "lesson":
        pass
    for seat in slapping:
        cab.slap(seat, began.time_ns + after_s * SECOND)
    assert cab.run_until("dealt").time_ns - began.time_ns == round(lasts_s * SECOND)
    assert not any(seat.letters for seat in cab.view().seats.values())
