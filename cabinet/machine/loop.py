"""The one main loop: edges, debounce, merge, rules, then lamps and screen. The clock is the caller's."""

from collections.abc import Callable, Sequence

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.arcade import Arcade
from cabinet.arcade.scene import Listener, Scene, Tick
from cabinet.arcade.seats.lamp_patterns import lit_seats
from cabinet.games.events import Event
from cabinet.machine.input_reader import InputReader
from cabinet.pads.sources import InputSources, Lights
from cabinet.support.structs import replace
from cabinet.timing.edges import Press, Signal
from cabinet.timing.units import NEVER, SECOND


class Loop:
    def __init__(
        self, arcade: Arcade, pads: InputSources, lamps: Sequence[Lights] = (), display_lag_ns: int = 0
    ) -> None:
        self.display_lag_ns = display_lag_ns
        self.listeners: list[Listener] = []
        self._arcade = arcade
        self._pads = pads
        self.lamps = list(lamps)
        self._inputs = InputReader(arcade, pads)
        self._slapped_ns: dict[int, int] = {}
        self.lit: frozenset[int] = frozenset()

    def tick(self, now_ns: int) -> list[Event]:
        """Bring the cabinet up to `now_ns`, which must have been read before this call."""
        return self._tick(now_ns, [])

    def listen(self, now_ns: int) -> list[Event]:
        """Checks the pads between frames. A slap lights its lamp at once, and then gets a whole tick."""
        if slaps := self._inputs.peek_edges(now_ns) or self._inputs.poll(now_ns, between_frames=True):
            self._light(self.lit.union([slap.seat for slap in slaps]))
            return self._tick(now_ns, slaps)
        return []

    def waits(self, now_ns: int) -> tuple[list[int], int]:
        """The descriptors to sleep on between frames, and the time to call `listen` if none of them wakes."""
        descriptors, due_ns = self._pads.waits(now_ns)
        return descriptors, min(due_ns, self._inputs.reflex_due_ns)

    def _tick(self, now_ns: int, slaps: list[Press]) -> list[Event]:
        arcade, inputs, merge = self._arcade, self._inputs, self._inputs.merge
        merge.releases = arcade.wants_releases
        slaps += inputs.poll(now_ns)
        if moves := arcade.moves:
            slaps = [replace(slap, seat=moves.seat_at(slap.seat)) for slap in slaps]
        by_people = [slap.seat for slap in slaps]
        by_bots = merge.report(arcade.bots, arcade.bots.poll(now_ns), tolerance_ns=0)
        slaps += [press for press in by_bots if press.button == "slap"]
        if slaps:
            self._slapped_ns = self._slapped_ns | {slap.seat: now_ns for slap in slaps}

        # Faults are reported before the game's clock moves, so that no race closes on a pad that is not heard.
        held_ns = inputs.check_health(now_ns)
        arcade.update_pads(held_ns, inputs.faults, merge.horizon_ns)
        for source, touch in inputs.take(now_ns):
            if isinstance(touch, Signal):
                arcade.signal(touch)
            else:
                arcade.touch(touch, by_bot=source is arcade.bots)
        arcade.advance(merge.horizon_ns)
        events = arcade.take_events()
        if self.lamps or self.listeners:
            tick = Tick(self.scene(now_ns), events, slaps, by_people, held_ns)
            seats, moves = lit_seats(tick.scene), arcade.moves
            self._light(moves.pads_of(seats) if moves else seats)
            for listener in self.listeners:
                listener.on_tick(tick)
        return events

    def _light(self, pads: frozenset[int]) -> None:
        self.lit = pads
        for lamps in self.lamps:
            lamps.light(pads)

    def resting(self, now_ns: int) -> bool:
        """True when attract mode can run at half the frame rate."""
        if self._arcade.table or now_ns - max(self._slapped_ns.values(), default=-NEVER) < SECOND:
            return False
        return isinstance(showing := self._arcade.showing, Attract) and showing.demo is None

    @property
    def pad_notices(self) -> list[str]:
        notices = [fault.message for fault in self._inputs.faults if not fault.phone]
        if (health := self._inputs.health) and self._arcade.table is None:
            notices += health.silence_notices(self._arcade.owner_settings.pads)
        return notices

    @property
    def notices(self) -> tuple[str, ...]:
        """Every trouble that the staff should know of."""
        notices = self.pad_notices
        for listener in self.listeners:
            notices += listener.notices
        return tuple(notices)

    def present(self, now_ns: int, show: Callable[[Scene], int]) -> None:
        """`show` displays a scene and returns the time at which it appeared, or NEVER if it was not ready."""
        if (shown_ns := show(self.scene(now_ns))) != NEVER:
            self._arcade.presented(shown_ns + self.display_lag_ns)

    def scene(self, now_ns: int) -> Scene:
        arcade = self._arcade
        pads = arcade.owner_settings.pads if arcade.hosted else ()
        return Scene(now_ns, arcade.showing, self._slapped_ns, arcade.state.characters, pads)

    def due_ns(self, now_ns: int) -> int:
        """When the next tick is needed if no pad is touched. A virtual clock jumps straight to that time."""
        merge, health = self._inputs.merge, self._inputs.health
        due_ns = min(merge.due_ns, self._arcade.bots.due_ns, self._inputs.reflex_due_ns)
        if health:
            due_ns = min(due_ns, health.due_ns)
        return due_ns if merge.horizon_ns < now_ns else min(due_ns, self._arcade.due_ns)
