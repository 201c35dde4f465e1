"""Whole visits on slaps alone, and guests who wander off, come back, arrive late or ask for a pause."""

import pytest
from helpers import give_letter, kinds, letters, next_match, race, tap, walk_up

from cabinet.games.catalogue import listed_games
from cabinet.games.game import replay
from cabinet.sim import SimulatedCabinet
from cabinet.timing.units import MS, SECOND


def cabinet(fill_to=2, **options):
    return SimulatedCabinet(players=8, walk_up=True, fill_to=fill_to, seed=3, **options)


def until_act(cab, name, timeout_s=60):
    while (event := cab.run_until("act", timeout_s=timeout_s)).act != name:
        pass
    return event


def slap_along(cab, *seats):
    """They slap every two seconds, right or wrong, until the game is over."""
    while not cab.view().winners:
        for place, seat in enumerate(seats):
            cab.slap(seat, cab.now_ns + place * 200 * MS)
        cab.advance(2 * SECOND)


@pytest.mark.parametrize("game", listed_games())
def test_from_attract_mode_through_a_game_to_a_rematch(game):
    with cabinet(fill_to=3) as cab:
        cab.advance(15 * SECOND)
        first_slap_ns = cab.now_ns
        assert walk_up(cab, 2, 5, game=game).time_ns - first_slap_ns <= 20 * SECOND
        first = cab.journal().setup
        slap_along(cab, 2, 5)
        until_act(cab, "awards")
        awards = cab.scene().showing
        assert awards.awards
        assert {seat for award in awards.awards for seat in award.seats} <= {2, 5}
        cab.slap(5, cab.now_ns + SECOND)
        cab.slap(2, slap_ns := cab.now_ns + 3 * SECOND)
        assert cab.run_until("dealt").time_ns <= slap_ns + 8 * SECOND
        second = cab.journal().setup
        assert (second.game, second.seats) == (first.game, first.seats) == (game, (1, 2, 5))
        assert second.seed != first.seed
        acts = [event.act for event in cab.events if event.kind == "act"]
        assert acts == ["attract", "lobby", "lesson", "play", "awards", "roll_call", "play"]


def test_awards_name_the_quickest_and_the_closest_shave_then_give_way_to_attract_mode():
    with cabinet() as cab:
        walk_up(cab, 1, 2)
        race(cab, next_match(cab), s1=250, s2=400)
        race(cab, next_match(cab), s1=500, s2=500.412)
        while not cab.view().winners:
            give_letter(cab, 2)
        until_act(cab, "awards")
        given = {award.title: (award.seats, award.amount) for award in cab.scene().showing.awards}
        assert given == {
            "quickest": ((1,), 250 * MS),
            "shave": ((1,), 412_000),
            "sharp_eyes": ((1,), 2),
            "jumpy": ((2,), 5),
        }
        assert cab.run_until("act").act == "attract"


def test_a_latecomer_cannot_touch_this_game_and_takes_a_bots_seat_in_the_rematch():
    with cabinet() as cab:
        walk_up(cab, 5)
        cab.slap(1, cab.run_until("shown").time_ns + 10 * MS)
        cab.advance(300 * MS)
        assert (cab.view().stage, cab.scene().showing.waiting) == ("up", (1,))
        slap_along(cab, 5)
        until_act(cab, "awards")
        cab.slap(5, cab.now_ns + 3 * SECOND)
        cab.slap(1, cab.now_ns + 4 * SECOND)
        cab.run_until("dealt")
        assert (cab.journal().setup.seats, cab.scene().showing.bots) == ((1, 5), ())


def test_a_bot_stands_in_after_three_races_until_the_next_slap_which_is_no_false_call():
    with cabinet() as cab:
        walk_up(cab, 1, 2)
        for _ in range(3):
            assert not cab.scene().showing.stand_ins
            race(cab, next_match(cab), s1=300)
        assert cab.scene().showing.stand_ins == (2,)
        assert [slap.seat for slap in race(cab, next_match(cab), s1=120).slaps] == [1, 2]
        cab.slap(2, cab.run_until("shown").time_ns + 10 * MS)
        before = letters(cab)
        cab.advance(SECOND)
        assert (cab.scene().showing.stand_ins, letters(cab)) == ((), before)
        assert kinds(cab).count("returned") == 1


@pytest.mark.parametrize("game", listed_games())
@pytest.mark.parametrize("answered", [True, False])
def test_the_cabinet_asks_who_is_there_before_it_goes_back_to_attract_mode(game, answered):
    with cabinet(fill_to=4) as cab:
        walk_up(cab, 1, game=game)
        cab.run_until("paused", timeout_s=200)
        assert cab.scene().showing.pause.reason == "anyone"
        if answered:
            cab.slap(1, cab.now_ns + 5 * SECOND)
        event = cab.run_until("resumed", "act")
        assert event.kind == "resumed" if answered else event.act == "attract"


def test_a_quiet_minute_in_oink_is_not_an_absence():
    with cabinet(rules={"pace": "gentle", "rulings": "printed"}) as cab:
        walk_up(cab, 1, 2, game="oink")
        cab.advance(60 * SECOND)
        flips = [event.cards for event in cab.events if event.kind == "shown"]
        matches = sum(len(cards) == 2 and len(set(cards.values())) == 1 for cards in flips)
        assert matches < 3
        assert "paused" not in kinds(cab)


def test_holding_a_slap_pauses_between_races_and_a_slap_goes_on():
    with cabinet() as cab:
        walk_up(cab, 1, 2)
        shown_ns = next_match(cab)
        tap(cab, 1, shown_ns + 300 * MS, hold_ms=2500)
        cab.slap(2, shown_ns + 400 * MS)
        cab.run_until("paused")
        assert (letters(cab), cab.scene().showing.pause.seats) == ([(2, "P")], (1,))
        cab.advance(100 * SECOND)
        assert kinds(cab)[-1] == "paused"
        cab.slap(2, slap_ns := cab.now_ns)
        assert cab.run_until("resumed").time_ns == slap_ns + 3 * SECOND
        assert race(cab, next_match(cab), s2=300, s1=400).losers == (1,)
        assert replay(cab.journal()).view == cab.view()


def test_one_player_cannot_pause_for_ever():
    with cabinet() as cab:
        walk_up(cab, 1, 2)
        for turn in range(5):
            shown_ns = next_match(cab)
            tap(cab, 1, shown_ns + 300 * MS, hold_ms=2500)
            cab.slap(2, shown_ns + (400 if turn % 2 else 200) * MS)
            cab.advance(6 * SECOND)
            if cab.scene().showing.pause:
                cab.slap(2)
                cab.advance(4 * SECOND)
            while cab.run_until("shown").time_ns < cab.now_ns:
                pass
        assert kinds(cab).count("paused") == 3


def test_with_no_lobby_a_rematch_waits_for_hands_to_stop_and_starts_afresh():
    with SimulatedCabinet(players=2) as cab:
        first = cab.cards()
        for _ in range(7):
            give_letter(cab, 1)
        over = cab.run_until("game_over").time_ns
        cab.slap(2, over + SECOND)
        cab.slap(2, over + 5 * SECOND)
        assert cab.run_until("dealt").time_ns == over + 5 * SECOND
        assert cab.cards() != first
        assert give_letter(cab, 1).word == "P"
