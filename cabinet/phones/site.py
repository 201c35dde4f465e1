"""The files that a phone loads: the page, the art, and a script of words and cards. Nothing else is served."""

import hashlib
import json
from functools import cache, lru_cache
from pathlib import Path

from cabinet.arcade.faces import Face
from cabinet.games.deck import KINDS
from cabinet.support.resources import ASSETS
from cabinet.support.seat_styles import SEAT_STYLES
from cabinet.words import say
from cabinet.words.choice import speaking
from cabinet.words.english import TEXT

PAGE = ASSETS / "phone" / "index.html"

_FOLDERS = ("phone", "cards", "characters", "fonts", "marks", "pig", "seats")


@cache
def files() -> dict[str, Path]:
    """The file at each path."""
    return {f"/{folder}/{path.name}": path for folder in _FOLDERS for path in (ASSETS / folder).iterdir()}


def pack_files(faces: tuple[Face, ...]) -> dict[str, Path]:
    """The picture of each of the pack's cards, in order, by its path."""
    return {f"/pack/{Path(face.picture).name}": Path(face.picture) for face in faces}


def deck_id(faces: tuple[Face, ...]) -> str:
    """It changes whenever a card does, and is empty with no pack."""
    return hashlib.sha256(repr(faces).encode()).hexdigest()[:12] if faces else ""


def cards(faces: tuple[Face, ...]) -> list[dict[str, str]]:
    """The name and the picture's path of each kind of card. The page knows nothing else about them."""
    pigs = [{"name": say(f"character.{kind}"), "picture": f"/cards/{kind:02}.svg"} for kind in KINDS]
    pack = [{"name": face.name, "picture": path} for face, path in zip(faces, pack_files(faces), strict=True)]
    return pack + pigs[len(pack) :]


@lru_cache(maxsize=4)
def data_script(language: str, faces: tuple[Face, ...]) -> str:
    """The module that the page imports as data.js."""
    with speaking(language):
        data = {
            "LANGUAGE": language,
            "TEXT": {key.removeprefix("phone."): say(key) for key in TEXT if key.startswith("phone.")},
            "CARDS": cards(faces),
            "DECK": deck_id(faces),
            "BACK": "/cards/back.svg",
            "SEATS": {
                seat: {"colour": style.hex, "shape": f"/seats/{style.shape}.svg"}
                for seat, style in SEAT_STYLES.items()
            },
        }
    return "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in data.items())
