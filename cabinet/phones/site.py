"""The files that a phone loads: the page, its words and the art. Nothing else is served."""

import json

from cabinet.support.resources import ASSETS
from cabinet.words import CARD_NAMES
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


def site_files() -> dict[str, tuple[bytes, str]]:
    """Each path's content and type."""
    pictures = ("pig/idle", "pig/asleep", "pig/cheering", "pig/ghost", "pig/dizzy", "marks/pass")
    paths = [
        *(ASSETS / "phone").iterdir(),
        *(ASSETS / "cards").iterdir(),
        *(ASSETS / "fonts").iterdir(),
        *(ASSETS / f"{name}.svg" for name in pictures),
    ]
    files = {
        "/" + path.relative_to(ASSETS).as_posix(): (path.read_bytes(), _TYPES[path.suffix])
        for path in paths
        if path.suffix in _TYPES
    }
    texts = {key.removeprefix("phone."): text for key, text in TEXT.items() if key.startswith("phone.")}
    words = f"export const TEXT = {json.dumps(texts)};\nexport const CARD_NAMES = {json.dumps(CARD_NAMES)};\n"
    return files | {"/": files["/phone/index.html"], "/phone/words.js": (words.encode(), _TYPES[".js"])}
