import pygame
import pytest
from pads.wired import wired

from cabinet.config.reading import read_config
from cabinet.machine.devices import Devices
from cabinet.pads.keyboard import KeyboardPads
from cabinet.screen.display.console import find_keyboard
from cabinet.support.keys import KEY_AT, key_named
from cabinet.timing.units import MS, NEVER, SECOND

LISTED = """N: Name="pwr_button"
H: Handlers=kbd event0
B: KEY=10000000000000 0

N: Name="Keyboard"
H: Handlers=sysrq kbd leds event1
B: EV=120013
B: KEY=1000000000007 ff9f207ac14057ff febeffdfffefffff fffffffffffffffe

"""


def heard(config, **key):
    with Devices(("keyboard",), read_config(config)) as devices:
        pads = devices.open_pads().sources[0]
        pygame.event.post(pygame.Event(pygame.KEYDOWN, mod=0, **key))
        return [(edge.seat, edge.button) for edge in pads.poll(0).edges]


@pytest.mark.parametrize("letter", ["q", "a", "\N{CYRILLIC SMALL LETTER SHORT I}", ";"])
def test_a_key_is_known_by_its_position_whatever_the_layout(letter):
    assert heard("", key=ord(letter), scancode=pygame.KSCAN_Q) == [(1, "slap")]


@pytest.mark.parametrize(
    ("name", "position"),
    [("left ctrl", "LCTRL"), ("Left Alt", "LALT"), ("F1", "F1"), ("keypad 1", "KP_1"), ("[0]", "KP_0")],
)
def test_the_keys_that_arcade_encoders_send_can_be_named(name, position):
    assert heard(f'[seats.2]\nslap_key = "{name}"', key=0, scancode=getattr(pygame, f"KSCAN_{position}")) == [
        (2, "slap")
    ]


def test_every_position_has_the_name_that_sdl_gives_it_on_a_us_keyboard():
    with Devices(("keyboard",), read_config("")) as devices:
        assert devices.window.key_label("q") == "q"
        for name, scancode in vars(pygame).items():
            key = getattr(pygame, f"K_{name[6:]}", getattr(pygame, f"K_{name[6:].lower()}", None))
            if name.startswith("KSCAN_") and scancode in KEY_AT and key:
                assert KEY_AT[scancode] == key_named(pygame.key.name(key))


def test_keys_are_polled_between_frames_only_while_they_are_in_use():
    keys = []
    pads = KeyboardPads({"q": (1, "slap")}, lambda: [keys.pop()] if keys else [])
    pads.poll(0)
    assert pads.due_ns == NEVER
    keys.append(("q", True))
    pads.poll(SECOND)
    assert pads.due_ns == SECOND + 2 * MS
    pads.poll(600 * SECOND)
    assert pads.due_ns == NEVER


def test_a_key_that_is_held_for_a_minute_is_stuck_once_and_plays_again_when_it_is_let_go():
    keys = [("q", True)]
    cabinet = wired([KeyboardPads({"q": (1, "slap")}, lambda: [keys.pop()] if keys else [])])
    for second in range(60):
        cabinet.tick(second * SECOND)
        if second > 21:
            assert cabinet.loop.notices == ("Pad 1's slap button is stuck, and is out of play.",)
    keys.append(("q", False))
    for second in range(60, 65):
        cabinet.tick(second * SECOND)
    record = cabinet.arcade.records.pads[1, "slap"]
    assert (record.stuck, record.chatter, cabinet.loop.notices) == (1, 0, ())


def test_a_keyboard_that_cannot_be_read_is_told_from_none_and_reported(tmp_path, monkeypatch):
    for folder in ("proc/bus/input", "dev/input"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "proc/bus/input/devices").write_text(LISTED)
    (tmp_path / "dev/input/event0").touch()
    assert find_keyboard(tmp_path) == "absent"
    (tmp_path / "dev/input/event1").touch()
    assert find_keyboard(tmp_path) == "working"
    monkeypatch.setattr("os.access", lambda *_: False)
    assert find_keyboard(tmp_path) == "forbidden"
    [notice] = KeyboardPads({}, list, lambda: True).poll(0).notices
    assert "usermod -aG input" in notice.message
