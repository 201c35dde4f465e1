"""The limits on one file of a pack. Those on all packs together are in cabinet/support/packs.py."""

from typing import Literal

PICTURE_BYTES = 100_000_000
PICTURE_PIXELS = 65_000_000
JPEG_PIXELS = 210_000_000
"""A JPEG can be shrunk as it is read, so even a 200-megapixel photo needs little memory."""
NAME_LETTERS = 16
ZOOM = 6
MUSIC_S = 600
PIECES = 50
EXTRA_EFFECT_S = 1.0
"""An effect can be this much longer than the one that it replaces, so that it ends before the game moves on."""

Reason = Literal["not_a_picture", "too_large", "not_a_sound", "silent"]


class Refused(Exception):
    """A file cannot be used. It is raised in the converter's process, and put into words in the cabinet's."""

    def __init__(self, reason: Reason) -> None:
        self.reason = reason
