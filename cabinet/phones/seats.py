"""Which phone has which seat.

Invariant: a phone gets a seat only when that seat's pad has followed that phone's cues. A key serves one connection
at a time.
"""

from collections.abc import Collection, Iterable, Mapping
from secrets import compare_digest

from cabinet.arcade.table.phones import REVEAL_LEAD_NS, Handset, Invitation
from cabinet.phones.phone import Notice, Phone
from cabinet.phones.transport import Join, Transport
from cabinet.phones.turns import Turns

MOST_UNSEATED = 24
"""The most phones with no seat. Past this, the one that came first is sent away."""


class PhoneSeats:
    def __init__(self, transport: Transport) -> None:
        self.handsets: dict[int, Handset] = {}
        self.phones: list[Phone] = []
        self.invited: Collection[int] = ()
        """The seats that can be paired now."""
        self.turns = Turns()
        self.changes = 0
        """It goes up whenever what a phone is told may have changed."""
        self._transport = transport
        self._activity_count = 0

    @property
    def trouble(self) -> str:
        return self._transport.trouble

    @property
    def invitation(self) -> Invitation:
        transport, busy = self._transport, bool(self.turns.queue)
        if self.trouble:
            return Invitation(trouble=self.trouble, activity_count=self._activity_count, busy=busy)
        return Invitation(f"{transport.address}/", transport.wifi, "", self._activity_count, busy)

    def on(self, connection: int) -> Phone | None:
        return next((phone for phone in self.phones if phone.connection == connection), None)

    def at(self, seat: int) -> Phone | None:
        return next((phone for phone in self.phones if phone.seat == seat), None)

    def is_cued(self, seat: int) -> bool:
        return self.turns.is_cued(seat)

    def lead_ns(self, seats: Iterable[int]) -> int:
        return max(
            (phone.punctuality.lead_ns for seat in seats if (phone := self.at(seat))), default=REVEAL_LEAD_NS
        )

    def join(self, connection: int, join: Join) -> None:
        phone = next((each for each in self.phones if compare_digest(each.key, join.token)), None)
        if phone is None:
            self._admit(Phone(connection=connection))
        elif phone.connection is None:
            phone.connection, phone.lost_link = connection, join.lost
        else:  # The other connection may be this page's own dead one, which will soon time out.
            self._refuse(connection, "twice", for_good=False)
        self.publish()

    def set_ready(self, phone: Phone) -> None:
        if phone.missed_by_game:
            phone.punctuality.stopped_the_game("slow" if phone.lost_link else "restless")
        phone.ready, phone.missed_by_game = True, False
        self.publish()

    def stay(self, phone: Phone) -> None:
        phone.asked = False
        self.publish()

    def disconnect(self, phone: Phone) -> None:
        phone.connection, phone.ready = None, False
        self.turns.withdraw(phone)
        if not (phone.seat or phone.notice):
            self.phones.remove(phone)
        self.publish()

    def ask_to_pair(self, phone: Phone) -> None:
        if self.invited and not phone.seat and phone not in self.turns.queue:
            phone.notice = None
            self.turns.queue.append(phone)
            self._activity_count += 1
            self.publish()

    def update(self, invited: Collection[int], held_ns: Mapping[int, int], now_ns: int) -> None:
        """Call this at every tick, with the seats that can be paired and the pads that are down."""
        if invited != self.invited:
            self.invited = invited
            for phone in [] if invited else list(self.turns.queue):
                self.turns.withdraw(phone)
            self.publish()
        for phone, seat in self.turns.update(held_ns, now_ns):
            if seat and seat in invited:
                self.release(seat, "replaced")
                phone.seat = seat
            else:
                phone.notice = "not_playing" if seat else "missed"
            self._activity_count += 1
            self.publish()

    def release(self, seat: int, notice: Notice | None) -> None:
        if seat and (phone := self.at(seat)):
            phone.seat, phone.notice, phone.asked, phone.missed_by_game = 0, notice, False, False
            phone.punctuality.complaint = None
            self.publish()

    def ask_who_stays(self, seats: Collection[int]) -> None:
        """Those seats' phones are sent no cards until their holders say that they are still at their pads."""
        for phone in self.phones:
            phone.asked |= phone.seat in seats
        self.publish()

    def forgive(self) -> None:
        for phone in self.phones:
            phone.punctuality.complaint = None
        self.publish()

    def unpair_all(self) -> None:
        self.phones = [phone for phone in self.phones if phone.connection is not None]
        for phone in self.phones:
            self.release(phone.seat, None)
            phone.notice = None
        self.publish()

    def publish(self) -> None:
        """Call this after any change to a phone."""
        self.changes += 1
        handsets = {phone.seat: phone.handset for phone in self.phones if phone.seat}
        if handsets != self.handsets:
            self.handsets = handsets

    def _admit(self, new: Phone) -> None:
        self.phones.append(new)
        self._activity_count += 1
        if len(unseated := [phone for phone in self.phones if not phone.seat]) > MOST_UNSEATED:
            oldest = min(unseated, key=lambda phone: (phone.connection is not None, phone in self.turns.queue))
            self.turns.withdraw(oldest)
            self.phones.remove(oldest)
            if oldest.connection is not None:
                self._refuse(oldest.connection, "crowded", for_good=True)

    def _refuse(self, connection: int, why: str, *, for_good: bool) -> None:
        self._transport.send(connection, {"say": why})
        self._transport.drop(connection, for_good=for_good)
