"""A player whose pad fails moves to a free one and plays on, through the public harness with a price."""

import pytest
from helpers import has_match, vote_for

from cabinet.sim import SimulatedCabinet
from cabinet.timing.units import MS, SECOND


def paid(tmp_path, *seats, game="pigasus", coins=1):
    """They have paid with all their coins, and the first cards are up."""
    (config := tmp_path / "config.toml").write_text("[table]\ngames = ['pigasus']\n[credits]\nprice = 1\n")
    cab = SimulatedCabinet(walk_up=True, config=config)
    for _ in range(coins):
        cab.coin()
    for seat in seats:
        cab.slap(seat)
    vote_for(cab, game, *seats)
    cab.run_until("dealt")
    cab.run_until("shown")
    return cab


def stick(cab, pad, seconds):
    cab.edge(pad, "slap", True)
    cab.advance(seconds * SECOND)


def play_on(cab, *pads):
    """They slap at every match until the game is over. Returns the seats that were heard in its races."""
    heard = set()
    while (event := cab.run_until("shown", "slap_off_signal", "judged", "game_over")).kind != "game_over":
        if event.kind == "judged":
            heard.update(slap.seat for slap in event.result.slaps)
        elif event.kind != "shown" or has_match(event.cards):
            for place, pad in enumerate(pads):
                cab.slap(pad, cab.now_ns + (250 + 50 * place) * MS)
    return heard


def run_to_act(cab, name):
    while cab.run_until("act", timeout_s=600).act != name:
        pass


def count(cab, kind):
    return sum(event.kind == kind for event in cab.events)


@pytest.mark.parametrize("game", ["pigasus", "sprint"])
@pytest.mark.parametrize(("seconds", "reason"), [(4, "asked"), (25, "fault")])
@pytest.mark.parametrize("pad", [2, 7], ids=["a bot's pad", "an empty pad"])
def test_a_lone_guest_whose_pad_sticks_slaps_another_and_plays_on_for_nothing(tmp_path, game, seconds, reason, pad):
    with paid(tmp_path, 1, game=game) as cab:
        pig = cab.scene().characters[1]
        stick(cab, 1, seconds)
        assert cab.scene().showing.pause.reason == reason
        cab.slap(pad)
        cab.run_until("resumed", timeout_s=4)
        play_on(cab, pad)
        assert (count(cab, "paused"), count(cab, "stand_in"), count(cab, "abandoned")) == (1, 0, 0)
        assert [event.cause for event in cab.events if event.kind == "credit"] == ["coin", "spent"]
        run_to_act(cab, "awards")
        cab.slap(pad)
        run_to_act(cab, "roll_call")
        assert cab.scene().showing.party.people == cab.scene().showing.expected == (pad,)
        assert cab.scene().characters == {pad: pig}


@pytest.mark.parametrize("others", [(), (3, 4)], ids=["alone", "with friends"])
def test_in_a_cup_they_finish_the_heat_on_the_new_pad_and_keep_it_with_their_pig_and_points(tmp_path, others):
    with paid(tmp_path, 1, *others, game="cup", coins=3) as cab:
        pig = cab.scene().characters[1]
        stick(cab, 1, 25)
        cab.slap(2)
        assert 1 in play_on(cab, 2, *others)
        points = cab.run_until("standings").points[1]
        run_to_act(cab, "call_up")
        cup = cab.scene().showing.cup
        assert (cup.people, cup.seated[2].character, cup.seated[2].points) == ((2, *others), pig, points)
        assert len(cup.seated) == len(cup.entrants)
        cab.run_until("dealt")
        cab.advance(2 * SECOND)
        assert count(cab, "paused") == 1


@pytest.mark.parametrize(("game", "coins"), [("pigasus", 1), ("cup", 3)])
def test_after_the_service_menu_they_take_up_the_offer_on_a_free_pad_and_their_friend_keeps_the_game(
    tmp_path, game, coins
):
    with paid(tmp_path, 1, 4, game=game, coins=coins) as cab:
        stick(cab, 1, 25)
        cab.service()
        run_to_act(cab, "offer")
        cab.slap(2)
        run_to_act(cab, "play")
        play_on(cab, 2, 4)
        assert (count(cab, "abandoned"), count(cab, "credit"), count(cab, "stand_in")) == (0, coins + 1, 0)


def test_the_free_pads_flash_and_then_the_new_pad_s_lamp_is_the_player_s(tmp_path):
    with paid(tmp_path, 1, 2) as cab:
        stick(cab, 1, 25)
        assert cab.scene().showing.free_pads == (3, 4, 5, 6, 7, 8)
        cab.slap(3)
        cab.run_until("resumed")
        cab.slap(3)
        cab.advance(100 * MS)
        assert cab.scene().slapped_ns[1] > cab.now_ns - 100 * MS
        assert (cab.lamp(1), cab.lamp(3)) == (False, True)


def test_of_two_whose_pads_have_stuck_each_takes_the_pad_beside_them(tmp_path):
    with paid(tmp_path, 1, 5) as cab:
        cab.edge(5, "slap", True)
        stick(cab, 1, 25)
        cab.slap(6)
        cab.advance(SECOND)
        assert cab.scene().showing.pause.seats == (1,)
        cab.slap(8)
        cab.run_until("resumed", timeout_s=4)


def test_a_passer_by_cannot_take_the_seat_of_somebody_who_was_only_leaning(tmp_path):
    with paid(tmp_path, 1) as cab:
        stick(cab, 1, 5)
        cab.slap(7)
        cab.advance(SECOND)
        cab.edge(1, "slap", False)
        cab.run_until("resumed")
        assert 1 in play_on(cab, 1)
        run_to_act(cab, "awards")
        cab.slap(1)
        run_to_act(cab, "roll_call")
        assert list(cab.scene().characters) == [1]


def test_a_slap_on_a_free_pad_during_an_ordinary_pause_is_a_newcomer_s(tmp_path):
    with paid(tmp_path, 1) as cab:
        cab.hold(1, 2500)
        cab.advance(4 * SECOND)
        cab.slap(7)
        cab.advance(SECOND)
        assert (cab.scene().showing.waiting, cab.scene().showing.pause.counting) == ((7,), False)
