"""Opens text files as people really save them, and writes them so that a power cut cannot spoil them."""

import math
import os
import shutil
from contextlib import suppress
from io import StringIO
from pathlib import Path

from cabinet.support.errors import CabinetError

MOST_TEXT_BYTES = 256 * 1024 * 1024
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]
"""What editors and spreadsheets save in. The last takes any bytes at all."""


def open_text(path: Path, what: str, most_bytes: int = MOST_TEXT_BYTES) -> StringIO:
    """The one place where bytes become text. Every line ends in a plain newline."""
    from charset_normalizer import from_bytes  # A cabinet with no config starts without it.

    try:
        with path.open("rb") as file:
            raw = b"" if (too_long := path.stat().st_size > most_bytes) else file.read(most_bytes + 1)
    except PermissionError:
        raise CabinetError(f"No permission to read the {what} {path}. Try: chmod +r {path}") from None
    except OSError as error:
        raise CabinetError(f"Cannot read the {what} {path}: {error.strerror}. Check the path.") from None
    if too_long or len(raw) > most_bytes:
        raise CabinetError(f"{path}: a {what} can be at most {most_bytes // 1024:,} KiB. Is this the right file?")
    return StringIO(str(from_bytes(raw, cp_isolation=_ENCODINGS, threshold=math.inf).best()), newline=None)


def sync_folder(folder: Path) -> None:
    """A rename survives a power cut only once its folder has been synced."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def write_atomically(path: Path, text: str, mode: int | None = None) -> None:
    """With no `mode`, a file that is there keeps its own. A link to it stays a link."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    fresh = path.with_name(f".{path.name}.new")
    try:
        with fresh.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # There may be no old file, and a FAT partition has no modes.
            shutil.copymode(path, fresh) if mode is None else fresh.chmod(mode)
        fresh.replace(path)
        sync_folder(path.parent)
    finally:
        fresh.unlink(missing_ok=True)
