"""The café's logo. Whatever is uploaded, what is kept is one small PNG, named after its content."""

import hashlib
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from cabinet.support.errors import CabinetError
from cabinet.support.files import write_atomically
from cabinet.words import say

MOST_BYTES = 8_000_000
MOST_PIXELS = 16_000_000
SIDE = 512

_FOLDER = "branding"
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")


def current_logo(data_dir: Path) -> str:
    """Its path, or nothing. After a power cut there can be two, of which the newer counts."""
    with suppress(OSError):
        return str(max(_logos(data_dir), key=lambda path: path.stat().st_mtime_ns, default=""))
    return ""


def as_logo(upload: bytes) -> bytes:
    from PIL import Image, ImageOps  # Not at start-up, which is waited for.

    too_many = CabinetError(say("owner.logo.pixels", megapixels=MOST_PIXELS // 10**6))
    try:
        with Image.open(BytesIO(upload), formats=_FORMATS) as opened:  # So far, only its header has been read.
            if opened.width * opened.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            opened.draft("RGB", (SIDE, SIDE))
            picture = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_many from None
    except (OSError, ValueError, SyntaxError):
        raise CabinetError(say("owner.logo.unreadable")) from None
    picture = picture.crop(picture.getbbox())
    picture.thumbnail((SIDE, SIDE))
    picture.info.clear()  # A photo can say where it was taken.
    picture.save(png := BytesIO(), "PNG")
    return png.getvalue()


def keep_logo(data_dir: Path, png: bytes | None) -> str:
    """In place of any other. Returns its path, or with None, nothing."""
    path = data_dir / _FOLDER / f"logo-{hashlib.sha256(png or b'').hexdigest()[:12]}.png"
    try:
        if png:
            write_atomically(path, png)
        for old in _logos(data_dir):
            if old != path:
                old.unlink()
    except OSError as error:
        raise CabinetError(say("owner.not_written", cause=error.strerror)) from None
    return str(path) if png else ""


def _logos(data_dir: Path) -> list[Path]:
    return list((data_dir / _FOLDER).glob("logo-*.png"))
