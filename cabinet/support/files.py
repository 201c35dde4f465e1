"""Opens text files as people really save them, and writes them so that a power cut cannot spoil them."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from io import StringIO
from itertools import count
from pathlib import Path
from typing import IO

import webencodings

from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase

MOST_TEXT_BYTES = 256 * 1024 * 1024


def open_text(path: Path, what: str, most_bytes: int = MOST_TEXT_BYTES) -> StringIO:
    return as_text(read_bytes(path, what, most_bytes), str(path))


def as_text(raw: bytes, name: str) -> StringIO:
    """The one place where bytes become text: UTF-8, or whatever a byte order mark says. Lines end in a newline."""
    try:
        text, _ = webencodings.decode(raw, "utf-8", errors="strict")
    except UnicodeDecodeError:
        raise CabinetError(phrase("{name} is not UTF-8 text. Save it again as UTF-8.", name=name)) from None
    return StringIO(text, newline=None)


@contextmanager
def open_bytes(path: Path, what: str) -> Iterator[IO[bytes]]:
    try:
        with path.open("rb") as file:
            yield file
    except PermissionError:
        raise CabinetError(f"No permission to read the {what} {path}. Try: chmod +r {path}") from None
    except OSError as error:
        raise CabinetError(f"Cannot read the {what} {path}: {error.strerror}. Check the path.") from None


def read_bytes(path: Path, what: str, most_bytes: int) -> bytes:
    with open_bytes(path, what) as file:
        raw = b"" if (too_long := path.stat().st_size > most_bytes) else file.read(most_bytes + 1)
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
    with replacing(path, mode) as file:
        file.write(text.encode() if isinstance(text, str) else text)


def write_together(files: Mapping[Path, str | bytes], mode: int | None = None) -> None:
    """None is replaced until all have been written, so a disk that is full or forbidden changes nothing."""
    with ExitStack() as drafts:
        for path, content in reversed({path.resolve(): content for path, content in files.items()}.items()):
            file = drafts.enter_context(replacing(path, mode))
            file.write(content.encode() if isinstance(content, str) else content)
            _sync(file)


@contextmanager
def replacing(path: Path, mode: int | None = None) -> Iterator[IO[bytes]]:
    """Gives a new file, which takes the place of `path` only if the block ends without an error."""
    make_folder((path := path.resolve()).parent)
    file = (draft := path.with_name(f".{path.name}.new")).open("w+b")
    try:
        with file:
            with suppress(OSError):  # There may be no old file, and a FAT partition has no modes.
                shutil.copymode(path, draft) if mode is None else draft.chmod(mode)
            _hand_over(draft, path if path.exists() else path.parent)
            yield file
            _sync(file)
        draft.replace(path)
        sync_folder(path.parent)
    finally:
        draft.unlink(missing_ok=True)


def _sync(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())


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
