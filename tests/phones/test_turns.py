"""Modelled guests who all tap Start together. Each follows only their own phone, on their own pad."""

from random import Random
from statistics import median

import pytest

from cabinet.phones.phone import Phone
from cabinet.phones.turns import Turns
from cabinet.timing.units import MS, SECOND


def pair_together(luck, guests, delay_ms, away=0):
    """Returns each guest's own pad with the pad that their phone got, and the seconds that it all took.

    `delay_ms(seat, first)` gives the time to answer a cue. A share of the guests look `away`, and never answer.
    """
    turns, seats = Turns(), {Phone(): seat for seat in range(1, guests + 1)}
    turns.chance, turns.queue = luck, list(seats)
    watching = {phone: seat for phone, seat in seats.items() if luck.random() >= away}
    shown, moves, held_ns, got, now_ns = {}, {seat: [] for seat in seats.values()}, {}, {}, 0
    while turns.queue:
        now_ns += 25 * MS
        for phone, seat in watching.items():
            if (hold := turns.cue(phone) == "hold") != shown.get(seat, False):
                moves[seat].append((now_ns + delay_ms(seat, seat not in shown) * MS, hold))
                shown[seat] = hold
            if moves[seat] and moves[seat][0][0] <= now_ns:
                if moves[seat].pop(0)[1]:
                    held_ns[seat] = now_ns
                else:
                    del held_ns[seat]
        got |= {seats[phone]: seat for phone, seat in turns.update(held_ns, now_ns)}
    return got, now_ns / SECOND


def usual(_seat, first):
    return 700 if first else 400


def careless_table(seed):
    """Some guests are quick, some are too slow, and a third never answer."""
    luck = Random(seed)
    typical_ms = {seat: luck.choice([300, 450, 900, 1300]) for seat in range(1, 9)}

    def delay_ms(seat, first):
        return round(typical_ms[seat] * luck.uniform(0.6, 1.4) * (luck.uniform(1, 3) if first else 1))

    return pair_together(luck, 8, delay_ms, away=1 / 3)[0]


def test_eight_guests_pair_side_by_side_in_about_fourteen_seconds():
    tables = [pair_together(Random(seed), 8, usual) for seed in range(10)]
    assert all(got == {seat: seat for seat in range(1, 9)} for got, _ in tables)
    assert median(seconds for _, seconds in tables) < 16


@pytest.mark.parametrize("seeds", [range(60), pytest.param(range(60, 3000), marks=pytest.mark.slow)])
def test_a_neighbour_who_follows_their_own_phone_never_passes_for_another(seeds):
    seated = [(own, got) for seed in seeds for own, got in careless_table(seed).items() if got]
    assert [(own, got) for own, got in seated if own != got] == []
    assert len(seated) > 2 * len(seeds)
