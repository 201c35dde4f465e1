"""The hub as a source of presses and a set of lamps. It may come and go, and is found again.

Invariant: nothing is written to a port until what is on it has said that it is a hub of this version.
"""

import os
import secrets
import time
from collections.abc import Callable, Mapping

import serial

from cabinet.pads.hub import messages, port
from cabinet.pads.hub.frames import Deframer, frame
from cabinet.pads.hub.messages import Contacts, Hello, HubReport
from cabinet.pads.hub.session import Session
from cabinet.pads.settings import SourceContext
from cabinet.pads.sources import POLL_NS, PadSource
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase
from cabinet.timing.debounce import LONGEST_BURST_NS, OPEN_TO_NOISE_NS
from cabinet.timing.edges import SERVICE_SEAT, Button, ButtonName, Edge, Fault, Report
from cabinet.timing.units import MS, NEVER, SECOND, US

HELLO_WITHIN_NS = 4 * SECOND
"""Opening the port resets the board, and its bootloader takes a second or two."""
STALE_FOR_NS = 300 * MS
"""A hello this soon after opening was sent before the reset. An answer would hold the board in its bootloader."""
_RETRY_NS = 500 * MS
_SESSION_LAPSES_NS = 2 * SECOND
_OVERFLOW_SHOWN_NS = 2 * SECOND
_UNSEEN_COUNTS_NS = OPEN_TO_NOISE_NS + 1 * MS
"""An unsampled contact counts for as long as a sampled one would. The hub reports one a millisecond at most."""
_READ_BYTES = 4096
_ALL_OPEN = Contacts(0, 0, 0, 0)


class HubPads:
    def __init__(
        self,
        inputs: Mapping[int, int],
        named_port: str | None,
        tolerance_ns: int,
        clock: Callable[[], int] = time.monotonic_ns,
    ) -> None:
        """`inputs` gives each seat's input on the hub, from 1 to 8."""
        self.name: str = phrase("hub")
        self.tolerance_ns = tolerance_ns
        self.seats = frozenset(inputs)
        self.starting = True
        """True while the hub is not ready yet but nothing has gone wrong."""
        self._bits = {seat: 1 << (number - 1) for seat, number in inputs.items()}
        self._named_port, self._clock = named_port, clock
        self._serial: serial.Serial | None = None
        self._path = ""
        self._deframer = Deframer()
        self._session: Session | None = None
        self._problem = ""
        self._tried_ns = self._heard_ns = self._overflowed_ns = -NEVER
        self._first_unseen_ns = self._last_unseen_ns = -NEVER
        self._contacts = _ALL_OPEN
        self._edges: list[Edge] = []
        self._found: dict[ButtonName, bool] | None = None
        self._latest_ns = self._lamps = 0

    def poll(self, now_ns: int) -> Report:
        if self._session and now_ns - self._heard_ns > _SESSION_LAPSES_NS:
            self._end_session(
                phrase("The hub on {port} has stopped answering. Unplug it and plug it in again.", port=self._path)
            )
        try:
            if self._serial is None and now_ns - self._tried_ns >= _RETRY_NS:
                self._connect(now_ns)
            if self._serial is not None:
                data = self._serial.read(_READ_BYTES)
                self._receive(data if now_ns - self._tried_ns >= STALE_FOR_NS else b"", now_ns)
                self._send_order()
        except OSError:
            self._disconnect(phrase("The hub on {port} has been unplugged. Plug it in again.", port=self._path))
        edges, self._edges, session = self._edges, [], self._session
        if session is None or not session.clock.locked:
            return Report(edges, now_ns, Fault(self.seats, self._problem))
        self.starting, fault = False, None
        if now_ns - self._overflowed_ns < _OVERFLOW_SHOWN_NS:
            fault = Fault(
                self.seats, phrase("The hub had more to tell than it could hold. Check the pads' cables.")
            )
        found, self._found = self._found, None
        return Report(edges, min(now_ns, session.complete_ns), fault, session.clock.doubt_ns, levels=found)

    @property
    def descriptors(self) -> list[int]:
        return [self._serial.fileno()] if self._serial and os.name == "posix" else []

    @property
    def due_ns(self) -> int:
        """On Windows a serial port cannot be slept on."""
        return self._clock() + POLL_NS if self._serial and os.name != "posix" else NEVER

    def light(self, seats: frozenset[int]) -> None:
        lamps = sum(self._bits.get(seat, 0) for seat in seats)
        if lamps != self._lamps:
            self._lamps = lamps
            try:
                self._send_order()
            except OSError:
                return  # The next poll finds that out, and says so.

    def close(self) -> None:
        self.light(frozenset())
        self._disconnect("")

    def _connect(self, now_ns: int) -> None:
        self._tried_ns = now_ns
        paths = [self._named_port] if self._named_port else port.find_ports()
        try:
            if not paths:
                raise CabinetError(port.with_brltty(port.NOT_FOUND))
            self._path = next((path for path in paths if path > self._path), paths[0])
            self._serial = port.open_port(self._path)
        except CabinetError as error:
            self._problem, self.starting = error.args[0], False
        else:
            self.name, self._deframer, self._heard_ns = phrase("hub on {port}", port=self._path), Deframer(), now_ns
            self._problem = phrase("The hub on {port} is starting.", port=self._path)

    def _receive(self, data: bytes, now_ns: int) -> None:
        received_ns = self._clock()
        for message in map(messages.read, self._deframer.feed(data) if data else ()):
            session = self._session
            if isinstance(message, Hello):
                self._on_hello(message, now_ns)
            elif isinstance(message, HubReport) and session and message.session == session.number:
                self._heard_ns = now_ns
                if message.overflows != session.overflows:
                    self._overflowed_ns = now_ns
                for time_ns, contacts in session.take(message, received_ns):
                    self._change(contacts, time_ns)
        if self._session is None and now_ns - self._heard_ns > HELLO_WITHIN_NS:
            self._heard_ns, self.starting = now_ns, False
            self._problem = phrase(
                "The device on {port} is not a Pigasus hub. If it is meant to be, run `pigasus flash`.",
                port=self._path,
            )
            if not self._named_port and len(port.find_ports()) > 1:
                self._disconnect(self._problem)

    def _on_hello(self, hello: Hello, now_ns: int) -> None:
        if hello.version != messages.VERSION:
            self._heard_ns, self.starting = now_ns, False
            self._end_session(
                phrase(
                    "The hub on {port} has firmware version {found}, but this release needs version {needed}. "
                    "Run `pigasus flash`.",
                    port=self._path,
                    found=hello.version,
                    needed=messages.VERSION,
                )
            )
        elif self._session is None or (self._session.answered and hello.session != self._session.number):
            self._end_session(phrase("The hub on {port} is starting.", port=self._path))
            self._heard_ns = now_ns
            self._session = Session(secrets.choice([number for number in range(1, 256) if number != hello.session]))

    def _send_order(self) -> None:
        if self._serial and self._session and (order := self._session.order(self._lamps, self._clock())):
            self._serial.write(frame(order))

    def _change(self, contacts: Contacts, time_ns: int | None) -> None:
        """Turns a change of contacts into edges. With no time, it gives only the levels at the start."""
        before, self._contacts = self._contacts, contacts
        if time_ns is None:
            self._found = {(seat, "slap"): bool(contacts.slaps & bit) for seat, bit in self._bits.items()}
            return
        self._latest_ns = time_ns = max(time_ns, self._latest_ns)
        if contacts[1:] == before[1:]:
            self._note_unseen(time_ns)
        doubt_ns = time_ns - self._first_unseen_ns if time_ns - self._last_unseen_ns < _UNSEEN_COUNTS_NS else 0
        banks: tuple[tuple[Button, int, int, Mapping[int, int]], ...] = (
            ("slap", before.slaps, contacts.slaps, self._bits),
            ("pick", before.picks, contacts.picks, self._bits),
            ("service", before.service, contacts.service, {SERVICE_SEAT: 1}),
        )
        for button, was, now, bits in banks:
            self._edges += [
                Edge(time_ns, seat, button, bool(now & bit), doubt_ns if button == "slap" else 0)
                for seat, bit in bits.items()
                if (was ^ now) & bit
            ]

    def _note_unseen(self, time_ns: int) -> None:
        """A contact was too brief to be sampled. Whoever closes next may have been first."""
        if time_ns - self._last_unseen_ns >= _UNSEEN_COUNTS_NS:
            self._first_unseen_ns = time_ns
        self._first_unseen_ns, self._last_unseen_ns = (
            max(self._first_unseen_ns, time_ns - LONGEST_BURST_NS),
            time_ns,
        )

    def _end_session(self, problem: str) -> None:
        if self._contacts[1:] != _ALL_OPEN[1:]:
            self._change(_ALL_OPEN, self._latest_ns)
        self._session, self._problem = None, problem

    def _disconnect(self, problem: str) -> None:
        self._end_session(problem)
        if self._serial:
            self._serial.close()
        self._serial, self.starting = None, False


def open_pads(context: SourceContext) -> HubPads:
    seats, hub = context.config.seats, context.config.hub
    return HubPads({number: seat.hub_input for number, seat in seats.items()}, hub.port, hub.tolerance_us * US)


SOURCE = PadSource(open_pads)
