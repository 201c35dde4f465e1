"""Which phone has which seat, from the first code to the end of the sitting.

Invariant: a code works once, a key serves one connection at a time, and no phone has a seat until that seat's own
pad has been slapped for it.
"""

import secrets

from cabinet.arcade.phones import Handset
from cabinet.phones.line import Line
from cabinet.support.structs import Struct
from cabinet.timing.units import SECOND

CONFIRM_WITHIN_NS = 20 * SECOND
_TOKEN_BYTES = 16


class Phone(Struct):
    seat: int
    key: str
    check: str
    scanned_ns: int
    connection: int | None = None
    ready: bool = False
    confirmed: bool = False


class Sitting:
    def __init__(self, line: Line) -> None:
        self.handsets: dict[int, Handset] = {}
        self.phones: list[Phone] = []
        self._line = line
        self._codes: dict[int, str] = {}

    @property
    def trouble(self) -> str:
        return self._line.trouble

    def invite(self, seat: int) -> None:
        vacant = self.handsets.get(seat, Handset()).state in ("none", "away")
        if vacant and seat not in self._codes and not self.trouble:
            self._codes[seat] = secrets.token_urlsafe(_TOKEN_BYTES)
            self._publish()

    def confirm(self, seat: int) -> None:
        if new := self._find(seat, confirmed=False):
            self._dismiss(self._find(seat, confirmed=True))
            new.confirmed = True
            self._publish()

    def release(self, seat: int) -> None:
        self._codes.pop(seat, None)
        for confirmed in (True, False):
            self._dismiss(self._find(seat, confirmed=confirmed))
        self._publish()

    def end_sitting(self) -> None:
        for seat in list(self.handsets):
            self.release(seat)

    def join(self, connection: int, token: str, now_ns: int) -> None:
        seat = next((seat for seat, code in self._codes.items() if secrets.compare_digest(code, token)), None)
        if seat is not None:
            del self._codes[seat]
            key, check = secrets.token_urlsafe(_TOKEN_BYTES), str(10 + secrets.randbelow(90))
            self.phones.append(Phone(seat, key, check, now_ns, connection))
        elif (
            phone := next((each for each in self.phones if secrets.compare_digest(each.key, token)), None)
        ) is None:
            self._line.drop(connection, for_good=True)
        elif phone.connection is None:
            phone.connection = connection
        else:  # If its own old connection is dead, that will soon be noticed.
            self._line.drop(connection, for_good=False)
        self._publish()

    def on(self, connection: int) -> Phone | None:
        return next((phone for phone in self.phones if phone.connection == connection), None)

    def set_ready(self, phone: Phone, *, ready: bool) -> None:
        """A phone that is not ready has gone."""
        phone.ready, phone.connection = ready, phone.connection if ready else None
        if ready and phone.confirmed:
            self._codes.pop(phone.seat, None)
            self._dismiss(self._find(phone.seat, confirmed=False))
        self._publish()

    def expire(self, now_ns: int) -> None:
        for phone in list(self.phones):
            if not phone.confirmed and now_ns - phone.scanned_ns > CONFIRM_WITHIN_NS:
                self._dismiss(phone)
                self._publish()

    def _find(self, seat: int, *, confirmed: bool) -> Phone | None:
        return next((phone for phone in self.phones if (phone.seat, phone.confirmed) == (seat, confirmed)), None)

    def _dismiss(self, phone: Phone | None) -> None:
        if phone:
            self.phones.remove(phone)
            if phone.connection is not None:
                self._line.drop(phone.connection, for_good=True)

    def _publish(self) -> None:
        handsets = {}
        for seat in sorted({*self._codes, *(phone.seat for phone in self.phones)}):
            link = f"{self._line.address}/#{self._codes[seat]}" if seat in self._codes else ""
            if new := self._find(seat, confirmed=False):
                handsets[seat] = Handset("scanned", check=new.check)
            elif own := self._find(seat, confirmed=True):
                handsets[seat] = Handset("paired" if own.ready else "away", link)
            else:
                handsets[seat] = Handset("none", link)
        if handsets != self.handsets:
            self.handsets = handsets
