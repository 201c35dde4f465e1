"""Merges the presses of all sources into one queue, in time order.

Invariant: presses come out in time order, and none earlier than a horizon already given.
"""

from collections import defaultdict
from collections.abc import Iterable

from cabinet.support.structs import replace
from cabinet.timing.debounce import Debouncer, TimesOf, clean_times, usual_times
from cabinet.timing.edges import MAX_TOLERANCE_NS, Press, Release, Report, Signal, Touch
from cabinet.timing.units import MS, NEVER

SILENCE_NS = 250 * MS
"""A source this far behind the clock is not waited for."""


class Merge:
    def __init__(self, times_of: TimesOf = usual_times) -> None:
        self._debouncers: defaultdict[object, Debouncer] = defaultdict(lambda: Debouncer(times_of))
        self._complete_ns: dict[object, int] = {}
        self._insists: dict[object, bool] = {}
        self._waiting: list[tuple[object, Touch | Signal]] = []
        self._now_ns = -NEVER
        self.releases = False
        """Whether releases are handed out too. Each delays the queue, so only New Sign asks for them."""
        self.horizon_ns = -NEVER
        """Every press before this time has been handed out."""

    def report(self, source: object, report: Report, tolerance_ns: int) -> list[Press]:
        """Take a source's report. Returns the presses it confirms, for lamps that need not wait their turn."""
        self._complete_ns[source], self._insists[source] = report.complete_ns, report.insists
        for signal in report.signals:
            self._waiting.append((source, replace(signal, time_ns=max(signal.time_ns, self.horizon_ns))))
        debouncer = self._debouncers[source]
        if not report.edges and report.complete_ns < debouncer.due_ns:
            return []
        touches: list[Touch] = []
        for edge in debouncer.settle(report.edges, report.complete_ns, releases=self.releases):
            within_ns = min(tolerance_ns + edge.doubt_ns, MAX_TOLERANCE_NS)
            fields = (edge.time_ns, edge.seat, edge.button, within_ns)
            touches.append(Press(*fields, report.sync_ns) if edge.closed else Release(*fields))
            self._waiting.append((source, self._admit(touches[-1])))
        return [touch for touch in touches if isinstance(touch, Press)]

    def mark_clean(self, source: object) -> None:
        """The source has no bare switches, so the config's debounce times do not apply to it."""
        self._debouncers[source] = Debouncer(clean_times)

    def take(self, now_ns: int) -> list[tuple[object, Touch | Signal]]:
        """Move the horizon as far as every live source allows, and return the presses before it, by source."""
        horizon_ns = self._now_ns = now_ns
        for source, complete_ns in self._complete_ns.items():
            if now_ns - complete_ns < SILENCE_NS or self._insists[source]:
                horizon_ns = min(horizon_ns, complete_ns, self._debouncers[source].undecided_ns)
        self.horizon_ns = horizon_ns = max(self.horizon_ns, horizon_ns)
        if not self._waiting:
            return []
        self._waiting.sort(key=lambda entry: entry[1].time_ns)
        ready = [entry for entry in self._waiting if entry[1].time_ns < horizon_ns]
        del self._waiting[: len(ready)]
        return ready

    def held_ns(self, sources: Iterable[object]) -> dict[int, int]:
        """For each slap button that is down on one of these sources, the time at which it went down."""
        return {seat: since_ns for source in sources for seat, since_ns in self._debouncers[source].held_ns.items()}

    @property
    def due_ns(self) -> int:
        """When there may next be something to take, if no edge comes first."""
        due_ns = min([NEVER, *(debouncer.due_ns for debouncer in self._debouncers.values())])
        if self._waiting and self.horizon_ns >= self._now_ns:
            return min(due_ns, self._waiting[0][1].time_ns + 1)
        return due_ns

    def _admit(self, press: Touch) -> Touch:
        """A press that missed its turn still counts: it joins at the horizon, tied with those it missed."""
        late_ns = self.horizon_ns - press.time_ns
        if late_ns <= 0:
            return press
        tolerance_ns = min(press.tolerance_ns + late_ns, MAX_TOLERANCE_NS)
        return replace(press, time_ns=self.horizon_ns, tolerance_ns=tolerance_ns)
