"""How often a pad passes a phone's challenge: a holder's nearly always, and a stranger's nearly never."""

from itertools import cycle
from random import Random
from statistics import median

import pytest

from cabinet.phones.challenge import Challenge, PressLog
from cabinet.timing.units import MS, SECOND

LAG_NS = 25 * MS

STRANGERS = {
    "slaps now and then": (3, 0),
    "drums": (0.2, 0),
    "slaps, and sometimes holds": (1, 0.2),
    "slaps and holds alike": (0.7, 0.5),
    "seldom touches it": (10, 0.3),
    "only holds": (3, 1),
}
"""The mean gap between presses in seconds, and the share of them that are holds of 0.3 to 3 s."""


def fidgeting(luck, gap_s, holds):
    seconds = 0
    while True:
        seconds += 0.05 + luck.expovariate(1 / gap_s)
        yield round(seconds * SECOND), True
        seconds += luck.uniform(0.3, 3) if luck.random() < holds else luck.uniform(0.04, 0.2)
        yield round(seconds * SECOND), False


def stranger_passes(luck, habit, tries):
    """The phone's holder never answers, and asks again a few seconds after each turn."""
    log, challenge, start_ns, passes = PressLog(), None, 20 * SECOND, 0
    for time_ns, down in fidgeting(luck, *habit):
        while challenge or start_ns <= time_ns:
            challenge = challenge or Challenge(log, luck, start_ns, LAG_NS, range(0))
            while challenge.due_ns <= time_ns:
                challenge.advance(challenge.due_ns)
            if not challenge.over:
                break
            passes, tries = passes + (challenge.seat is not None), tries - 1
            if not tries:
                return passes
            challenge, start_ns = None, time_ns + luck.randint(1, 2 * SECOND)
        log.record(1, time_ns, down=down)
        if challenge:
            challenge.on_edge(1, time_ns, down=down)
    raise AssertionError


@pytest.mark.parametrize("habit", STRANGERS)
def test_a_strangers_pad_passes_less_than_once_in_10_000_tries(habit):
    assert stranger_passes(Random(habit), STRANGERS[habit], 30_000) < 3


RHYTHMS = {
    "a second down, a second up": ((0.8, 1.2), (0.8, 1.2), 0.0001),
    "holds of 0.5 to 2 s, a second apart": ((0.5, 2), (0.7, 1.3), 0.0001),
    "long holds": ((2, 3), (0.7, 1.3), 0.0001),
    "long rests": ((0.7, 1.3), (2, 3), 0.0001),
    "slow": ((1.6, 2.4), (1.6, 2.4), 0.002),
    "no rhythm at all": ((0.3, 3), (0.3, 3), 0.025),
}
"""The limits of the holds and of the rests in seconds, and the share of tries that may pass."""


def sudden_stranger_passes(luck, holds_s, rests_s):
    """A pad that was still begins to be held within a second of the first cue, and the holder never answers."""
    challenge = Challenge(log := PressLog(), luck, 0, LAG_NS, range(0))
    time_ns, down = luck.randint(100 * MS, SECOND), True
    while not challenge.over:
        while challenge.due_ns <= time_ns:
            challenge.advance(challenge.due_ns)
        log.record(1, time_ns, down=down)
        challenge.on_edge(1, time_ns, down=down)
        time_ns, down = time_ns + round(luck.uniform(*(holds_s if down else rests_s)) * SECOND), not down
    return challenge.seat is not None


@pytest.mark.parametrize("rhythm", RHYTHMS)
def test_a_pad_that_begins_to_be_held_at_the_first_cue_seldom_passes(rhythm):
    luck, (holds_s, rests_s, share) = Random(rhythm), RHYTHMS[rhythm]
    assert sum(sudden_stranger_passes(luck, holds_s, rests_s) for _ in range(4000)) <= 4000 * share


def follow(delays_ms, seats=(1,), seed=0, log=None):
    """Those pads follow every cue, after each of the delays in turn. Returns the winner and the time taken."""
    log, delays, now_ns = log or PressLog(), cycle(delays_ms), 0
    challenge, shown = Challenge(log, Random(seed), 0, LAG_NS, range(0)), False
    while not challenge.over:
        if challenge.hold == shown:
            challenge.advance(now_ns := challenge.due_ns)
            continue
        shown, now_ns = challenge.hold, now_ns + next(delays) * MS
        for seat in seats:
            log.record(seat, now_ns, down=shown)
            challenge.on_edge(seat, now_ns, down=shown)
    return challenge.seat, now_ns


def test_a_holder_passes_in_two_holds_and_about_six_seconds():
    turns = [follow([700, 400, 400, 400], seed=seed) for seed in range(200)]
    assert {seat for seat, _ in turns} == {1}
    assert 5 < median(ns for _, ns in turns) / SECOND < 8


def test_a_slow_holder_passes_too_even_after_leaning_on_the_pad():
    log = PressLog()
    for seconds in range(-20, 0, 4):
        log.record(1, seconds * SECOND, down=True)
        log.record(1, (seconds + 2) * SECOND, down=False)
    assert [follow([1200])[0], follow([900], log=log)[0]] == [1, 1]


@pytest.mark.parametrize("delays_ms", [[3200], [500, 50], [500, 1600]])
def test_an_answer_that_is_too_early_or_too_late_fails(delays_ms):
    assert follow(delays_ms)[0] is None


def test_neither_pad_passes_if_a_neighbour_copies_the_holder():
    assert follow([400], seats=(1, 2))[0] is None
