"""Which phone has which seat, from the first scan to the end of the sitting.

Invariant: a phone gets a seat only when its holder has named that seat, no other phone is naming it, and the seat's
own pad is then slapped. A key serves one connection at a time.
"""

from collections.abc import Iterable
from secrets import compare_digest

from cabinet.arcade.table.phones import REVEAL_LEAD_NS, Handset, Invitation
from cabinet.phones.punctuality import Punctuality
from cabinet.phones.tokens import new_token, well_formed
from cabinet.phones.transport import ON_HOTSPOT, Transport
from cabinet.support.structs import Struct, field
from cabinet.timing.units import SECOND

CONFIRM_WITHIN_NS = 20 * SECOND
MOST_UNSEATED = 24
"""Phones with no seat. Past this, the one that came first is sent away."""


class Phone(Struct, eq=False):
    seat: int
    """With 0, it has named none."""
    key: str
    check: str
    scanned_ns: int
    """When it came, or last named a seat."""
    connection: int | None = None
    ready: bool = False
    confirmed: bool = False
    clashed: bool = False
    """It named the same seat as another phone, and has named none since."""
    punctuality: Punctuality = field(default_factory=Punctuality)


class PhoneSeats:
    def __init__(self, line: Transport) -> None:
        self.handsets: dict[int, Handset] = {}
        self.phones: list[Phone] = []
        self.invited: set[int] = set()
        self.changes = 0
        """Goes up whenever what a phone is told may have changed."""
        self._line = line
        self._code = new_token()
        self._stirs = 0
        self._gone: dict[str, str] = {}
        """Why each key that has lost its seat did."""

    @property
    def trouble(self) -> str:
        return self._line.trouble

    @property
    def invitation(self) -> Invitation:
        if self.trouble:
            return Invitation(trouble=self.trouble, activity_count=self._stirs)
        return Invitation(self._link, getattr(self._line, "wifi", ""), self._on_hotspot, activity_count=self._stirs)

    @property
    def free(self) -> list[int]:
        """The seats that a phone may name."""
        taken = {phone.seat for phone in self.phones if phone.confirmed and phone.connection is not None}
        slow = {phone.seat for phone in self.phones if phone.confirmed and phone.punctuality.slow}
        return sorted(self.invited - (taken - slow))

    def invite(self, seat: int) -> None:
        if seat not in self.invited:
            self.invited.add(seat)
            self.publish()

    def stop_inviting(self) -> None:
        self.invited = set()
        self.publish()

    def confirm(self, seat: int) -> None:
        if new := self._naming(seat):
            self._dismiss(self.at(seat), "replaced")
            new.confirmed = True
            self._stirs += 1
            self.publish()

    def lead_ns(self, seats: Iterable[int]) -> int:
        return max(
            (phone.punctuality.lead_ns for seat in seats if (phone := self.at(seat))), default=REVEAL_LEAD_NS
        )

    def forgive(self) -> None:
        for phone in self.phones:
            phone.punctuality.slow = False
        self.publish()

    def release(self, seat: int) -> None:
        self.invited.discard(seat)
        self._dismiss(self.at(seat), "left")
        self.publish()

    def unpair_all(self) -> None:
        """A phone that has only just come to the hotspot may stay for the next."""
        for phone in list(self.phones):
            if phone.confirmed or not self._on_hotspot:
                self._dismiss(phone, "expired")
        self._code, self._gone = new_token(), {}
        self.stop_inviting()

    def join(self, connection: int, token: str, now_ns: int) -> None:
        code, _, seat = token.rpartition("-") if token[-2:-1] == "-" and token[-1].isdigit() else (token, "", "0")
        if compare_digest(code, self._code) or (token == ON_HOTSPOT and self._on_hotspot):
            self.phones.append(new := Phone(0, new_token(), "", now_ns, connection))
            if len(unseated := [phone for phone in self.phones if not phone.confirmed]) > MOST_UNSEATED:
                self._dismiss(unseated[0], "expired")
            self.claim(new, int(seat), now_ns)
        elif (phone := next((each for each in self.phones if compare_digest(each.key, token)), None)) is None:
            why = self._gone.get(token, "expired" if well_formed(code) or token == ON_HOTSPOT else "mistyped")
            self._refuse(connection, why, for_good=True)
        elif phone.connection is None:
            phone.connection = connection
            self.publish()
        else:  # If its own old connection is dead, that will soon be noticed.
            self._refuse(connection, "twice", for_good=False)

    def claim(self, phone: Phone, seat: int, now_ns: int) -> None:
        """A phone that has a seat can only give it up, and only while the seat could be filled again."""
        if phone.confirmed and (seat or phone.seat not in self.invited):
            return
        phone.confirmed, phone.seat, phone.scanned_ns = False, 0, now_ns
        rivals = [other for other in self.phones if seat and other.seat == seat and not other.confirmed]
        for rival in rivals:
            rival.seat, rival.clashed = 0, rival.connection is not None
        phone.clashed = any(rival.clashed for rival in rivals)
        if seat in self.free and not phone.clashed:
            phone.seat, phone.check = seat, str(seat)
        self._stirs += 1
        self.publish()

    def on(self, connection: int) -> Phone | None:
        return next((phone for phone in self.phones if phone.connection == connection), None)

    def at(self, seat: int) -> Phone | None:
        """The phone that has that seat."""
        return next((phone for phone in self.phones if phone.confirmed and phone.seat == seat), None)

    def works(self, seat: int) -> bool:
        """Whether that seat can be sent cards."""
        return (phone := self.at(seat)) is not None and phone.ready and not phone.punctuality.slow

    def set_ready(self, phone: Phone, *, ready: bool) -> None:
        """A phone that is not ready has gone."""
        phone.ready, phone.connection = ready, phone.connection if ready else None
        self.publish()

    def expire(self, now_ns: int) -> None:
        for phone in list(self.phones):
            stale = not phone.confirmed and now_ns - phone.scanned_ns > CONFIRM_WITHIN_NS
            if stale and phone.connection is None:
                self.phones.remove(phone)
            elif stale and phone.seat:
                phone.seat = 0
                self.publish()

    def publish(self) -> None:
        """To be called after any change to a phone."""
        free, handsets = self.free, {}
        for phone in self.phones:
            if not phone.confirmed and phone.seat not in free:
                phone.seat = 0
        for seat in sorted({*self.invited, *(phone.seat for phone in self.phones if phone.confirmed)}):
            link = f"{self._link}-{seat}" if seat in free and not self.trouble else ""
            if new := self._naming(seat):
                handsets[seat] = Handset("scanned", check=new.check)
            elif (own := self.at(seat)) is None or own.connection is None:
                handsets[seat] = Handset("away" if own else "none", link)
            elif own.punctuality.slow:
                handsets[seat] = Handset("slow", link)
            else:
                handsets[seat] = Handset("paired" if own.ready else "joining")
        self.changes += 1
        if handsets != self.handsets:
            self.handsets = handsets

    @property
    def _link(self) -> str:
        return f"{self._line.address}/#{self._code}"

    @property
    def _on_hotspot(self) -> bool:
        return getattr(self._line, "hotspot", False)  # A line that was written for the first release has none.

    def _naming(self, seat: int) -> Phone | None:
        here = (phone for phone in self.phones if phone.connection is not None and not phone.confirmed)
        return next((phone for phone in here if seat and phone.seat == seat), None)

    def _dismiss(self, phone: Phone | None, why: str) -> None:
        if phone:
            self.phones.remove(phone)
            if phone.confirmed:
                self._gone[phone.key] = why
            if phone.connection is not None:
                self._refuse(phone.connection, why, for_good=True)

    def _refuse(self, connection: int, why: str, *, for_good: bool) -> None:
        self._line.send(connection, {"say": why})
        self._line.drop(connection, for_good=for_good)
