"""Finds the packs, sorts a pack's files by what they are for, and keeps the names and crops of its cards."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

import msgspec

from cabinet.packs import limits
from cabinet.packs.jobs import Crop
from cabinet.support.errors import CabinetError
from cabinet.support.files import open_text, write_atomically
from cabinet.support.packs import KINDS, pack_files
from cabinet.support.phrases import phrase
from cabinet.support.resources import ASSETS
from cabinet.support.structs import Struct

SHAPES = "shapes"
"""The pack that comes with the cabinet. Its cards are finished SVG files."""
SHAPES_FOLDER = ASSETS / "packs" / SHAPES
LABELS = "cards.json"

_LABELS_BYTES = 1_000_000
_PICTURES = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".avif", ".gif", ".bmp", ".tif", ".tiff")
_NOTES = (".txt", ".md", ".json", ".xmp", ".aae", ".m3u")
"""Files that come with photos and music, and are no fault."""
_PLACE_IN_ORDER = re.compile(r"^\d{1,2}[ ._-]+")
_FROM_A_CAMERA = re.compile(r".*\d{3}.*|(img|image|photo|picture|unnamed|untitled)?[\W\d_]*", re.IGNORECASE)


class Label(Struct, frozen=True, forbid_unknown_fields=True):
    name: str = ""
    crop: Crop = Crop()


class _Labels(Struct, frozen=True):
    cards: dict[str, Label]
    """By each picture's path in the pack."""
    version: Literal[1] = 1


def pack_names(data_dir: Path) -> list[str]:
    """The owner's packs that have any file."""
    return sorted({name.parts[0] for name in pack_files(data_dir) if name.parts[0].isprintable()})


def find_pack(data_dir: Path, name: str) -> str | None:
    """The name of the owner's pack as its folder spells it, whatever capitals it was asked for with."""
    names = pack_names(data_dir)
    return name if name in names else next((each for each in names if _folded(each) == _folded(name)), None)


def files_by_kind(data_dir: Path, pack: str) -> dict[str, dict[str, Path]]:
    """Each kind's files in order, by their paths in the pack. Under "" are those that are in the wrong place."""
    kinds: dict[str, dict[str, Path]] = {kind: {} for kind in (*KINDS, "")}
    for name, path in sorted(pack_files(data_dir).items(), key=lambda item: _in_order(str(item[0]))):
        if name.parts[0] == pack and name.suffix.lower() not in _NOTES:
            folders = {folder.lower().removesuffix("s") for folder in name.parts[1:-1]}
            loose = "cards" if name.suffix.lower() in _PICTURES else ""
            kind = next((kind for kind in KINDS if kind.removesuffix("s") in folders), loose)
            if kind == "cards" or not loose:  # An album's cover is neither music nor a card.
                kinds[kind]["/".join(name.parts[1:])] = path
    return kinds


def added_as(file: str) -> int:
    """Photos from the owner's page are numbered as they are added. Any other file is 0."""
    return int(found[1]) if (found := re.fullmatch(r"cards/photo-(\d+)\.jpg", file, re.IGNORECASE)) else 0


def name_from(file_name: str) -> str:
    """`03 Anna.jpg` is Anna, and `IMG_2041.jpg` has no name."""
    stem = _PLACE_IN_ORDER.sub("", Path(file_name).stem)
    return "" if _FROM_A_CAMERA.fullmatch(stem) else tidy_name(stem.replace("_", " "))


def tidy_name(name: str) -> str:
    words = unicodedata.normalize("NFC", name).split()
    return "".join(filter(str.isprintable, " ".join(words)))[: limits.NAME_LETTERS].strip()


def read_labels(folder: Path) -> dict[str, Label]:
    if not (folder / LABELS).exists():
        return {}
    try:
        return msgspec.json.decode(open_text(folder / LABELS, "file", _LABELS_BYTES).read(), type=_Labels).cards
    except (msgspec.DecodeError, RecursionError) as error:
        raise CabinetError(phrase("It is damaged: {cause}", cause=error)) from None


def write_labels(folder: Path, labels: Mapping[str, Label]) -> None:
    write_atomically(folder / LABELS, msgspec.json.format(msgspec.json.encode(_Labels(dict(labels)))))


def printable(file_name: str) -> str:
    """A file's name may hold bytes that are not text."""
    return "".join(char if char.isprintable() else "?" for char in file_name)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip().casefold()


def _in_order(name: str) -> str:
    """2 comes before 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name.casefold())
