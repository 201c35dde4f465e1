from itertools import pairwise

import pytest
from helpers import kinds, slaps

from cabinet.sim import SimulatedCabinet
from cabinet.support.structs import replace
from cabinet.timing.units import MS, SECOND
from cabinet.titles.oink.piles import Piles, to_pen


def table(piles=None, players=3, length="classic", handicaps=None, **rules):
    return SimulatedCabinet("oink", players, 7, {"length": length, **rules}, piles, handicaps=handicaps)


def late_game(*down, up=None, pen=(), **rules):
    """A position that no first deal can give."""
    cab = table(players=len(down), **rules)
    up = {seat: tuple((up or {}).get(seat, ())) for seat in range(1, len(down) + 1)}
    piles = Piles({seat: tuple(pile) for seat, pile in enumerate(down, start=1)}, up, tuple(pen))
    cab._game._enter(replace(cab._game._state, piles=piles), [])
    return cab


def flips(cab, count):
    return [cab.run_until("shown") for _ in range(count)][-1].time_ns


def outcomes(cab, start_ns, **after_ms):
    before = len(cab.events)
    slaps(cab, start_ns, **after_ms)
    cab.advance(start_ns + round(max(after_ms.values()) * MS) + 130 * MS - cab.now_ns)
    return [(event.kind, getattr(event, "seat", None)) for event in cab.events[before:] if event.kind != "shown"]


def test_players_flip_in_turn_from_the_dealers_left_every_1_to_1_4_s():
    cab = table([[0, 3], [1], [2]])
    shown = [cab.run_until("shown") for _ in range(30)]
    assert [event.flipper for event in shown[:4]] == [1, 2, 3, 1]
    assert (shown[0].cards, shown[3].cards) == ({1: (0,)}, {1: (3,), 2: (1,), 3: (2,)})
    assert all(1000 * MS <= b.time_ns - a.time_ns <= 1400 * MS for a, b in pairwise(shown))


def test_an_empty_pile_is_refilled_shuffled_on_the_next_flip():
    cab = late_game([0], [10] * 3, up={1: range(1, 10)})
    flips(cab, 2)
    assert cab.cards()["pile:1"] == []
    flips(cab, 1)
    turned = cab.cards()["up:1"] + cab.cards()["pile:1"]
    assert sorted(turned) == list(range(10))
    assert turned not in (sorted(turned), sorted(turned)[::-1])


def test_the_first_to_slap_puts_both_piles_under_their_own_and_play_goes_on_left_of_the_flipper():
    cab = table([[0, 5], [1], [5]])
    assert outcomes(cab, flips(cab, 4), s2=300, s1=321) == [("capture", 2)]
    assert [cab.cards()[f"up:{seat}"] for seat in (1, 2, 3)] == [[], [1, 5, 0, 5], []]
    assert cab.run_until("shown").flipper == 2


def test_three_alike_are_all_taken_and_a_match_can_be_called_as_long_as_it_shows():
    cab = table([[5], [5], [5], [1]], players=4)
    assert outcomes(cab, flips(cab, 4), s1=500) == [("capture", 1)]
    assert cab.cards()["up:1"] == [5, 5, 5]


@pytest.mark.parametrize(
    ("players", "gap_ms", "kind"),
    [(2, 30, "pig_pen"), (2, 30.001, "capture"), (6, 10, "pig_pen"), (6, 11, "capture")],
)
def test_calls_within_60_ms_over_the_players_send_the_piles_to_the_pen(players, gap_ms, kind):
    cab = table([[5], [5]], players=players)
    assert [found for found, _ in outcomes(cab, flips(cab, 2), s1=300, s2=300 + gap_ms)] == [kind]
    assert cab.cards()["pen"] == ([5, 5] if kind == "pig_pen" else [])


def test_a_later_tie_stacks_on_the_pen_which_is_cut_if_its_top_kind_is_all_there():
    piles = Piles({1: (), 2: ()}, {1: (5, 7), 2: (5,)}, pen=(3, 3))
    assert to_pen(piles, (1, 2)).pen == (5, 7, 5, 3, 3)
    assert to_pen(replace(piles, pen=(5, 5, 5)), (1, 2)).pen == (7, 5, 5, 5, 5, 5)


def test_only_the_player_who_flips_the_pens_card_may_take_it():
    cab = late_game([5, 0], [1, 2, 2], [3, 4], pen=[5, 9])
    assert outcomes(cab, flips(cab, 1), s2=300, s1=500) == [("penalty", 2), ("capture", 1)]
    assert (cab.cards()["up:1"], cab.cards()["pen"]) == ([5, 5, 9], [])


@pytest.mark.parametrize(("after_ms", "expected"), [(299, []), (301, [("penalty", 1)])])
def test_and_only_until_the_next_flip(after_ms, expected):
    cab = late_game([5, 0, 0, 0], [1, 2], [3, 4], pen=[5, 9])
    assert outcomes(cab, flips(cab, 2), s1=after_ms) == expected


def test_if_a_pile_matches_too_the_slap_is_an_oink():
    cab = late_game([5, 0], [1], [3], up={2: [5]}, pen=[5, 9])
    outcomes(cab, flips(cab, 1), s1=300)
    assert (cab.cards()["up:1"], cab.cards()["pen"]) == ([5, 5], [5, 9])


def test_a_wrong_call_pays_one_card_under_each_other_pile():
    cab = late_game([0, 1], [6, 7, 8], [3])
    assert outcomes(cab, flips(cab, 1), s2=300) == [("penalty", 2)]
    assert [cab.cards()[f"pile:{seat}"] for seat in (1, 2, 3)] == [[1, 7], [8], [3, 6]]


def test_it_is_paid_leftwards_from_the_face_up_pile_if_need_be_until_the_player_is_out():
    cab = late_game([0, 1], [6], [3], [4], up={2: [7]})
    assert outcomes(cab, flips(cab, 1), s2=300) == [("penalty", 2), ("out", 2)]
    assert [cab.cards()[f"pile:{seat}"] for seat in (1, 3, 4)] == [[1], [3, 6], [4, 7]]
    assert cab.run_until("shown").flipper == 3


@pytest.mark.parametrize(("after_ms", "expected"), [(999, []), (1001, [("penalty", 2)])])
def test_a_call_within_1_s_of_a_win_is_only_late(after_ms, expected):
    cab = table([[5, 0], [5, 1], [2]])
    cab.slap(3, flips(cab, 2) + 300 * MS)
    assert outcomes(cab, cab.run_until("capture").time_ns, s2=after_ms) == expected


@pytest.mark.parametrize(("after_ms", "expected"), [(99, [("capture", 2)]), (299, []), (301, [("penalty", 2)])])
def test_a_match_just_covered_is_won_too_early_for_the_flip_and_then_forgiven(after_ms, expected):
    cab = table([[5, 0], [5]], players=2)
    assert outcomes(cab, flips(cab, 3), s2=after_ms) == expected


def test_a_slap_too_early_for_a_new_match_is_a_wrong_call():
    cab = table([[5], [5]])
    assert outcomes(cab, flips(cab, 2), s1=99, s2=100) == [("penalty", 1), ("capture", 2)]


def test_the_last_with_cards_takes_the_pen_and_wins():
    cab = late_game([5, 0], [5], pen=[8, 8])
    assert outcomes(cab, flips(cab, 2), s1=300) == [("capture", 1), ("out", 2), ("game_over", None)]
    assert (cab.events[-1].winners, cab.cards()["up:1"]) == ((1,), [5, 5, 8, 8])


def test_if_the_pen_holds_everything_the_first_in_a_slap_off_wins():
    cab = late_game([5], [5])
    slaps(cab, flips(cab, 2), s1=300, s2=310)
    assert cab.run_until("slap_off").seats == (1, 2)
    slaps(cab, cab.run_until("slap_off_signal").time_ns, s2=200, s1=200.001)
    assert (cab.run_until("game_over").winners, cab.cards()["up:2"]) == ((2,), [5, 5])


def test_100_flips_without_a_match_shuffle_each_players_cards():
    cab = late_game([0, 1, 2], [3, 4, 5])
    cab.run_until("shuffled", timeout_s=200)
    assert kinds(cab).count("shown") == 100
    assert (sorted(cab.cards()["pile:1"]), cab.cards()["up:1"]) == ([0, 1, 2], [])


def test_quick_stops_after_150_flips_and_most_cards_win():
    cab = table(players=4, length="quick")
    assert cab.run_until("game_over", timeout_s=300).winners == (1, 2, 3)
    assert kinds(cab).count("shown") == 150


@pytest.mark.parametrize(
    ("length", "wrong_first", "back"), [("quick", False, True), ("quick", True, False), ("classic", False, False)]
)
def test_in_quick_a_player_without_cards_may_slap_back_in_until_a_wrong_call(length, wrong_first, back):
    cab = late_game([0, 5, 1], [2, 5, 3], [4], length=length)
    assert ("out", 3) in outcomes(cab, flips(cab, 1), s3=300)
    if wrong_first:
        cab.slap(3, cab.now_ns + 100 * MS)
    assert outcomes(cab, flips(cab, 3), s3=300) == [("capture", 3)] * back


def test_a_handicap_lets_the_slower_hand_win():
    cab = table([[5], [5]], handicaps={1: 300 * MS})
    assert outcomes(cab, flips(cab, 2), s1=300, s2=550) == [("capture", 2)]


def test_speedy_flips_everyone_at_once_and_a_slap_takes_one_group_the_largest_first():
    cab = table([[1], [1], [7], [7], [7]], players=5, speedy=True, own_card=False)
    shown = cab.run_until("shown")
    assert (len(shown.cards), shown.flipper) == (5, None)
    outcomes(cab, shown.time_ns, s1=300, s3=350)
    assert [(event.seat, event.piles) for event in cab.events if event.kind == "capture"] == [
        (1, (3, 4, 5)),
        (3, (1, 2)),
    ]


@pytest.mark.parametrize(("players", "kind"), [(4, "capture"), (5, "penalty")])
def test_with_five_or_more_a_speedy_call_must_involve_your_own_card(players, kind):
    cab = table([[1], [1], [2], [3], [4]][:players], players=players, speedy=True)
    assert outcomes(cab, flips(cab, 1), s3=300) == [(kind, 3)]


@pytest.mark.parametrize("speedy", [True, False])
def test_in_speedy_the_third_wrong_call_freezes_a_player_for_two_flips(speedy):
    cab = late_game([0] * 20, [1] * 20, speedy=speedy)
    paid = [bool(outcomes(cab, flips(cab, 1), s1=300)) for _ in range(7)]
    assert paid == [True, True, True, not speedy, not speedy, True, not speedy]


def test_slaps_during_the_deal_cost_nothing():
    assert outcomes(table(), 0, s1=SECOND / MS) == []
