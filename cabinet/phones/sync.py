"""Passes the phones' messages to the cabinet, and sends each phone the state of its page whenever that changes.

To the main loop it is both a listener and a source of input. It has no presses, only taps on cards and faults.
"""

from collections.abc import Collection

from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.arcade import Arcade
from cabinet.arcade.faces import Face
from cabinet.arcade.scene import Scene, Tick
from cabinet.arcade.table.table import Table
from cabinet.phones.page import State, page_state
from cabinet.phones.phone import Phone
from cabinet.phones.reveals import Reveals
from cabinet.phones.seats import PhoneSeats
from cabinet.phones.site import deck_id
from cabinet.phones.transport import Choose, Join, Lag, Leave, Message, Pair, Ready, Seen, Stay, Transport
from cabinet.timing.edges import CardTap, Report
from cabinet.timing.units import MS, SECOND

THROW_OFF_NS = 5 * SECOND
"""A pad that is held down for this long loses its phone."""


class PhoneSync:
    name = "phones"
    tolerance_ns = 0
    seats: frozenset[int] = frozenset()
    notices: tuple[str, ...] = ()

    def __init__(self, arcade: Arcade, phone_seats: PhoneSeats, transport: Transport) -> None:
        self._arcade, self._phone_seats, self._transport = arcade, phone_seats, transport
        self._reveals = Reveals(phone_seats)
        self._table: Table | None = None
        self._absent: set[int] = set()
        self._settings: object = None
        self._deck = ""
        self._sent: dict[int, State] = {}
        self._sent_for: object = None
        """All that the pages depended on when they were last worked out."""
        self._taps: list[CardTap] = []

    def poll(self, now_ns: int) -> Report:
        for connection, message in self._transport.take():
            if message is None:
                self._sent.pop(connection, None)
            if phone := self._phone_seats.on(connection):
                self._on_message(phone, message, now_ns)
            elif isinstance(message, Join):
                self._phone_seats.join(connection, message)
        taps, self._taps = self._taps, []
        return self._reveals.report(self._arcade.table, now_ns)._replace(signals=taps)

    def show_faces(self, faces: tuple[Face, ...]) -> None:
        """A page that has other cards reloads itself."""
        self._transport.faces, self._deck, self._sent_for = faces, deck_id(faces), None

    def on_tick(self, tick: Tick) -> None:
        table, phone_seats, scene = self._arcade.table, self._phone_seats, tick.scene
        if self._arcade.settings is not self._settings:
            self._settings, self._sent_for = self._arcade.settings, None
            self._transport.language = self._arcade.settings.screen.language
        self._follow_players(table)
        if table is not self._table:
            self._table, self._reveals = table, Reveals(phone_seats)
        phone_seats.update(_invited(table, scene), tick.held_ns, scene.now_ns)
        if not phone_seats.phones:
            return
        if isinstance(scene.showing, Pairing) or (table and table.phones):
            for seat, since_ns in tick.held_ns.items():
                if scene.now_ns - since_ns >= THROW_OFF_NS:
                    phone_seats.release(seat, "thrown_off")
        if table:
            self._reveals.watch(table)
        self._send_pages(table, scene)

    def close(self) -> None:
        """The transport is closed by whoever opened it."""

    def _follow_players(self, table: Table | None) -> None:
        """Whoever takes over a pad must not share it with the last player's phone."""
        phone_seats, cup = self._phone_seats, self._arcade.state.cup
        if not phone_seats.handsets:
            return
        if gathering := cup or (table and table.lineup):
            for seat in phone_seats.handsets.keys() - gathering.people:
                phone_seats.release(seat, "left")
        elif self._table:
            phone_seats.ask_who_stays(phone_seats.handsets.keys())
        absent = table.lineup.stand_ins.difference(table.cooling) if table else set()
        if absent - self._absent:
            phone_seats.ask_who_stays(absent - self._absent)
        self._absent = absent

    def _send_pages(self, table: Table | None, scene: Scene) -> None:
        phone_seats = self._phone_seats
        showing = (table.game.changes, table.pause, table.cooling) if table else scene.showing
        cues = [phone_seats.turns.cue(phone) for phone in phone_seats.turns.queue]
        if (causes := (showing, phone_seats.changes, cues, scene.characters)) == self._sent_for:
            return
        self._sent_for = causes
        for phone in phone_seats.phones:
            if phone.connection is not None:
                state = page_state(phone, phone_seats, table, scene) | {"language": self._transport.language}
                if self._deck:
                    state["deck"] = self._deck
                if state != self._sent.get(phone.connection):
                    self._sent[phone.connection] = state
                    self._transport.send(phone.connection, state)

    def _on_message(self, phone: Phone, message: Message | None, now_ns: int) -> None:
        phone_seats = self._phone_seats
        match message:
            case None:
                phone_seats.disconnect(phone)
                self._reveals.gone(phone.seat, now_ns)
            case Ready():
                phone_seats.set_ready(phone)
            case Pair():
                phone_seats.ask_to_pair(phone)
            case Stay():
                phone_seats.stay(phone)
            case Leave():
                phone_seats.release(phone.seat, "left")
            case Lag(ms):
                phone.punctuality.lag_ns = ms * MS
            case Seen(reveal, late_ms):
                self._reveals.seen(phone.seat, reveal, late_ms, now_ns)
            case Choose(place) if phone.seat and not phone.asked:
                self._taps.append(CardTap(now_ns, phone.seat, place))


def _invited(table: Table | None, scene: Scene) -> Collection[int]:
    """Phones can pair whenever the screen shows the code."""
    if isinstance(scene.showing, Pairing):
        return scene.showing.party.people
    if table and table.pause and table.pause.reason == "phone" and not table.pause.counting:
        return table.lineup.people
    return ()
