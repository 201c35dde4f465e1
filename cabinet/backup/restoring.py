"""Puts a backup in the place of what a cabinet has, in steps that a power cut cannot leave half done.

The checked file waits as `restore.waiting`. Once what it replaces has been kept, it becomes `restore.begun`, and
that is deleted last. Whoever next starts on the folder carries on from whichever of them it finds.
"""

import logging
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import cast

from cabinet.arcade.credits.till import Till
from cabinet.backup.archive import BRANDING, CONFIG, Backup, branding_in, pack, read_backup
from cabinet.backup.pending import BEGUN, WAITING, is_pending
from cabinet.config.reading import config_path
from cabinet.config.saving import LAST_GOOD
from cabinet.storage.database import BACKUP, DATABASE, journal_of
from cabinet.storage.images import Newer, Spoiled, in_memory, read_image
from cabinet.storage.queries import Queries, reading
from cabinet.support.errors import CabinetError
from cabinet.support.files import sync_folder, unused_path, write_atomically, write_together
from cabinet.support.phrases import phrase

log = logging.getLogger(__name__)

PRIVATE = 0o600
"""A backup holds the service code."""
_KEPT = "before-restore-{}.zip"


def stage_restore(raw: bytes, data_dir: Path) -> Backup:
    """Checks it and leaves it waiting. Nothing that a running cabinet uses is changed."""
    backup = read_backup(raw)
    try:
        write_atomically(data_dir / WAITING, raw, PRIVATE)
    except OSError as error:
        raise _failed(error) from None
    return backup


def finish_restore(config: Path | None, data_dir: Path) -> str:
    """For a cabinet that is about to start, and will whatever happens. Returns what went wrong, if anything."""
    if not is_pending(data_dir):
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
        backup = read_backup((waiting if waiting.exists() else begun).read_bytes())
        if waiting.exists():
            kept = _keep(config_path(config), data_dir)
            waiting.replace(begun)
            sync_folder(data_dir)
        _replace(backup, config_path(config), data_dir)
    except (OSError, sqlite3.Error, CabinetError) as error:
        # Left there, it would one day erase whatever is played from now on.
        _forget(data_dir)
        raise _failed(error) from None
    _forget(data_dir)
    return kept


def _keep(config: Path, data_dir: Path) -> Path | None:
    """As a backup, but unchecked: what is broken or newer is kept too."""
    files = branding_in(data_dir)
    if (database := data_dir / DATABASE).exists():
        with suppress(Spoiled, Newer):
            read_image(database)  # This rolls back a commit that a power cut left half done.
        if image := database.read_bytes():
            files[DATABASE] = image
    if not (files or config.exists()):
        return None
    files[CONFIG] = config.read_bytes() if config.exists() else b""
    write_atomically(kept := unused_path(data_dir, _KEPT), pack(files), PRIVATE)
    return kept


def _replace(backup: Backup, config: Path, data_dir: Path) -> None:
    image = _with_credits(backup.database, _credits_in(data_dir))
    files: dict[Path, str | bytes] = {}
    if backup.config is not None:
        files |= dict.fromkeys((config, data_dir / LAST_GOOD), backup.config)
    files |= {data_dir / BRANDING / name: png for name, png in (backup.pictures or {}).items()}
    files |= dict.fromkeys((data_dir / DATABASE, data_dir / BACKUP), image)
    journal_of(data_dir / DATABASE).unlink(missing_ok=True)
    write_together(files)
    if backup.pictures is not None:
        for name in branding_in(data_dir):
            if data_dir / name not in files:
                (data_dir / name).unlink()


def _credits_in(data_dir: Path) -> int:
    """With the price of a game that is in play, which the restore ends."""
    with suppress(Spoiled, Newer), reading(data_dir) as queries:
        return sum(queries.kept().till) if queries else 0
    return 0


def _with_credits(image: bytes, credits: int) -> bytes:
    """Credits belong to the guests who are here now. Those in the backup were spent long ago, or elsewhere."""
    with closing(in_memory(image, Path(DATABASE))) as copy:
        Queries(copy).keep_till(Till(credits))
        return copy.serialize()


def _forget(data_dir: Path) -> None:
    with suppress(OSError):
        for name in (WAITING, BEGUN):
            (data_dir / name).unlink(missing_ok=True)
        sync_folder(data_dir)


def _failed(error: Exception) -> CabinetError:
    cause = f"{error.strerror}: {error.filename}." if isinstance(error, OSError) and error.filename else error
    return CabinetError(phrase("The backup could not be restored: {cause}", cause=cause))
