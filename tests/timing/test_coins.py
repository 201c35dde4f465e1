import pytest

from cabinet.timing.edges import SERVICE_SEAT, Edge, Report
from cabinet.timing.merge import Merge
from cabinet.timing.schedule import bouncing_press, coin_pulse
from cabinet.timing.units import MS, SECOND, US


def coins(edges, poll_ns=7 * MS):
    merge, taken = Merge(), []
    for now_ns in range(0, edges[-1].time_ns + SECOND, poll_ns):
        fresh = [edge for edge in edges if now_ns - poll_ns < edge.time_ns <= now_ns]
        merge.report("pins", Report(fresh, now_ns), 0)
        taken += [(press.seat, press.button) for _, press in merge.take(now_ns)]
    assert set(taken) <= {(SERVICE_SEAT, "coin")}
    return len(taken)


@pytest.mark.parametrize("poll_ms", [1, 700])
@pytest.mark.parametrize("gap_ms", [10, 20, 100])
@pytest.mark.parametrize("width_ms", [20, 50, 100])
def test_a_train_of_pulses_is_counted_clean_or_bouncing_however_late_it_is_read(width_ms, gap_ms, poll_ms):
    starts = [turn * (width_ms + gap_ms) * MS for turn in range(10)]
    clean = [edge for at_ns in starts for edge in coin_pulse(at_ns, width_ms * MS)]
    bouncing = [edge for at_ns in starts for edge in bouncing_press(SERVICE_SEAT, "coin", at_ns, width_ms * MS)]
    assert coins(clean, poll_ms * MS) == coins(bouncing, poll_ms * MS) == 10


@pytest.mark.parametrize(("width_ms", "count"), [(2, 0), (11, 0), (12, 1), (250, 1), (251, 0)])
def test_a_spike_or_a_held_switch_buys_nothing(width_ms, count):
    assert coins(coin_pulse(0, width_ms * MS)) == count


def test_nor_does_a_shower_of_sparks_or_the_opening_of_a_line_that_began_closed():
    assert coins([edge for turn in range(40) for edge in coin_pulse(turn * MS, 50 * US)]) == 0
    assert coins([Edge(50 * MS, SERVICE_SEAT, "coin", False)]) == 0


def test_a_pulse_does_not_hold_up_a_race():
    merge = Merge()
    merge.report("pins", Report([coin_pulse(0)[0], Edge(5 * MS, 1, "slap", True)], 7 * MS), 0)
    assert [press.seat for _, press in merge.take(7 * MS)] == [1]
