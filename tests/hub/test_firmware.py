"""The built firmware in simavr, with the real driver on a pty, and the real debounce and merge behind it."""

import shutil
import subprocess
from itertools import pairwise, permutations
from random import Random
from statistics import mean

import pytest
from fake_usb import FIRST_BUTTON, FakeInputs
from helpers import ROOT, kinds
from pads.wired import wired

from cabinet.games.setup import Setup
from cabinet.pads.factory import mock_factory
from cabinet.pads.hub.driver import STALE_FOR_NS, HubPads
from cabinet.pads.seats import Seat
from cabinet.pads.simulated import SimulatedPads
from cabinet.pads.usb.driver import UsbPads
from cabinet.timing.edges import SEATS
from cabinet.timing.merge import Merge
from cabinet.timing.schedule import bouncing_press
from cabinet.timing.ties import clearly_before
from cabinet.timing.units import MS, SECOND, US

WRAP_NS = 3 * SECOND


class Announcer:
    def __init__(self, board, inputs=None):
        self.board, self.merge, self.presses, self.faults = board, Merge(), [], []
        inputs = inputs or {seat: seat for seat in SEATS}
        self.hub = HubPads(inputs, str(board.link), 2 * US, lambda: board.now_ns)
        self._luck = Random(2)

    def run(self, ns):
        end_ns = self.board.now_ns + ns
        while self.board.now_ns < end_ns:
            self.board.run(self._luck.randrange(500 * US, 2500 * US))
            self.report = self.hub.poll(self.board.now_ns)
            self.faults += [self.report.fault.message] if self.report.fault else []
            self.merge.report(self.hub, self.report, self.hub.tolerance_ns)
            self.presses += [press for _, press in self.merge.take(self.board.now_ns)]

    def until_ready(self):
        self.run(1600 * MS)
        assert self.report.fault is None
        self.faults.clear()
        return self


def test_the_committed_image_is_what_the_source_builds(image):
    assert image.read_text() == (ROOT / "firmware" / "hub.hex").read_text()


@pytest.mark.parametrize(("speed", "spoil"), [(1, 0), (1.005, 0.01), (0.995, 0.01)])
def test_close_presses_keep_their_order_across_the_wrap_with_a_wrong_clock_and_a_bad_line(new_board, speed, spoil):
    board, luck = new_board(speed=speed, spoil=spoil), Random(3)
    host = Announcer(board).until_ready()
    # Each shuffle is run from every start, so that every seat takes every place equally often.
    rings = [luck.sample(SEATS, 8) for _ in range(20)]
    races = [(ring[start:] + ring[:start], 2 * US) for ring in rings for start in range(8)]
    races += [(pair, 1 * US) for pair in permutations(SEATS, 2)]
    luck.shuffle(races)
    driven, start_ns = [], board.now_ns
    for order, gap_ns in races:
        at_ns = start_ns + luck.randrange(1 * MS, 2 * MS)
        if 0 <= WRAP_NS / speed - at_ns <= 30 * MS:
            at_ns, straddled = round(WRAP_NS / speed) + 3 * US - len(order) * gap_ns // 2, True
        driven.append([(seat, at_ns + place * gap_ns) for place, seat in enumerate(order)])
        for seat, time_ns in driven[-1]:
            board.press(time_ns, seat)
        start_ns = at_ns + 27 * MS
    while board.now_ns < start_ns + 200 * MS:
        host.hub.light(frozenset(luck.sample(SEATS, 3)))
        host.run(10 * MS)

    assert straddled
    assert not host.faults
    assert [press.seat for press in host.presses] == [seat for race in driven for seat, _ in race]
    assert all(one.time_ns < other.time_ns for one, other in pairwise(host.presses))
    presses, by_seat, spreads = iter(host.presses), {seat: [] for seat in SEATS}, []
    for race in driven:
        heard = [next(presses) for _ in race]
        errors = [press.time_ns - time_ns for press, (_, time_ns) in zip(heard, race, strict=True)]
        assert max(map(abs, errors)) <= heard[0].sync_ns < 4 * MS
        spreads.append(max(errors) - min(errors))
        for press, error in zip(heard, errors, strict=True) if len(race) == 8 else ():
            by_seat[press.seat].append(error - mean(errors))
    means = [mean(errors) for errors in by_seat.values()]
    print(
        f"{len(host.presses)} presses; worst error within a race {max(spreads)} ns; seats' means differ by "
        f"{max(means) - min(means):.0f} ns; clocks matched to {host.presses[-1].sync_ns / MS:.1f} ms"
    )
    assert {press.tolerance_ns for press in host.presses} == {2 * US}
    assert max(spreads) < 2 * US
    assert max(means) - min(means) < 100


def test_a_first_contact_too_brief_to_sample_gives_a_tie_and_never_a_wrong_verdict(new_board):
    board, luck = new_board(), Random(4)
    host, races = Announcer(board).until_ready(), []
    for race in range(216):
        (first, second), at_ns = luck.sample(SEATS, 2), board.now_ns + race * 30 * MS + luck.randrange(MS, 2 * MS)
        board.edge(at_ns, first, True)
        board.edge(at_ns + luck.randrange(100, 1000), first, False)
        board.press(at_ns + luck.randrange(60, 2000) * US, first)
        board.press(at_ns + luck.randrange(5, 50) * US, second)
        races.append((first, second))
    host.run(217 * 30 * MS)
    pairs = list(zip(host.presses[::2], host.presses[1::2], strict=True))
    assert [{one.seat, other.seat} for one, other in pairs] == list(map(set, races))
    backwards = [pair for pair, (first, _) in zip(pairs, races, strict=True) if pair[0].seat != first]
    print(f"{len(backwards)} of {len(races)} first contacts went unseen")
    assert backwards
    assert not [pair for pair in backwards if clearly_before(*pair)]


def test_a_hello_from_before_the_reset_is_not_answered(new_board):
    host = Announcer(board := new_board())
    host.run(STALE_FOR_NS - 10 * MS)
    assert board.received == b""
    host.until_ready()


def test_picks_service_and_lamps_follow_the_configured_inputs_and_a_spike_is_no_press(new_board):
    board = new_board()
    host = Announcer(board, {1: 8, 2: 3}).until_ready()
    for delay_ms, (number, button) in enumerate([(8, "pick"), (3, "slap"), (0, "service"), (5, "slap")], start=1):
        board.press(board.now_ns + delay_ms * 5 * MS, number, button)
    board.edge(board.now_ns + 40 * MS, 8, True)
    board.edge(board.now_ns + 40 * MS + 50 * US, 8, False)
    host.hub.light(frozenset({1, 2}))
    host.run(100 * MS)
    assert [(press.seat, press.button) for press in host.presses] == [(1, "pick"), (2, "slap"), (0, "service")]
    assert board.lamps == 0b1000_0100
    board.run(600 * MS)
    assert board.lamps == 0, "the host has gone quiet"


def test_a_button_that_is_down_at_the_start_is_no_press(new_board):
    board = new_board()
    board.edge(50 * MS, 1, True)
    host = Announcer(board).until_ready()
    board.edge(board.now_ns + MS, 1, False)
    board.press(at_ns := board.now_ns + 50 * MS, 1)
    host.run(100 * MS)
    assert [(press.seat, round((press.time_ns - at_ns) / 10 / MS)) for press in host.presses] == [(1, 0)]


def test_overflow_is_reported(new_board):
    board = new_board()
    host = Announcer(board).until_ready()
    board.deaf = True
    for turn in range(200):
        board.edge(board.now_ns + turn * MS, 1, turn % 2 == 0, "pick")
    host.run(220 * MS)
    assert "more to tell than it could hold" in host.faults[0]
    board.deaf = False
    host.run(2100 * MS)
    assert host.report.fault is None


@pytest.mark.parametrize("mishap", ["hang", "reset"])
def test_it_comes_back_from_a_hang_or_a_reset_and_owns_up(new_board, mishap):
    board = new_board()
    host = Announcer(board).until_ready()
    board.tell("hang") if mishap == "hang" else board.reset()
    host.run(200 * MS)
    assert "is starting" in host.faults[0]
    host.until_ready()
    board.press(board.now_ns + MS, 4)
    host.run(50 * MS)
    assert [press.seat for press in host.presses] == [4]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("PROTOCOL_VERSION 1", "PROTOCOL_VERSION 9", "has firmware version 9, but this release needs version 1"),
        ('"PIGASUS"', '"PRINTER"', "is not a Pigasus hub"),
    ],
)
def test_a_wrong_version_or_device_is_named_and_never_written_to(new_board, tmp_path, old, new, message):
    source = shutil.copytree(ROOT / "firmware", tmp_path / "other")
    for path in source.glob("*.[ch]"):
        path.write_text(path.read_text().replace(old, new))
    subprocess.run(["make", "-sB", "-C", source], check=True)
    host = Announcer(board := new_board(source / "hub.hex"))
    host.hub.light(frozenset({1}))
    host.run(4200 * MS if "not a" in message else 800 * MS)
    assert message in host.report.fault.message
    assert (host.hub.starting, board.received) == (False, b"")


class MixedCabinet:
    """Seats 1 and 2 are on the hub, 3 on GPIO and 4 on a USB encoder."""

    def __init__(self, board):
        self.board, self.events = board, []
        hub = Announcer(board, {1: 1, 2: 2}).until_ready().hub
        self.gpio = SimulatedPads(mock_factory(), {22: (3, "slap")})
        self.gpio.tolerance_ns = 100 * US
        self.encoder = (inputs := FakeInputs()).plug_in("usb-1")
        usb = UsbPads({4: Seat(slap_usb=f"usb-1:{FIRST_BUTTON}")}, 10 * MS, inputs=inputs, now_ns=board.now_ns)
        cabinet = wired([hub, self.gpio, usb], lamps=[hub], now_ns=board.now_ns)
        self.arcade, self.loop = cabinet.arcade, cabinet.loop
        self.arcade.start(Setup("pigasus", (1, 2, 3, 4), seed=1, tops={1: (0, 0)}), {}, board.now_ns)
        self._usb_slaps = []

    def slap(self, **after_ms):
        start_ns = self.until("shown").time_ns
        for name, delay_ms in after_ms.items():
            seat, at_ns = int(name[1]), start_ns + round(delay_ms * MS)
            if seat <= 2:
                self.board.press(at_ns, seat, hold_ns=40 * MS)
            elif seat == 3:
                self.gpio.schedule.add(*bouncing_press(3, "slap", at_ns))
            else:
                self._usb_slaps += [(at_ns, 1), (at_ns + 40 * MS, 0)]

    def tick(self):
        self.board.run(2 * MS)
        while self._usb_slaps and self._usb_slaps[0][0] <= self.board.now_ns:
            at_ns, value = self._usb_slaps.pop(0)
            self.encoder.key(FIRST_BUTTON, value, at_ns)
        self.events += (events := self.loop.tick(self.board.now_ns))
        self.loop.present(self.board.now_ns, lambda scene: scene.now_ns)
        return events

    def until(self, kind):
        return next(event for _ in range(10_000) for event in self.tick() if event.kind == kind)


@pytest.mark.parametrize(
    ("times", "losers", "tied"),
    [
        ({"s3": 200, "s4": 250, "s1": 300, "s2": 300.005}, (2,), ()),
        ({"s2": 200, "s4": 250, "s1": 300, "s3": 300.3}, (), (1, 3)),
        # The hub's clock is out by more than either pad's tolerance, so only its doubt makes this a tie.
        ({"s2": 200, "s4": 250, "s3": 300, "s1": 300}, (), (1, 3)),
        ({"s2": 200, "s4": 250, "s3": 300, "s1": 306}, (1,), ()),
        ({"s2": 200, "s3": 250, "s1": 300, "s4": 306}, (), (1, 4)),
        ({"s2": 200, "s1": 250, "s3": 300, "s4": 312}, (4,), ()),
    ],
)
def test_mixed_pads_judge_each_pair_by_the_coarser(new_board, times, losers, tied):
    cab = MixedCabinet(new_board())
    cab.slap(**times)
    result = cab.until("judged").result
    assert (result.outcome, result.losers, result.slap_off) == ("last", losers, tied)


def test_pulling_the_hub_in_a_race_voids_it_and_play_goes_on_when_it_is_back(new_board):
    cab = MixedCabinet(board := new_board())
    cab.slap(s3=200, s1=210, s4=220, s2=400)
    for _ in range(150):
        cab.tick()
    board.unplug()
    cab.until("paused")
    pause = cab.arcade.showing.pause
    assert (pause.seats, "has been unplugged" in pause.message) == ((1, 2), True)
    for _ in range(2500):
        cab.tick()
    board.plug_in()
    cab.until("resumed")
    assert not {"judged", "letter"} & set(kinds(cab))
    cab.slap(s2=50)
    assert cab.until("letter").seat == 2
