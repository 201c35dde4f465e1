"""The backup file, which is a zip, and every check that it gets before anything is restored from it."""

import os
import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path, PurePosixPath
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple
from zipfile import ZipFile, ZipInfo

import msgspec

from cabinet.backup import zips
from cabinet.backup.branding import BRANDING, Logo, checked_logo, choose_logo, logos_in
from cabinet.config.reading import FORMAT_VERSION as CONFIG_VERSION
from cabinet.config.reading import LONGEST_FILE, config_text, read_config
from cabinet.config.saving import LAST_GOOD
from cabinet.kiosk.clock import SystemClock
from cabinet.storage.database import DATABASE
from cabinet.storage.queries import Queries, reading
from cabinet.storage.snapshots import MAGIC, Corrupt, Newer, bring_up_to_date, checked_copy
from cabinet.support import packs
from cabinet.support.errors import CabinetError
from cabinet.support.files import as_text
from cabinet.support.phrases import phrase

FORMAT_VERSION = 1
MANIFEST, CONFIG = "pigasus-backup.json", "config.toml"

_MOST_BESIDE_PACKS = 48_000_000
"""The unpacked bytes of everything but the packs. This much may be held in memory."""
MOST_BYTES = packs.MOST_BYTES + _MOST_BESIDE_PACKS + 2_000_000
MOST_FILES = 3 * packs.MOST_FILES
"""There is room for folders, and for the hidden twin that macOS gives each file that it zips."""
_IN_MEMORY_BYTES = 32_000_000


class _Manifest(msgspec.Struct):
    version: int
    made: str = ""
    files: tuple[str, ...] = ()
    """The files other than packs, so that a database that has gone missing is noticed."""
    packs: bool = False
    """False in a backup from a release that had no packs."""


class Backup(NamedTuple):
    """A backup that has passed every check."""

    database: bytes
    """A snapshot in today's format."""
    plays: int
    config: str | None = None
    """None for a bare database, which leaves the config and the logo as they are."""
    logo: Logo | None = None
    packs: Mapping[PurePosixPath, str] | None = None
    """The name in the zip of each pack's files. With None, the cabinet keeps the packs that it has."""
    made: str = ""


def scratch_file(data_dir: Path) -> IO[bytes]:
    """Holds a backup on its way in or out. A small one stays in memory, so it can be made on a failing disk."""
    return SpooledTemporaryFile(_IN_MEMORY_BYTES, dir=str(data_dir))


def make_backup(config: Path | None, data_dir: Path, file: IO[bytes]) -> Backup:
    """Writes a backup to a file that can be read too, and rewinds it. The cabinet may be running."""
    with reading(data_dir) as queries:
        database = {DATABASE: queries.database.serialize()} if queries else {}
    try:
        packs.check_pack_sizes([path.stat().st_size for path in packs.pack_files(data_dir).values()])
        write_archive(file, {CONFIG: _config_in_use(config, data_dir).encode()} | database, data_dir)
    except OSError as error:
        cause = f"{error.strerror}: {error.filename or data_dir}."
        raise CabinetError(phrase("The backup could not be made: {cause}", cause=cause)) from None
    backup = read_backup(file)  # Now is the time to learn that it could not be restored.
    file.seek(0)
    return backup


def write_archive(file: IO[bytes], files: Mapping[str, bytes], data_dir: Path) -> None:
    """Writes those files with the data folder's logo and packs, and checks nothing."""
    listed = {**files, **{f"{BRANDING}/{path.name}": path.read_bytes() for path in logos_in(data_dir)[-1:]}}
    today = now.date() if (now := SystemClock().now()) else None
    manifest = _Manifest(FORMAT_VERSION, str(today or ""), tuple(listed), packs=True)
    pack_files = {f"{packs.PACKS}/{name}": path for name, path in packs.pack_files(data_dir).items()}
    zips.write_zip(file, {MANIFEST: msgspec.json.encode(manifest), **listed, **pack_files}, today)


def read_backup(file: IO[bytes]) -> Backup:
    """A bare database, such as the `backup.db` of a card that has died, counts as a backup of the games alone."""
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    start = file.read(len(MAGIC))
    if size > (most := _MOST_BESIDE_PACKS if start == MAGIC else MOST_BYTES):
        raise _too_large(most)
    if start == MAGIC:
        return Backup(*_checked_games(start + file.read()))
    if not start.startswith(zips.SIGNATURE) or zips.has_more_entries_than(file, MOST_FILES):
        raise _not_a_backup()
    with zips.opened_zip(file) as archive:
        others, pack_entries = _checked_entries(archive)
        files = {name: zips.read_entry(archive, entry) for name, entry in others.items()}
    manifest = _checked_manifest(files)
    logo = choose_logo(files, manifest.files)
    return Backup(
        *_checked_games(files.get(DATABASE)),
        config=_checked_config(files[CONFIG]),
        logo=checked_logo(logo, files[logo]) if logo else None,
        packs={name: entry.filename for name, entry in pack_entries.items()}
        if manifest.packs or pack_entries
        else None,
        made=manifest.made[:10],
    )


def _config_in_use(named: Path | None, data_dir: Path) -> str:
    """Where the config is empty or broken, a kiosk runs on the last good one."""
    try:
        read_config(text := config_text(named))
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


def _checked_entries(archive: ZipFile) -> tuple[dict[str, ZipInfo], dict[PurePosixPath, ZipInfo]]:
    """The packs' files last. Paths start at the manifest's folder, because a backup may have been zipped again."""
    entries = {PurePosixPath(zips.name_of(entry)): entry for entry in archive.infolist()}
    tops = [path.parent for path in entries if path.name.lower() == MANIFEST]
    if len(tops) != 1:
        raise _not_a_backup()
    others, pack_entries = {}, {}
    for path, entry in entries.items():
        if path.is_relative_to(tops[0]) and path != tops[0] and not zips.name_of(entry).endswith("/"):
            first, *rest = path.relative_to(tops[0]).parts
            if first.lower() == packs.PACKS and packs.is_pack_file(name := PurePosixPath(*rest)):
                pack_entries[name] = entry
            else:
                others["/".join((first, *rest)).lower()] = entry
    pack_sizes = [entry.file_size for entry in pack_entries.values()]
    packs.check_pack_sizes(pack_sizes)
    if sum(entry.file_size for entry in archive.infolist()) - sum(pack_sizes) > _MOST_BESIDE_PACKS:
        raise _too_large(_MOST_BESIDE_PACKS)
    if clash := {parent for name in pack_entries for parent in name.parents} & pack_entries.keys():
        raise _bad_part(str(min(clash)))
    # Files that will be ignored are checked too, because a flipped bit in its name could hide any file among them.
    for entry in archive.infolist():
        zips.read_through(archive, entry)
    return others, pack_entries


def _checked_manifest(files: Mapping[str, bytes]) -> _Manifest:
    try:
        text = as_text(files[MANIFEST][:LONGEST_FILE], MANIFEST).read()
        fields = msgspec.json.decode(text, type=dict[str, object])
        if isinstance(version := fields.get("version"), int) and version > FORMAT_VERSION:
            raise _newer()
        manifest = msgspec.convert(fields, _Manifest)
    except (KeyError, msgspec.MsgspecError, RecursionError):
        raise _bad_part(MANIFEST) from None
    if missing := ({CONFIG} | {DATABASE}.intersection(manifest.files)) - files.keys():
        raise _bad_part(min(missing))
    return manifest


def _checked_config(raw: bytes) -> str:
    # This many bytes are enough to be refused as too long, in any encoding.
    config = as_text(raw[: 4 * LONGEST_FILE + 4], CONFIG).read().replace("\N{NO-BREAK SPACE}", " ")
    try:
        read_config(config)
    except CabinetError as error:
        raise CabinetError(phrase("The config in this backup cannot be used: {cause}", cause=error)) from None
    return config


def _checked_games(snapshot: bytes | None) -> tuple[bytes, int]:
    try:
        copy = (
            sqlite3.connect(":memory:")
            if snapshot is None
            else checked_copy(snapshot, Path(DATABASE), check_every_row=True)
        )
        with closing(copy):
            bring_up_to_date(copy)
            return copy.serialize(), Queries(copy).records().plays.total()
    except Newer:
        raise _newer() from None
    except (Corrupt, sqlite3.Error):
        raise _bad_part(DATABASE) from None


def _not_a_backup() -> CabinetError:
    return CabinetError(phrase("This is not a cabinet's backup. Is it the right file?"))


def _too_large(most_bytes: int) -> CabinetError:
    megabytes = most_bytes // 1_000_000
    if most_bytes == MOST_BYTES:
        return CabinetError(
            phrase("A backup can be at most {megabytes} MB. Is this the right file?", megabytes=megabytes)
        )
    return CabinetError(
        phrase("Apart from its packs, a backup can hold at most {megabytes} MB.", megabytes=megabytes)
    )


def _bad_part(name: str) -> CabinetError:
    return CabinetError(phrase("{name} in this backup is missing or damaged. Use another backup.", name=name[:100]))


def _newer() -> CabinetError:
    return CabinetError(phrase("This backup is from a newer release. Upgrade the cabinet first."))
