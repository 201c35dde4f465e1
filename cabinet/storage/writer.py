"""Does the writing, in a thread of its own. What cannot be written now is kept in memory and tried again.

Invariants: all the jobs that are waiting go in one transaction. None is done before what is stored has been read.
"""

import logging
import sqlite3
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from pathlib import Path
from threading import Condition, Thread
from typing import Any, NamedTuple

from cabinet.arcade.credits.till import Till
from cabinet.arcade.scores.records import Records
from cabinet.arcade.table.saved_game import Kept, SavedGame
from cabinet.storage.database import back_up, open_for_writing
from cabinet.storage.images import Newer, Spoiled, is_damage
from cabinet.storage.queries import Queries
from cabinet.support.phrases import phrase

log = logging.getLogger(__name__)

RETRY_S = 20.0
GAMES_WAITING = 500
"""How many can wait in memory for a disk that is failing. Past that, the oldest is dropped."""
_FIRST_RETRY_S = 0.25
_CLOSE_S = 4.0
"""Only a disk that hangs takes this long. systemd allows 5 s."""


class Job(NamedTuple):
    write: Callable[[Queries], object]
    replaces: str = ""
    """A job makes a waiting one with the same word pointless."""
    then_back_up: bool = False
    done: Callable[[Any], object] | None = None
    """Given what `write` returned, once that is safe on disk."""
    is_game: bool = False


class Found(NamedTuple):
    """What a database held that could not be read until after the start."""

    records: Records
    credits: int


class Writer:
    def __init__(self, folder: Path) -> None:
        self.records = Records()
        self.unfinished: SavedGame | None = None
        self.kept = Kept()
        self.found: Found | None = None
        self._folder = folder
        self._queries: Queries | None = None
        self._news = self._trouble = ""
        self._dropped = 0
        self._plays_by_day: dict[str, int] | None = None
        self._jobs: dict[object, Job] = {}
        self._wake = Condition()
        self._closing = False
        self.read_all = self._try(self._load)
        """If not, whatever is saved must be added to `found`, and not take its place."""
        # A power cut may have come between the last change and its backup, and a backup can decay too.
        self._backup_due = bool(self.records.plays or self.records.scores or self.kept.till.credits)
        self._thread = Thread(target=self._work, name="storage", daemon=True)
        self._thread.start()

    @property
    def notices(self) -> tuple[str, ...]:
        notices = [self._trouble or self._news]
        if self._dropped:
            notices.append(phrase("Games lost while they could not be saved: {count}.", count=self._dropped))
        return tuple(filter(None, notices))

    @property
    def week(self) -> int | None:
        """Plays today and in the six days before, if the database can say. It does not wait for the disk."""
        if (plays := self._plays_by_day) is None:
            return None
        return sum(plays.get(str(date.today() - timedelta(days)), 0) for days in range(7))

    def add(self, job: Job, *others: Job) -> None:
        """A power cut leaves all of them done, or none."""
        with self._wake:
            for each in (job, *others):
                self._jobs.pop(key := each.replaces or object(), None)
                self._jobs[key] = each
            games = [key for key, waiting in self._jobs.items() if waiting.is_game]
            for key in games[:-GAMES_WAITING]:
                del self._jobs[key]
                self._dropped += 1
                log.warning("A game is lost, because %d others are waiting to be saved", GAMES_WAITING)
            self._wake.notify_all()

    def wait(self, timeout_s: float) -> bool:
        """Until all that it has been given is on disk and backed up. False if that takes longer."""
        with self._wake:
            return self._wake.wait_for(lambda: not self._has_work, timeout_s)

    def close(self) -> None:
        with self._wake:
            self._closing = True
            self._wake.notify_all()
        self._thread.join(_CLOSE_S)

    @property
    def _has_work(self) -> bool:
        return bool(self._jobs) or self._backup_due or not (self.read_all or self.found)

    def _work(self) -> None:
        pause_s = 0.0
        while True:
            with self._wake:
                self._wake.wait_for(lambda: self._closing, min(pause_s, RETRY_S))
                self._wake.wait_for(lambda: self._has_work or self._closing)
                last_try, jobs = self._closing, dict(self._jobs)
            worked = self._try(lambda: self._catch_up(jobs))  # noqa: B023
            pause_s = 0 if worked else min(RETRY_S, 2 * pause_s or _FIRST_RETRY_S)
            with self._wake:
                self._wake.notify_all()
            if last_try:
                break
        self._drop_database()

    def _catch_up(self, jobs: dict[object, Job]) -> None:
        if not (self.read_all or self.found):
            self._load_late()
        if any(job.then_back_up for job in jobs.values()):
            # Opening checks the file, so nothing worth keeping is put in one that is about to be set aside.
            self._drop_database()
        if jobs:
            self._write(list(jobs.values()))
            with self._wake:
                # One that was dropped while it was being written is not lost after all.
                self._dropped -= sum(job.is_game and key not in self._jobs for key, job in jobs.items())
                self._backup_due |= any(job.then_back_up for job in jobs.values())
                self._jobs = {key: job for key, job in self._jobs.items() if job is not jobs.get(key)}
        if self._backup_due:
            self._count_week()
            back_up(self._opened().database, self._folder)
            self._backup_due = False

    def _write(self, jobs: Sequence[Job]) -> None:
        queries, results = self._opened(), []
        try:
            with queries.transaction():
                for job in jobs:
                    results.append(job.write(queries))
        except Exception as error:
            if _is_trouble(error) or len(results) == len(jobs):
                raise
            log.exception("One thing could not be saved, and is left out so that the rest can be")
            self._write([*jobs[: len(results)], *jobs[len(results) + 1 :]])
            return
        for job, result in zip(jobs, results, strict=True):
            if job.done:
                job.done(result)

    def _load(self) -> None:
        queries = self._opened()
        self._count_week()
        self.records, self.unfinished, self.kept = queries.records(), queries.unfinished(), queries.kept()

    def _load_late(self) -> None:
        """The cabinet has moved on from whatever was in play, so that is given up, and its price given back."""
        queries, day = self._opened(), str(date.today())
        with queries.transaction():
            records, till = queries.records(), queries.kept().till
            queries.abandon(day)
            queries.end_cup()
            if till.paid:
                queries.keep_till(Till(till.credits + till.paid))
                queries.add_takings({(day, "returned"): till.paid})
        self._backup_due = True
        self.found = Found(records, till.credits + till.paid)

    def _count_week(self) -> None:
        self._plays_by_day = self._opened().plays_since(str(date.today() - timedelta(6)))

    def _try(self, work: Callable[[], None]) -> bool:
        """After any failure the database is opened afresh, which is when damage is found and mended."""
        try:
            work()
        except (OSError, sqlite3.Error, UnicodeError, Newer, Spoiled) as error:
            self._drop_database()
            cause = error if isinstance(error, Newer | Spoiled) else f"{getattr(error, 'strerror', None) or error}."
            if self._trouble != (trouble := phrase("Games are not being saved: {cause}", cause=cause)):
                log.warning("%s They should go in %s.", trouble, self._folder)
            self._trouble = trouble
            return False
        self._trouble = ""
        return True

    def _opened(self) -> Queries:
        if self._queries is None:
            database, news = open_for_writing(self._folder)
            self._queries, self._news = Queries(database), news or self._news
        return self._queries

    def _drop_database(self) -> None:
        if self._queries:
            self._queries.database.close()
        self._queries = None


def _is_trouble(error: Exception) -> bool:
    """Whether it is the disk's or the file's fault, as against the job's own."""
    return isinstance(error, OSError | sqlite3.OperationalError | UnicodeDecodeError) or (
        isinstance(error, sqlite3.Error) and is_damage(error)
    )
