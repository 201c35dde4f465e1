"""Gamepads beside encoders, coming and going. tests/system has each kind of controller on the real kernel."""

import pytest
from fake_usb import FIRST_BUTTON, JOYSTICK, KEYBOARD, FakeInputs

from cabinet.config.reading import read_config
from cabinet.machine import plugged
from cabinet.pads.hub.port import USB_IDS, with_brltty
from cabinet.pads.seats import DEFAULT_SEATS, Seat
from cabinet.pads.usb.driver import UsbPads
from cabinet.pads.usb.system import LinuxInputs
from cabinet.timing.units import MS, SECOND

A, B, X, GAMEPAD = 304, 305, 307, range(304, 319)


class Table(FakeInputs):
    now_ns = 0

    def listen(self, seats=DEFAULT_SEATS, **named):
        self.pads = UsbPads(seats, 10 * MS, inputs=self, now_ns=0, **named)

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


@pytest.mark.parametrize(
    ("port", "usb_id", "name", "seats"),
    [
        ("usb-1", (0x0079, 0x0011), "DragonRise Inc.", 1),
        ("usb-1", (0x057E, 0x2009), "Nintendo Co., Ltd. Pro Controller", 1),
        ("usb-1", (0x046D, 0xC216), "Logitech Dual Action", 1),
        ("usb-1", (0x0583, 0x2060), "USB,2-axis 8-button gamepad", 1),
        ("bluetooth-aa", (1, 1), "Wireless", 1),
        ("usb-1", (0x0079, 0x0006), "DragonRise Inc. Generic USB Joystick", 8),
        ("usb-1", (0x16C0, 0x05E1), "Xin-Mo Gamepad", 8),
        ("usb-1", (1, 1), "Arcade Gamepad Encoder", 8),
    ],
)
def test_a_hand_held_pad_with_a_joysticks_codes_is_one_seat_and_an_encoder_is_eight(
    table, port, usb_id, name, seats
):
    device = table.plug_in(port, JOYSTICK, usb_id=usb_id, name=name)
    table.listen()
    heard = [job for code in JOYSTICK[:8] for job in table.tap(device, code)]
    assert (len(heard), len({seat for seat, _ in heard})) == (8, seats)
    assert heard.count((1, "pick")) == (seats == 1)


def test_every_face_and_shoulder_button_of_a_plain_hid_pad_plays(table):
    pad = table.plug_in("usb-1", GAMEPAD)
    table.listen()
    assert [table.tap(pad, code) for code in range(0x132, 0x13A)] == [[(1, "slap")]] * 8


@pytest.mark.parametrize("job", ["coin", "service"])
@pytest.mark.parametrize(("keys", "name"), [(GAMEPAD, "Pad"), (JOYSTICK, "Encoder"), (JOYSTICK, "LED Encoder")])
def test_naming_only_a_coin_or_service_button_leaves_the_others_playing(table, job, keys, name):
    device = table.plug_in("usb-1", keys, name=name)
    table.listen(**{f"{job}_button": f"usb-1:{keys[11]}"})
    assert [table.tap(device, keys[place]) for place in (11, 0, 11)] == [[(0, job)], [(1, "slap")], [(0, job)]]


def test_a_keyboard_encoder_with_only_a_coin_key_is_read_and_its_other_keys_still_reach_the_window(table):
    keys = table.plug_in("usb-1/input0", KEYBOARD)
    table.listen(coin_button="usb-1/input0:6")
    assert (table.tap(keys, 6), keys.grabbed, table.poll().fault) == ([(0, "coin")], False, None)


@pytest.mark.parametrize(
    ("config", "name", "found"),
    [
        ('[usb]\ncoin_button = "usb-1:6"', "Keyboard", True),
        ('[usb]\nservice_button = "usb-1:6"', "Keyboard", True),
        ('[seats.1]\npick_usb = "usb-1:6"', "Keyboard", True),
        ("", "Ultimarc I-PAC 2", True),
        ("", "Keyboard", False),
    ],
)
def test_a_kiosk_reads_a_keyboard_encoder_that_is_named_or_known(table, monkeypatch, config, name, found):
    table.plug_in("usb-1", KEYBOARD, name=name)
    monkeypatch.setattr(plugged, "LinuxInputs", lambda: table)
    assert ("usb" in plugged.plugged_pads(read_config(config))) == found


@pytest.mark.parametrize(("name", "spare_interface"), [("Keyboard", False), ("I-PAC", False), ("I-PAC", True)])
def test_a_keyboard_encoder_with_nothing_named_says_how_to_name_its_keys(table, name, spare_interface):
    table.plug_in("usb-1/input0", KEYBOARD, name=name)
    if spare_interface:
        table.plug_in("usb-1/input2", JOYSTICK, name=name)
    table.listen()
    assert "`pigasus pads --pads usb`" in table.poll().fault.message


def test_an_encoder_whose_keys_are_the_keyboard_pads_needs_no_naming(table):
    table.plug_in("usb-1/input0", KEYBOARD, name="I-PAC")
    table.listen({1: Seat(slap_key="left ctrl")})
    assert table.poll().fault is None


@pytest.mark.parametrize("told_apart", [({"slot": 0}, {"slot": 1}), ({"address": "aa"}, {"address": "bb"})])
@pytest.mark.parametrize("restart", [False, True])
def test_two_pads_on_one_receiver_keep_their_seats_whichever_wakes_first(table, told_apart, restart):
    def wake(*order):
        pads = {}
        for number in order:
            pads[number] = table.plug_in("usb-1/input0", GAMEPAD, **told_apart[number])
            table.poll()
        return pads

    table.listen()
    pads = wake(0, 1)
    assert [table.tap(pads[number], A) for number in (0, 1)] == [[(1, "slap")], [(2, "slap")]]
    for pad in pads.values():
        pad.plugged = False
    table.poll()
    if restart:  # With the names that the wizard would have saved.
        wiring = table.pads.wiring.items()
        table.listen({seat: Seat(slap_usb=str(button)) for button, (seat, job) in wiring if job == "slap"})
    pads = wake(1, 0)
    assert [table.tap(pads[number], A) for number in (1, 0)] == [[(2, "slap")], [(1, "slap")]]


def test_the_halves_of_a_two_player_encoder_are_numbered_though_they_share_a_serial_number(table):
    halves = [table.plug_in("usb-1", address="0001") for _ in range(2)]
    table.listen({3: Seat(slap_usb="usb-1:288"), 4: Seat(slap_usb="usb-1#2:288")})
    assert [table.tap(half, 288) for half in halves] == [[(3, "slap")], [(4, "slap")]]


def test_a_receivers_slot_is_read_from_sysfs(tmp_path):
    """The layout is xpad's: a pad on each even interface, and its headset, which has no driver, on the next."""
    for folder in ("dev/input", "sys/class/input", "xpad"):
        (tmp_path / folder).mkdir(parents=True)
    for number in range(8):
        (interface := tmp_path / f"1-1/1-1:1.{number}").mkdir(parents=True)
        (interface / "bInterfaceNumber").touch()
        if number % 2 == 0:
            (interface / "driver").symlink_to(tmp_path / "xpad")
    files = {"id/bustype": "3", "id/vendor": "45e", "id/product": "2a1", "phys": "usb-1/input0", "uniq": ""}
    files |= {
        "name": "Receiver",
        "capabilities/key": "3000000000000 0 0 0 0",
        "capabilities/abs": "0",
        "event1": "",
    }
    for serial, number in enumerate((4, 0)):
        folder = tmp_path / f"sys/class/input/input{serial}"
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        (folder / "device").symlink_to(tmp_path / f"1-1/1-1:1.{number}")
    assert [plug.slot for plug in LinuxInputs(tmp_path).plugs()] == [2, 0]


def test_every_mega_is_known_and_brltty_is_blamed_only_where_it_is_installed(tmp_path):
    assert (0x2341, 0x0210) in USB_IDS
    assert with_brltty("Gone.", tmp_path) == "Gone."
    (rules := tmp_path / "usr/lib/udev/rules.d").mkdir(parents=True)
    (rules / "85-brltty.rules").touch()
    assert "apt remove brltty" in with_brltty("Gone.", tmp_path)
