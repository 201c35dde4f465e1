"""What a device is for, judged as its owner would: a cabinet's whole panel, or something that one player holds."""

import re
from collections.abc import Iterable

from cabinet.pads.usb.system import BTN_SOUTH, Plug
from cabinet.timing.edges import Button

Player = dict[int, Button]
"""The job of each button that one player has."""

_BTN_TRIGGER, _BTN_EAST, _FIRST_BUZZER = 0x120, 0x131, 0x2C0
KEYBOARD_KEYS = range(1, 0x100)
_GAMEPAD: Player = {
    **dict.fromkeys((0x133, 0x134, 0x136, 0x137, 0x138, 0x139, BTN_SOUTH), "slap"),
    _BTN_EAST: "pick",
}
"""X, Y, the shoulders, the triggers and A all slap. The last is the one that the wizard writes down."""
_BUZZERS: list[Player] = [{red: "slap", red + 1: "pick"} for red in range(_FIRST_BUZZER, _FIRST_BUZZER + 20, 5)]
"""hid-sony numbers each of the four handsets red, yellow, green, orange, blue."""
_BUZZ_IDS = ((0x054C, 0x0002), (0x054C, 0x1000))
_ENCODER_MAKERS = (0x16C0, 0xD209)
"""Xin-Mo and Ultimarc, whose boards may call themselves gamepads."""


def players(plug: Plug) -> list[Player]:
    """One for a gamepad, four for quiz buzzers, and none for an arcade encoder."""
    if plug.usb_id in _BUZZ_IDS or plug.keys == frozenset(range(_FIRST_BUZZER, _FIRST_BUZZER + 20)):
        return _BUZZERS
    encoder = plug.usb_id[0] in _ENCODER_MAKERS or _BTN_TRIGGER in plug.keys
    return [_GAMEPAD] if BTN_SOUTH in plug.keys and not encoder else []


def may_be_idle(plug: Plug, others: Iterable[Plug]) -> bool:
    """Whether it may only claim to have buttons, as lighting controllers and keyboards' spare interfaces do."""
    device = plug.port.rpartition("/")[0]
    whole = [other for other in others if other == plug or (device and other.port.startswith(f"{device}/"))]
    types = plug.port.startswith("usb") and any(not other.keys.isdisjoint(KEYBOARD_KEYS) for other in whole)
    return types or bool(re.search(r"(?i)\b(leds?|a?rgb|lights?|lighting)\b|pacled|ledwiz", plug.name))
