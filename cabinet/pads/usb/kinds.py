"""Tells what an input device is: an encoder for a whole panel, a pad that one player holds, or neither."""

import re
from collections.abc import Iterable

from cabinet.pads.usb.system import BTN_SOUTH, Plug
from cabinet.timing.edges import Button

Player = dict[int, Button]
"""The job of each of one player's buttons, by key code. The setup wizard saves the last slap button."""

KEYBOARD_KEYS = range(1, 0x100)
_BTN_TRIGGER, _FIRST_BUZZER = 0x120, 0x2C0


def _gamepad(first: int, count: int, *, a: int, b: int) -> Player:
    """B picks, and the other face and shoulder buttons slap. `a` and `b` count from the first button."""
    others = [first + place for place in range(count) if place not in (a, b)]
    return {**dict.fromkeys([*others, first + a], "slap"), first + b: "pick"}


_GAMEPAD = _gamepad(BTN_SOUTH, 10, a=0, b=1)
# The kernel numbers a pad's buttons from BTN_TRIGGER if its HID descriptor calls it a joystick.
_JOYSTICK_PAD = _gamepad(_BTN_TRIGGER, 8, a=0, b=1)
_RETRO_PAD = _gamepad(_BTN_TRIGGER, 8, a=1, b=2)
_RETRO_PAD_IDS = ((0x0079, 0x0011), (0x081F, 0xE401), (0x0810, 0xE501))
"""Copies of the NES and SNES pads."""
_PAD_MAKERS = (0x045E, 0x046D, 0x054C, 0x057E, 0x2DC8)
"""Microsoft, Logitech, Sony, Nintendo and 8BitDo, none of which makes an encoder."""
_PAD_NAME = re.compile(r"(?i)(game|joy)[ -]?pad|pro controller|joy-con|\bs?nes\b")

_BUZZERS: list[Player] = [{red: "slap", red + 1: "pick"} for red in range(_FIRST_BUZZER, _FIRST_BUZZER + 20, 5)]
"""hid-sony numbers the buttons of each of the four handsets in the order red, yellow, green, orange, blue."""
_BUZZ_IDS = ((0x054C, 0x0002), (0x054C, 0x1000))

_XIN_MO, _ULTIMARC = 0x16C0, 0xD209
"""Makers of encoders, whose boards may call themselves gamepads."""
_ENCODER_NAME = re.compile(r"(?i)arcade|encoder|xgaming|picade|\b(i|j|mini)-?pac")


def players(plug: Plug) -> list[Player]:
    """One player for a gamepad, four for quiz buzzers, and none for an arcade encoder."""
    if plug.usb_id in _BUZZ_IDS or plug.keys == frozenset(range(_FIRST_BUZZER, _FIRST_BUZZER + 20)):
        return _BUZZERS
    if plug.usb_id[0] in (_XIN_MO, _ULTIMARC):
        return []
    if _BTN_TRIGGER not in plug.keys:
        return [_GAMEPAD] if BTN_SOUTH in plug.keys else []
    if plug.usb_id in _RETRO_PAD_IDS:
        return [_RETRO_PAD]
    hand_held = plug.usb_id[0] in _PAD_MAKERS or plug.port.startswith("bluetooth") or _PAD_NAME.search(plug.name)
    return [_JOYSTICK_PAD] if hand_held and not _ENCODER_NAME.search(plug.name) else []


def sends_keys(plug: Plug) -> bool:
    return not plug.is_mouse and not plug.keys.isdisjoint(KEYBOARD_KEYS)


def is_keyboard_encoder(plug: Plug) -> bool:
    """True for an encoder that sends keys. Only its maker or its name tells it from a real keyboard."""
    return sends_keys(plug) and (plug.usb_id[0] == _ULTIMARC or bool(_ENCODER_NAME.search(plug.name)))


def may_be_idle(plug: Plug, others: Iterable[Plug]) -> bool:
    """True if it may only claim to have buttons, as lighting controllers and keyboards' spare interfaces do."""
    device = plug.port.rpartition("/")[0]
    whole = [other for other in others if other == plug or (device and other.port.startswith(f"{device}/"))]
    types = plug.port.startswith("usb") and any(not other.keys.isdisjoint(KEYBOARD_KEYS) for other in whole)
    return types or bool(re.search(r"(?i)\b(leds?|a?rgb|lights?|lighting)\b|pacled|ledwiz", plug.name))
