"""A pack's pictures as cards."""

from pathlib import Path
from typing import NamedTuple

from cabinet.arcade.faces import Face
from cabinet.games.deck import KINDS
from cabinet.packs.cache import Cache
from cabinet.packs.folders import Label, added_as, printable, tidy_name
from cabinet.packs.jobs import MakeCard, MakePhoto
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase

COLOURS = (
    *("#ff8a1c", "#0b7535", "#fbf7ff", "#f5333f", "#7ceef6", "#14123c"),
    *("#8a35d6", "#ff8fc8", "#8ccb2a", "#ffd91f", "#1654e0"),
)
"""Each kind's frame has the colour of the cabinet's own card, so a deck that mixes both has no colour twice."""

_SAME_WITHIN = 14
"""Saving a photo again, or at another size, changes no part of its fingerprint by more than this, out of 255."""


class Card(NamedTuple):
    file: str
    """Its picture's path in the pack."""
    label: Label
    photo: Path
    """The whole picture, upright and with no metadata."""
    face: Face
    fingerprint: bytes


def next_card(cache: Cache, deck: list[Card], file: str, source: Path, label: Label) -> Card:
    """The card that would follow those in `deck`. If there can be none, `CabinetError` says why."""
    check_room(len(deck))
    photo, _ = cache.get(MakePhoto, source)
    picture, made = cache.get(MakeCard, photo, crop=label.crop, colour=COLOURS[len(deck)])
    check_different(made.fingerprint, deck)
    return Card(file, label, photo, Face(str(picture), tidy_name(label.name)), made.fingerprint)


def check_room(cards: int) -> None:
    if cards >= len(KINDS):
        raise CabinetError(phrase("The deck is full: it has {cards} pictures.", cards=len(KINDS)))


def check_different(fingerprint: bytes, others: list[Card]) -> None:
    """Players would slap at two cards that look the same, and be told that they were wrong."""
    for other in others:
        if all(abs(a - b) <= _SAME_WITHIN for a, b in zip(fingerprint, other.fingerprint, strict=True)):
            if added_as(other.file) and not other.face.name:
                raise CabinetError(phrase("That picture is already in the deck."))
            name = other.face.name or printable(Path(other.file).name)
            raise CabinetError(phrase("It is the same picture as {other}.", other=name))
