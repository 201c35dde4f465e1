"""Tells the clerk what to save: the game after every round, each result, and the records."""

import logging
from datetime import date

from cabinet.arcade.events import Abandoned
from cabinet.arcade.flow import Arcade
from cabinet.arcade.reactions import reactions
from cabinet.arcade.scene import Tick
from cabinet.arcade.table import Table
from cabinet.games.events import Capture, Dealt, Letter, Paused, Penalty, PigPen
from cabinet.storage.queries import Queries
from cabinet.storage.writer import Job, Writer
from cabinet.timing.units import SECOND

log = logging.getLogger(__name__)

_ROUND_ENDS = (Dealt, Letter, Capture, PigPen, Penalty, Paused)
_PADS_EVERY_NS = 60 * SECOND


class Autosave:
    def __init__(self, arcade: Arcade, clerk: Writer) -> None:
        self._arcade, self._clerk = arcade, clerk
        self._table: Table | None = None
        self._finished = False
        self._scores, self._pads = clerk.records.scores, clerk.records.pads
        self._pads_due_ns = 0

    @property
    def notices(self) -> tuple[str, ...]:
        return self._clerk.notices

    def attend(self, tick: Tick) -> None:
        if tick.events:
            self._finish_if_over()
            if any(isinstance(event, Abandoned) for event in tick.events):
                day = date.today().isoformat()
                self._clerk.add(Job(lambda ledger: ledger.abandon(day)))
            if self._arcade.table is not self._table:
                self._table, self._finished = self._arcade.table, False
            if any(isinstance(event, _ROUND_ENDS) for event in tick.events):
                self._keep_game()
        records, now_ns = self._clerk.records, tick.scene.now_ns
        if records.scores is not self._scores or (now_ns >= self._pads_due_ns and records.pads is not self._pads):
            self._pads_due_ns = now_ns + _PADS_EVERY_NS
            self._keep_records()

    def close(self) -> None:
        self._keep_game()
        self._keep_records()
        self._clerk.close()

    def _keep_game(self) -> None:
        if self._table and not self._finished:
            sheet = self._table.sheet
            self._clerk.add(Job(lambda ledger: ledger.keep_unfinished(sheet), "game"))

    def _finish_if_over(self) -> None:
        table = self._table
        if table is None or self._finished or not (winners := table.game.view.winners):
            return
        self._finished = True
        sheet, history, day = table.sheet, list(table.history), date.today().isoformat()

        def write(ledger: Queries) -> None:
            times = [slap for slap in reactions(history) if slap.seat in sheet.people]
            log.info("Saved as game %d", ledger.finish(sheet, day, winners, times))

        self._clerk.add(Job(write, then_back_up=True))

    def _keep_records(self) -> None:
        scores, pads = self._clerk.records.scores, self._clerk.records.pads
        new_scores = scores is not self._scores
        if self._clerk.read_all and (new_scores or pads is not self._pads):
            # A name that has been removed must not live on in the backup.
            self._clerk.add(
                Job(lambda ledger: ledger.keep_records(scores, pads), "" if new_scores else "pads", new_scores)
            )
        self._scores, self._pads = scores, pads
