"""Tells the writer what to save: the game after every round, each result, the Cup, the credits and the records.

Invariant: whatever changes in one tick is saved together, so a heat is never stored without its points, nor a
finished game with its price still owed back.
"""

import logging
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date

from cabinet.arcade.acts.ceremony import Ceremony
from cabinet.arcade.credits.till import Cause, Credit
from cabinet.arcade.events import Abandoned, Entered
from cabinet.arcade.flow import Arcade
from cabinet.arcade.modes.cup.state import Cup
from cabinet.arcade.scene import Tick
from cabinet.arcade.scores.reactions import reactions
from cabinet.arcade.scores.records import Records
from cabinet.arcade.table.saved_game import SavedGame
from cabinet.arcade.table.table import Table
from cabinet.games.events import Capture, Dealt, Letter, Paused, Penalty, PigPen
from cabinet.storage.queries import Queries
from cabinet.storage.regulars import Regulars
from cabinet.storage.writer import Job, Writer
from cabinet.timing.units import SECOND

log = logging.getLogger(__name__)

_ROUND_ENDS = (Dealt, Letter, Capture, PigPen, Penalty, Paused)
_PADS_EVERY_NS = 60 * SECOND


class Autosave:
    def __init__(self, arcade: Arcade, writer: Writer) -> None:
        self._arcade, self._writer = arcade, writer
        self._table: Table | None = None
        self._finished = False
        self._characters: Mapping[int, int] = {}
        self._unfinished = writer.unfinished
        self._cup, self._till = writer.kept
        self._takings, self._banked = Counter[tuple[str, Cause]](), Counter[tuple[str, Cause]]()
        """All of this run's, and those of them that are on disk. Only the writer's thread touches the second."""
        self._scores, self._pads = writer.records.scores, writer.records.pads
        self._pads_due_ns = 0
        self._whole = writer.read_all
        """Whether the records and credits in memory include those that were stored."""
        self._regulars = Regulars()
        self._started = False

    @property
    def notices(self) -> tuple[str, ...]:
        return self._writer.notices

    def on_tick(self, tick: Tick) -> None:
        state, records, jobs = self._arcade.state, self._writer.records, list[Job]()
        if not self._whole and (found := self._writer.found):
            records.add_earlier(found.records)
            state.ledger.bring_forward(found.credits)
            self._whole = True
        if tick.events or not self._started:
            self._started = True
            jobs += self._follow_game(tick)
        if state.cup is not self._cup:
            jobs += self._follow_cup()
        if (credits := [event for event in tick.events if isinstance(event, Credit)]) or state.till != self._till:
            jobs.append(self._keep_till(credits))
        # The staff may be about to look at the pads' health.
        if any(isinstance(event, Entered) and event.act == "service" for event in tick.events):
            self._pads_due_ns = 0
        now_ns = tick.scene.now_ns
        if records.scores is not self._scores or (now_ns >= self._pads_due_ns and records.pads is not self._pads):
            self._pads_due_ns = now_ns + _PADS_EVERY_NS
            jobs += self._keep_records()
        if jobs:
            self._writer.add(*jobs)

    def close(self) -> None:
        if jobs := [*self._keep_game(), *self._keep_records()]:
            self._writer.add(*jobs)
        self._writer.close()

    def _follow_game(self, tick: Tick) -> Iterator[Job]:
        table, state = self._arcade.table, self._arcade.state
        if self._table and not self._finished:
            if self._table.game.view.winners:
                showing = tick.scene.showing
                yield from self._finish(self._table, showing.cup if isinstance(showing, Ceremony) else state.cup)
            elif self._table is not table:
                yield from self._keep_game()
        if table is not self._table:
            self._table, self._finished = table, False
        if (left := self._unfinished) and self._is_given_up(left, tick):
            day, self._unfinished = date.today().isoformat(), None
            yield Job(lambda queries: queries.finish(left, day, (), ()), then_back_up=True, is_game=True)
        if table:
            self._characters = state.characters
        if any(isinstance(event, _ROUND_ENDS) for event in tick.events):
            yield from self._keep_game()
        self._regulars.watch(tick.events)

    def _is_given_up(self, saved: SavedGame, tick: Tick) -> bool:
        """It is neither in play nor on offer. No two deals of a run have the same seed."""
        table, offered = self._arcade.table, self._arcade.state.unfinished
        going_on = table.game.setup if table else offered.journal.setup if offered else None
        if going_on is None or going_on.seed != saved.journal.setup.seed:
            return True
        return any(isinstance(event, Abandoned) for event in tick.events)

    def _sheet(self, table: Table) -> SavedGame:
        seats = table.game.setup.seats
        return table.saved._replace(
            characters={seat: pig for seat, pig in self._characters.items() if seat in seats}
        )

    def _keep_game(self) -> Iterator[Job]:
        if self._table and not self._finished:
            self._unfinished = saved = self._sheet(self._table)
            yield Job(lambda queries: queries.keep_unfinished(saved), "game")

    def _finish(self, table: Table, cup: Cup | None) -> Iterator[Job]:
        self._finished, self._unfinished = True, None
        saved, winners = self._sheet(table), table.game.view.winners
        day, hour = date.today().isoformat(), time.localtime().tm_hour
        times = [slap for slap in reactions(table.history) if slap.seat in saved.people]
        players, stayed = self._regulars.count(table.present, cup)

        def write(queries: Queries) -> int:
            queries.count_hour(day, hour, players, stayed)
            return queries.finish(saved, day, winners, times, queries.keep_cup(cup, day) if cup else None)

        yield Job(write, then_back_up=True, done=lambda number: log.info("Saved as game %d", number), is_game=True)
        if cup and cup.champion is not None:
            yield Job(lambda queries: queries.keep_cup(cup, day))
            yield Job(Queries.end_cup)

    def _follow_cup(self) -> Iterator[Job]:
        """One with a champion has been stored with its final."""
        before, cup = self._cup, self._arcade.state.cup
        self._cup = cup
        if before and before.champion is None and (cup is None or len(cup.heats) < len(before.heats)):
            yield Job(Queries.end_cup, then_back_up=True)
        if cup and cup.champion is None:
            day = date.today().isoformat()
            yield Job(lambda queries: queries.keep_cup(cup, day), "cup")

    def _keep_till(self, credits: list[Credit]) -> Job:
        for credit in credits:
            self._takings[date.today().isoformat(), credit.cause] += credit.count
        self._till = till = self._arcade.state.till
        takings, whole = self._takings.copy(), self._whole

        def write(queries: Queries) -> int:
            found = None if whole else self._writer.found
            total = till.credits + (found.credits if found else 0)
            queries.keep_till(till._replace(credits=total))
            queries.add_takings(takings - self._banked)
            return total

        def done(total: int) -> None:
            self._banked = takings
            log.info("Saved credits: %d", total)

        return Job(write, "till", then_back_up=True, done=done)

    def _keep_records(self) -> Iterator[Job]:
        records, whole = self._writer.records, self._whole
        plays, scores, pads = records.plays.copy(), records.scores, records.pads
        new_scores, new_pads = scores is not self._scores, pads is not self._pads
        self._scores, self._pads = scores, pads

        def write(queries: Queries) -> None:
            saved = Records(plays, scores, pads)
            if not whole and self._writer.found:
                saved.add_earlier(self._writer.found.records)
            queries.keep_records(saved.scores, saved.pads)

        if new_scores or new_pads:
            # A name that has been removed must not live on in the backup.
            yield Job(write, "scores" if new_scores else "pads", then_back_up=new_scores)
