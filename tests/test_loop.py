"""What slow frames and failing pads may not do."""

from itertools import pairwise
from types import SimpleNamespace

import pytest
from helpers import kinds
from pads.wired import wired

from cabinet.arcade.acts.attract import Attract
from cabinet.games.catalogue import listed_games
from cabinet.games.setup import Setup
from cabinet.machine import real_time
from cabinet.pads.factory import mock_factory
from cabinet.pads.simulated import SimulatedPads
from cabinet.timing.pacing import FRAME_NS, Pacer
from cabinet.timing.schedule import bouncing_press
from cabinet.timing.units import MS, SECOND

MATCHES = {
    "pigasus": {1: (0, 0), 2: (1, 2), 3: (3, 4)},
    "oink": {1: (0,), 2: (0,), 3: (0,)},
    "run-piggy-run": {1: (0, 0, 0, 0)},
}


class Fragile(SimulatedPads):
    broken = False

    def poll(self, now_ns):
        if self.broken:
            raise OSError("No such device")
        return super().poll(now_ns)


class Cabinet:
    """The real loop, ticked at a steady rate as `pigasus play` does. Seat 3 is on pads of its own."""

    def __init__(self, game="pigasus", display_lag_ns=0):
        self.pads = SimulatedPads(mock_factory(), {20: (1, "slap"), 21: (2, "slap")})
        self.fragile = Fragile(mock_factory(), {22: (3, "slap")})
        cabinet = wired([self.pads, self.fragile], "[table]\nfill_to = 3")
        self.arcade, self.loop = cabinet.arcade, cabinet.loop
        self.arcade.start(Setup(game, (1, 2, 3), seed=1, tops=MATCHES[game]), {}, 0)
        self.loop.display_lag_ns = display_lag_ns
        self.now_ns, self.frame_ns, self.events = 0, 0, []

    def slap(self, seat, after_ns=0):
        (self.fragile if seat == 3 else self.pads).schedule.add(
            *bouncing_press(seat, "slap", self.now_ns + after_ns)
        )

    def tick(self):
        self.now_ns += 20 * MS
        events = self.loop.tick(self.now_ns)
        self.loop.present(self.now_ns, lambda scene: scene.now_ns + self.frame_ns)
        self.now_ns += self.frame_ns
        self.events += events
        return events

    def run(self, seconds):
        end_ns = self.now_ns + seconds * SECOND
        while self.now_ns < end_ns:
            self.tick()

    def until(self, kind):
        return next(event for _ in range(50_000) for event in self.tick() if event.kind == kind)

    def until_stage(self, stage):
        assert any(self.tick() is None or self.arcade.showing.view.stage == stage for _ in range(1000))


def test_reaction_times_start_when_the_frame_is_seen():
    cab = Cabinet(display_lag_ns=60 * MS)
    cab.until_stage("down")
    cab.run(0.1)
    cab.frame_ns = 700 * MS
    cab.until_stage("up")
    cab.frame_ns, presented_ns = 0, cab.now_ns
    cab.slap(1, 159 * MS)
    cab.slap(2, 300 * MS)
    assert cab.until("shown").time_ns == presented_ns + 60 * MS
    assert cab.until("judged").result.outcome == "too_early"


def test_cards_left_on_a_stalled_screen_can_still_be_called():
    cab = Cabinet()
    cab.until("shown")
    cab.run(1.1)
    cab.frame_ns = 2 * SECOND
    for seat, after_ms in ((2, 1500), (3, 1550), (1, 1600)):
        cab.slap(seat, after_ms * MS)
    assert cab.until("judged").result.losers == (1,)


@pytest.mark.parametrize("game", listed_games())
def test_pads_that_fail_in_a_race_void_it_and_play_goes_on_when_they_are_back(game, caplog):
    cab = Cabinet(game)
    while len(cab.until("shown").cards) < 2:
        pass
    cab.slap(1, 300 * MS)
    cab.slap(2, 301 * MS)
    cab.run(0.32)
    cab.fragile.broken = True
    cab.run(20)
    pause = cab.arcade.showing.pause
    assert (pause.reason, pause.seats, cab.loop.notices) == ("fault", (3,), ("simulated pins: No such device",))
    assert caplog.text.count("No such device") == 1
    cab.fragile.broken = False
    cab.until("resumed")
    cab.until("shown")
    assert not {"letter", "penalty", "capture"} & set(kinds(cab))
    assert not cab.loop.notices


def test_the_others_can_play_on_with_a_bot_at_a_pad_that_stays_dead():
    cab = Cabinet()
    cab.fragile.broken = True
    cab.run(11)
    cab.slap(1)
    cab.until("shown")
    assert cab.arcade.showing.stand_ins == (3,)


@pytest.mark.parametrize(("cost_ms", "vsync"), [(1, True), (6, True), (1, False), (14, False)])
def test_frames_keep_up_with_the_display_and_wait_little_for_it(cost_ms, vsync):
    pacer, handed_ns, waits_ns = Pacer(), [5 * MS], []
    for _ in range(120):
        started_ns = max(pacer.due_ns, handed_ns[-1])
        drawn_ns = started_ns + cost_ms * MS
        waits_ns.append(-drawn_ns % FRAME_NS if vsync else 0)
        handed_ns.append(drawn_ns + waits_ns[-1])
        pacer.drew(started_ns, handed_ns[-1], cost_ms * MS)
    assert handed_ns[-1] - handed_ns[-101] == 100 * FRAME_NS
    assert max(waits_ns[1:]) <= 3 * MS


@pytest.mark.parametrize("slap_ms", [1003, 1020])
def test_the_title_gets_every_second_frame_and_a_slap_on_it_gets_the_next(monkeypatch, slap_ms):
    clock, frames = SimpleNamespace(ns=1, thread_time_ns=lambda: 0), []
    clock.monotonic_ns = lambda: clock.ns
    monkeypatch.setattr(real_time, "time", clock)
    monkeypatch.setattr(real_time, "_sleep", lambda _, until_ns: setattr(clock, "ns", max(clock.ns + 1, until_ns)))
    pads = SimulatedPads(mock_factory(), {20: (1, "slap")})
    pads.schedule.add(*bouncing_press(1, "slap", slap_ms * MS))

    def show(scene):
        frames.append((scene.now_ns, isinstance(scene.showing, Attract)))
        return scene.now_ns

    real_time.run(wired([pads]).loop, show, lambda: clock.ns > 2 * SECOND)
    title, lobby = ([at_ns for at_ns, resting in frames[2:] if resting == wanted] for wanted in (True, False))
    assert {later - earlier for earlier, later in pairwise(title)} == {2 * FRAME_NS}
    assert {later - earlier for earlier, later in pairwise(lobby)} == {FRAME_NS}
    assert lobby[0] - slap_ms * MS <= FRAME_NS
