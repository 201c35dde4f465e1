"""Worn and odd switches, watched through the whole cabinet."""

from random import Random

import pytest
from helpers import kinds
from pads.wired import wired

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.service import Service
from cabinet.games.options import Options
from cabinet.games.setup import Setup
from cabinet.pads.factory import mock_factory
from cabinet.pads.seats import DEFAULT_SEATS, SPARE_COIN_PIN, button_pins
from cabinet.pads.simulated import SimulatedPads
from cabinet.sound.tape import Tape
from cabinet.timing.edges import SERVICE_SEAT, Edge, Press
from cabinet.timing.schedule import bouncing_press, coin_pulse
from cabinet.timing.units import MS, SECOND, US

DROP_OUT_MS = (0, 45, 108, 300)


class Pins(SimulatedPads):
    """Unlike simulated pins, it says how it found its lines."""

    found, simulated = None, False

    def poll(self, now_ns):
        found, self.found = self.found, None
        return super().poll(now_ns)._replace(levels=found)


class Cab:
    def __init__(self, config="", closed=()):
        self.pins = Pins(mock_factory(), button_pins(DEFAULT_SEATS, None, SPARE_COIN_PIN))
        self.pins.found = {(seat, "slap"): True for seat in closed}
        self.events, self.touches, self.lit, self.tape = [], [], frozenset(), Tape(lambda: self.now_ns)
        self.cabinet = wired([self.pins], config, lamps=[self], player=self.tape)
        self.arcade, self.loop = self.cabinet.arcade, self.cabinet.loop
        touch = self.arcade.touch
        self.arcade.touch = lambda each, by_bot: (by_bot or self.touches.append(each), touch(each, by_bot=by_bot))
        self.run(MS)

    def light(self, seats):
        self.lit = seats

    @property
    def sounds(self):
        return [name for _, name in self.tape.heard if name.startswith("squeak")]

    @property
    def now_ns(self):
        return self.cabinet.now_ns

    @property
    def presses(self):
        return [touch for touch in self.touches if isinstance(touch, Press)]

    def flip(self, seat, times_ms, closed=True):
        for turn, at_ms in enumerate(times_ms):
            self.pins.schedule.add(Edge(self.now_ns + round(at_ms * MS), seat, "slap", closed != turn % 2))

    def deal(self, game="pigasus", **options):
        self.arcade.start(Setup(game, (1, 2, 3), 1, Options(**options)), {}, self.now_ns)
        while "shown" not in kinds(self):
            self.run(100 * MS)
        return self

    def run(self, ns):
        end_ns = self.now_ns + ns
        while self.now_ns < end_ns:
            due_ns = min(self.pins.schedule.due_ns, self.cabinet.due_ns, end_ns)
            self.events += self.cabinet.tick(max(self.now_ns + 1, due_ns))


def test_the_lamp_and_one_squeak_come_a_millisecond_after_the_first_contact_but_not_for_a_spike():
    cab = Cab().deal()
    cab.flip(1, (0, 0.9))
    cab.pins.schedule.add(*bouncing_press(2, "slap", cab.now_ns))
    cab.run(MS - US)
    assert not cab.lit
    cab.run(US)
    assert (cab.lit, cab.presses) == ({2}, [])
    cab.run(200 * MS)
    assert [sound for sound in cab.sounds if "squeak" in sound] == ["squeak-2"]


@pytest.mark.parametrize("edges_ms", [DROP_OUT_MS, (0, 200, 230, 236), (0, 135, 195, 400), (0, 600, 670, 700)])
def test_a_slap_that_drops_out_is_one_penalty(edges_ms):
    cab = Cab().deal("oink")
    cab.flip(1, edges_ms)
    cab.run(SECOND)
    assert (kinds(cab).count("penalty"), len(cab.presses), cab.sounds.count("squeak-1")) == (1, 1, 1)


def test_a_slap_that_drops_out_is_one_vote():
    cab = Cab()
    cab.flip(1, (0, 60, *(1000 + at_ms for at_ms in DROP_OUT_MS)))
    cab.run(2 * SECOND)
    assert cab.arcade.showing.moved[1].moves == 1


@pytest.mark.parametrize(
    ("edges_ms", "presses"), [((0, 45, 108, 150), 2), ((0, 400, 450, 500), 2), ((0, 200, 230, 500), 1)]
)
def test_new_sign_takes_quick_taps_but_not_a_drop_out(edges_ms, presses):
    cab = Cab().deal(new_sign=True)
    cab.flip(1, edges_ms)
    cab.run(SECOND)
    assert len(cab.presses) == presses


def test_the_service_code_takes_quick_taps_and_its_held_pad_is_not_called_stuck():
    cab, at_ms = Cab('[service]\ncode = "2413"'), 500
    cab.flip(1, [0])
    for digit in map(int, "2413"):
        cab.flip(2, [at_ms + half * 45 for half in range(2 * digit)])
        at_ms += 2000
    cab.run((at_ms + 500) * MS)
    assert isinstance(cab.arcade.showing, Service)


@pytest.mark.parametrize("game", ["pigasus", "oink"])
@pytest.mark.parametrize("seed", range(8))
def test_a_floating_pin_is_out_within_a_second_at_one_letter_at_most(game, seed):
    cab, luck, times_ms = Cab().deal(game), Random(seed), [0]
    while times_ms[-1] < 10_000:
        times_ms.append(times_ms[-1] + luck.expovariate(1 / 3))
    cab.flip(3, times_ms)
    for _ in range(9):
        cab.run(SECOND)
        assert cab.loop.notices == ("Pad 3's slap button is chattering, and is out of play.",)
    assert kinds(cab).count("letter") + kinds(cab).count("penalty") <= 1


def test_a_pad_that_sticks_in_attract_mode_starts_no_game_and_others_can_play():
    cab = Cab()
    cab.flip(3, [0])
    cab.run(60 * SECOND)
    assert isinstance(cab.arcade.showing, Attract)
    assert cab.loop.notices == ("Pad 3's slap button is stuck, and is out of play.",)
    assert "dealt" not in kinds(cab)
    cab.flip(1, (0, 60))
    while not cab.arcade.table:
        cab.run(SECOND)
    assert (cab.arcade.table.lineup.people, cab.arcade.table.pause) == ((1,), None)


def test_a_pad_that_sticks_as_others_join_is_left_out_of_their_game():
    cab = Cab()
    cab.flip(3, [0])
    cab.flip(1, (500, 560))
    cab.run(8 * SECOND)
    assert cab.arcade.showing.party.people == (1,)


def test_a_ghost_plays_no_game_and_is_reported_and_a_hand_can_still_use_its_pad():
    cab = Cab()
    cab.flip(3, [turn * 20_000 + at_ms for turn in range(20) for at_ms in (0, 2)])
    cab.run(400 * SECOND)
    assert (cab.presses, cab.loop.notices) == ([], ("Pad 3's slap button closes by itself. Check its cable.",))
    assert cab.sounds.count("squeak-3") <= 1
    cab.deal()
    cab.flip(3, (0, 2, 300, 360))
    start_ns = cab.now_ns
    cab.run(SECOND)
    assert [press.time_ns for press in cab.presses] == [start_ns + 300 * MS]


def test_a_line_that_is_closed_at_the_start_is_named_and_its_releases_are_no_slaps():
    cab = Cab(closed=[3])
    cab.flip(3, [turn * 1500 + at_ms for turn in range(1, 9) for at_ms in (0, 100)], closed=False)
    cab.run(14 * SECOND)
    assert not cab.presses
    assert cab.loop.notices == ("Pad 3's slap button was down at the start. Free it, or check normally_closed.",)
    cab.flip(3, (0, 5000, 5060), closed=False)
    cab.run(6 * SECOND)
    assert (len(cab.presses), cab.loop.notices) == (1, ())


def test_a_normally_closed_switch_is_timed_as_it_opens():
    cab = Cab("[seats.1]\n[seats.3]\nnormally_closed = true", closed=[3])
    cab.flip(3, (100, 100.2, 100.5, 180), closed=False)
    cab.run(SECOND)
    assert ([press.time_ns for press in cab.presses], cab.loop.notices) == ([101 * MS], ())


@pytest.mark.parametrize(
    ("config", "presses"), [("", 1), ("dropout_ms = 0", 2), ("dropout_ms = 0\nrelease_ms = 30", 1)]
)
def test_the_debounce_times_come_from_the_config(config, presses):
    cab = Cab(f"[debounce]\n{config}").deal()
    cab.flip(1, (0, 200, 222, 225))
    cab.run(SECOND)
    assert len(cab.presses) == presses


def test_a_stall_does_not_make_chatter_of_a_masher():
    cab = Cab().deal()
    cab.flip(1, [turn * 83 + at_ms for turn in range(60) for at_ms in (0, 0.2, 0.5, 3, 4, 40, 41, 43)])
    cab.events += cab.cabinet.tick(cab.now_ns + 2 * SECOND)
    for _ in range(40):
        assert not cab.loop.notices
        cab.run(100 * MS)


def test_a_coin_switch_that_jams_is_named_buys_nothing_and_counts_the_next_coin():
    cab = Cab()
    cab.pins.schedule.add(*coin_pulse(SECOND, 10 * SECOND), *coin_pulse(11_200 * MS))
    cab.run(5 * SECOND)
    assert cab.loop.notices == ("The coin switch is jammed shut. Clear the acceptor.",)
    cab.run(8 * SECOND)
    assert ([press.time_ns // (100 * MS) for press in cab.presses], cab.loop.notices) == ([112], ())


def test_each_coin_pulse_reaches_the_arcade():
    cab = Cab()
    for turn, width_ms in enumerate([20, 50, 100] + [20] * 30):
        cab.pins.schedule.add(
            *coin_pulse(SECOND + (turn * 150 if turn < 3 else 450 + turn * 40) * MS, width_ms * MS)
        )
    cab.run(5 * SECOND)
    assert [(press.seat, press.button) for press in cab.presses] == [(SERVICE_SEAT, "coin")] * 33
    assert not cab.loop.notices
