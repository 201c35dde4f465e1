"""Keeps the phones up with the game, and the game honest about the phones.

To the main loop it is a source with no presses. It holds the merge back until every phone has said that it showed
its cards on time, and reports a fault if one has not. So no race is ever judged on a reveal that somebody missed.
A phone that goes after it has shown them is missed only when the next cards are due, so it can undo no race.
"""

from cabinet.arcade.flow import Arcade
from cabinet.arcade.scene import Scene, Tick
from cabinet.arcade.table.play import Play
from cabinet.arcade.table.table import Table
from cabinet.games.rulings import TOO_EARLY_NS
from cabinet.phones.page import page_state, seating
from cabinet.phones.seats import Phone, PhoneSeats
from cabinet.phones.transport import Choose, Claim, Join, Lag, Message, Ready, Seen, Transport
from cabinet.timing.edges import CardTap, Fault, Report
from cabinet.timing.units import MS, NEVER
from cabinet.words.choice import ENGLISH

LATEST_MS = 30
"""A reveal any later than this is a missed one."""
_ANSWER_WITHIN_MS = 1000
_MISS_SHOWN_NS = 1500 * MS
_BEFORE_A_REVEAL = ("deal", "down")


class PhoneSync:
    name = "phones"
    tolerance_ns = 0
    seats: frozenset[int] = frozenset()
    notices: tuple[str, ...] = ()

    def __init__(self, arcade: Arcade, phone_seats: PhoneSeats, line: Transport) -> None:
        self._arcade, self._phone_seats, self._line = arcade, phone_seats, line
        self._table: Table | None = None
        self._settings: object = None
        self._sent: dict[int, dict[str, object]] = {}
        self._told: object = None
        self._reveal_ns = self._missed_ns = -NEVER
        self._lead_ns = 0
        self._awaited: set[int] = set()
        self._taps: list[CardTap] = []
        self._missed: set[int] = set()

    def poll(self, now_ns: int) -> Report:
        for connection, message in self._line.take():
            self._hear(connection, message, now_ns)
        taps, self._taps = self._taps, []
        return self._report(now_ns)._replace(signals=taps)

    def _report(self, now_ns: int) -> Report:
        table = self._arcade.table
        if table is None or table.phones is None:
            return Report((), now_ns)
        if now_ns > self._reveal_ns + _ANSWER_WITHIN_MS * MS:
            for seat in list(self._awaited):
                self._answered(seat, _ANSWER_WITHIN_MS, now_ns)
        if self._missed and table.pause and now_ns - self._missed_ns > _MISS_SHOWN_NS:
            self._missed = set()
        lost = self._missed & table.playing if self._missed else set()
        if table.pause or table.game.view.stage in _BEFORE_A_REVEAL:
            lost |= {seat for seat in table.playing if not self._phone_seats.works(seat)}
        if lost and not table.pause:
            self._count_drop_outs(lost)
        if lost:
            return Report((), now_ns, Fault(frozenset(lost), "A phone is away, or missed its cards.", phone=True))
        if self._awaited and not table.pause:
            return Report((), min(now_ns, self._reveal_ns + TOO_EARLY_NS), insists=True)
        return Report((), now_ns)

    def _count_drop_outs(self, lost: set[int]) -> None:
        """A phone that keeps going and coming back spoils the game as much as one that is late."""
        for seat in lost:
            if (phone := self._phone_seats.at(seat)) and not phone.ready:
                phone.punctuality.stopped_the_game()
                self._phone_seats.publish()

    def on_tick(self, tick: Tick) -> None:
        table, phone_seats, scene = self._arcade.table, self._phone_seats, tick.scene
        if self._arcade.settings is not self._settings:
            self._settings = self._arcade.settings
            self._line.language, self._told = self._arcade.settings.reading("language") or ENGLISH, None
        if table is not self._table:
            self._change_table(table)
        if not phone_seats.phones:
            return
        phone_seats.expire(scene.now_ns)
        if table and not table.pause and (reveal_ns := table.reveal_ns) and reveal_ns != self._reveal_ns:
            self._reveal_ns, self._lead_ns = reveal_ns, reveal_ns - table.game.view.since_ns
            self._awaited, self._missed = table.playing, set()
        showing = (table.game.changes, table.pause, table.cooling) if table else scene.showing
        if (told := (showing, phone_seats.changes, phone_seats.invited and scene.slapped_ns)) != self._told:
            self._told = told
            self._tell(table, scene)

    def close(self) -> None:
        self._phone_seats.unpair_all()

    def _change_table(self, table: Table | None) -> None:
        """Whoever takes the seat of somebody who has left must not share it with their phone."""
        left = set(self._table.stand_ins) if self._table else set()
        if table:
            left |= {phone.seat for phone in self._phone_seats.phones if phone.confirmed} - set(table.people)
        for seat in left:
            self._phone_seats.release(seat)
        self._table, self._awaited, self._missed = table, set(), set()

    def _tell(self, table: Table | None, scene: Scene) -> None:
        act = None if isinstance(scene.showing, Play) else scene.showing
        for phone in self._phone_seats.phones:
            if phone.connection is not None:
                state = page_state(phone, table, act) | seating(phone, self._phone_seats, scene)
                state["language"] = self._line.language
                if state != self._sent.get(phone.connection):
                    self._sent[phone.connection] = state
                    self._line.send(phone.connection, state)

    def _hear(self, connection: int, message: Message | None, now_ns: int) -> None:
        if message is None:
            self._sent.pop(connection, None)
        if phone := self._phone_seats.on(connection):
            self._hear_phone(phone, message, now_ns)
        elif isinstance(message, Join):
            self._phone_seats.join(connection, message.token, now_ns)

    def _hear_phone(self, phone: Phone, message: Message | None, now_ns: int) -> None:
        awaited = phone.confirmed and phone.seat in self._awaited
        match message:
            case None | Ready():
                self._phone_seats.set_ready(phone, ready=message is not None)
                if message is None and awaited:
                    self._answered(phone.seat, _ANSWER_WITHIN_MS, now_ns)
            case Claim(seat):
                self._phone_seats.claim(phone, seat, now_ns)
            case Lag(ms):
                phone.punctuality.lag_ns = ms * MS
            case Seen(reveal, late_ms) if awaited and reveal == self._reveal_ns // MS:
                self._answered(phone.seat, min(late_ms, _ANSWER_WITHIN_MS), now_ns)
            case Choose(place) if phone.confirmed:
                self._taps.append(CardTap(now_ns, phone.seat, place))

    def _answered(self, seat: int, late_ms: float, now_ns: int) -> None:
        self._awaited.remove(seat)
        phone, table = self._phone_seats.at(seat), self._arcade.table
        if late_ms <= LATEST_MS:
            if phone:
                phone.punctuality.on_time()
            return
        if table and seat in table.playing and not (table.pause and not table.pause.for_a_fault):
            self._missed.add(seat)
            self._missed_ns = now_ns
        if phone and phone.ready:  # A longer lead is no help to one that has gone.
            phone.punctuality.missed(self._lead_ns + round(late_ms * MS))
            self._phone_seats.publish()
