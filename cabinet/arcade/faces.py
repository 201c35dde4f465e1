"""The pictures that a pack puts on the cards. The rules know only a card's kind, so a pack changes no game."""

from collections.abc import Sequence
from typing import NamedTuple


class Face(NamedTuple):
    picture: str
    """The path of the whole card without its name, as WebP or SVG. A new picture has a new file name."""
    name: str = ""


def face_of(kind: int | None, faces: Sequence[Face]) -> Face | None:
    """A pack's faces go to the lowest kinds. With None, the card is the cabinet's own."""
    return faces[kind] if kind is not None and kind < len(faces) else None
