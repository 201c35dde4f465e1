"""Gamepads beside encoders, coming and going. tests/system has each kind of controller on the real kernel."""

import pytest
from fake_usb import FIRST_BUTTON, KEYBOARD, FakeInputs

from cabinet.pads.hub.port import USB_IDS, with_brltty
from cabinet.pads.seats import DEFAULT_SEATS, Seat
from cabinet.pads.usb.driver import UsbPads
from cabinet.timing.units import MS, SECOND

A, B, X, GAMEPAD = 304, 305, 307, range(304, 319)


class Table(FakeInputs):
    now_ns = 0

    def listen(self, seats=DEFAULT_SEATS):
        self.pads = UsbPads(seats, 10 * MS, inputs=self, now_ns=0)

    def poll(self):
        self.now_ns += SECOND
        return self.pads.poll(self.now_ns)

    def tap(self, device, code):
        device.tap(code, self.now_ns)
        return [(edge.seat, edge.button) for edge in self.poll().edges if edge.closed]


@pytest.fixture
def table():
    return Table()


def test_a_gamepad_beside_an_encoder_takes_the_last_seat_that_nobody_has_used(table):
    pad, panel = table.plug_in("usb-1", GAMEPAD), table.plug_in("usb-2")
    table.listen()
    assert table.tap(panel, FIRST_BUTTON + 7) == [(8, "slap")]
    assert table.tap(pad, A) == [(7, "slap")]
    assert [table.tap(panel, FIRST_BUTTON + place) for place in (0, 6)] == [[(1, "slap")], []]


def test_a_spare_gamepad_takes_the_seat_of_one_that_has_gone(table):
    first, second, spare = (table.plug_in(f"usb-{port}", GAMEPAD) for port in (1, 2, 3))
    table.listen()
    assert table.poll().fault is None
    assert table.tap(first, A) + table.tap(second, B) == [(1, "slap"), (2, "pick")]
    first.plugged = False
    assert table.poll().fault.seats == {1}
    assert (table.tap(spare, X), table.poll().fault) == ([(1, "slap")], None)


def test_two_buttons_of_a_gamepad_pressed_together_are_one_slap(table):
    pad = table.plug_in("usb-1", GAMEPAD)
    table.listen()
    for at_ms, code, value in ((0, A, 1), (5, X, 1), (50, A, 0), (90, X, 0)):
        pad.key(code, value, at_ms * MS)
    assert [(edge.time_ns, edge.closed) for edge in table.poll().edges] == [(0, True), (90 * MS, False)]


def test_a_gamepads_buttons_keep_the_seats_that_the_config_gives_them(table):
    pad = table.plug_in("usb-1", GAMEPAD)
    table.listen({1: Seat(slap_usb=f"usb-1:{A}"), 2: Seat(slap_usb=f"usb-1:{B}")})
    assert [table.tap(pad, code) for code in (A, B, X)] == [[(1, "slap")], [(2, "slap")], []]


def test_a_keyboard_encoders_keys_are_named_only_when_that_is_asked_for(table, caplog):
    caplog.set_level("INFO", "cabinet")
    keys = table.plug_in("usb-1/input0", KEYBOARD)
    table.listen()
    assert not keys.opened
    table.pads.name_keys()
    table.tap(keys, 29)
    assert '"usb-1/input0:29" has no seat. It is KEY_LEFTCTRL.' in caplog.text
    assert not keys.grabbed


def test_every_mega_is_known_and_brltty_is_blamed_only_where_it_is_installed(tmp_path):
    assert (0x2341, 0x0210) in USB_IDS
    assert with_brltty("Gone.", tmp_path) == "Gone."
    (rules := tmp_path / "usr/lib/udev/rules.d").mkdir(parents=True)
    (rules / "85-brltty.rules").touch()
    assert "apt remove brltty" in with_brltty("Gone.", tmp_path)
