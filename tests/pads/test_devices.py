import gc
import time

import pytest
from gpiozero import LED
from gpiozero.pins.mock import MockFactory, MockPin

from cabinet.pads.keyboard import KeyboardPads
from cabinet.pads.lamps import Lamps
from cabinet.pads.zero import ZeroPads
from cabinet.support.errors import CabinetError
from cabinet.timing.merge import Merge
from cabinet.timing.ties import tied_last
from cabinet.timing.units import MS


def typed(*polls):
    """Each poll is its time in ms and the keys read then: capitals go down, small letters come up."""
    merge, read, presses = Merge(), [], []
    pads = KeyboardPads({"q": (1, "slap"), "p": (2, "slap")}, lambda: read)
    merge.mark_clean(pads)
    for now, keys in [(0, ""), *polls, (2000, "")]:
        read[:] = [(key.lower(), key.isupper()) for key in keys]
        presses += merge.report(pads, pads.poll(now * MS), pads.tolerance_ns)
    return presses


def test_taps_that_arrive_whole_in_one_read_all_count():
    assert [press.seat for press in typed((10, "QqXxQq"))] == [1, 1]


def test_a_key_never_drops_out_so_a_tap_just_after_a_long_hold_counts():
    assert len(typed((10, "Q"), (500, "q"), (530, "Q"))) == 2


def test_keys_are_told_apart_unless_a_slow_frame_hid_their_times():
    assert len(tied_last(typed((2, "Q"), (28, ""), (30, "P")))) == 1
    assert len(tied_last(typed((2, "Q"), (100, "P")))) == 2


def test_gpiozero_edges_are_on_the_monotonic_clock_and_survive_garbage_collection():
    factory = MockFactory()
    pads = ZeroPads(factory, {20: (1, "slap"), 5: (1, "pick")}, tolerance_ns=0)
    gc.collect()
    before_ns = time.monotonic_ns()
    factory.pin(5).drive_low()
    [edge], complete_ns, *_ = pads.poll(after_ns := time.monotonic_ns())
    assert (edge.seat, edge.button, edge.closed) == (1, "pick", True)
    assert before_ns - MS <= edge.time_ns <= after_ns + MS
    assert complete_ns < after_ns
    assert pads.tolerance_ns == 20 * MS


def test_a_pin_that_rpi_gpio_cannot_watch_is_named():
    class Refusing(MockPin):
        def _enable_event_detect(self):
            raise RuntimeError("Failed to add edge detection")

    with pytest.raises(CabinetError, match=r"GPIO 20 \(seat 1's slap button\): Failed to add.*--pads gpio"):
        ZeroPads(MockFactory(pin_class=Refusing), {20: (1, "slap")}, tolerance_ns=0)


def test_lamps_that_are_busy_or_break_leave_the_others_working(caplog):
    factory = MockFactory()
    with LED(9, pin_factory=factory):
        lamps = Lamps(factory, {1: 9, 2: 10, 3: 11})
    factory.pin(10).function = "input"
    lamps.light(frozenset({1, 2, 3}))
    assert [lamps.is_lit(seat) for seat in (1, 2, 3)] == [False, False, True]
    assert "No lamp for seat 1: GPIO 9" in caplog.text
    assert "Lost the lamp of seat 2" in caplog.text
