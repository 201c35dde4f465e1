"""The GPIO and USB code on a real Linux kernel, booted once in QEMU. The guest's clock counts instructions."""

import json
from importlib.util import find_spec
from itertools import pairwise
from statistics import median

import pytest
from system.lab import boot

from cabinet.timing.units import US

pytestmark = pytest.mark.system


@pytest.fixture(scope="module")
def lab():
    return boot(
        "ordering",
        "overflow",
        "pads_command",
        "real_rounds",
        "refusals",
        "on_lgpio",
        "usb_encoders",
        "controllers",
        "naming_keys",
        "fast_bounce",
        "lamp",
        "odd_lines",
        "coins",
    )


def assert_ordered_and_on_time(run):
    assert [seat for seat, _, _ in run["presses"]] == [seat for order in run["orders"] for seat in order]
    errors = [press[1] - driven[1] for press, driven in zip(run["presses"], run["driven"], strict=True)]
    print(f"{len(errors)} presses, late by {median(errors) / US:.0f} µs (median), {max(errors) / US:.0f} µs (most)")
    assert 0 <= min(errors) <= max(errors) < 100 * US
    for (_, earlier_ns, one), (_, later_ns, other) in pairwise(run["presses"]):
        assert later_ns - earlier_ns > max(one, other), "a tie is no order"


def test_bouncing_presses_200_us_apart_keep_their_order_while_python_is_busy(lab):
    run = lab("ordering")
    assert len(run["orders"]) == 96
    assert run["spins"] > 10_000
    assert_ordered_and_on_time(run)


def test_presses_on_the_lines_decide_rounds_of_the_real_program(lab):
    run = lab("real_rounds")
    assert run["rounds"] == [[[2, 1, 3], 3], [[3, 2, 1], 1]]
    assert "GPIO on gpiochip0, kernel timestamps (ties within 100 µs)" in run["greeting"]
    assert "Playing without lamps" in run["greeting"]
    assert run["status"] == 0


def test_what_pigasus_pads_records_reads_back_as_it_was_printed(lab):
    run = lab("pads_command")
    live, replayed = ([json.loads(line) for line in run[way].splitlines()] for way in ("live", "replayed"))
    assert [(press["seat"], press["tolerance_ns"]) for press in live] == [(seat, 100 * US) for seat in (8, 3, 5)]
    assert (replayed, run["status"]) == ([press | {"tolerance_ns": 0} for press in live], 0)


def test_coin_pulses_from_20_to_100_ms_are_counted_and_spikes_are_not(lab):
    assert lab("coins") == ["coin"] * 3


def test_a_release_lost_to_overflow_does_not_stick(lab):
    assert lab("overflow") == [1, 1]


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("busy", ["GPIO 22", "seat 3", "doorbell", "another pin"]),
        ("chip", ["pinctrl-other", "pinctrl-rp1"]),
        ("permission", ["/dev/gpiochip0", "usermod -aG gpio"]),
    ],
)
def test_a_fault_is_named_with_its_remedy(lab, fault, words):
    status, message = lab("refusals")[fault]
    assert status == 2
    assert [word for word in words if word not in message] == []


def test_gpiozero_on_lgpio_keeps_the_kernels_timestamps_and_drives_lamps(lab):
    if not find_spec("lgpio"):
        pytest.skip("needs lgpio")
    run = lab("on_lgpio")
    assert run["description"] == "gpiozero on LGPIO, kernel timestamps (ties within 100 µs)"
    assert (run["lamp"], run["litter"]) == ([1, 0], [])
    assert_ordered_and_on_time(run)


def test_two_encoders_with_one_id_are_ordered_by_timestamp_and_keep_their_seats(lab):
    run = lab("usb_encoders")
    assert [[seat for seat, _ in race] for race in run["races"]] == [[1, 2], [2, 1], [1, 2]]
    assert all(1000 * US < later_ns - earlier_ns < 5000 * US for (_, earlier_ns), (_, later_ns) in run["races"])
    assert run["lost"] == [1, 3, 5, 7]


def test_contacts_that_bounce_faster_than_the_interrupt_thread_are_told_apart_at_500_us(lab):
    run = lab("fast_bounce")[""]
    assert (run["presses"], run["wrong"], run["later_than_owned"]) == (2 * run["races"], 0, 0)
    assert run["tied"] <= run["races"] // 100
    assert run["median_tolerance_ns"] > 100 * US, "no stamp was overwritten, so nothing was tested"


@pytest.mark.parametrize("threads", ["all", "some"])
def test_interrupt_threads_that_are_held_up_give_ties_and_no_wrong_verdict(lab, threads):
    run = lab("fast_bounce")[threads]
    assert run["stamped_backwards"] >= 10
    assert (run["presses"], run["wrong"], run["later_than_owned"]) == (2 * run["races"], 0, 0)


def test_the_interrupt_wakes_the_cabinet_for_the_lamp_and_nothing_else_does(lab):
    """The lab's clock counts instructions, so this is the same on a busy machine."""
    run = lab("lamp")
    assert run["slaps"] >= 30
    assert 1 <= run["median_ms"] <= 1.5
    assert run["wakes"] <= run["frames"] + 2


def test_a_busy_pin_costs_only_its_seat_and_switches_and_lamps_may_be_the_other_way_up(lab):
    in_use, not_in_use = lab("odd_lines")
    down = "Pad 3's slap button was down at the start. Free it, or check normally_closed."
    assert in_use["notices"] == [down, 'GPIO 21, for seat 2, is busy: "i2s" has it. Choose another pin.']
    assert not_in_use["notices"] == [down]
    for run in (in_use, not_in_use):
        assert (run["guests"], run["dark"]) == ([1, 4], "1\n")
        assert 0 < run["late_ns"] < 100 * US


@pytest.mark.parametrize(
    ("devices", "heard"),
    [
        ("gamepads", ["slap 1", "pick 1", "slap 1", None, "slap 2"]),
        ("buzz", ["slap 3", "slap 1", "slap 2", "slap 4", "pick 1", None]),
        ("buzz_codes", [704, 709, 714, 719]),
        ("beside_idle_devices", ["slap 1", "slap 2", "slap 8", "pick 1"]),
        ("bluetooth", [None, "slap 5", 30_000 * US]),
        ("triggers", [None, None, "slap 1"]),
        ("hand_held", ["slap 1", "pick 1", "slap 1", "slap 2"]),
        ("one_receiver", ["slap 2", "slap 1"]),
        ("hat", ["slap 2", 20_000 * US]),
    ],
)
def test_controllers_are_seated_as_their_owners_would_expect(lab, devices, heard):
    assert lab("controllers")[devices] == heard


def test_a_keyboard_encoder_says_how_to_name_its_keys_and_then_takes_a_coin_and_a_slap(lab):
    run = lab("naming_keys")
    assert "I-PAC sends keys, which must be named" in run["advice"]
    assert (run["credits"], run["act"]) == (1, "lobby")
