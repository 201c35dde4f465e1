"""The cabinet as `pigasus play` puts it together, with storage, on simulated pins and a virtual clock."""

from cabinet.config.reading import load_config
from cabinet.machine.launch import Launch
from cabinet.machine.virtual import GivenDevices, VirtualCabinet
from cabinet.pads.seats import SPARE_COIN_PIN, SPARE_SERVICE_PIN, button_pins
from cabinet.pads.simulated import SimulatedPads, mock_factory
from cabinet.phones.transport import NoTransport
from cabinet.timing.schedule import bouncing_press
from cabinet.timing.units import MS, SECOND


class Whole(VirtualCabinet):
    def __init__(self, folder, config=None, seed=3, now_ns=0, line=None, usb=None, most_step_ns=SECOND):
        """`config` is the text of one. With none, the folder's is used again."""
        self.path = folder / "config.toml"
        if config is not None or not self.path.exists():
            self.path.write_text(config or "[table]\nfill_to = 2\n")
        self.config, self.events, self.line, self.lit = (
            load_config(self.path),
            [],
            line or NoTransport(),
            frozenset(),
        )
        self.pads = SimulatedPads(mock_factory(), button_pins(self.config.seats, SPARE_SERVICE_PIN, SPARE_COIN_PIN))
        self.devices = GivenDevices(self.config, [self.pads, *([usb] if usb else [])], [self], self.line)
        self.devices.usb, self.applied = usb, []
        super().__init__(
            Launch((), self.path, folder / "data", seed, headless=True), self.config, self.devices, now_ns
        )
        self.writer, self._most_step_ns = self.writer, most_step_ns

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.devices.close()

    def _apply(self, settings):
        self.applied.append(settings)
        super()._apply(settings)

    def light(self, seats):
        self.lit = seats

    @property
    def showing(self):
        return self.arcade.showing

    def slap(self, seat, at_ns=None, hold_ms=60, button="slap"):
        self.pads.schedule.add(*bouncing_press(seat, button, at_ns or self.now_ns, hold_ms * MS))

    def press(self, *seats):
        """One after another. Seat 0 is the service button."""
        for seat in seats:
            self.slap(seat, button="slap" if seat else "service")
            self.advance(150 * MS)

    def step(self, end_ns):
        due_ns = min(self.pads.schedule.due_ns, self.loop.due_ns(self.now_ns), self.now_ns + self._most_step_ns)
        self.events += (events := self.tick(min(end_ns, max(self.now_ns + 1, due_ns))))
        return events

    def advance(self, ns):
        end_ns = self.now_ns + ns
        while self.now_ns < end_ns:
            self.step(end_ns)

    def run_until(self, kind, timeout_s=120, **fields):
        end_ns = self.now_ns + timeout_s * SECOND
        while self.now_ns < end_ns:
            for event in self.step(end_ns):
                if event.kind == kind and all(getattr(event, name) == value for name, value in fields.items()):
                    return event
        raise TimeoutError(kind)

    def begin(self, *seats):
        self.press(*seats)
        return self.run_until("dealt")

    def lose(self, seat, letters=7):
        """By slapping too early."""
        for _ in range(letters):
            self.slap(seat, self.run_until("shown").time_ns + 20 * MS)
            self.run_until("letter")
