"""The files that a phone loads: the page, the art, and a script of words and cards. Nothing else is served."""

import json
from functools import cache
from pathlib import Path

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


def cards() -> list[dict[str, str]]:
    """The name and the picture's path of each kind of card. The page knows nothing else about them."""
    return [{"name": say(f"character.{kind}"), "picture": f"/cards/{kind:02}.svg"} for kind in KINDS]


@cache
def data_script(language: str) -> str:
    """The module that the page imports as data.js."""
    with speaking(language):
        data = {
            "LANGUAGE": language,
            "TEXT": {key.removeprefix("phone."): say(key) for key in TEXT if key.startswith("phone.")},
            "CARDS": cards(),
            "BACK": "/cards/back.svg",
            "SEATS": {
                seat: {"colour": style.hex, "shape": f"/seats/{style.shape}.svg"}
                for seat, style in SEAT_STYLES.items()
            },
        }
    return "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in data.items())
