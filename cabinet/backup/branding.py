"""The café's logo in a backup, where its owner may have replaced it, added another or deleted it."""

import hashlib
import re
import warnings
from collections.abc import Collection
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase

BRANDING = "branding"
MOST_LOGO_BYTES, MOST_PIXELS = 2_000_000, 512

_OUR_NAME = re.compile(r"logo-[a-z0-9_-]{1,80}\.png")
"""The screen and the owner's page look for a name like this."""
_IN_A_BACKUP = re.compile(rf"({BRANDING}/[^./][^/]*|logo[^/]*)\.(png|jpe?g|gif|webp|svg|heic)")


class Logo(NamedTuple):
    name: str
    png: bytes


def logos_in(data_dir: Path) -> list[Path]:
    """The oldest comes first. There are two only after a power cut, and then the newer is in use."""
    found = (path for path in (data_dir / BRANDING).glob("*.png") if _OUR_NAME.fullmatch(path.name))
    return sorted(found, key=lambda path: path.stat().st_mtime_ns)


def choose_logo(names: Collection[str], listed: Collection[str]) -> str | None:
    """A picture that was added to the backup later is preferred to the one that the cabinet put there."""
    pictures = sorted(filter(_IN_A_BACKUP.fullmatch, names))
    if len(added := [name for name in pictures if name not in listed]) > 1:
        raise CabinetError(phrase("Several logos have been added to this backup. Leave only one."))
    return next(iter(added or pictures), None)


def checked_logo(path: str, png: bytes) -> Logo:
    name = PurePosixPath(path).name
    if len(png) > MOST_LOGO_BYTES or not _is_small_png(png):
        raise CabinetError(
            phrase(
                "The logo {name} must be a PNG of at most {pixels} pixels a side and {megabytes} MB.",
                name=name[:100],
                pixels=MOST_PIXELS,
                megabytes=MOST_LOGO_BYTES // 1_000_000,
            )
        )
    return Logo(name if _OUR_NAME.fullmatch(name) else f"logo-{hashlib.sha256(png).hexdigest()[:12]}.png", png)


def _is_small_png(png: bytes) -> bool:
    from PIL import Image  # Every start looks for a backup, but few find one with a logo.

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(png), formats=["PNG"]) as picture:
            if max(picture.size) > MOST_PIXELS:
                return False
            picture.load()
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return False
    return True
