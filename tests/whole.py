"""The public simulated cabinet on a config and a data folder, with short cuts for the project's own tests."""

from cabinet.sim import SimulatedCabinet
from cabinet.timing.units import MS, SECOND


class Whole(SimulatedCabinet):
    """Any other attribute is the running cabinet's, such as `arcade`, `writer` or `ending`."""

    def __init__(self, folder, config=None, seed=3, now_ns=0, line=None, usb=None, most_step_ns=SECOND):
        """`config` is the text of one. With none, the folder's is used again."""
        self.path = folder / "config.toml"
        if config is not None or not self.path.exists():
            self.path.write_text(config or "[table]\nfill_to = 2\n")
        self.line, self._usb, self._first_ns, self._most_step_ns = line, usb, now_ns, most_step_ns
        super().__init__(seed=seed, walk_up=True, config=self.path, data_dir=folder / "data")

    def __getattr__(self, name):
        return getattr(self.__dict__.get("_cabinet"), name)

    def _start(self, config, notice, now_ns):
        super()._start(config, notice, max(now_ns, self._first_ns))

    def _make_devices(self, config):
        """Phones and USB encoders have no pins to press, so their tests bring modelled ones."""
        devices = self.devices = super()._make_devices(config)
        devices.transport = self.line or devices.transport
        if self._usb:
            devices.sources, devices.usb = [*devices.sources, self._usb], self._usb
        return devices

    def _restart(self):
        """The test looks at `ending`, and opens another on the folder."""

    @property
    def config(self):
        return self._config

    @property
    def pads(self):
        return self._pads

    @property
    def lit(self):
        return self._cabinet.loop.lit

    @property
    def showing(self):
        return self.arcade.showing

    def slap(self, seat, at_ns=None, hold_ms=60, button="slap"):
        self._fingers.press(seat, button, at_ns or self.now_ns, hold_ms * MS)

    def press(self, *seats):
        """One after another. Seat 0 is the service button."""
        for seat in seats:
            self.slap(seat, button="slap" if seat else "service")
            self.advance(150 * MS)

    def _due_ns(self):
        return min(super()._due_ns(), self.now_ns + self._most_step_ns)

    def step(self, end_ns):
        before = len(self.events)
        self._tick(min(end_ns, max(self.now_ns + 1, self._due_ns())))
        return self.events[before:]

    def run_until(self, kind, timeout_s=120, **fields):
        """Unlike the public one, this looks only at events that are still to come."""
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
