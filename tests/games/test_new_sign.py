import pytest
from helpers import kinds, letters, tap

from cabinet.sim import SimulatedCabinet
from cabinet.timing.units import MS, SECOND, US
from cabinet.titles.pigasus.signs import OFFERED


def make(cab, seat, at_ns, marks):
    for mark in marks:
        tap(cab, seat, at_ns, hold_ms=250 if mark == "-" else 50)
        at_ns += 300 * MS if mark == "-" else 100 * MS


def asked(players=3, **rules):
    cab = SimulatedCabinet(players=players, piles=[[0, 0], [1, 2]], rules={"new_sign": True, **rules})
    assert cab.run_until("sign_wanted").dealer == players
    return cab


def shown(sign=".-", **rules):
    cab = asked(**rules)
    make(cab, 3, cab.now_ns, sign)
    return cab, cab.run_until("shown").time_ns


@pytest.mark.parametrize(("tapped", "sign"), [("-.", "-."), (".--", ".--"), ("-..-.", "-..-")])
def test_the_dealer_alone_taps_in_two_to_four_presses(tapped, sign):
    cab = asked()
    make(cab, 1, cab.now_ns, "--")
    make(cab, 3, cab.now_ns + SECOND, tapped)
    assert cab.run_until("sign").sign == sign


def test_one_tap_takes_the_lit_sign_from_the_list_and_no_tap_takes_the_first():
    idle, cab = asked(), asked()
    first = cab.view().detail.first_offer
    make(cab, 3, cab.now_ns + 1300 * MS, ".")
    assert cab.run_until("sign").sign == OFFERED[(first + 1) % len(OFFERED)]
    assert idle.run_until("sign").sign == OFFERED[first]


def test_everyone_tries_it_once_at_no_cost_and_play_starts_when_all_have():
    cab = asked()
    make(cab, 3, cab.now_ns, "..")
    start = cab.run_until("sign").time_ns
    make(cab, 1, start, "....")
    make(cab, 2, start, "..")
    cab.advance(2 * SECOND)
    assert [cab.lamp(seat) for seat in (1, 2, 3)] == [False, False, True]
    make(cab, 3, cab.now_ns, "..")
    assert cab.run_until("covered").time_ns < start + 3 * SECOND
    assert letters(cab) == []


def test_each_deal_brings_a_new_sign_from_the_new_dealer():
    cab = asked(players=8)
    cab.run_until("pig_out")
    assert cab.run_until("sign_wanted", "shown").dealer == 1


def test_a_slap_or_half_a_sign_is_no_call():
    cab, start = shown()
    cab.slap(1, start + 300 * MS)
    make(cab, 2, start + 300 * MS, "-.")
    assert cab.run_until("shown", "judged").kind == "shown"


def test_players_are_ranked_by_when_they_complete_it_and_a_slip_only_restarts_it():
    cab, start = shown()
    make(cab, 1, start + 200 * MS, "-..-")
    make(cab, 2, start + 600 * MS + US, ".-")
    make(cab, 3, start + 300 * MS, ".-")
    result = cab.run_until("judged").result
    assert [(slap.seat, slap.time_ns - start) for slap in result.slaps] == [
        (3, 650 * MS),
        (1, 950 * MS),
        (2, 950 * MS + US),
    ]
    assert letters(cab) == [(2, "P")]


def test_a_sign_left_for_a_second_starts_again():
    cab, start = shown("..", pace="gentle")
    for seat, gap_ms in ((1, 1000), (2, 999)):
        tap(cab, seat, start + 150 * MS, hold_ms=50)
        tap(cab, seat, start + (200 + gap_ms) * MS)
    assert [slap.seat for slap in cab.run_until("judged").result.slaps] == [2]


def test_no_part_of_a_sign_can_be_made_before_the_cards_turn_up():
    _, start = shown()
    cab = asked()
    make(cab, 3, cab.now_ns, ".-")
    make(cab, 1, start - 90 * MS, ".-")
    cab.advance(start + SECOND - cab.now_ns)
    assert (cab.view().stage, "judged" in kinds(cab)) == ("up", False)


@pytest.mark.parametrize(("after_ms", "outcome"), [(250, "no_slap"), (300, "cards_down")])
def test_a_sign_begun_in_time_may_be_finished_while_the_cards_are_down(after_ms, outcome):
    cab, _ = shown("..")
    make(cab, 1, cab.run_until("covered").time_ns + after_ms * MS, "..")
    assert cab.run_until("judged").result.outcome == outcome


def test_a_slap_off_is_run_with_the_sign():
    cab, start = shown()
    for seat, after_ms in ((1, 200), (2, 300), (3, 300)):
        make(cab, seat, start + after_ms * MS, ".-")
    signal_ns = cab.run_until("slap_off_signal").time_ns
    cab.slap(2, signal_ns + 150 * MS)
    make(cab, 3, signal_ns + 200 * MS, ".-")
    assert cab.run_until("letter").seat == 2


def test_with_bluffs_too_a_challenge_is_a_plain_slap():
    cab, start = shown(bluff=True)
    for seat in (1, 2, 3):
        make(cab, seat, start + seat * 150 * MS, ".-")
    cab.slap(2, cab.run_until("challenge_open").time_ns + 300 * MS)
    cab.run_until("letter")
    assert letters(cab) == [(3, "P"), (2, "P")]
