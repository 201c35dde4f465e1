"""Keys by their position, so that they work under any layout. Each is named for what a US keyboard has there."""

from string import ascii_lowercase

_RUNS = {
    4: [*ascii_lowercase, *"1234567890", "return", "escape", "backspace", "tab", "space", *"-=[]\\"],
    51: [*";'`,./"],
    58: [f"f{number}" for number in range(1, 13)],
    73: ["insert", "home", "page up", "delete", "end", "page down", "right", "left", "down", "up"],
    84: [f"keypad {sign}" for sign in (*"/*-+", "enter", *"1234567890.")],
    224: ["left ctrl", "left shift", "left alt"],
    228: ["right ctrl", "right shift", "right alt"],
}
KEY_AT = {first + place: name for first, names in _RUNS.items() for place, name in enumerate(names)}
"""By USB HID usage, which is also SDL's scancode."""
_OTHER_NAMES = {"enter": "keypad enter"} | {
    spelling.format(sign): f"keypad {sign}" for sign in "/*-+.0123456789" for spelling in ("[{}]", "kp{}", "kp {}")
}


def key_named(typed: str) -> str:
    """pygame's own names for the keypad, such as [1], are understood too."""
    return _OTHER_NAMES.get(typed, typed)
