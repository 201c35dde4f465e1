"""The backup file, which is a zip, and every check that it gets before anything is restored from it."""

import re
import sqlite3
import struct
import zlib
from collections.abc import Mapping
from contextlib import closing, suppress
from datetime import date
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec

from cabinet.config.reading import FORMAT_VERSION as CONFIG_VERSION
from cabinet.config.reading import LONGEST_FILE, config_text, read_config
from cabinet.config.saving import LAST_GOOD
from cabinet.storage.database import DATABASE
from cabinet.storage.images import MAGIC, Newer, Spoiled, bring_up_to_date, in_memory
from cabinet.storage.queries import Queries, reading
from cabinet.support.errors import CabinetError
from cabinet.support.files import as_text
from cabinet.support.phrases import phrase

FORMAT_VERSION = 1
MOST_BYTES = 32_000_000
MOST_FILES = 100
MOST_PICTURE_BYTES, MOST_PIXELS = 2_000_000, 512
MANIFEST, CONFIG, BRANDING = "pigasus-backup.json", "config.toml", "branding"

_MOST_UNPACKED_BYTES = 48_000_000
_PICTURE_NAME = re.compile(r"[a-z0-9_-]{1,80}\.png")
_PNG_START = struct.Struct(">16sII")
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_ZIP_SIGNATURE, _ZIP_ENTRY = b"PK\3\4", b"PK\1\2"
_BROKEN_ZIP = (BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError, OSError)


class _Manifest(msgspec.Struct):
    version: int
    made: str = ""
    files: tuple[str, ...] = ()
    """Listed, so that one that has gone missing is noticed."""


class Backup(NamedTuple):
    """One that has passed every check. A part that it does not have is None, and is left as it is by a restore."""

    database: bytes
    """In today's format."""
    plays: int
    config: str | None = None
    pictures: Mapping[str, bytes] | None = None
    made: str = ""


def make_backup(config: Path | None, data_dir: Path) -> bytes:
    """It may be made beside a running cabinet."""
    with reading(data_dir) as queries:
        database = {DATABASE: queries.database.serialize()} if queries else {}
    try:
        raw = pack({CONFIG: _config_in_use(config, data_dir).encode()} | database | branding_in(data_dir))
    except OSError as error:
        raise CabinetError(f"Cannot read {error.filename}: {error.strerror}. Check its permissions.") from None
    read_backup(raw)  # Now is the time to learn that it could not be restored.
    return raw


def branding_in(data_dir: Path) -> dict[str, bytes]:
    paths = sorted(path for path in (data_dir / BRANDING).glob("*.png") if _PICTURE_NAME.fullmatch(path.name))
    return {f"{BRANDING}/{path.name}": path.read_bytes() for path in paths}


def pack(files: Mapping[str, bytes]) -> bytes:
    with ZipFile(raw := BytesIO(), "w", ZIP_DEFLATED) as archive:
        manifest = _Manifest(FORMAT_VERSION, str(date.today()), tuple(files))
        for name, content in {MANIFEST: msgspec.json.encode(manifest), **files}.items():
            # A zip cannot hold a date before 1980, which is where a Pi's clock may be.
            entry = ZipInfo(name, (*max(date.today(), date(1980, 1, 1)).timetuple()[:3], 12, 0, 0))
            archive.writestr(entry, content, ZIP_DEFLATED)
    return raw.getvalue()


def read_backup(raw: bytes) -> Backup:
    """A bare database, such as the `backup.db` of a card that has died, counts as a backup of the games alone."""
    if len(raw) > MOST_BYTES:
        raise _too_large()
    if raw.startswith(MAGIC):
        return Backup(*_checked_games(raw))
    if not raw.startswith(_ZIP_SIGNATURE):
        raise _not_a_backup()
    files = _unpack(raw)
    manifest = _checked_manifest(files)
    # Enough to be refused as too long, in any encoding.
    config = as_text(files[CONFIG][: 4 * LONGEST_FILE + 4], CONFIG).read().replace("\N{NO-BREAK SPACE}", " ")
    try:
        read_config(config)
    except CabinetError as error:
        raise CabinetError(phrase("The config in this backup cannot be used: {cause}", cause=error)) from None
    pictures = {
        path.name: _checked_picture(path.name, files[str(path)])
        for path in map(PurePosixPath, files)
        if path.parent.name == BRANDING and _PICTURE_NAME.fullmatch(path.name)
    }
    return Backup(*_checked_games(files.get(DATABASE)), config, pictures, manifest.made[:10])


def _config_in_use(named: Path | None, data_dir: Path) -> str:
    """Where the config is empty or broken, a kiosk runs on the last good one."""
    text = config_text(named)
    try:
        read_config(text)
        if text.strip():
            return text
        fault = None
    except CabinetError as error:
        fault = error
    with suppress(CabinetError):
        read_config(good := config_text(data_dir / LAST_GOOD))
        return good
    if fault:
        raise CabinetError(phrase("Mend the config before making a backup: {cause}", cause=fault))
    return f"version = {CONFIG_VERSION}\n"


def _unpack(raw: bytes) -> dict[str, bytes]:
    """By path from the manifest's folder, for a backup may have been unzipped and zipped again."""
    if raw.count(_ZIP_ENTRY) > MOST_FILES:  # Before the list of them is parsed.
        raise _not_a_backup()
    try:
        with ZipFile(BytesIO(raw)) as archive:
            entries = {entry.filename.replace("\\", "/").lower(): entry for entry in archive.infolist()}
            tops = [name.removesuffix(MANIFEST) for name in entries if PurePosixPath(name).name == MANIFEST]
            if len(tops) != 1:
                raise _not_a_backup()
            if sum(entry.file_size for entry in entries.values()) > _MOST_UNPACKED_BYTES:
                raise _too_large()
            return {
                name.removeprefix(tops[0]): _read(archive, entry)
                for name, entry in entries.items()
                if name.startswith(tops[0]) and not entry.is_dir()
            }
    except CabinetError:
        raise
    except _BROKEN_ZIP:
        raise _damaged() from None


def _read(archive: ZipFile, entry: ZipInfo) -> bytes:
    """No more than it claims to hold. Only these two methods can be unpacked a little at a time."""
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or entry.flag_bits & 1:
        raise CabinetError(phrase("This backup has a password or an unusual compression. Zip it again plainly."))
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _checked_manifest(files: Mapping[str, bytes]) -> _Manifest:
    try:
        fields = msgspec.json.decode(
            as_text(files[MANIFEST][:LONGEST_FILE], MANIFEST).read(), type=dict[str, object]
        )
        if isinstance(version := fields.get("version"), int) and version > FORMAT_VERSION:
            raise _newer()
        manifest = msgspec.convert(fields, _Manifest)
    except (msgspec.MsgspecError, RecursionError):
        raise _bad_part(MANIFEST) from None
    if missing := {CONFIG, *manifest.files} - files.keys():
        raise _bad_part(min(missing)[:100])
    return manifest


def _checked_games(image: bytes | None) -> tuple[bytes, int]:
    try:
        copy = sqlite3.connect(":memory:") if image is None else in_memory(image, Path(DATABASE), trust_seals=False)
    except Newer:
        raise _newer() from None
    except Spoiled:
        raise _bad_part(DATABASE) from None
    with closing(copy):
        bring_up_to_date(copy)
        return copy.serialize(), Queries(copy).records().plays.total()


def _checked_picture(name: str, png: bytes) -> bytes:
    signature, *sides = _PNG_START.unpack_from(png.ljust(_PNG_START.size))
    if signature != _PNG_SIGNATURE or max(sides) > MOST_PIXELS or len(png) > MOST_PICTURE_BYTES:
        raise CabinetError(
            phrase(
                "The logo {name} must be a PNG of at most {pixels} pixels a side and {megabytes} MB.",
                name=name,
                pixels=MOST_PIXELS,
                megabytes=MOST_PICTURE_BYTES // 1_000_000,
            )
        )
    return png


def _not_a_backup() -> CabinetError:
    return CabinetError(phrase("This is not a cabinet's backup. Is it the right file?"))


def _too_large() -> CabinetError:
    return CabinetError(
        phrase("A backup can be at most {megabytes} MB. Is this the right file?", megabytes=MOST_BYTES // 1_000_000)
    )


def _damaged() -> CabinetError:
    return CabinetError(phrase("This backup is damaged or cut short. Copy it again, or use another."))


def _bad_part(name: str) -> CabinetError:
    return CabinetError(phrase("{name} in this backup is missing or damaged. Use another backup.", name=name))


def _newer() -> CabinetError:
    return CabinetError(phrase("This backup is from a newer release. Upgrade the cabinet first."))
