"""The open database and its backup, which are kept in step by making each change to both.

The backup starts as a checked copy. After that nothing is copied from one file to the other, so damage cannot
spread, and a change costs the same however much is stored.
"""

import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from cabinet.storage.checksums import stored_checksums
from cabinet.storage.database import BACKUP, DATABASE, open_durably, open_for_writing, replace_database, set_aside
from cabinet.storage.queries import Queries
from cabinet.storage.snapshots import Corrupt, Newer, checked_copy, read_checked, snapshot_of

CHECK_EVERY_S = 3600.0
"""A cabinet may run for months, and damage must be mended before the other file has any."""
_MOST_BEHIND = 100

Write = Callable[[Queries], object]
"""It is called once for each file, and must do the same both times."""


class Store:
    def __init__(self, folder: Path) -> None:
        """Checks the whole database, and mends it if need be."""
        database, self.news = open_for_writing(folder)
        self.queries = Queries(database)
        self._folder = folder
        self._backup: Queries | None = None
        self._behind: list[Write] = []
        """The writes that the backup has not had yet."""
        self._checked_s, self._stamps = time.monotonic(), self._read_stamps()

    @property
    def far_behind(self) -> bool:
        return len(self._behind) > _MOST_BEHIND

    def close(self) -> None:
        self._close_backup()
        self.queries.database.close()

    def is_suspect(self) -> bool:
        """True if another program has changed either file, or if the hourly check finds damage in one."""
        if self._read_stamps() != self._stamps:
            return True
        if time.monotonic() - self._checked_s >= CHECK_EVERY_S:
            try:
                for name in (DATABASE, BACKUP):
                    read_checked(self._folder / name)
            except (Corrupt, Newer):
                return True
            self._checked_s = time.monotonic()
        return False

    def commit(self, writes: Sequence[Write]) -> list[object]:
        """Makes the writes in one transaction on the database. The backup gets them from `back_up`."""
        with self.queries.transaction():
            results = [write(self.queries) for write in writes]
        self._behind += writes
        self._stamps = self._read_stamps()
        return results

    def back_up(self) -> None:
        if not (self._backup and self._catch_up(self._backup)):
            self._copy()
        self._behind, self._stamps = [], self._read_stamps()

    def compact(self) -> None:
        """Rewrites both files, so that nothing that was deleted is left anywhere in them."""
        self.queries.database.execute("VACUUM")
        self._close_backup()
        self.back_up()

    def _catch_up(self, backup: Queries) -> bool:
        """False if the two files no longer agree. The check before a copy then shows which of them is at fault."""
        try:
            with backup.transaction():
                for write in self._behind:
                    write(backup)
            return stored_checksums(backup.database) == stored_checksums(self.queries.database)
        except Exception:
            return False

    def _copy(self) -> None:
        """The old backup stands until a copy that has passed the checks is on the disk."""
        self._close_backup()
        path, old = self._folder / BACKUP, b""
        snapshot = snapshot_of(self.queries.database, self._folder / DATABASE)
        checked_copy(snapshot, self._folder / DATABASE).close()
        try:
            with suppress(Corrupt, sqlite3.Error):
                old = read_checked(path) and path.read_bytes()
        except Newer:
            set_aside(path, "newer")
        if snapshot != old:
            replace_database(path, snapshot)
        self._backup = Queries(open_durably(path))

    def _close_backup(self) -> None:
        if self._backup:
            self._backup.database.close()
        self._backup = None

    def _read_stamps(self) -> dict[str, tuple[int, int, int]]:
        stamps = {}
        for name in (DATABASE, BACKUP):
            with suppress(OSError):
                status = (self._folder / name).stat()
                stamps[name] = (status.st_ino, status.st_size, status.st_mtime_ns)
        return stamps
