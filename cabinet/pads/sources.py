"""Defines what a source of presses provides, and polls the sources that are in use."""

import logging
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol, runtime_checkable

from cabinet.pads.settings import SourceContext
from cabinet.support.phrases import joined, phrase
from cabinet.support.plugins import is_ours
from cabinet.support.structs import replace
from cabinet.timing.debounce import USUAL_TIMES, DebounceTimes
from cabinet.timing.edges import SERVICE_SEAT, Button, ButtonName, Edge, Fault, Report
from cabinet.timing.merge import SILENCE_NS
from cabinet.timing.units import MS, NEVER, US

log = logging.getLogger(__name__)

POLL_NS = 2 * MS

Wiring = Mapping[int, tuple[int, Button]]
"""The seat and button on each BCM pin."""


class Pads(Protocol):
    name: str
    tolerance_ns: int
    """Presses this close cannot be told apart."""
    seats: frozenset[int]
    """The seats that it has a pad for, or may have one for later."""

    def poll(self, now_ns: int) -> Report:
        """Returns the edges since the last poll, without blocking. `now_ns` was read before the call."""

    def close(self) -> None: ...


class PadSource(NamedTuple):
    """What a package offers under the entry point `pigasus.sources`."""

    open: Callable[[SourceContext], Pads]
    """Opens the device, or raises a `CabinetError` that says what to do."""
    on_pins: bool = False
    """True if it reads the Pi's pins. Only one such source can run, and it turns on the lamps that are on pins."""
    needs_window: bool = False
    hardware: bool = True
    """True if there is a device for `doctor` to try."""


@runtime_checkable
class Waking(Protocol):
    """Pads that can wake the cabinet. Any others are polled every `POLL_NS`."""

    @property
    def descriptors(self) -> Sequence[int]:
        """One of these becomes readable when there are new edges."""

    @property
    def due_ns(self) -> int:
        """When to poll it even if no descriptor wakes. It is also polled at every frame."""


@runtime_checkable
class Peekable(Protocol):
    """Pads whose poll can wait for the next frame, because they have a quicker way to serve the lamps."""

    def peek_edges(self) -> Sequence[Edge]:
        """The edges that have just arrived. A poll gives them again, as `edges` and not as `early`."""


@runtime_checkable
class Lights(Protocol):
    def light(self, seats: frozenset[int]) -> None:
        """Light these seats' lamps and no others. It is called at every tick, and never blocks or raises."""


def seats_wired(buttons: Iterable[tuple[int, Button]]) -> frozenset[int]:
    return frozenset(seat for seat, button in buttons if button == "slap")


def busy_pin(pin: int, button: ButtonName, holder: str) -> Fault:
    if button[0] == SERVICE_SEAT:
        message = phrase('GPIO {pin} is busy: "{holder}" has it. Choose another pin.', pin=pin, holder=holder)
    else:
        message = phrase(
            'GPIO {pin}, for seat {seat}, is busy: "{holder}" has it. Choose another pin.',
            pin=pin,
            seat=button[0],
            holder=holder,
        )
    return Fault(seats_wired([button]), message)


def is_clean(pads: object) -> bool:
    """True if the source has no bare switches, so that the config's settings for switches do not apply."""
    return getattr(pads, "clean", False)


def _has_real_switches(pads: object) -> bool:
    """A simulated switch always closes when it is pressed."""
    return not (is_clean(pads) or getattr(pads, "simulated", False))


def errors_of(pads: Pads) -> type[Exception]:
    """The errors that become a fault of the source. Ours raise only OSError, but a plugin can raise anything."""
    return OSError if is_ours(type(pads).__module__) else Exception


class InputSources:
    """Polls several sources, and keeps going when one of them fails."""

    def __init__(
        self, sources: Sequence[Pads], times: DebounceTimes = USUAL_TIMES, inverted: Collection[ButtonName] = ()
    ) -> None:
        """`inverted` are the buttons that open when pressed. In the reports, closed always means pressed."""
        self.sources, self.times = sources, times
        self.notices: dict[Pads, Sequence[Fault]] = {}
        """The faults of single buttons."""
        self.inverted = inverted
        self._with_inverted = {pads for pads in sources if inverted and _has_real_switches(pads)}
        self._waking = [pads for pads in sources if isinstance(pads, Waking)]
        self._peekable = {pads: pads.peek_edges for pads in sources if isinstance(pads, Peekable)}
        self._broken: set[object] = set()
        self.others: Sequence[Pads] = ()
        """Other inputs that the merge must wait for, such as the phones."""
        self.faults: dict[Pads, Fault] = {}
        self.stray_coins_ns = range(0)
        """The times at which the coin acceptor is starting up, so that its pulses are not coins."""

    def peek_edges(self) -> Iterator[tuple[Pads, Sequence[Edge]]]:
        for pads, peek_edges in self._peekable.items():
            try:
                edges = peek_edges()
            except errors_of(pads):
                self._broken.add(pads)  # The next poll says why.
            else:
                yield pads, self._uninvert_edges(edges) if pads in self._with_inverted else edges

    def poll(self, now_ns: int, *, between_frames: bool = False) -> Iterator[tuple[Pads, Report]]:
        for pads in self.sources if between_frames else (*self.sources, *self.others):
            if between_frames and pads in self._peekable:
                continue
            try:
                report = pads.poll(now_ns)
                self._broken.discard(pads)
            except errors_of(pads) as error:
                self._broken.add(pads)
                report = Report(
                    (), now_ns, Fault(pads.seats, getattr(error, "strerror", None) or f"{pads.name}: {error}")
                )
            if report.fault is None and now_ns - report.complete_ns >= SILENCE_NS and not report.insists:
                report = report._replace(fault=Fault(pads.seats, phrase("The pads have stopped answering.")))
            if report.fault is None:
                if self.faults.pop(pads, None):
                    log.info("Working again: %s", pads.name)
            elif self.faults.get(pads) != report.fault:
                log.warning("Trouble with %s: %s", pads.name, report.fault.message)
                self.faults[pads] = report.fault
            if report.notices != self.notices.get(pads, ()):
                self.notices[pads] = report.notices
                for notice in report.notices:
                    log.warning("%s", notice.message)
            yield pads, self._uninverted(report) if pads in self._with_inverted else report

    def waits(self, now_ns: int) -> tuple[list[int], int]:
        """What to sleep on, and until when at the latest."""
        descriptors: list[int] = []
        due_ns = NEVER if len(self._waking) == len(self.sources) else now_ns + POLL_NS
        for pads in self._waking:
            if pads not in self._broken:  # Its descriptor may be readable for ever.
                descriptors += pads.descriptors
                due_ns = min(due_ns, pads.due_ns)
        return descriptors, due_ns

    def _uninverted(self, report: Report) -> Report:
        lost = report.fault.seats if report.fault else ()
        return report._replace(
            edges=self._uninvert_edges(report.edges, lost),
            early=report.early and self._uninvert_edges(report.early, lost),
            levels=report.levels
            and {pad: closed != (pad in self.inverted) for pad, closed in report.levels.items()},
        )

    def _uninvert_edges(self, edges: Sequence[Edge], lost: Collection[int] = ()) -> list[Edge]:
        """A source that is lost opens all its contacts, which must not press those that are normally closed."""
        return [
            replace(edge, closed=not (edge.closed or edge.seat in lost))
            if (edge.seat, edge.button) in self.inverted
            else edge
            for edge in edges
        ]

    @property
    def description(self) -> str:
        return _describe(
            *[(pads.name, None if pads in self.faults else pads.tolerance_ns) for pads in self.sources]
        )


@lru_cache(maxsize=1)  # It is asked for in every frame.
def _describe(*sources: tuple[str, int | None]) -> str:
    """Each source is a name and a tolerance. The tolerance is None if the source is not working."""
    each = [
        phrase("{name} (NOT WORKING)", name=name)
        if tolerance_ns is None
        else phrase("{name} ({precision})", name=name, precision=_precision(tolerance_ns))
        for name, tolerance_ns in sources
    ]
    return joined(" + ", each)


def _precision(tolerance_ns: int) -> str:
    if tolerance_ns == 0:
        return phrase("only equal times tie")
    amount, unit = (tolerance_ns / MS, "ms") if tolerance_ns >= MS else (tolerance_ns / US, "µs")
    return phrase("ties within {amount:g} {unit}", amount=amount, unit=unit)
