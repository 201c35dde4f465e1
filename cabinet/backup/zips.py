"""Reads and writes zip files a piece at a time, so that a large one is never held in memory."""

import shutil
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase

SIGNATURE = b"PK\3\4"

_DIRECTORY_ENTRY = b"PK\1\2"
_PIECE = 1 << 20
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_FIRST_DAY = date(1980, 1, 1)
"""A zip cannot hold an earlier date."""
_BROKEN = (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OverflowError, OSError)


def write_zip(file: IO[bytes], files: Mapping[str, bytes | Path], day: date | None) -> None:
    """A file that is given by its path is not compressed, because pictures and music already are."""
    stamp = (*max(day or _FIRST_DAY, _FIRST_DAY).timetuple()[:3], 12, 0, 0)
    with ZipFile(file, "w") as archive:
        for name, content in files.items():
            # A name on the disk need not be valid UTF-8.
            entry = ZipInfo(name.encode(errors="replace").decode(), stamp)
            if isinstance(content, bytes):
                archive.writestr(entry, content, ZIP_DEFLATED)
            else:
                with content.open("rb") as source, archive.open(entry, "w") as target:
                    shutil.copyfileobj(source, target)


def has_more_entries_than(file: IO[bytes], most: int) -> bool:
    """Counts them without parsing their list, which in a false file could fill the memory."""
    file.seek(0)
    found = 0
    while found <= most and (piece := file.read(_PIECE)):
        found += piece.count(_DIRECTORY_ENTRY)
    return found > most


@contextmanager
def opened_zip(file: IO[bytes]) -> Iterator[ZipFile]:
    """Any fault that is met in the zip, now or while it is being read, becomes one plain error."""
    try:
        with ZipFile(file) as archive:
            yield archive
    except CabinetError:
        raise
    except _BROKEN:
        raise CabinetError(phrase("This backup is damaged or cut short. Copy it again, or use another.")) from None


def name_of(entry: ZipInfo) -> str:
    """macOS and Linux write names in UTF-8 without saying so, and old Windows tools write backslashes."""
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        name = name.encode("cp437", errors="replace").decode(errors="replace")
    return name.replace("\\", "/")


def read_through(archive: ZipFile, entry: ZipInfo) -> None:
    """Checks the entry's name and checksum. Only these two methods can be unpacked a little at a time."""
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or entry.flag_bits & _ENCRYPTED:
        raise CabinetError(phrase("This backup has a password or an unusual compression. Zip it again plainly."))
    if _DIRECTORY_ENTRY in entry.comment:  # A wrong length has made the entries after this one into its comment.
        raise BadZipFile
    with archive.open(entry) as source:
        while source.read(_PIECE):
            pass


def read_entry(archive: ZipFile, entry: ZipInfo) -> bytes:
    """Reads no more than the entry claims to hold."""
    with archive.open(entry) as source:
        return source.read(entry.file_size + 1)
