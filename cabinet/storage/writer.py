"""Does the writing, in a thread of its own. What cannot be written now is kept in memory and tried again.

All the jobs that are waiting go into one transaction, and none is done before what is stored has been read.
"""

import logging
import sqlite3
from collections.abc import Callable, Collection, Sequence
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from threading import Condition, Thread
from typing import Any, NamedTuple

from cabinet.arcade.credits.ledger import Ledger
from cabinet.arcade.scores.records import Records
from cabinet.arcade.table.saved_game import Kept, SavedGame
from cabinet.storage.dates import Clock, Moment
from cabinet.storage.erasing import erase_from_old_files
from cabinet.storage.latest_round import keep_round, read_round
from cabinet.storage.queries import Queries
from cabinet.storage.snapshots import Corrupt, Newer, is_damage
from cabinet.storage.store import Store, Write
from cabinet.support.phrases import phrase

log = logging.getLogger(__name__)

RETRY_S = 20.0
GAMES_WAITING = 500
"""How many games can wait in memory for a disk that is failing. Past that, the oldest is dropped."""
_FIRST_RETRY_S = 0.25
_CLOSE_S = 4.0
"""Only a disk that hangs takes this long. systemd allows 5 s."""


class Job(NamedTuple):
    write: Write
    key: str = ""
    """A new job replaces a queued one with the same key."""
    back_up: bool = False
    """If true, the backup gets this job at once. Otherwise it gets it with the next such job."""
    done: Callable[[Any], object] | None = None
    """Called with what `write` returned, once that is safe on disk."""
    is_game: bool = False


class Round(NamedTuple):
    """The game in play after its latest round, or None once the database itself is up to date."""

    saved: SavedGame | None


class Found(NamedTuple):
    """What the database held that was not available until after the start."""

    records: Records
    credits: int


class Writer:
    def __init__(self, folder: Path, clock: Clock) -> None:
        self.clock = clock
        self.records = Records()
        self.unfinished: SavedGame | None = None
        self.kept = Kept()
        self.found: Found | None = None
        self.has_undated = True
        """False if the database is known to hold nothing that is waiting for a date."""
        self._folder = folder
        self._store: Store | None = None
        self._news = self._trouble = self._erasing_trouble = ""
        self._dropped = 0
        self._plays_by_day: dict[str, int] | None = None
        self._jobs: dict[object, Job] = {}
        self._round: Round | None = None
        self._names_to_erase: tuple[str, ...] = ()
        self._names_compacted = 0
        """How many of those names the database and its backup have been cleared of already."""
        self._unreported: list[tuple[Job, object]] = []
        self._wake = Condition()
        self._closing = self._has_records = self._backup_due = False
        self.read_all = self._try(self._load)
        """If false, whatever is saved must be added to `found`, and must not replace it."""
        self._thread = Thread(target=self._work, name="storage", daemon=True)
        self._thread.start()

    @property
    def notices(self) -> tuple[str, ...]:
        notices = [self._trouble or self._news, self._erasing_trouble]
        if self._dropped:
            notices.append(phrase("Games lost while they could not be saved: {count}.", count=self._dropped))
        return tuple(filter(None, notices))

    @property
    def week(self) -> int | None:
        """Plays today and in the six days before, or None if the database or the clock cannot say."""
        if (plays := self._plays_by_day) is None or (now := self.clock.now()) is None:
            return None
        return sum(plays.get(str(now.date() - timedelta(days)), 0) for days in range(7))

    def add(self, *jobs: Job, latest: Round | None = None, erase: Collection[str] = ()) -> None:
        """A power cut leaves all of these jobs done, or none. `erase` holds names that they remove for good."""
        with self._wake:
            for job in jobs:
                self._jobs.pop(key := job.key or object(), None)
                self._jobs[key] = job
            self._round = latest or self._round
            self._names_to_erase += tuple(erase)
            games = [key for key, waiting in self._jobs.items() if waiting.is_game]
            for key in games[:-GAMES_WAITING]:
                del self._jobs[key]
                self._dropped += 1
                log.warning("A game is lost, because %d others are waiting to be saved", GAMES_WAITING)
            self._wake.notify_all()

    def wait(self, timeout_s: float) -> bool:
        """Waits until all that it has been given is on disk and backed up. Returns False if that takes longer."""
        with self._wake:
            return self._wake.wait_for(lambda: not self._has_work, timeout_s)

    def close(self) -> None:
        with self._wake:
            self._closing = True
            self._wake.notify_all()
        self._thread.join(_CLOSE_S)

    @property
    def _has_work(self) -> bool:
        waiting = self._jobs or self._round or self._names_to_erase or self._backup_due or self._unreported
        return bool(waiting) or not (self.read_all or self.found)

    @property
    def _can_save_now(self) -> bool:
        """Only a failing disk makes new jobs wait for the next try."""
        return bool(self._jobs or self._round) and not self._trouble

    def _work(self) -> None:
        pause_s, last_try = 0.0, False
        while not last_try:
            with self._wake:
                self._wake.wait_for(lambda: self._closing or self._can_save_now, min(pause_s, RETRY_S))
                self._wake.wait_for(lambda: self._has_work or self._closing)
                last_try = self._closing
            worked = self._try(self._catch_up) and not self._erasing_trouble
            pause_s = 0 if worked else min(RETRY_S, 2 * pause_s or _FIRST_RETRY_S)
            with self._wake:
                self._wake.notify_all()
        self._close_store()

    def _catch_up(self) -> None:
        with self._wake:
            jobs, latest, names = dict(self._jobs), self._round, self._names_to_erase
        if not (self.read_all or self.found):
            self._load_late()
        if (jobs or latest) and self._store and self._store.is_suspect():
            self._close_store()
            self._backup_due = True
        # The old files come first: after a power cut in between, the name is still on a board to be removed again.
        self._erase_from_old_files(names)
        if jobs:
            self._commit(list(jobs.values()))
            with self._wake:
                # A game that was dropped while it was being written is not lost after all.
                self._dropped -= sum(job.is_game and key not in self._jobs for key, job in jobs.items())
                self._backup_due |= any(job.back_up for job in jobs.values()) or self._opened().far_behind
                self._jobs = {key: job for key, job in self._jobs.items() if job is not jobs.get(key)}
        if len(names) > self._names_compacted:
            self._opened().compact()
            self._names_compacted = len(names)
        if self._backup_due:
            self._count_week()
            self._opened().back_up()
        if latest:
            keep_round(self._opened().queries.database, self._folder, latest.saved)
        for job, result in self._unreported:
            if job.done:
                job.done(result)
        with self._wake:
            self._backup_due, self._unreported = False, []
            self._round = None if self._round is latest else self._round
            if not self._erasing_trouble:
                self._names_to_erase, self._names_compacted = self._names_to_erase[len(names) :], 0

    def _erase_from_old_files(self, names: Collection[str]) -> None:
        """A failure is only noted, because an old file must not stop new games being saved."""
        try:
            if names:
                erase_from_old_files(self._folder, names, list(self.records.plays))
            self._erasing_trouble = ""
        except OSError as error:
            cause = f"{error.strerror}: {error.filename or self._folder}."
            self._erasing_trouble = phrase("A removed name is still in an old file: {cause}", cause=cause)

    def _commit(self, jobs: Sequence[Job]) -> None:
        try:
            results = self._opened().commit([job.write for job in jobs])
        except Exception as error:
            if _is_disk_trouble(error):
                raise
            # A damaged value can make a good job fail, so the file is checked and mended before any is blamed.
            self._close_store()
            jobs, self._backup_due = self._sound_jobs(jobs), True
            results = self._opened().commit([job.write for job in jobs])
        self._unreported += zip(jobs, results, strict=True)

    def _sound_jobs(self, jobs: Sequence[Job]) -> list[Job]:
        """Tries the jobs on a copy in memory, and leaves out each that fails, so that the rest can be saved."""
        sound = []
        with closing(sqlite3.connect(":memory:")) as copy:
            self._opened().queries.database.backup(copy)
            trial = Queries(copy)
            for job in jobs:
                try:
                    with trial.transaction():
                        job.write(trial)
                    sound.append(job)
                except Exception:
                    log.exception("One thing could not be saved, and is left out so that the rest can be")
        return sound

    def _load(self) -> None:
        queries = self._opened().queries
        self._count_week()
        self.records, kept, self._has_records = queries.records(), queries.kept(), True
        if any(kept.till):
            # Stored credits are handed out only if the disk can record that they were spent.
            self._opened().commit([lambda stored: stored.keep_till(kept.till)])
        self.unfinished = read_round(queries.database, self._folder) or queries.unfinished()
        self.kept, self.has_undated = kept, queries.has_undated()
        # A power cut may have come between the last change and its backup, and a backup can decay too.
        self._backup_due = bool(self.records.plays or self.records.scores or any(kept.till))

    def _load_late(self) -> None:
        """The cabinet has moved on from whatever was in play, so that is given up and refunded."""
        store, now = self._opened(), Moment.now(self.clock)
        records = Records() if self._has_records else store.queries.records()
        ledger = Ledger(store.queries.kept().till)
        refunds = ledger.refund(0)

        def give_up(queries: Queries) -> None:
            queries.give_up_play(now)
            queries.count_credits(now, refunds)
            queries.keep_till(ledger.till)

        store.commit([give_up])
        self._backup_due = True
        self.found = Found(records, ledger.till.credits)

    def _count_week(self) -> None:
        if now := self.clock.now():
            self._plays_by_day = self._opened().queries.plays_between(now.date() - timedelta(6), now.date())

    def _try(self, work: Callable[[], None]) -> bool:
        """After any failure the database is opened afresh, which is when damage is found and mended."""
        try:
            work()
        except (OSError, sqlite3.Error, UnicodeError, Newer, Corrupt) as error:
            self._close_store()
            cause = error if isinstance(error, Newer | Corrupt) else f"{getattr(error, 'strerror', None) or error}."
            if self._trouble != (trouble := phrase("Games are not being saved: {cause}", cause=cause)):
                log.warning("%s They should go in %s.", trouble, self._folder)
            self._trouble = trouble
            return False
        self._trouble = ""
        return True

    def _opened(self) -> Store:
        if self._store is None:
            self._store = Store(self._folder)
            self._news = self._store.news or self._news
        return self._store

    def _close_store(self) -> None:
        if self._store:
            self._store.close()
        self._store = None


def _is_disk_trouble(error: Exception) -> bool:
    """True if the disk or the file is at fault, and not the job."""
    return isinstance(error, OSError | sqlite3.OperationalError | UnicodeDecodeError | Newer | Corrupt) or (
        isinstance(error, sqlite3.Error) and is_damage(error)
    )
