"""The boot partition as the cabinet sees it: its files, what has been taken from it, and what to say about that."""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from cabinet.support.files import write_atomically

TAKEN = "boot-files-taken.json"


class Card:
    """The cabinet cannot write there, so it remembers in its data folder which version of each file it took."""

    def __init__(self, boot: Path, config: Path, data_dir: Path) -> None:
        self.boot, self.config, self.data_dir = boot, config, data_dir
        self.news: list[str] = []
        self.faults: list[str] = []
        self._taken: dict[str, str] = {}
        with suppress(OSError, msgspec.MsgspecError):
            self._taken = msgspec.json.decode((data_dir / TAKEN).read_bytes(), type=dict[str, str])

    def named(self, pattern: str) -> list[Path]:
        """What has such a name, in any letter case."""
        return [path for path in visible(self.boot.glob("*")) if re.fullmatch(pattern, path.name, re.IGNORECASE)]

    def has_taken(self, what: str, version: bytes) -> bool:
        return self._taken.get(what) == hashlib.sha256(version).hexdigest()

    def mark_taken(self, what: str, version: bytes) -> None:
        self._taken[what] = hashlib.sha256(version).hexdigest()
        write_atomically(self.data_dir / TAKEN, msgspec.json.encode(self._taken))


def visible(paths: Iterable[Path]) -> list[Path]:
    """In order, and without the hidden files that macOS and Windows leave beside a person's own."""
    return sorted(
        (path for path in paths if not re.fullmatch(r"\..*|thumbs\.db|desktop\.ini", path.name, re.IGNORECASE)),
        key=lambda path: path.name.lower(),
    )


def files_under(folder: Path) -> list[Path]:
    found = []
    for path in visible(folder.iterdir()):
        found += files_under(path) if path.is_dir() else [path]
    return found
