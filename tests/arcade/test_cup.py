"""The Cup, for a table and for more guests than pads, with modelled people."""

from collections import Counter
from itertools import pairwise
from math import ceil

import pytest
from rooms import act, kinds_of, run_to, wait

from cabinet.arcade.acts.call_up import CallUp
from cabinet.arcade.cup import scoring
from cabinet.arcade.seats.lamp_patterns import lit_seats
from cabinet.arcade.settings.owner import BIG_PARTY, CUP
from cabinet.commands.simulate.people import Visit
from cabinet.config.reading import read_config
from cabinet.games.catalogue import listed_games
from cabinet.games.options import Options
from cabinet.people.guest import Guest
from cabinet.people.room import Room
from cabinet.people.visits import next_cup, party_of, whole_cup
from cabinet.sim import SimulatedCabinet
from cabinet.timing.units import MS, SECOND

MIXED = ("sharp", "adult", "child", "grandparent", "novice", "adult", "novice", "adult")


def cup_room(kinds, seed=0):
    return Visit.to(CUP, party_of(kinds), Options(), 4).room(seed)


def party_room(guests, pads, seed=0):
    return Visit.to(BIG_PARTY, party_of((MIXED * 3)[:guests]), Options(), pads).room(seed)


def cup_of(room):
    return room.cabinet.arcade.state.cup


@pytest.mark.parametrize("players", [1, 2, 3, 6, 8])
def test_a_cup_goes_through_every_game_to_a_final_between_the_top_two_and_one_champion(players):
    room = cup_room(MIXED[:players], seed=players)
    cup = whole_cup(room)
    *heats, final = cup.heats
    standings = [event for event in room.events if event.kind == "standings"]
    (champion,) = (event for event in room.events if event.kind == "champion")
    points = standings[-1].points
    assert room.now_ns < 15 * 60 * SECOND
    assert len(standings) == len(heats) == len(scoring.WORTHS)
    assert {heat.choice.game for heat in heats} >= {
        game for game in listed_games() if players != 2 or game != "run-piggy-run"
    }
    assert sorted(points[seat] for seat in final.seats) == sorted(points.values())[-2:]
    assert final.places[champion.seat] == 1
    assert any(heat.choice.variants for heat in heats)
    for number, heat in enumerate(heats):
        plain = {earlier.choice.game for earlier in heats[:number] if not earlier.choice.variants}
        assert len(heat.choice.variants) <= (heat.choice.game in plain)
    run_to(room, act("ceremony"))
    assert room.cabinet.arcade.showing.cup.closest.margin_ns < 50 * MS


def test_points_go_by_place_and_late_heats_count_for_more():
    assert [scoring.points_for(seat, {1: 1, 2: 2, 3: 2, 4: 4}) for seat in (1, 2, 3, 4)] == [10, 5, 5, 1]
    cup = whole_cup(cup_room(MIXED[:2]))
    assert [a + b for a, b in zip(*(one.gains for one in cup.entrants), strict=True)] == [11, 11, 11, 22, 22, 33]


def test_the_cup_can_be_the_usual_game_and_never_waits_for_a_press():
    with SimulatedCabinet("cup", 4, walk_up=True) as cab:
        cab.slap(1)
        cab.slap(2)
        assert cab.run_until("dealt").time_ns <= 20 * SECOND
        while not any(event.kind == "standings" for event in cab.events):
            cab.slap(1, cab.now_ns + 1500 * MS)
            cab.slap(2, cab.now_ns + 2900 * MS)
            cab.advance(3 * SECOND)
        assert cab.run_until("standings").points.keys() == {1, 2}
        assert cab.run_until("dealt", timeout_s=40)


def test_the_last_player_chooses_what_comes_next_and_nobody_else_can():
    room = cup_room(MIXED[:4])
    run_to(room, act("standings"))
    wait(room, 3)
    standings = room.cabinet.arcade.showing
    assert standings.chooser == standings.cup.ranked[-1].seat
    for guest in room.guests:
        room.slap(guest.seat)
    run_to(room, act("call_up"))
    assert room.cabinet.arcade.showing.heat.choice == standings.choices[1] != standings.choice


def test_people_join_and_leave_between_heats():
    room = cup_room(MIXED[:3])
    run_to(room, act("standings"))
    lowest = cup_of(room).ranked[-1].points
    room.guests.append(Guest("adult", 7, arrives_ns=room.now_ns))
    run_to(room, act("call_up"))
    assert cup_of(room).seated[7].points == lowest
    room.guests[1].leaves_ns = room.now_ns
    cup = whole_cup(room)
    assert cup.seated.keys() == {1, 3, 7}
    assert 2 not in cup.heats[-2].seats


def test_a_cup_that_everybody_leaves_gives_way_to_attract_mode():
    room = cup_room(MIXED[:4])
    run_to(room, act("standings"))
    room.guests.clear()
    run_to(room, act("attract"), within_s=240)
    assert "champion" not in kinds_of(room.events)


@pytest.mark.parametrize("kind", ["masher", "sleeper", "blind"])
def test_a_mindless_player_does_not_become_champion(kind):
    assert [next_cup(cup_room([kind, "adult", "novice", "adult"], seed)).winners for seed in range(3)].count(
        [1]
    ) == 0


def test_the_owner_can_take_each_way_off_the_menu():
    room = Room(party_of(MIXED[:2]), read_config("[table]\nways = ['party']"))
    run_to(room, act("lobby"))
    wait(room, 2)
    assert room.cabinet.arcade.showing.choices == (*listed_games(), "party")


@pytest.mark.parametrize(("guests", "pads"), [(14, 4), (24, 8), (5, 2)])
def test_a_big_party_takes_even_turns_against_mixed_opponents_and_ends_in_one_final(guests, pads):
    cup = whole_cup(room := party_room(guests, pads))
    *heats, final = cup.heats
    turns = {
        entrant.character: [number for number, heat in enumerate(heats) if entrant.character in heat.seats.values()]
        for entrant in cup.entrants
    }
    assert len(turns) == guests
    assert max(map(len, turns.values())) - min(map(len, turns.values())) <= 1
    assert max(b - a - 1 for own in turns.values() for a, b in pairwise([-1, *own])) <= ceil(guests / pads)
    assert len({frozenset(heat.seats.values()) for heat in heats}) > 0.5 * len(heats)
    assert (len(final.seats), Counter(kinds_of(room.events))["champion"]) == (2, 1)


def test_a_call_lights_the_pads_that_wait_and_passes_over_whoever_does_not_come():
    room = party_room(9, 4)
    run_to(room, act("call_up"))
    call = room.cabinet.arcade.showing
    seat, character = min(call.heat.seats.items())
    next(guest for guest in room.guests if guest.character == character).leaves_ns = room.now_ns
    wait(room, 8)
    assert isinstance(room.cabinet.arcade.showing, CallUp)
    lamp = {seat in lit_seats(room.cabinet.loop.scene(room.now_ns + step * 100 * MS)) for step in range(20)}
    assert (room.cabinet.arcade.showing.awaited, lamp) == ((seat,), {True, False})
    cup = whole_cup(room)
    assert not cup.entrant(character).here
    assert all(character not in heat.seats.values() for heat in cup.heats)
