"""One conversation with the hub, from its hello to its next reset. It does no I/O.

Invariant: each event is taken once and in order, and `complete_ns` never passes one that has not come.
"""

from cabinet.pads.hub import messages
from cabinet.pads.hub.messages import TICKS_PER_US, Contacts, HubReport
from cabinet.timing.clock import ClockMap
from cabinet.timing.units import MS, US

_ORDER_EVERY_NS = 20 * MS
_TICKS = 2**32
_BYTE = 256


class Session:
    def __init__(self, number: int) -> None:
        self.number = number
        self.clock = ClockMap()
        self.answered = False
        self.overflows = 0
        self.complete_ns = 0
        self._ticks: int | None = None
        """The latest `complete`, unwrapped."""
        self._expected = 0
        self._resend = self._owed = False
        self._lamps = self._token = 0
        self._sent_ns: dict[int, int] = {}

    def take(self, report: HubReport, received_ns: int) -> list[tuple[int | None, Contacts]]:
        """Returns the report's new events, each with the host's time, or None until the clocks are matched."""
        self.answered, self.overflows = True, report.overflows
        seen = (self._expected - report.first) % _BYTE
        if seen > _BYTE // 2:
            self._resend = self._owed = True
            return []
        fresh = report.events[seen:]
        self._expected = (self._expected + len(fresh)) % _BYTE
        self._owed |= bool(report.events)
        self._resend &= not fresh
        ticks = self._unwrapped(report.complete)
        timed = [(self._host_ns(self._unwrapped(event.tick)), event) for event in fresh]
        if self._ticks is None or ticks > self._ticks:
            self._ticks = ticks
            heard = self._unwrapped(report.heard)
            if report.token in self._sent_ns and heard <= ticks:
                self.clock.add(self._sent_ns[report.token], _ns(heard), _ns(ticks), received_ns)
            self.complete_ns = self._host_ns(ticks) or 0
        return timed

    def order(self, lamps: int, now_ns: int) -> bytes | None:
        """Returns the order to send now, if any. Each holds the whole state, so a lost one needs no repeat."""
        due = not self._sent_ns or now_ns - self._sent_ns[self._token] >= _ORDER_EVERY_NS
        if not (due or self._owed or lamps != self._lamps):
            return None
        self._token = (self._token + 1) % _BYTE
        self._sent_ns[self._token] = now_ns
        # An answer to a token this old could be mistaken for one to its next use.
        self._sent_ns.pop((self._token + _BYTE // 2) % _BYTE, None)
        resend, self._resend, self._owed, self._lamps = self._resend, False, False, lamps
        return messages.order(self.number, self._expected, resend, lamps, self._token)

    def _unwrapped(self, tick: int) -> int:
        near = tick if self._ticks is None else self._ticks
        return near + (tick - near + _TICKS // 2) % _TICKS - _TICKS // 2

    def _host_ns(self, ticks: int) -> int | None:
        return self.clock.to_host(_ns(ticks)) if self.clock.locked else None


def _ns(ticks: int) -> int:
    return ticks * US // TICKS_PER_US
