"""No seat is favoured, by the race or by the deal."""

import pytest
from helpers import kinds, letters, next_match
from hypothesis import given, settings
from hypothesis import strategies as st

from cabinet.games.chance import Chance
from cabinet.games.deck import DECK, deal
from cabinet.games.race import Race, judge
from cabinet.sim import SimulatedCabinet
from cabinet.support.structs import replace
from cabinet.timing.edges import SEATS, Press
from cabinet.timing.units import MS, US


@given(
    times=st.lists(st.sampled_from([50, 99, 100, 101, 102, 104, 300]), max_size=8),
    seats=st.permutations(SEATS),
    tolerance=st.sampled_from([0, 1, 2]),
    match=st.booleans(),
    luck=st.randoms(),
)
def test_renumbering_the_seats_renumbers_the_verdict(times, seats, tolerance, match, luck):
    def verdict(names):
        slaps = [Press(time * MS, names[index], "slap", tolerance * MS) for index, time in enumerate(times)]
        luck.shuffle(slaps)  # Equal times may reach the rules in any order.
        slaps.sort(key=lambda slap: slap.time_ns)
        racers = tuple(sorted(names[: max(2, len(times))]))
        result = judge(Race(racers, 0, callers=racers if match else (), slaps=tuple(slaps)))
        return result.outcome, *({names.index(seat) for seat in some} for some in (result.losers, result.slap_off))

    assert verdict(list(SEATS)) == verdict(seats)


@settings(max_examples=60)
@given(order=st.integers(2, 8).flatmap(lambda count: st.permutations(SEATS[:count])), seed=st.integers())
def test_whichever_seat_is_a_microsecond_last_loses(order, seed):
    with SimulatedCabinet(players=len(order), seed=seed) as cab:
        start = next_match(cab)
        for place, seat in enumerate(order):
            cab.slap(seat, start + 300 * MS + place * US)
        cab.run_until("letter")
        assert letters(cab) == [(order[-1], "P")]
        assert "slap_off" not in kinds(cab)


@pytest.mark.parametrize(("players", "exact"), [(2, 0.143), (8, 0.459)])
def test_a_fresh_deal_opens_with_a_pair_as_often_as_it_should(players, exact):
    seats = SEATS[:players]
    deals = [deal(DECK, seats, players, Chance(seed), {}) for seed in range(4000)]
    pairs = sum(any(pile[0] == pile[1] for pile in piles.values()) for piles in deals)
    assert pairs / len(deals) == pytest.approx(exact, abs=0.025)


def test_a_tied_call_is_good_if_any_of_the_callers_could_make_it():
    slaps = (Press(90 * MS, 1), Press(101 * MS, 2, "slap", 20 * MS), Press(400 * MS, 3))
    race = Race((1, 2, 3), 0, callers=(1, 2, 3), slaps=slaps)
    assert judge(race).losers == (3,)
    assert judge(replace(race, slaps=(slaps[0], Press(101 * MS, 2), slaps[2]))).losers == (1,)
