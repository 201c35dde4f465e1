"""Opens text files as people really save them, and writes them so that a power cut cannot spoil them."""

import math
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from io import StringIO
from itertools import count
from pathlib import Path
from typing import Any

from cabinet.support.errors import CabinetError

MOST_TEXT_BYTES = 256 * 1024 * 1024
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]
"""What editors and spreadsheets save in. The last takes any bytes at all."""
_FIRST_THAT_FITS: dict[str, Any] = {
    "cp_isolation": _ENCODINGS,
    "threshold": math.inf,
    "preemptive_behaviour": False,
    # With more of a sample, valid UTF-8 can lose to an encoding in which it looks tidier.
    "steps": 1,
    "chunk_size": 1,
}


def open_text(path: Path, what: str, most_bytes: int = MOST_TEXT_BYTES) -> StringIO:
    return as_text(read_bytes(path, what, most_bytes))


def as_text(raw: bytes) -> StringIO:
    """The one place where bytes become text. Every line ends in a plain newline."""
    from charset_normalizer import from_bytes  # A cabinet with no config starts without it.

    return StringIO(str(from_bytes(raw, **_FIRST_THAT_FITS).best()), newline=None)


def read_bytes(path: Path, what: str, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            raw = b"" if (too_long := path.stat().st_size > most_bytes) else file.read(most_bytes + 1)
    except PermissionError:
        raise CabinetError(f"No permission to read the {what} {path}. Try: chmod +r {path}") from None
    except OSError as error:
        raise CabinetError(f"Cannot read the {what} {path}: {error.strerror}. Check the path.") from None
    if too_long or len(raw) > most_bytes:
        raise CabinetError(f"{path}: a {what} can be at most {most_bytes // 1024:,} KiB. Is this the right file?")
    return raw


def unused_path(folder: Path, pattern: str) -> Path:
    """`pattern` has a blank for the lowest number that is free."""
    return next(path for number in count(1) if not (path := folder / pattern.format(number)).exists())


def sync_folder(folder: Path) -> None:
    """A rename survives a power cut only once its folder has been synced."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def write_atomically(path: Path, text: str | bytes, mode: int | None = None) -> None:
    """With no `mode`, a file that is there keeps its own. A link to it stays a link."""
    write_together({path: text}, mode)


def write_together(files: Mapping[Path, str | bytes], mode: int | None = None) -> None:
    """None is replaced until all have been written, so a disk that is full or forbidden changes nothing."""
    contents = {path.resolve(): content for path, content in files.items()}
    drafts: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            make_folder(path.parent)
            with (draft := path.with_name(f".{path.name}.new")).open("wb") as file:
                drafts[path] = draft
                with suppress(OSError):  # There may be no old file, and a FAT partition has no modes.
                    shutil.copymode(path, draft) if mode is None else draft.chmod(mode)
                _hand_over(draft, path if path.exists() else path.parent)
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
            sync_folder(path.parent)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def make_folder(folder: Path) -> None:
    """With its parents, so that it outlasts a power cut."""
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        _hand_over(folder, folder.parent)
        sync_folder(folder.parent)


def _hand_over(path: Path, like: Path) -> None:
    """What is written under sudo must still belong to the user that the cabinet runs as."""
    if os.name == "posix" and os.geteuid() == 0:
        with suppress(OSError):
            owner = like.stat()
            os.chown(path, owner.st_uid, owner.st_gid)
