"""The Cup, played by modelled people. benchmarks/cups.py has the figures for many Cups."""

from itertools import pairwise

import pytest
from rooms import act, kinds_of, run_to, wait

from cabinet.arcade.acts.questions import YES
from cabinet.arcade.modes.cup import programme, scoring
from cabinet.arcade.modes.cup.state import DUEL_WINS, WORTHS, Cup, Entrant, Heat
from cabinet.arcade.settings.owner import CUP, TEAMS, Choice
from cabinet.commands.simulate.people import Visit
from cabinet.config.reading import read_config
from cabinet.games.catalogue import listed_games
from cabinet.games.chance import Chance
from cabinet.games.options import Options
from cabinet.games.twists import TWISTS
from cabinet.people.guest import Guest
from cabinet.people.room import Room
from cabinet.people.visits import next_cup, party_of, whole_cup
from cabinet.sim import SimulatedCabinet
from cabinet.timing.units import MS, SECOND

MIXED = ("sharp", "adult", "child", "grandparent", "novice", "adult", "novice", "adult")


def cup_room(kinds, seed=0, wants=(), **options):
    return Visit.to(CUP, party_of(kinds, wants), Options(**options), 4).room(seed)


def cup_of(room):
    return room.cabinet.arcade.state.cup


def after_heat(room, number):
    """At the standings that follow that heat."""
    while not cup_of(room) or cup_of(room).turn < number:
        run_to(room, act("standings"))
    return cup_of(room)


def dealt(room):
    run_to(room, act("play"))
    return room.cabinet.arcade.table


def guest_at(room, seat):
    return next(guest for guest in room.guests if guest.seat == seat)


def races(room):
    return [event.result for event in room.events if event.kind in ("judged", "capture", "pig_pen")]


def cup_with(*gains):
    entrants = (
        Entrant(character=seat, seat=seat, points=sum(own), gains=own, turns=len(own))
        for seat, own in enumerate(gains, start=1)
    )
    return Cup(entrants=tuple(entrants), options=Options())


@pytest.mark.parametrize("players", [1, 3, 8])
def test_a_cup_goes_through_every_game_to_a_final_for_everybody_and_no_time_is_adjusted(players):
    room = cup_room(MIXED[:players], seed=players)
    cup = whole_cup(room)
    *heats, final = cup.heats
    points = [event for event in room.events if event.kind == "standings"][-1].points
    (champion,) = (event for event in room.events if event.kind == "champion")
    assert room.now_ns < 12 * 60 * SECOND
    assert (len(heats), {heat.choice.game for heat in heats}) == (len(WORTHS), set(listed_games()))
    assert final.lives.keys() == points.keys()
    assert [final.lives[seat] for seat in sorted(points, key=lambda seat: (points[seat], final.lives[seat]))] == {
        3: [1, 3, 4], 4: [1, 2, 3, 4], 8: [1, 1, 1, 1, 2, 2, 3, 4]
    }[len(points)]  # fmt: skip
    view = room.cabinet.arcade.table.game.view
    assert [seat for seat, state in view.seats.items() if state.lives] == [champion.seat]
    assert points[cup.spoon.seat] == min(points[seat] for seat in points if seat != champion.seat)
    assert all(set(result.ranked) <= set(result.slaps) for result in races(room))
    run_to(room, act("ceremony"))


def test_mixed_ages_cover_the_whole_cup():
    room = cup_room(MIXED[:4], wants=[YES])
    after_heat(room, 4)
    table = dealt(room)
    assert (table.game.setup.options.pace, table.showing().mixed_ages) == ("gentle", True)
    assert any(not set(result.ranked) <= set(result.slaps) for result in races(room))


def test_two_play_for_the_best_of_seven_with_no_final_and_no_spoon():
    cup = whole_cup(cup_room(["adult", "adult"]))
    assert cup.score(cup.ranked[0]) == DUEL_WINS > cup.score(cup.ranked[1]) == len(cup.heats) - DUEL_WINS
    assert (cup.spoon, any(heat.final for heat in cup.heats)) == (None, False)


def test_points_go_by_place_and_late_heats_count_for_more():
    assert [scoring.points_for(seat, {1: 1, 2: 2, 3: 2, 4: 4}) for seat in (1, 2, 3, 4)] == [10, 5, 5, 1]
    cup = cup_with((), (), ())
    for _ in WORTHS:
        cup = scoring.after_heat(cup, Heat(choice=Choice("oink"), seats={}, places={1: 1, 2: 2, 3: 3}), (), ())
    assert cup.ranked[0].gains == (10, 10, 10, 20, 20, 30)


def test_a_tie_on_points_goes_to_the_better_last_heat():
    for first, second in [((10, 1), (1, 10)), ((10, 1, 5), (1, 10, 5))]:
        assert [one.seat for one in cup_with(first, second).ranked] == [2, 1]
        assert [one.seat for one in cup_with(second, first).ranked] == [1, 2]


def test_a_seat_that_a_bot_has_taken_over_scores_nothing():
    room = cup_room(MIXED[:4])
    table = dealt(room)
    room.guests[1].leaves_ns = room.now_ns
    table.stand_in_for(2, room.now_ns)
    points = run_to(room, lambda event: event.kind == "standings").points
    assert points[2] == 0 < min(points[seat] for seat in (1, 3, 4))


def test_the_last_player_gets_a_shield_and_the_leader_never_gets_the_spoon():
    room = cup_room(MIXED[:4])
    last = after_heat(room, 1).ranked[-1].seat
    assert {seat: state.shields for seat, state in dealt(room).game.view.seats.items() if state.shields} == {
        last: 1
    }
    final = Heat(choice=Choice("pigasus"), seats={}, places={1: 3, 2: 2, 3: 1}, final=True)
    cup = scoring.after_heat(cup_with((100,), (20,), (10,)), final, (), ())
    assert (cup.champion, cup.spoon.seat) == (3, 2)


@pytest.mark.parametrize("players", range(2, 9))
def test_a_programme_has_up_to_four_twists_that_suit_the_table_and_none_of_the_last_cups(players):
    before, seen = set(), set()
    for seed in range(60):
        drawn = programme.draw(listed_games(), players, Chance(seed), known=listed_games(), barred=before)
        twists = [billing.twist for billing in drawn if billing.twist]
        assert 2 <= len(twists) == len(set(twists) - before) <= 4
        assert not drawn[0].twist
        assert all(TWISTS[twist].suits(players) for twist in twists)
        assert all(one.game != other.game for one, other in pairwise(drawn))
        before = set(twists)
        seen |= before
    assert len(seen) >= 12


def test_a_couple_never_gets_the_same_cup_or_the_same_twist_twice_running():
    room, cups = cup_room(["sharp", "child"]), []
    for _ in range(3):
        cups.append(whole_cup(room))
    twists = [{heat.twist for heat in cup.heats} - {""} for cup in cups]
    assert all(twists)
    assert all(not one & other for one, other in pairwise(twists))
    assert "bluff" not in {billing.twist for cup in cups for billing in cup.programme}


def test_a_cup_with_phones_deals_private_hands_unless_a_twist_changes_the_cards():
    room, hands = cup_room(["adult"] * 4, seed=1, hands="private"), set()
    for _ in range(2 * (len(WORTHS) + 1)):
        setup = dealt(room).game.setup
        on_show = not setup.spec.has_hands or bool(setup.twist and TWISTS[setup.twist].open_hands)
        hands.add((setup.options.hands, on_show))
    assert hands == {("private", False), ("open", True)}


def test_the_cup_can_be_the_usual_game_and_never_waits_for_a_press():
    with SimulatedCabinet("cup", 4, walk_up=True) as cab:
        cab.slap(1)
        cab.slap(2)
        assert cab.run_until("dealt").time_ns <= 22 * SECOND
        while not any(event.kind == "standings" for event in cab.events):
            cab.slap(1, cab.now_ns + 1500 * MS)
            cab.slap(2, cab.now_ns + 2900 * MS)
            cab.advance(3 * SECOND)
        assert cab.run_until("standings").points.keys() == {1, 2}
        assert cab.run_until("dealt", timeout_s=40)


@pytest.mark.parametrize(("holds_ms", "stays"), [((800,), True), ((2600,), True), ((2600, 2600), False)])
def test_leaving_takes_a_long_hold_and_another_to_confirm_it(holds_ms, stays):
    room = cup_room(MIXED[:3])
    after_heat(room, 1)
    room.guests[1].leaves_ns = room.now_ns
    for hold_ms in holds_ms:
        room.slap(2, hold_ms * MS)
        wait(room, hold_ms / 1000 + 0.4)
    assert (2 in dealt(room).lineup.people) == stays


def test_a_newcomer_starts_level_with_the_last_and_whoever_walks_off_is_left_out():
    room = cup_room(MIXED[:3])
    lowest = after_heat(room, 1).ranked[-1].points
    room.guests.append(Guest("adult", 7, arrives_ns=room.now_ns))
    assert 7 in dealt(room).lineup.people
    assert cup_of(room).seated[7].points == lowest
    room.guests[1].leaves_ns = room.now_ns
    assert whole_cup(room).heats[-1].seats.keys() == {1, 3, 7}


@pytest.mark.parametrize("number", [2, len(WORTHS)])
@pytest.mark.parametrize("touches", ["play", "standings", "call_up"])
def test_a_passer_by_who_touches_a_pad_is_not_entered_and_gets_no_spoon(number, touches):
    room = cup_room(MIXED[:3])
    after_heat(room, number - 1)
    dealt(room)
    if touches != "play":
        run_to(room, act(touches))
    wait(room, 1)
    room.slap(8)
    cup = whole_cup(room)
    assert [entrant.seat for entrant in cup.entrants] == [1, 2, 3]
    assert cup.spoon.seat != 8


def test_a_leader_who_leaves_before_the_final_is_not_in_it():
    room = cup_room(MIXED[:4])
    leader, second, *_ = after_heat(room, len(WORTHS)).ranked
    guest_at(room, leader.seat).leaves_ns = room.now_ns
    setup = dealt(room).game.setup
    assert (leader.seat in setup.seats, setup.lives[second.seat]) == (False, 4)


@pytest.mark.parametrize("number", [3, len(WORTHS)])
@pytest.mark.parametrize("leaves_first", [False, True])
def test_a_leader_who_moves_to_a_free_pad_keeps_their_pig_and_their_points(number, leaves_first):
    room = cup_room(MIXED[:4])
    leader = after_heat(room, number).ranked[0]
    guest = guest_at(room, leader.seat)
    for _ in range(2 * leaves_first):
        room.slap(leader.seat, 2600 * MS)
        wait(room, 3)
    guest.seat = 7
    assert set(dealt(room).lineup.people) == {1, 2, 3, 4, 7} - {leader.seat}
    moved = cup_of(room).seated[7]
    assert (moved.character, moved.points) == (leader.character, leader.points)


@pytest.mark.parametrize("comes_back", [True, False])
def test_a_cup_for_two_that_one_leaves_has_one_champion_and_never_two_pigs_on_a_seat(comes_back):
    room = cup_room(["adult", "adult"])
    after_heat(room, 1)
    leaver = room.guests.pop()
    for _ in range(2):
        room.slap(2, 2600 * MS)
        wait(room, 3)
    assert dealt(room).lineup.people == (1,)
    after_heat(room, 2)
    room.guests += [leaver] * comes_back
    assert dealt(room).lineup.people == ((1, 2) if comes_back else (1,))
    cup = whole_cup(room)
    assert ([entrant.seat for entrant in cup.entrants], kinds_of(room.events).count("champion")) == ([1, 2], 1)
    assert len(cup.heats) <= 7


def test_a_cup_that_everybody_leaves_gives_way_to_attract_mode():
    room = cup_room(MIXED[:4])
    after_heat(room, 1)
    room.guests.clear()
    run_to(room, act("attract"), within_s=240)
    assert "champion" not in kinds_of(room.events)


@pytest.mark.parametrize("kind", ["masher", "sleeper", "blind"])
def test_a_mindless_player_does_not_become_champion(kind):
    assert all(next_cup(cup_room([kind, "adult", "novice", "adult"], seed)).winners != [1] for seed in range(2))


def test_the_owner_can_take_each_mode_off_the_menu():
    room = Room(party_of(MIXED[:2]), read_config("[table]\nways = ['party']"))
    run_to(room, act("lobby"))
    wait(room, 2)
    assert room.cabinet.arcade.showing.choices == (*listed_games(), "party", "twists")


def test_fourteen_guests_play_as_four_teams_with_every_pad_in_every_race_and_everybody_often_at_a_pad():
    room = Visit.to(TEAMS, party_of((MIXED * 2)[:14]), Options(), 4).room(0)
    turns = dict.fromkeys(map(id, room.guests), 0)
    while run_to(room, lambda event: event.kind in ("swap", "standings", "champion")).kind != "champion":
        for guest in room.at_pads:
            turns[id(guest)] += 1
    cup = cup_of(room)
    assert (cup.mode, {tuple(heat.seats) for heat in cup.heats}) == ("party", {(1, 2, 3, 4)})
    assert min(turns.values()) >= 3
    assert room.now_ns < 12 * 60 * SECOND
