"""The input side of the main loop. It finds the presses that count, and the slaps that need a lamp and a squeak."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from cabinet.arcade.arcade import Arcade
from cabinet.arcade.scores.records import Records
from cabinet.arcade.seats.health import STUCK_AFTER_NS, STUCK_IN_LOBBY_NS, Health
from cabinet.pads.simulated import SimulatedPads
from cabinet.pads.sources import InputSources, Pads, is_clean
from cabinet.timing.debounce import DebounceTimes, clean_times
from cabinet.timing.edges import ButtonName, Edge, Fault, Press, Signal, Touch
from cabinet.timing.merge import Merge
from cabinet.timing.reflex import Reflex
from cabinet.timing.units import NEVER


class InputReader:
    def __init__(self, arcade: Arcade, sources: InputSources) -> None:
        self._arcade, self._sources = arcade, sources
        self.merge = Merge(self._debounce_times)
        watched = arcade.records or arcade.hosted
        self.health = Health(arcade.records or Records(), sources.times.press_ns) if watched else None
        self._clean = {arcade.bots, *filter(is_clean, sources.sources)}
        for source in self._clean:
            self.merge.mark_clean(source)
        self._reflexes = {
            pads: Reflex(clean_times if pads in self._clean else self._reflex_times) for pads in sources.sources
        }
        self._source_of: dict[int, Pads] = {}
        self._answered_ns: defaultdict[int, int] = defaultdict(lambda: -NEVER)
        self._counted_ns: defaultdict[int, int] = defaultdict(lambda: -NEVER)

    def peek_edges(self, now_ns: int) -> list[Press]:
        """Returns the new slaps of the sources that can give them without a full poll."""
        slaps: list[Press] = []
        for pads, edges in self._sources.peek_edges():
            slaps += self._detect_early(pads, edges, now_ns)
        return slaps

    def poll(self, now_ns: int, *, between_frames: bool = False) -> list[Press]:
        """Returns the new slaps. Each is given once, by the reflex or by debounce, whichever has it first."""
        slaps: list[Press] = []
        for pads, report in self._sources.poll(now_ns, between_frames=between_frames):
            presses = self.merge.report(pads, report, pads.tolerance_ns)
            if self.health and report.levels:
                in_use = {pad: down for pad, down in report.levels.items() if pad[0] not in self._unused}
                self.health.note_levels(in_use, self._sources.inverted)
            if self.health and (report.edges or presses):
                edges = () if pads in self._clean else report.edges
                self.health.observe([edge for edge in edges if edge.seat not in self._unused], presses)
            if report.early is not None:
                slaps += self._detect_early(pads, report.early, now_ns)
            if presses:
                self._source_of |= {press.seat: pads for press in presses if self._in_play(press)}
                slaps += self._unanswered(pads, presses)
        return slaps

    def check_health(self, now_ns: int) -> dict[int, int]:
        """Unseats faulty pads. Returns, for each good slap button that is down, the time at which it went down."""
        arcade, held_ns = self._arcade, self.merge.held_ns(self._sources.sources)
        if self.health and now_ns >= self.health.due_ns:
            choosing = arcade.choosing and not arcade.wants_quick_taps(now_ns)
            # A pad is held down for as long as a service code takes, which can be a minute.
            in_use = {
                seat: max(ns, arcade.code_tapped_ns) for seat, ns in held_ns.items() if seat not in self._unused
            }
            self.health.check(in_use, now_ns, STUCK_IN_LOBBY_NS if choosing else STUCK_AFTER_NS)
        if self.health and self.health.out_of_play:
            for seat in [seat for seat, button in self.health.out_of_play if button == "slap"]:
                arcade.unseat(seat, self.merge.horizon_ns)
                held_ns.pop(seat, None)
        return held_ns

    def take(self, now_ns: int) -> Iterator[tuple[object, Touch | Signal]]:
        """Yields what the merge has ready, without repeated slaps or the presses of pads that are out of play."""
        for source, touch in self.merge.take(now_ns):
            if isinstance(touch, Signal) or source is self._arcade.bots:
                yield source, touch
            elif self._in_play(touch) and not self._is_stray_coin(source, touch):
                if isinstance(touch, Press) and touch.button == "slap":
                    if self._is_repeat(source, touch, self._counted_ns[touch.seat]):
                        continue
                    self._counted_ns[touch.seat] = touch.time_ns
                yield source, touch

    @property
    def reflex_due_ns(self) -> int:
        """When a slap that has begun will light its lamp, if its contact stays closed."""
        return min([reflex.due_ns for reflex in self._reflexes.values()], default=NEVER)

    @property
    def faults(self) -> list[Fault]:
        """The current faults. A source's fault leaves out any seat whose player is using another source."""
        faults = list(self.health.faults) if self.health else []
        of_buttons = [(pads, fault) for pads, notices in self._sources.notices.items() for fault in notices]
        for pads, fault in (*self._sources.faults.items(), *of_buttons):
            if not (fault.seats and fault.seats.issubset(self._unused)):
                seats = (seat for seat in fault.seats if fault.phone or self._source_of.get(seat, pads) is pads)
                faults.append(fault._replace(seats=frozenset(seats)))
        return faults

    @property
    def _unused(self) -> Sequence[int]:
        return self._arcade.owner_settings.unused

    def _detect_early(self, pads: Pads, edges: Sequence[Edge], now_ns: int) -> list[Press]:
        reflex = self._reflexes[pads]
        if (edges or now_ns >= reflex.due_ns) and (firsts := reflex.detect(edges, now_ns)):
            return self._unanswered(pads, [Press(edge.time_ns, edge.seat) for edge in firsts])
        return []

    def _unanswered(self, pads: Pads, presses: Iterable[Press]) -> list[Press]:
        slaps = []
        for press in presses:
            last_ns = self._answered_ns[press.seat]
            # Debounce may give a slap a slightly different time from the one that the reflex gave it.
            fresh = press.button == "slap" and press.time_ns - last_ns >= self._sources.times.noise_ns
            if fresh and self._in_play(press) and not self._is_repeat(pads, press, last_ns):
                self._answered_ns[press.seat] = press.time_ns
                slaps.append(press)
        return slaps

    def _is_repeat(self, source: object, slap: Press, last_ns: int) -> bool:
        """True if the slap is so soon after the last that a worn contact has probably dropped out between them."""
        soon = slap.time_ns - last_ns < self._sources.times.repeat_ns
        return soon and source not in self._clean and not self._arcade.wants_quick_taps(slap.time_ns)

    def _is_stray_coin(self, source: object, touch: Touch) -> bool:
        """A script's coins come from no acceptor, so they always count."""
        warming_up = touch.button == "coin" and touch.time_ns in self._sources.stray_coins_ns
        return warming_up and not isinstance(source, SimulatedPads)

    def _in_play(self, touch: Touch) -> bool:
        return self.health is None or (touch.seat, touch.button) not in self.health.out_of_play

    def _reflex_times(self, button: ButtonName) -> DebounceTimes:
        times = self._sources.times.for_signs if self._arcade.wants_releases else self._sources.times
        return times.strict if self.health and button in self.health.ghost_presses else times

    def _debounce_times(self, button: ButtonName) -> DebounceTimes:
        # No slap is in a hurry between games, so every press must last, and interference cannot start a game.
        return self._reflex_times(button) if self._arcade.table else self._sources.times.strict
