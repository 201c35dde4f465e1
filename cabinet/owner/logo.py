"""The café's logo. It is kept as one PNG, which is named after its content."""

import hashlib
from contextlib import suppress
from pathlib import Path

from cabinet.support.errors import CabinetError
from cabinet.support.files import write_atomically
from cabinet.words import say

_FOLDER = "branding"


def current_logo(data_dir: Path) -> str:
    """The logo's path, or nothing. After a power cut there can be two, of which the newer counts."""
    with suppress(OSError):
        return str(max(_logos(data_dir), key=lambda path: path.stat().st_mtime_ns, default=""))
    return ""


def keep_logo(data_dir: Path, png: bytes | None) -> str:
    """Replaces the logo, and returns the new one's path. None removes it."""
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
