"""The real assembly on a virtual clock, with modelled guests at its pads."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from cabinet.arcade.bots.crowd import Bots
from cabinet.arcade.table.table import Table
from cabinet.config.schema import Config
from cabinet.machine.launch import Launch
from cabinet.machine.virtual import GivenDevices, VirtualCabinet
from cabinet.people.guest import Guest, next_slap_ns
from cabinet.support.structs import replace
from cabinet.timing.edges import SEATS, Edge, Report
from cabinet.timing.schedule import HOLD_NS, Schedule
from cabinet.timing.units import MS, NEVER, SECOND

_SLAPS_APART_NS = 250 * MS
_LOOK_UP_NS = SECOND
"""A guest who is waiting to arrive or to drum is thought of at least this often."""


class _Hands:
    """The guests' pads."""

    name, tolerance_ns, seats, clean = "modelled guests", 0, frozenset(SEATS), True

    def __init__(self) -> None:
        self.minds, self.schedule = Bots(), Schedule()

    def poll(self, now_ns: int) -> Report:
        self.schedule.add(*self.minds.poll(now_ns).edges)
        return Report(self.schedule.take(now_ns), now_ns)

    def slap(self, seat: int, at_ns: int, hold_ns: int) -> None:
        self.schedule.add(Edge(at_ns, seat, "slap", True), Edge(at_ns + hold_ns, seat, "slap", False))

    def close(self) -> None:
        pass


class Room:
    """`guests` may be changed as it runs. With a `folder`, it stores what a cabinet would."""

    def __init__(
        self, guests: Iterable[Guest], config: Config | None = None, seed: int = 0, folder: Path | None = None
    ) -> None:
        self.guests, self._hands, config = list(guests), _Hands(), config or Config()
        self.devices = GivenDevices(config, [self._hands])
        launch = Launch(data_dir=folder, seed=seed, headless=True, records=folder is not None)
        self.cabinet = VirtualCabinet(launch, config, self.devices)
        self.events: list[Any] = []
        self._seated: tuple[Table | None, dict[int, str]] = (None, {})
        self._slapped_ns: dict[int, int] = {}
        self._due_ns = self._swaps = 0

    @property
    def now_ns(self) -> int:
        return self.cabinet.now_ns

    @property
    def at_pads(self) -> list[Guest]:
        """The guests whose turn it is. A team sends up its next player at each swap, and for each heat."""
        teams: dict[int, list[Guest]] = {}
        for guest in self.guests:
            if guest.here(self.now_ns):
                teams.setdefault(guest.seat, []).append(guest)
        return [team[self._swaps % len(team)] for team in teams.values()]

    def run_until(self, done: Callable[[Any], bool], limit_ns: int) -> Any:
        """The first event that `done` accepts, or None if the clock reaches `limit_ns` first."""
        while self.now_ns < limit_ns:
            if found := [event for event in self.step(limit_ns) if done(event)]:
                return found[0]
        return None

    def slap(self, seat: int, hold_ns: int = HOLD_NS, at_ns: int | None = None) -> None:
        """One slap, now or at that time, beside whatever that pad's guest does."""
        self._slapped_ns[seat] = self.now_ns
        self._hands.slap(seat, (at_ns or self.now_ns) + 1, hold_ns)

    def step(self, limit_ns: int = NEVER) -> list[Any]:
        hands = self._hands
        due_ns = min(self.cabinet.due_ns, hands.schedule.due_ns, hands.minds.due_ns, self._due_ns, limit_ns)
        events = self.cabinet.tick(max(self.now_ns, due_ns))
        self.events += events
        showing = self.cabinet.arcade.showing
        self._swaps += sum(event.kind in ("swap", "standings") for event in events)
        self._play()
        self._due_ns = min([self.now_ns + _LOOK_UP_NS, *self._host(showing)])
        return events

    def _play(self) -> None:
        table, minds = self.cabinet.arcade.table, self._hands.minds
        kinds = {
            guest.seat: guest.kind_after(self.now_ns - table.history[0].time_ns)
            for guest in self.at_pads
            if table and guest.seat in table.lineup.present
        }
        if table and (table, kinds) != self._seated:
            # Another seed, or a guest would have the same luck as the bot that stands in for them.
            minds.seat(kinds, replace(table.game.setup, seed=-1 - table.game.setup.seed - self.now_ns))
        self._seated = (table, kinds)
        if table and not table.pause:
            minds.watch(table.game, self.now_ns)
        else:
            minds.rest()

    def _host(self, showing: object) -> Iterable[int]:
        """Makes the slaps that are due, races aside, and yields the times of the next."""
        now_ns = self.now_ns
        for guest in self.guests:
            slapped_ns = self._slapped_ns.get(guest.seat, -SECOND)
            at_ns = max(next_slap_ns(guest, showing), guest.arrives_ns, slapped_ns + _SLAPS_APART_NS)
            if now_ns < guest.drums.stop:
                at_ns = min(at_ns, max(guest.drums.start, slapped_ns + guest.drums.step))
            if now_ns >= guest.leaves_ns:
                continue
            if at_ns <= now_ns:
                self.slap(guest.seat)
            else:
                yield at_ns
