"""The files that a phone loads: the page, its words and the art. Nothing else is served."""

import json
from functools import cache

from cabinet.games.deck import KINDS
from cabinet.support.resources import ASSETS
from cabinet.words import say
from cabinet.words.choice import ENGLISH, speaking
from cabinet.words.english import TEXT

HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".mp4": "video/mp4",
}


@cache
def site_files(language: str = ENGLISH) -> dict[str, tuple[bytes, str]]:
    """Each path's content and type."""
    with speaking(language):
        words = {
            "LANGUAGE": language,
            "TEXT": {key.removeprefix("phone."): say(key) for key in TEXT if key.startswith("phone.")},
            "CARD_NAMES": [say(f"character.{kind}") for kind in KINDS],
        }
    script = "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in words.items())
    files = _assets()
    return files | {"/": files["/phone/index.html"], "/phone/words.js": (script.encode(), _TYPES[".js"])}


@cache
def _assets() -> dict[str, tuple[bytes, str]]:
    poses = ("idle", "asleep", "cheering", "ghost", "dizzy", "shocked", "running")
    pictures = (*(f"pig/{pose}" for pose in poses), "marks/pass", "marks/robot")
    paths = [
        *(ASSETS / "phone").iterdir(),
        *(ASSETS / "cards").iterdir(),
        *(ASSETS / "characters").iterdir(),
        *(ASSETS / "fonts").iterdir(),
        *(ASSETS / f"{name}.svg" for name in pictures),
    ]
    return {
        "/" + path.relative_to(ASSETS).as_posix(): (path.read_bytes(), _TYPES[path.suffix])
        for path in paths
        if path.suffix in _TYPES
    }
