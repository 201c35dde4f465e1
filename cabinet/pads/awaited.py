"""Stands in for pads that could not be opened. A kiosk starts without them, says why, and keeps trying."""

from collections.abc import Callable, Sequence

from cabinet.pads.sources import Pads, Waking, errors_of
from cabinet.support.errors import CabinetError
from cabinet.timing.edges import Fault, Report
from cabinet.timing.units import NEVER, SECOND

_RETRY_NS = 3 * SECOND


class AwaitedPads:
    def __init__(self, name: str, seats: frozenset[int], open_pads: Callable[[], Pads], problem: str) -> None:
        self.name, self.seats, self.tolerance_ns = name, seats, 0
        self._open, self._problem = open_pads, problem
        self._pads: Pads | None = None
        self._retry_ns = 0

    def poll(self, now_ns: int) -> Report:
        if self._pads is None and now_ns >= self._retry_ns:
            self._retry_ns = now_ns + _RETRY_NS
            try:
                self._pads = self._open()
            except CabinetError as error:
                self._problem = error.args[0]
        if self._pads is None:
            return Report((), now_ns, Fault(self.seats, self._problem))
        self.name, self.tolerance_ns = self._pads.name, self._pads.tolerance_ns
        try:
            return self._pads.poll(now_ns)
        except errors_of(self._pads) as error:
            raise OSError(str(error)) from error

    @property
    def descriptors(self) -> Sequence[int]:
        return self._pads.descriptors if isinstance(self._pads, Waking) else ()

    @property
    def due_ns(self) -> int:
        return self._pads.due_ns if isinstance(self._pads, Waking) else NEVER

    def close(self) -> None:
        if self._pads:
            self._pads.close()
