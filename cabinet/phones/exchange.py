"""Keeps the phones up with the game, and the game honest about the phones.

To the main loop it is a source with no presses. It holds the merge back until every phone has said that it showed
its cards on time, and reports a fault if one has not. So no race is ever judged on a reveal that somebody missed.
"""

from cabinet.arcade.flow import Arcade
from cabinet.arcade.scene import Tick
from cabinet.arcade.table import Table
from cabinet.games.rulings import TOO_EARLY_NS
from cabinet.phones.line import Choose, Join, Line, Message, Ready, Seen
from cabinet.phones.page import page_state
from cabinet.phones.sitting import Sitting
from cabinet.timing.edges import CardTap, Fault, Report
from cabinet.timing.merge import SILENCE_NS
from cabinet.timing.units import MS, NEVER

LATEST_MS = 30
"""A reveal any later than this is a missed one."""
_ANSWER_WITHIN_NS = TOO_EARLY_NS + SILENCE_NS - 10 * MS
_MISS_SHOWN_NS = 1500 * MS


class Exchange:
    name = "phones"
    tolerance_ns = 0
    seats: frozenset[int] = frozenset()
    notices: tuple[str, ...] = ()

    def __init__(self, arcade: Arcade, sitting: Sitting, line: Line) -> None:
        self._arcade, self._sitting, self._line = arcade, sitting, line
        self._table: Table | None = None
        self._sent: dict[int, dict[str, object]] = {}
        self._told: object = None
        self._reveal_ns = self._missed_ns = -NEVER
        self._awaited: set[int] = set()
        self._taps: list[CardTap] = []
        self._missed: frozenset[int] = frozenset()

    def poll(self, now_ns: int) -> Report:
        for connection, message in self._line.take():
            self._hear(connection, message, now_ns)
        taps, self._taps = self._taps, []
        return self._report(now_ns)._replace(signals=taps)

    def _report(self, now_ns: int) -> Report:
        table = self._arcade.table
        if table is None or table.phones is None:
            return Report((), now_ns)
        if self._awaited and now_ns > self._reveal_ns + _ANSWER_WITHIN_NS:
            self._missed, self._missed_ns, self._awaited = frozenset(self._awaited), now_ns, set()
        lost = self._playing(table) - self._paired()
        if now_ns - self._missed_ns < _MISS_SHOWN_NS:
            lost |= self._missed
        if lost:
            self._awaited = set()
            return Report((), now_ns, Fault(frozenset(lost), "A phone is away, or missed its cards.", phone=True))
        return Report((), min(now_ns, self._reveal_ns + TOO_EARLY_NS) if self._awaited else now_ns)

    def attend(self, tick: Tick) -> None:
        table, sitting = self._arcade.table, self._sitting
        if table is not self._table:
            # Whoever takes the seat of somebody who has left must not share it with their phone.
            for seat in (*(self._table.stand_ins if self._table else ()), *(table.bot_kinds if table else ())):
                sitting.release(seat)
            self._table, self._awaited = table, set()
        if not sitting.phones:
            return
        sitting.expire(tick.scene.now_ns)
        if table and not table.pause and (reveal_ns := table.reveal_ns) not in (None, self._reveal_ns):
            self._reveal_ns, self._awaited = reveal_ns or 0, self._playing(table)
        if (told := (table and (table.game.changes, table.pause), sitting.handsets)) != self._told:
            self._told = told
            self._tell(table)

    def close(self) -> None:
        self._sitting.end_sitting()

    def _tell(self, table: Table | None) -> None:
        for phone in self._sitting.phones:
            if phone.connection is not None and (state := page_state(phone, table)) != self._sent.get(
                phone.connection
            ):
                self._sent[phone.connection] = state
                self._line.send(phone.connection, state)

    def _hear(self, connection: int, message: Message | None, now_ns: int) -> None:
        phone, table = self._sitting.on(connection), self._arcade.table
        match message:
            case Join(token) if phone is None:
                self._sitting.join(connection, token, now_ns)
            case None | Ready() if phone:
                self._sitting.set_ready(phone, ready=message is not None)
            case Seen(reveal, late_ms) if phone and phone.confirmed:
                if reveal == self._reveal_ns // MS and late_ms <= LATEST_MS:
                    self._awaited.discard(phone.seat)
                return
            case Choose(place) if phone and phone.confirmed and table and phone.seat in table.people:
                self._taps.append(CardTap(now_ns, phone.seat, place))
        if message is None:
            self._sent.pop(connection, None)
        self._told = None

    def _playing(self, table: Table) -> set[int]:
        seats = table.game.view.seats
        return {seat for seat in table.people if not seats[seat].out and seat not in table.stand_ins}

    def _paired(self) -> set[int]:
        return {phone.seat for phone in self._sitting.phones if phone.confirmed and phone.ready}
