"""Attract mode, the lobby and the lesson, worked with slaps."""

import pytest
from helpers import EVERY_VARIANT, tap, vote_for

from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.settings.owner import OwnerSettings, Party, choice_of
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


@pytest.mark.parametrize("choice", EVERY_VARIANT, ids=str)
def test_a_lone_player_reaches_every_game_and_variant_within_20_seconds(cab, choice):
    cab.slap(1)
    vote_for(cab, choice.game, 1)
    vote_for(cab, "+".join(choice.variants) or "plain", 1)
    assert cab.run_until("dealt").time_ns <= 20 * SECOND
    setup = cab.journal().setup
    assert choice_of(setup.game, setup.options) == choice


def test_length_and_pace_can_be_chosen(cab):
    cab.slap(1)
    for answer in ("pigasus", "more", "classic", "frantic", "bluff"):
        vote_for(cab, answer, 1)
    cab.run_until("dealt")
    assert cab.journal().setup.options == Options(length="classic", pace="frantic", bluff=True)


@pytest.mark.parametrize("players", range(2, 9))
def test_only_games_that_can_be_played_are_offered(players):
    lobby = Lobby.opened_by(Party.at(OwnerSettings(fill_to=players)), 1, 0)
    assert ("run-piggy-run" in lobby.choices) == (players > 2)
    assert Lobby.opened_by(Party.at(OwnerSettings(games=("pigasus",), modes=())), 1, 0).choices == ("pigasus",)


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


def test_the_pick_button_sets_a_handicap(cab):
    cab.slap(3)
    tap(cab, 3, SECOND, button="pick")
    tap(cab, 3, 2 * SECOND, button="pick")
    cab.run_until("dealt")
    assert cab.scene().showing.handicaps == {3: 200 * MS}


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


@pytest.mark.parametrize(("slaps", "pace", "even"), [(1, "normal", True), (2, "gentle", False)])
def test_what_helps_a_family_is_one_or_two_slaps_away(cab, slaps, pace, even):
    cab.slap(1)
    cab.slap(2)
    vote_for(cab, "pigasus")
    for slap in range(slaps):
        cab.slap(1, cab.now_ns + SECOND + slap * 400 * MS)
    assert cab.run_until("dealt").time_ns <= 20 * SECOND
    assert (cab.journal().setup.options.pace, cab.scene().showing.even) == (pace, even)


@pytest.mark.parametrize(("level", "bots"), [("none", {}), ("hard", {3: "hard", 4: "hard"})])
def test_guests_choose_the_bots_or_do_without(cab, level, bots):
    cab.slap(1)
    cab.slap(2)
    for answer in ("pigasus", "more", "quick", "normal", level, "plain"):
        vote_for(cab, answer, 1)
    cab.run_until("dealt")
    assert cab._cabinet.arcade.table.bot_kinds == bots


def test_a_hold_changes_a_players_pig_and_is_no_vote(cab):
    cab.slap(1)
    cab.slap(2)
    cab.advance(SECOND)
    before = cab.scene().characters
    tap(cab, 1, cab.now_ns, hold_ms=900)
    assert cab.run_until("dealt").time_ns <= 20 * SECOND
    after = cab.scene().characters
    assert after[1] not in (before[1], before[2])
    assert (after[2], cab.journal().setup.game) == (before[2], "pigasus")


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
