"""Keeps what the converter has made, so that a pack is prepared once and not at every start."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from cabinet.packs.converter import Converter
from cabinet.packs.jobs import AnyJob, Made, MakeCard, MakeEffect, MakeMusic, MakePhoto
from cabinet.support.files import write_atomically

FOLDER = "prepared-pack"
_VERSION = 1
"""Raise it when the converter would make something different from the same file."""
_SUFFIXES = {MakePhoto: ".jpg", MakeCard: ".webp", MakeEffect: ".wav", MakeMusic: ".ogg"}


class Cache:
    """One is made for each preparation, and remembers which files that has used."""

    def __init__(self, data_dir: Path, converter: Converter) -> None:
        self._folder, self._converter = data_dir / FOLDER, converter
        self._used: set[Path] = set()

    def get(self, job: type[AnyJob], source: Path, **details: Any) -> tuple[Path, Made]:
        stat = source.stat()
        key = (_VERSION, job.__name__, os.fsencode(source), stat.st_size, stat.st_mtime_ns, details)
        target = self._folder / (hashlib.sha256(msgspec.json.encode(key)).hexdigest()[:20] + _SUFFIXES[job])
        record = target.with_suffix(".json")
        self._used |= {target, record}
        with suppress(OSError, msgspec.DecodeError):
            if target.stat().st_size:
                return target, msgspec.json.decode(record.read_bytes(), type=Made)
        made = self._converter.run(job(os.fsencode(source), str(target), **details))
        write_atomically(record, msgspec.json.encode(made))
        return target, made

    def delete_unused(self) -> None:
        """A photo that has been removed must leave no copy behind."""
        with suppress(OSError):
            for path in set(self._folder.iterdir()) - self._used:
                path.unlink()
