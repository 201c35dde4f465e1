"""Does the writing, in a thread of its own. What cannot be written now is kept in memory and tried again."""

import logging
import sqlite3
from collections import deque
from collections.abc import Callable
from pathlib import Path
from threading import Condition, Thread
from typing import NamedTuple

from cabinet.arcade.records import Records
from cabinet.arcade.saved_game import Kept, SavedGame
from cabinet.storage.database import DATABASE, Newer, Spoiled, back_up, open_for_writing
from cabinet.storage.queries import Queries

log = logging.getLogger(__name__)

RETRY_S = 20.0
_JOBS_KEPT = 200
_CLOSE_S = 1.2


class Job(NamedTuple):
    write: Callable[[Queries], object]
    replaces: str = ""
    """A job makes a waiting one with the same word pointless."""
    then_back_up: bool = False


class Writer:
    def __init__(self, folder: Path) -> None:
        self.notices: tuple[str, ...] = ()
        self.records = Records()
        self.unfinished: SavedGame | None = None
        self.kept = Kept()
        self._folder = folder
        self._ledger: Queries | None = None
        self._news: tuple[str, ...] = ()
        self._jobs: deque[Job] = deque(maxlen=_JOBS_KEPT)
        self._wake = Condition()
        self._closing = False
        self.read_all = self._try(Job(self._load)) or not self._has_database()
        """If not, the records in memory must not take the place of those on disk."""
        self._thread = Thread(target=self._work, name="storage", daemon=True)
        self._thread.start()

    def add(self, job: Job) -> None:
        with self._wake:
            # Only back to the last job that must be done, which may depend on what came before it.
            for place, waiting in reversed(list(enumerate(self._jobs))):
                if not (job.replaces and waiting.replaces):
                    break
                if waiting.replaces == job.replaces:
                    del self._jobs[place]
            self._jobs.append(job)
            self._wake.notify()

    def close(self) -> None:
        with self._wake:
            self._closing = True
            self._wake.notify()
        self._thread.join(_CLOSE_S)

    def _has_database(self) -> bool:
        try:
            return (self._folder / DATABASE).exists()
        except OSError:
            return True

    def _load(self, ledger: Queries) -> None:
        self.records, self.unfinished = ledger.records(), ledger.unfinished()

    def _work(self) -> None:
        while True:
            with self._wake:
                self._wake.wait_for(lambda: self._jobs or self._closing)
                if not self._jobs:
                    break
                job = self._jobs.popleft()
            if self._try(job):
                if job.then_back_up and not self._closing:
                    self._try(Job(lambda ledger: back_up(ledger.database, self._folder)))
                continue
            with self._wake:
                if self._closing:
                    break
                self._jobs.appendleft(job)
                self._wake.wait_for(lambda: self._closing, RETRY_S)
        self._drop_database()

    def _try(self, job: Job) -> bool:
        """After any failure the database is opened afresh, which is when damage is found and mended."""
        try:
            if self._ledger is None:
                database, news = open_for_writing(self._folder)
                self._ledger, self._news = Queries(database), (news,) if news else self._news
            job.write(self._ledger)
        except (OSError, sqlite3.Error, Newer, Spoiled) as error:
            self._drop_database()
            cause = str(error) if isinstance(error, Newer) else f"{getattr(error, 'strerror', None) or error}."
            if self.notices != (notices := (f"Games are not being saved: {cause}",)):
                log.warning("%s They should go in %s.", notices[0], self._folder)
            self.notices = notices
            return False
        self.notices = self._news
        return True

    def _drop_database(self) -> None:
        if self._ledger:
            self._ledger.database.close()
        self._ledger = None
