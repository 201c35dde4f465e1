"""What every source of presses provides, and the set of sources in use."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Protocol, runtime_checkable

from cabinet.timing.edges import Button, Fault, Report
from cabinet.timing.merge import SILENCE_NS
from cabinet.timing.units import MS, US

log = logging.getLogger(__name__)

Wiring = Mapping[int, tuple[int, Button]]
"""The seat and button on each BCM pin."""


class Pads(Protocol):
    name: str
    tolerance_ns: int
    """Presses this close cannot be told apart."""
    seats: frozenset[int]
    """Those that it has, or may have, a pad for."""

    def poll(self, now_ns: int) -> Report:
        """The edges since the last poll. It never blocks, and `now_ns` was read before the call."""

    def close(self) -> None: ...


@runtime_checkable
class Lights(Protocol):
    def light(self, seats: frozenset[int]) -> None:
        """Light these seats' lamps and no others. It is called at every tick, and never blocks or raises."""


def seats_wired(buttons: Iterable[tuple[int, Button]]) -> frozenset[int]:
    return frozenset(seat for seat, button in buttons if button == "slap")


class Bank:
    """Polls several sources, and keeps going when one of them fails."""

    def __init__(self, sources: Sequence[Pads]) -> None:
        self.sources = sources
        self.others: Sequence[Pads] = ()
        """What the merge must wait for too, though it is no pads."""
        self.faults: dict[Pads, Fault] = {}

    def poll(self, now_ns: int) -> Iterator[tuple[Pads, Report]]:
        for pads in (*self.sources, *self.others):
            try:
                report = pads.poll(now_ns)
            except OSError as error:
                report = Report((), now_ns, Fault(pads.seats, error.strerror or str(error)))
            if report.fault is None and now_ns - report.complete_ns >= SILENCE_NS:
                report = report._replace(fault=Fault(pads.seats, "The pads have stopped answering."))
            if report.fault is None:
                if self.faults.pop(pads, None):
                    log.info("Working again: %s", pads.name)
            elif self.faults.get(pads) != report.fault:
                log.warning("Trouble with %s: %s", pads.name, report.fault.message)
                self.faults[pads] = report.fault
            yield pads, report

    @property
    def description(self) -> str:
        return " + ".join(
            f"{pads.name} ({'NOT WORKING' if pads in self.faults else _precision(pads.tolerance_ns)})"
            for pads in self.sources
        )


def _precision(tolerance_ns: int) -> str:
    if tolerance_ns == 0:
        return "only equal times tie"
    amount = f"{tolerance_ns / MS:g} ms" if tolerance_ns >= MS else f"{tolerance_ns / US:g} µs"
    return f"ties within {amount}"
