"""The one main loop: edges, debounce, merge, rules, then lamps and screen. The clock is the caller's."""

from collections.abc import Callable, Sequence

from cabinet.arcade.flow import Arcade
from cabinet.arcade.health import Health
from cabinet.arcade.lamp_patterns import lit_seats
from cabinet.arcade.scene import Attendant, Scene, Tick
from cabinet.games.events import Event
from cabinet.pads.bank import Bank, Lights, Pads
from cabinet.timing.edges import Fault, Press, Signal, Touch
from cabinet.timing.merge import Merge


class Loop:
    def __init__(self, arcade: Arcade, pads: Bank, lamps: Sequence[Lights] = (), display_lag_ns: int = 0) -> None:
        self.display_lag_ns = display_lag_ns
        self.attendants: list[Attendant] = []
        self._arcade = arcade
        self._pads = pads
        self.lamps = list(lamps)
        self._health = Health(arcade.records) if arcade.records else None
        self._merge = Merge()
        self._slapped_ns: dict[int, int] = {}
        self._source_of: dict[int, Pads] = {}

    def tick(self, now_ns: int) -> list[Event]:
        """Bring the cabinet up to `now_ns`, which must have been read before this call."""
        self._merge.releases = self._arcade.wants_releases
        return self._act(now_ns, self._hear(now_ns))

    def listen(self, now_ns: int) -> list[Event]:
        """For between frames: a tick if a pad has news, and otherwise next to nothing."""
        confirmed = self._hear(now_ns)
        return self._act(now_ns, confirmed) if confirmed or self._pads.faults else []

    def _hear(self, now_ns: int) -> list[Press]:
        confirmed = []
        for pads, report in self._pads.poll(now_ns):
            presses = self._merge.report(pads, report, pads.tolerance_ns)
            if self._health and (report.edges or presses):
                self._health.hear(report.edges, presses)
            for press in filter(self._in_play, presses):
                self._source_of[press.seat] = pads
                confirmed.append(press)
        return confirmed

    def _act(self, now_ns: int, confirmed: list[Press]) -> list[Event]:
        arcade, merge = self._arcade, self._merge
        by_people = [press.seat for press in confirmed]
        confirmed += merge.report(arcade.bots, arcade.bots.poll(now_ns), tolerance_ns=0)
        slaps = [press for press in confirmed if press.button == "slap"]
        if slaps:
            self._slapped_ns = self._slapped_ns | {press.seat: now_ns for press in slaps}

        held_ns = merge.held_ns(self._pads.sources)
        if self._health and now_ns >= self._health.due_ns:
            self._health.examine(held_ns, now_ns)
        # Before the horizon moves, so that no race is closed on a pad that could not be heard.
        arcade.feel(held_ns, self._faults(), merge.horizon_ns)
        for source, touch in merge.take(now_ns):
            if isinstance(touch, Signal):
                arcade.signal(touch)
            elif source is arcade.bots or self._in_play(touch):
                arcade.touch(touch, by_bot=source is arcade.bots)
        arcade.advance(merge.horizon_ns)
        events = arcade.take_events()
        if self.lamps or self.attendants:
            tick = Tick(self.scene(now_ns), events, slaps, by_people)
            lit = lit_seats(tick.scene)
            for lamps in self.lamps:
                lamps.light(lit)
            for attendant in self.attendants:
                attendant.attend(tick)
        return events

    @property
    def notices(self) -> tuple[str, ...]:
        """Every trouble that the staff should know of."""
        notices = [fault.message for fault in self._faults() if not fault.phone]
        if self._health and self._arcade.table is None:
            notices += self._health.silences(self._arcade.house.pads)
        for attendant in self.attendants:
            notices += attendant.notices
        return tuple(notices)

    def present(self, now_ns: int, show: Callable[[Scene], int]) -> None:
        """`show` puts a scene before the players and returns the time at which it had done so."""
        self._arcade.presented(show(self.scene(now_ns)) + self.display_lag_ns)

    def scene(self, now_ns: int) -> Scene:
        return Scene(now_ns, self._arcade.showing, self._slapped_ns, self._arcade.venue.characters)

    def due_ns(self, now_ns: int) -> int:
        """The next time worth a tick if no pad is touched, so that a virtual clock can leap there."""
        due_ns = min(self._merge.due_ns, self._arcade.bots.due_ns)
        held_back = self._merge.horizon_ns < now_ns
        if self._health:
            due_ns = min(due_ns, self._health.due_ns)
        return due_ns if held_back else min(due_ns, self._arcade.due_ns)

    def _faults(self) -> list[Fault]:
        """A fault is nothing to a player who is using another source's pad for that seat."""
        faults = list(self._health.faults) if self._health else []
        for pads, fault in self._pads.faults.items():
            seats = (seat for seat in fault.seats if fault.phone or self._source_of.get(seat, pads) is pads)
            faults.append(fault._replace(seats=frozenset(seats)))
        return faults

    def _in_play(self, touch: Touch) -> bool:
        return self._health is None or (touch.seat, touch.button) not in self._health.out
