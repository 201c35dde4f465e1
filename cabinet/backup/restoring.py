"""Puts a backup in the place of what a cabinet has, in steps that a power cut cannot leave half done.

The checked file waits as `restore.waiting`. Once what it replaces has been kept, it becomes `restore.begun`, and
that is deleted last. Whoever next starts on the folder carries on from whichever of them it finds.
"""

import logging
import shutil
import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path, PurePosixPath
from typing import IO, cast
from zipfile import ZipFile

from cabinet.arcade.credits.till import Cause, Credit, Till
from cabinet.backup.archive import CONFIG, Backup, read_backup, write_archive
from cabinet.backup.branding import BRANDING, logos_in
from cabinet.backup.waiting import BEGUN, WAITING, restore_is_waiting
from cabinet.config.reading import config_path
from cabinet.config.saving import LAST_GOOD
from cabinet.config.service_code import keep_present_code
from cabinet.kiosk.clock import SystemClock
from cabinet.storage.database import BACKUP, DATABASE, journal_of
from cabinet.storage.dates import Moment
from cabinet.storage.erasing import BEFORE_RESTORE
from cabinet.storage.latest_round import LATEST_ROUND
from cabinet.storage.queries import Queries, reading
from cabinet.storage.snapshots import Corrupt, Newer, checked_copy, read_snapshot
from cabinet.support.errors import CabinetError
from cabinet.support.files import replacing, sync_folder, unused_path, write_together
from cabinet.support.packs import PACKS, pack_files
from cabinet.support.phrases import phrase

log = logging.getLogger(__name__)

PRIVATE = 0o600
"""A backup holds the config, with its passwords."""
_NEW_PACKS = ".restored-packs"


def stage_restore(file: IO[bytes], data_dir: Path) -> Backup:
    """Checks the backup and leaves it waiting. Nothing that a running cabinet uses is changed."""
    try:
        backup = read_backup(file)
        file.seek(0)
        with replacing(data_dir / WAITING, PRIVATE) as waiting:
            shutil.copyfileobj(file, waiting)
    except OSError as error:
        raise _failed(error) from None
    return backup


def finish_restore(config: Path | None, data_dir: Path) -> str:
    """Carries out any restore that is waiting, as a cabinet starts. Returns what went wrong, if anything."""
    if not restore_is_waiting(data_dir):
        return ""
    try:
        carry_out(config, data_dir)
    except CabinetError as error:
        return cast("str", error.args[0])
    log.info("The backup has been restored.")
    return ""


def carry_out(config: Path | None, data_dir: Path) -> Path | None:
    """No cabinet may have the folder open. Returns where what was replaced is kept, if there was anything."""
    waiting, begun, kept = data_dir / WAITING, data_dir / BEGUN, None
    try:
        with (waiting if waiting.exists() else begun).open("rb") as file:
            backup = read_backup(file)
        if waiting.exists():
            keep_present_code(config, data_dir)
            kept = _keep(config_path(config), data_dir)
            waiting.replace(begun)
            sync_folder(data_dir)
        _replace(backup, config_path(config), data_dir)
    except (OSError, sqlite3.Error, CabinetError) as error:
        # If it were left there, it would one day erase whatever is played from now on.
        _forget(data_dir)
        raise _failed(error) from None
    _forget(data_dir)
    return kept


def _keep(config: Path, data_dir: Path) -> Path | None:
    """Makes a backup without checking it, so that what is broken or newer is kept too."""
    files = {CONFIG: config.read_bytes() if config.exists() else b""}
    if (database := data_dir / DATABASE).exists():
        with suppress(Corrupt, Newer):
            read_snapshot(database)  # This rolls back a commit that a power cut left half done.
        if snapshot := database.read_bytes():
            files[DATABASE] = snapshot
    if not (DATABASE in files or config.exists() or logos_in(data_dir) or pack_files(data_dir)):
        return None
    with replacing(kept := unused_path(data_dir, BEFORE_RESTORE), PRIVATE) as file:
        write_archive(file, files, data_dir)
    return kept


def _replace(backup: Backup, config: Path, data_dir: Path) -> None:
    """Everything is written before anything is replaced, so a full disk changes nothing."""
    files: dict[Path, str | bytes] = {}
    if backup.config is not None:
        files |= dict.fromkeys((config, data_dir / LAST_GOOD), backup.config)
    if backup.logo:
        files[data_dir / BRANDING / backup.logo.name] = backup.logo.png
    databases = (data_dir / DATABASE, data_dir / BACKUP)
    files |= dict.fromkeys(databases, _with_credits(backup.database, _till_in(data_dir)))
    if backup.packs:
        _unpack_packs(backup.packs, data_dir)
    for database in databases:
        journal_of(database).unlink(missing_ok=True)
    write_together(files)
    (data_dir / LATEST_ROUND).unlink(missing_ok=True)
    for logo in () if backup.config is None else logos_in(data_dir):
        if logo not in files:
            logo.unlink()
    if backup.packs is not None:
        _swap_packs(data_dir)


def _unpack_packs(names: Mapping[PurePosixPath, str], data_dir: Path) -> None:
    shutil.rmtree(data_dir / _NEW_PACKS, ignore_errors=True)
    with ZipFile(data_dir / BEGUN) as archive:
        for name, entry in names.items():
            with archive.open(entry) as source, replacing(data_dir / _NEW_PACKS / name) as target:
                shutil.copyfileobj(source, target)


def _swap_packs(data_dir: Path) -> None:
    if (old := data_dir / PACKS).is_symlink():
        old.unlink()
    elif old.exists():
        shutil.rmtree(old)
    if (new := data_dir / _NEW_PACKS).exists():
        new.rename(old)


def _till_in(data_dir: Path) -> Till:
    with suppress(Corrupt, Newer), reading(data_dir) as queries:
        return queries.kept().till if queries else Till()
    return Till()


def _with_credits(snapshot: bytes, present: Till) -> bytes:
    """Credits belong to the guests who are here now, so the cabinet keeps its own, and refunds what is in play.

    The takings are the backup's. The difference is entered in them, so that they still add up to the credits.
    """
    now, credits = Moment.now(SystemClock()), present.credits + present.refundable
    with closing(checked_copy(snapshot, Path(DATABASE))) as copy:
        queries = Queries(copy)
        if queries.kept().till.price:
            queries.give_up_play(now)  # It has been finished or refunded since, so it must not be played again.
        difference = credits - queries.balance()
        returned = max(0, min(difference, present.refundable))
        entries: dict[Cause, int] = {"returned": returned, "given": difference - returned, "spent": -difference}
        queries.count_credits(
            now, [Credit(0, cause, count, credits) for cause, count in entries.items() if count > 0]
        )
        queries.keep_till(Till(credits))
        return copy.serialize()


def _forget(data_dir: Path) -> None:
    shutil.rmtree(data_dir / _NEW_PACKS, ignore_errors=True)
    with suppress(OSError):
        sync_folder(data_dir)
        for name in (WAITING, BEGUN):
            (data_dir / name).unlink(missing_ok=True)
        sync_folder(data_dir)


def _failed(error: Exception) -> CabinetError:
    cause = f"{error.strerror}: {error.filename}." if isinstance(error, OSError) and error.filename else error
    return CabinetError(phrase("The backup could not be restored: {cause}", cause=cause))
