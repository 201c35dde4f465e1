"""Turns the kernel's GPIO events into edges. Events can come out of order, be overwritten, or be lost.

An interrupt stamps an event, and a kernel thread queues it later. If the line bounces in between, the stamp is
overwritten and `global_seqno` skips. If the queue overflows, the oldest events go and `line_seqno` skips too.
The first contact was then no earlier than the event before the gap, nor than the thread's wait allows.
"""

from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import NamedTuple

from cabinet.pads.sources import Wiring
from cabinet.support.phrases import phrase
from cabinet.timing.edges import Edge, Fault, Report
from cabinet.timing.units import MS

DELIVERY_NS = 5 * MS
"""How long the kernel is given to queue an event."""
AUDIT_EVERY_NS = 50 * MS
_WHOLE_SLAP_NS = 20 * MS


class LineEvent(NamedTuple):
    time_ns: int
    pin: int
    closed: bool
    global_seqno: int
    line_seqno: int
    waited_ns: int | None = None
    """The most that its thread can have waited to queue it, if that is known."""


class KernelEvents:
    def __init__(self, wiring: Wiring, closed: Mapping[int, bool], now_ns: int) -> None:
        self._wiring = wiring
        self._closed = dict(closed)
        self._held: list[LineEvent] = []
        self._global_seqno = 0
        self._line_seqno = dict.fromkeys(wiring, 0)
        self._previous_ns = now_ns
        self._gaps: dict[int, tuple[int, int]] = {}
        """For each pin with no event since a gap, the times of the events on either side of it."""
        self._first_gap_ns: dict[int, int] = {}
        """For those pins, the time of the event before the first such gap."""
        self._disagreeing: set[int] = set()
        self._unheard: set[int] = set()
        """The seats at which a whole slap may have come and gone while the line's thread waited."""

    def report(self, events: Iterable[LineEvent], now_ns: int, closed: Mapping[int, bool] | None) -> Report:
        """`closed` holds the lines' levels, read before the events, every `AUDIT_EVERY_NS`."""
        complete_ns = now_ns - DELIVERY_NS
        held = self._held
        held += events
        if not held and closed is None:
            return Report((), complete_ns)
        # A skipped number is only a loss once its event has had time to arrive.
        held.sort(key=attrgetter("global_seqno"))
        ripe = next((index for index, event in enumerate(held) if event.time_ns >= complete_ns), len(held))
        edges = [self._edge(event) for event in held[:ripe]]
        del held[:ripe]
        complete_ns = min([complete_ns, *(event.time_ns for event in held)])
        if closed is not None:
            edges += self._audit(closed, complete_ns)
        unheard, self._unheard = frozenset(self._unheard), set()
        message = phrase("Linux was too busy to hear a pad. Stop other programs.") if unheard else ""
        return Report(edges, complete_ns, Fault(unheard, message) if unheard else None)

    def _edge(self, event: LineEvent) -> Edge:
        pin = event.pin
        if event.global_seqno > self._global_seqno + 1:
            # Nothing says whose stamp was lost, so the next event of every line is suspect.
            self._first_gap_ns |= dict.fromkeys(self._wiring.keys() - self._gaps.keys(), self._previous_ns)
            self._gaps = {
                other: (self._gap_start_ns(other, event.time_ns), event.time_ns) for other in self._wiring
            }
        doubt_ns = 0
        if gap := self._gaps.pop(pin, None):
            before_ns, after_ns = gap
            if event.line_seqno > self._line_seqno[pin] + 1:
                doubt_ns = event.time_ns - before_ns
            elif event.waited_ns is not None:
                if event.time_ns - after_ns <= event.waited_ns:
                    doubt_ns = min(event.time_ns - self._first_gap_ns[pin], event.waited_ns)
            elif event.time_ns - after_ns < DELIVERY_NS:
                doubt_ns = min(event.time_ns - before_ns, DELIVERY_NS)
        seat, button = self._wiring[pin]
        starved = min(doubt_ns, event.waited_ns or 0) >= _WHOLE_SLAP_NS
        if starved and button == "slap" and not (event.closed or self._closed[pin]):
            self._unheard.add(seat)
        self._global_seqno = max(self._global_seqno, event.global_seqno)
        self._line_seqno[pin] = event.line_seqno
        self._previous_ns = event.time_ns
        self._closed[pin] = event.closed
        self._disagreeing.discard(pin)
        return Edge(event.time_ns, seat, button, event.closed, max(0, doubt_ns))

    def _gap_start_ns(self, pin: int, now_ns: int) -> int:
        """A line still under suspicion from a gap just before keeps that earlier start."""
        before_ns, after_ns = self._gaps.get(pin, (self._previous_ns, now_ns))
        return before_ns if now_ns - after_ns < DELIVERY_NS else self._previous_ns

    def _audit(self, closed: Mapping[int, bool], at_ns: int) -> list[Edge]:
        """Makes up an edge for a line whose level was wrong twice running, so that a lost release cannot stick."""
        busy = {event.pin for event in self._held}
        wrong = {pin for pin in self._wiring if closed[pin] != self._closed[pin]} - busy
        owed = sorted(wrong & self._disagreeing)
        self._disagreeing = wrong.difference(owed)
        self._closed |= {pin: closed[pin] for pin in owed}
        return [Edge(at_ns, *self._wiring[pin], closed[pin], 2 * AUDIT_EVERY_NS) for pin in owed]
