"""Nobody is trapped or shut out: each way that it could happen, in every game and variant."""

from itertools import pairwise

import pytest
from helpers import EVERY_VARIANT, next_match, slaps, tap, walk_up
from rooms import act, by_seat, game_over, kinds_of, playing, room_for, run_to, wait

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.scores.reactions import personal_bests
from cabinet.arcade.settings.owner import Choice
from cabinet.games.catalogue import listed_games
from cabinet.games.game import replay
from cabinet.people.guest import Guest
from cabinet.people.visits import next_game
from cabinet.sim import SimulatedCabinet
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, SECOND

every_variant = pytest.mark.parametrize(
    "choice", EVERY_VARIANT, ids=lambda one: "+".join((one.game, *one.variants))
)
COSTS = ("letter", "penalty")


def hosted(choice, *seats, fill_to=3, seed=0, **rules):
    """At the first cards. Nobody calls unless the test does."""
    rules |= dict.fromkeys(choice.variants, True)
    cab = SimulatedCabinet(choice.game, 8, seed, rules, walk_up=True, fill_to=fill_to)
    for seat in seats:
        cab.slap(seat)
    cab.run_until("shown", timeout_s=90)
    return cab


def costs(events, seat):
    return [event.kind for event in events if event.kind in COSTS and event.seat == seat]


def after_dry_flips(cab):
    dry = 0
    while dry < 3:
        tops = list(cab.run_until("shown").cards.values())
        dry = dry + 1 if len(set(tops)) == len(tops) else 0


def hold(cab, seat, after_ms=0):
    tap(cab, seat, cab.now_ns + after_ms * MS, hold_ms=2200)
    cab.advance((after_ms + 2300) * MS)


@every_variant
@pytest.mark.parametrize("after_ms", [20, 400, 1500, 2100])
def test_a_hold_pauses_and_costs_nothing(choice, after_ms):
    with hosted(choice, 1, 2, 3, seed=after_ms) as cab:
        hold(cab, 1, after_ms)
        cab.run_until("paused", timeout_s=20)
        cab.slap(2, cab.now_ns + SECOND)
        cab.run_until("resumed")
        cab.advance(300 * MS)
        assert costs(cab.events, 1) == []
        assert replay(cab.journal()).view == cab.view()


@pytest.mark.parametrize("choice", [one for one in EVERY_VARIANT if "new_sign" not in one.variants], ids=str)
def test_a_hold_takes_back_a_mistake_only_once_a_game(choice):
    with hosted(choice, 1, 2, 3) as cab:
        for taken_back in (True, False):
            hold(cab, 1, 20)
            cab.run_until("paused", timeout_s=20)
            assert (costs(cab.events, 1) == []) == taken_back
            cab.slap(2, cab.now_ns + SECOND)
            cab.run_until("resumed")
            after_dry_flips(cab) if choice.game == "oink" else cab.run_until("shown")


@every_variant
def test_half_of_the_players_can_end_a_paused_game(choice):
    with hosted(choice, 1, 2, 3) as cab:
        hold(cab, 1, 20)
        cab.run_until("paused", timeout_s=20)
        hold(cab, 1, 1000)
        assert cab.scene().showing.pause.leaving == (1,)
        hold(cab, 3)
        assert isinstance(cab.scene().showing, Attract)


@every_variant
@pytest.mark.parametrize("played_s", [0, 11, 23])
def test_a_newcomer_gets_the_lobby_within_20_seconds_of_slapping_at_a_deserted_game(choice, played_s):
    room = playing(room_for(choice, ["adult", "adult"], seed=played_s))
    for guest in room.guests:
        guest.leaves_ns = room.now_ns + played_s * SECOND
    first_ns = room.now_ns + (played_s + 8) * SECOND
    room.guests.append(Guest("sleeper", 7, arrives_ns=first_ns, drums=range(first_ns, 2**60, 3 * SECOND)))
    run_to(room, lambda event: act("lobby")(event) or act("roll_call")(event))
    assert room.now_ns - first_ns <= 20 * SECOND
    assert room.cabinet.arcade.showing.party.people == (7,)


@every_variant
def test_after_the_awards_exactly_those_who_slap_play(choice):
    room = room_for(choice, ["adult", "adult"])
    run_to(room, act("awards"))
    room.guests = [Guest("adult", 7), Guest("adult", 8, arrives_ns=room.now_ns + 6 * SECOND)]
    assert playing(room).cabinet.arcade.table.lineup.people == (7, 8)


@pytest.mark.parametrize("game", listed_games())
def test_a_group_that_stays_is_dealt_again_within_8_seconds_and_keeps_its_pigs_and_handicaps(game):
    room = room_for(Choice(game), ["adult"] * 3, config="[seats.1]\nhandicap_ms = 200\n[seats.2]\n[seats.3]")
    run_to(room, act("awards"))
    pigs = room.cabinet.arcade.state.characters
    opened = run_to(room, act("roll_call"))
    assert run_to(room, act("play")).time_ns - opened.time_ns <= 8 * SECOND
    assert room.cabinet.arcade.table.game.setup.handicaps == {1: 200 * MS}
    assert room.cabinet.arcade.state.characters == pigs


def test_the_roll_call_changes_the_game_within_10_seconds():
    room = room_for(Choice("pigasus"), ["adult"] * 3)
    opened = run_to(room, act("roll_call"))
    room.guests[0].wants = ("run-piggy-run",)
    assert run_to(room, act("lesson")).time_ns - opened.time_ns <= 10 * SECOND
    assert playing(room).cabinet.arcade.table.game.setup.game == "run-piggy-run"


def test_everybody_leaving_during_a_slap_off_ends_in_attract_mode():
    with SimulatedCabinet(players=8, walk_up=True, fill_to=2) as cab:
        walk_up(cab, 1, 2)
        slaps(cab, next_match(cab), s1=300, s2=300)
        began = cab.run_until("slap_off")
        assert cab.run_until("act", timeout_s=120).act == "attract"
        assert cab.now_ns - began.time_ns < 60 * SECOND


@every_variant
@pytest.mark.parametrize("left_at", ["shown", "judged", "slap_off", "sign_wanted", "challenge_open", "capture"])
def test_everybody_leaving_at_any_moment_ends_in_attract_mode(choice, left_at):
    room = playing(room_for(choice, ["ideal"] * 3, fill_to=3))
    room.run_until(lambda event: event.kind == left_at, room.now_ns + 20 * SECOND)
    room.guests.clear()
    assert room.run_until(act("attract"), room.now_ns + 150 * SECOND)


@every_variant
def test_a_drummed_pad_cools_off_and_the_others_get_a_whole_game(choice):
    room = playing(room_for(choice, ["adult"] * 8))
    start_ns = room.now_ns
    room.guests[2] = Guest("sleeper", 3, drums=range(start_ns + 2 * SECOND, 2**60, 170 * MS))
    wait(room, 15)
    assert list(room.cabinet.arcade.showing.cooling) == [3]
    over = run_to(room, game_over)
    assert over.time_ns - start_ns > 45 * SECOND
    assert 3 not in over.winners


@every_variant
def test_a_drummer_who_stops_is_heard_again(choice):
    room = playing(room_for(choice, ["adult"] * 4))
    room.guests[2].drums = range(room.now_ns + 2 * SECOND, room.now_ns + 8 * SECOND, 170 * MS)
    wait(room, 25)
    assert (room.cabinet.arcade.showing.cooling, room.cabinet.arcade.showing.stand_ins) == ({}, ())


@pytest.mark.parametrize("speedy", [False, True])
@pytest.mark.parametrize("players", range(2, 9))
def test_one_wrong_oink_takes_at_most_half_of_a_players_cards(players, speedy):
    with hosted(Choice("oink", ("speedy",) * speedy), *range(1, players + 1), fill_to=players) as cab:
        had = sum(len(cards) for place, cards in cab.cards().items() if place.endswith(":2"))
        cab.slap(2, cab.now_ns + 10 * MS)
        assert 1 <= len(cab.run_until("penalty").paid) <= had / 2


def test_the_owner_can_have_the_printed_game():
    with hosted(Choice("oink"), *range(1, 9), fill_to=8, rulings="printed") as cab:
        cab.slap(2, cab.now_ns + 10 * MS)
        assert cab.run_until("out").seat == 2
        assert cab.journal().setup.rules_version == 1


def test_a_right_call_at_1_6_seconds_is_right():
    with SimulatedCabinet(players=8, walk_up=True, fill_to=2) as cab:
        walk_up(cab, 1, 2)
        slaps(cab, next_match(cab), s1=1600, s2=2100)
        result = cab.run_until("judged").result
        assert (result.outcome, result.losers) == ("last", (2,))


@every_variant
def test_a_game_has_one_winner_and_its_cards_are_live_for_most_of_it(choice):
    for seats in (3, 8):
        outcome = next_game(room_for(choice, ["adult"] * seats, fill_to=seats))
        assert len(outcome.winners) == 1
        assert outcome.live_share >= (0.4 if choice.variants else 0.55)
        assert outcome.counts["pig_out"] <= 1


@pytest.mark.parametrize("game", listed_games())
def test_a_tip_is_given_the_first_time_that_a_rule_bites(game):
    with hosted(Choice(game), 1, 2, 3) as cab:
        tips = []
        for _ in range(2):
            cab.slap(1, cab.now_ns + 10 * MS)
            cost = cab.run_until(*COSTS)
            tips.append(cab.scene().showing.tip)
            cab.run_until("shown")
        assert tips[0] is not None
        assert tips[0].since_ns < cost.time_ns
        assert tips[1].name != tips[0].name or tips[1] == tips[0]


@pytest.mark.parametrize("game", listed_games())
def test_what_a_stand_in_does_is_not_the_players_doing(game):
    room = playing(room_for(Choice(game), ["adult", "sleeper", "adult"], config="[table]\nbots = 'hard'"))
    table = room.cabinet.arcade.table
    room.guests[1].leaves_ns = room.now_ns
    table.stand_in_for(2, room.now_ns)
    assert 2 not in run_to(room, game_over).winners
    races = [event.result for event in table.history if event.kind in ("judged", "capture")]
    assert sum(2 in by_seat(result.slaps) for result in races) >= 3
    assert 2 not in personal_bests(table.history, (1, 2, 3), game)


@pytest.mark.parametrize("game", listed_games())
def test_after_a_power_cut_a_stand_in_gives_the_seat_back(game, tmp_path):
    room = playing(room_for(Choice(game), ["adult"] * 3, folder=tmp_path))
    room.guests[1].leaves_ns = room.now_ns
    room.cabinet.arcade.table.stand_in_for(2, room.now_ns)
    wait(room, 15)
    room.devices.close()
    room = playing(room_for(Choice(game), ["adult"] * 3, folder=tmp_path))
    table = room.cabinet.arcade.table
    room.devices.close()
    assert "offer" in [event.act for event in room.events if event.kind == "act"]
    assert (table.lineup.present, table.lineup.bot_kinds.keys() & {2}) == ((1, 2, 3), set())
    assert [kind for kind in kinds_of(table.history) if kind in ("stand_in", "returned")] == [
        "stand_in",
        "returned",
    ]


@pytest.mark.parametrize("wants", [(), ("yes",)])
def test_after_a_power_cut_the_table_is_still_helped_if_it_asked_to_be(wants, tmp_path):
    for seconds in (20, 0):
        room = playing(room_for(Choice("pigasus"), ["sharp", "child"], wants=wants, folder=tmp_path))
        wait(room, seconds)
        room.devices.close()
    assert "offer" in [event.act for event in room.events if event.kind == "act"]
    assert room.cabinet.arcade.showing.mixed_ages == bool(wants)


@pytest.mark.parametrize("game", [*listed_games(), "cup"])
def test_no_scene_carries_the_seed_or_the_service_code(game):
    seed = 987_654_321
    room = room_for(
        Choice("pigasus" if game == "cup" else game), ["adult"] * 3, 4, seed, "service.code = 58697", (game,)
    )
    seen = {}
    while "roll_call" not in [getattr(event, "act", "") for event in room.step()]:
        showing = room.cabinet.arcade.showing
        if type(showing) not in seen:
            seen[type(showing)] = repr(room.cabinet.loop.scene(room.now_ns))
    assert {Attract, Lobby} < seen.keys()
    assert [kind for kind, text in seen.items() if str(seed)[:-1] in text or "'58697'" in text] == []


@pytest.mark.parametrize("game", listed_games())
def test_a_tremor_that_repeats_each_slap_is_not_drumming_and_costs_nothing(game):
    room = playing(room_for(Choice(game), ["sharp", "sharp", "child", "sharp"]))
    table, hands, seen = room.cabinet.arcade.table, room.cabinet.loop, None
    while not table.game.view.winners:
        room.step()
        slapped_ns = hands.scene(room.now_ns).slapped_ns.get(3)
        if slapped_ns and (seen is None or slapped_ns > seen + 250 * MS):
            seen = slapped_ns
            room.slap(3, at_ns=max(room.now_ns, slapped_ns + 220 * MS))
        assert not table.cooling
    presses = [item.time_ns for item in table.game.journal().inputs if isinstance(item, Press) and item.seat == 3]
    assert min(later - earlier for earlier, later in pairwise(presses)) > 250 * MS
    assert "stand_in" not in kinds_of(table.history)


def test_one_of_eight_who_drums_does_not_end_run_piggy_run_for_the_rest():
    for seed in range(4):
        room = playing(room_for(Choice("run-piggy-run"), ["adult"] * 8, seed=seed, config="[table]\nbots = 'easy'"))
        room.guests[2] = Guest("sleeper", 3, drums=range(room.now_ns + 2 * SECOND, 2**60, 170 * MS))
        assert run_to(room, lambda event: event.kind == "piggy").seats != (3,)


def test_a_runner_who_slaps_an_absent_players_pad_does_not_bring_them_back():
    room = playing(room_for(Choice("run-piggy-run"), ["adult"] * 4))
    table = room.cabinet.arcade.table
    room.guests[1].leaves_ns = room.now_ns
    run_to(room, game_over)
    assert ("lap" in kinds_of(table.history), table.lineup.stand_ins) == (True, {2})
