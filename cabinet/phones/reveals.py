"""Makes sure that no race is judged on cards that a phone did not show in time.

It holds the merge of presses back until every phone has said that it showed its cards, and reports a fault if one
was late. A phone that goes after it has shown them is not missed until the next cards, so it can undo no race.
"""

from cabinet.arcade.table.table import Table
from cabinet.games.rulings import TOO_EARLY_NS
from cabinet.phones.seats import PhoneSeats
from cabinet.timing.edges import Fault, Report
from cabinet.timing.units import MS, NEVER

LATEST_MS = 30
"""A reveal any later than this is a missed one."""
_ANSWER_WITHIN_MS = 1000
_MISS_SHOWN_NS = 1500 * MS
"""The pause for a miss lasts at least this long, so that the players can read why they have stopped."""
_BEFORE_A_REVEAL = ("deal", "down")


class Reveals:
    """The reveals of one game."""

    def __init__(self, phone_seats: PhoneSeats) -> None:
        self._phone_seats = phone_seats
        self._table: Table | None = None
        self._reveal_ns = self._missed_ns = -NEVER
        self._lead_ns = 0
        self._awaited: set[int] = set()
        self._missed: set[int] = set()

    def watch(self, table: Table) -> None:
        """Begins to wait for the phones, if new cards have been sent."""
        self._table = table
        if not table.pause and (reveal_ns := table.reveal_ns) and reveal_ns != self._reveal_ns:
            self._reveal_ns, self._lead_ns = reveal_ns, reveal_ns - table.game.view.since_ns
            self._awaited, self._missed = table.lineup.playing, set()

    def seen(self, seat: int, reveal_ms: int, late_ms: float, now_ns: int) -> None:
        if seat in self._awaited and reveal_ms == self._reveal_ns // MS:
            self._answered(seat, min(late_ms, _ANSWER_WITHIN_MS), now_ns)

    def gone(self, seat: int, now_ns: int) -> None:
        if seat in self._awaited:
            self._answered(seat, _ANSWER_WITHIN_MS, now_ns)

    def report(self, table: Table | None, now_ns: int) -> Report:
        if table is None or table.phones is None:
            return Report((), now_ns)
        if now_ns > self._reveal_ns + _ANSWER_WITHIN_MS * MS:
            for seat in list(self._awaited):
                self._answered(seat, _ANSWER_WITHIN_MS, now_ns)
        if self._missed and table.pause and now_ns - self._missed_ns > _MISS_SHOWN_NS:
            self._missed = set()
        lost = self._missed & table.lineup.playing
        if table.pause or table.game.view.stage in _BEFORE_A_REVEAL:
            lost |= {seat for seat in table.lineup.playing if self._phone_seats.handsets.get(seat) != "paired"}
        if lost and (table.pause is None or table.pause.counting):
            for phone in filter(None, map(self._phone_seats.at, lost)):
                phone.missed_by_game = not phone.ready
        if lost:
            return Report((), now_ns, Fault(frozenset(lost), "A phone is away, or missed its cards.", phone=True))
        if self._awaited and not table.pause:
            return Report((), min(now_ns, self._reveal_ns + TOO_EARLY_NS), insists=True)
        return Report((), now_ns)

    def _answered(self, seat: int, late_ms: float, now_ns: int) -> None:
        self._awaited.remove(seat)
        phone, table = self._phone_seats.at(seat), self._table
        if late_ms <= LATEST_MS:
            if phone:
                phone.punctuality.on_time()
            return
        if table and seat in table.lineup.playing and (table.pause is None or table.pause.for_a_fault):
            self._missed.add(seat)
            self._missed_ns = now_ns
        if phone and phone.ready:  # A longer lead is no help to a phone that has gone.
            phone.punctuality.missed(self._lead_ns + round(late_ms * MS))
            self._phone_seats.publish()
