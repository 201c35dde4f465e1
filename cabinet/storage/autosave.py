"""Tells the writer what to save: the game after every round, each result, the Cup, the credits and the records.

Whatever changes in one tick is saved together. So a heat is never stored without its points, and a finished game is
never stored with its price still refundable.
"""

import logging
from collections.abc import Iterator, Mapping

from cabinet.arcade.acts.ceremony import Ceremony
from cabinet.arcade.arcade import Arcade
from cabinet.arcade.credits.till import Credit
from cabinet.arcade.events import Abandoned, Entered
from cabinet.arcade.modes.cup.state import Cup
from cabinet.arcade.scene import Tick
from cabinet.arcade.scores.reactions import reactions
from cabinet.arcade.scores.records import Records
from cabinet.arcade.table.saved_game import SavedGame
from cabinet.arcade.table.table import Table
from cabinet.games.events import Capture, Dealt, Letter, Paused, Penalty, PigPen
from cabinet.storage.dates import Moment
from cabinet.storage.queries import Queries, Result
from cabinet.storage.regulars import Regulars
from cabinet.storage.writer import Job, Round, Writer
from cabinet.timing.units import SECOND

log = logging.getLogger(__name__)

_ROUND_ENDS = (Dealt, Letter, Capture, PigPen, Penalty, Paused)
_PADS_EVERY_NS = 60 * SECOND


class Autosave:
    def __init__(self, arcade: Arcade, writer: Writer) -> None:
        self._arcade, self._writer = arcade, writer
        self._table: Table | None = None
        self._finished = self._game_is_stored = False
        self._characters: Mapping[int, int] = {}
        self._unfinished = writer.unfinished
        self._round: Round | None = None
        self._cup, self._till = writer.kept
        self._scores, self._pads = writer.records.scores, writer.records.pads
        self._remembered = writer.records.remembered
        self._names_erased = 0
        """How many of the records' removed names the writer has been given."""
        self._pads_due_ns = 0
        self._has_all = writer.read_all
        """True once the records and credits in memory include those that were stored."""
        self._dating_due = writer.has_undated or writer.clock.source is None
        self._regulars = Regulars()
        self._started = False

    @property
    def notices(self) -> tuple[str, ...]:
        return self._writer.notices

    def on_tick(self, tick: Tick) -> None:
        state, records, jobs = self._arcade.state, self._writer.records, list[Job]()
        if not self._has_all and (found := self._writer.found):
            records.add_earlier(found.records)
            state.ledger.bring_forward(found.credits)
            self._has_all = True
        if self._dating_due and self._writer.clock.source:
            self._dating_due, now = False, self._now()
            jobs.append(Job(lambda queries: queries.date_undated(now), back_up=True))
        if tick.events or not self._started:
            self._started = True
            jobs += self._follow_game(tick)
        if state.cup is not self._cup:
            jobs += self._follow_cup()
        if (credits := [event for event in tick.events if isinstance(event, Credit)]) or state.till != self._till:
            jobs += self._keep_till(credits)
        # The staff may be about to look at the pads' health.
        if any(isinstance(event, Entered) and event.act == "service" for event in tick.events):
            self._pads_due_ns = 0
        now_ns = tick.scene.now_ns
        changed = records.scores is not self._scores or records.remembered is not self._remembered
        if changed or (now_ns >= self._pads_due_ns and records.pads is not self._pads):
            self._pads_due_ns = now_ns + _PADS_EVERY_NS
            jobs += self._keep_records()
        if jobs or self._round or len(records.removed) > self._names_erased:
            self._hand_over(jobs)

    def close(self) -> None:
        self._hand_over([*self._keep_game(), *self._keep_records()])
        self._writer.close()

    def _hand_over(self, jobs: list[Job]) -> None:
        removed = self._writer.records.removed
        self._writer.add(*jobs, latest=self._round, erase=[name for name in removed[self._names_erased :] if name])
        self._round, self._names_erased = None, len(removed)

    def _now(self) -> Moment:
        return Moment.now(self._writer.clock)

    def _follow_game(self, tick: Tick) -> Iterator[Job]:
        table, state = self._arcade.table, self._arcade.state
        if self._table and not self._finished:
            if self._table.game.view.winners:
                showing = tick.scene.showing
                yield from self._finish(self._table, showing.cup if isinstance(showing, Ceremony) else state.cup)
            elif self._table is not table:
                yield from self._keep_game()
        if table is not self._table:
            self._table, self._finished, self._game_is_stored = table, False, False
        if (left := self._unfinished) and self._is_given_up(left, tick):
            now, self._unfinished, self._round = self._now(), None, Round(None)
            yield Job(lambda queries: queries.finish(left, now), back_up=True, is_game=True)
        if table:
            self._characters = state.characters
        if table and not self._finished and any(isinstance(event, _ROUND_ENDS) for event in tick.events):
            saved, stored = self._saved(table), self._unfinished if self._game_is_stored else None
            if stored and (stored.bots, stored.characters) == (saved.bots, saved.characters):
                self._unfinished, self._round = saved, Round(saved)
            else:
                yield from self._keep_game()
        self._regulars.watch(tick.events)

    def _is_given_up(self, saved: SavedGame, tick: Tick) -> bool:
        """True if it is neither in play nor on offer. No two deals of a run have the same seed."""
        table, offered = self._arcade.table, self._arcade.state.unfinished
        going_on = table.game.setup if table else offered.journal.setup if offered else None
        if going_on is None or going_on.seed != saved.journal.setup.seed:
            return True
        return any(isinstance(event, Abandoned) for event in tick.events)

    def _saved(self, table: Table) -> SavedGame:
        seats = table.game.setup.seats
        return table.saved._replace(
            characters={seat: pig for seat, pig in self._characters.items() if seat in seats}
        )

    def _keep_game(self) -> Iterator[Job]:
        if self._table and not self._finished:
            self._unfinished = saved = self._saved(self._table)
            self._game_is_stored, self._round = True, Round(None)
            yield Job(lambda queries: queries.keep_unfinished(saved), "game")

    def _finish(self, table: Table, cup: Cup | None) -> Iterator[Job]:
        self._finished, self._unfinished, self._round = True, None, Round(None)
        saved, now = self._saved(table), self._now()
        times = [slap for slap in reactions(table.history) if slap.seat in saved.people]
        result = Result(table.game.view.winners, times, *self._regulars.count(table.lineup.present, cup))

        def write(queries: Queries) -> int:
            return queries.finish(saved, now, result, queries.keep_cup(cup, now) if cup else None)

        yield Job(write, back_up=True, done=lambda number: log.info("Saved as game %d", number), is_game=True)
        if cup and cup.champion is not None:
            # The job above is dropped if too many games are waiting, and the champion must outlast that.
            yield Job(lambda queries: queries.keep_cup(cup, now))
            yield Job(Queries.end_cup)

    def _follow_cup(self) -> Iterator[Job]:
        """A Cup that has its champion has been stored already, with its final."""
        before, cup = self._cup, self._arcade.state.cup
        self._cup = cup
        if before and before.champion is None and (cup is None or len(cup.heats) < len(before.heats)):
            yield Job(Queries.end_cup, back_up=True)
        if cup and cup.champion is None:
            now = self._now()
            yield Job(lambda queries: queries.keep_cup(cup, now), "cup")

    def _keep_till(self, credits: list[Credit]) -> Iterator[Job]:
        self._till = till = self._arcade.state.till
        now, has_all = self._now(), self._has_all

        def write(queries: Queries) -> int:
            found = None if has_all else self._writer.found
            total = till.credits + (found.credits if found else 0)
            queries.keep_till(till._replace(credits=total))
            return total

        if credits:
            yield Job(lambda queries: queries.count_credits(now, credits))
        yield Job(write, "till", back_up=True, done=lambda total: log.info("Saved credits: %d", total))

    def _keep_records(self) -> Iterator[Job]:
        records, has_all = self._writer.records, self._has_all
        plays, scores, pads, remembered = records.plays.copy(), records.scores, records.pads, records.remembered

        def merged() -> Records:
            saved = Records(plays, scores, pads, remembered)
            if not has_all and self._writer.found:
                saved.add_earlier(self._writer.found.records)
            return saved

        if scores is not self._scores:
            yield Job(lambda queries: queries.keep_scores(merged().scores), "scores", back_up=True)
        if remembered is not self._remembered:
            yield Job(lambda queries: queries.keep_remembered(merged().remembered), "remembered", back_up=True)
        if pads is not self._pads:
            yield Job(lambda queries: queries.keep_pads(merged().pads), "pads")
        self._scores, self._pads, self._remembered = scores, pads, remembered
