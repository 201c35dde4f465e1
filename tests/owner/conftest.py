import time
from contextlib import ExitStack
from threading import Event, RLock, Thread

import pytest
from owner_page import SEATS, FakeClock, Phone, choose, store_three_weeks, tap_code
from whole import Whole

from cabinet.phones.transport import NoTransport


class Loopback(NoTransport):
    """The owner's page needs only an address from the guests' server."""

    trouble, address = "", "http://127.0.0.1:8080"


class Open(Whole):
    """A whole cabinet whose loop keeps turning, though its clock moves only when it is told to."""

    def __init__(self, folder, config, clock):
        self.clock, self._turn, self._stop = clock, RLock(), Event()
        super().__init__(folder, config, line=Loopback())
        self._thread = Thread(target=self._run)
        self._thread.start()

    def __exit__(self, *_):
        if not self._stop.is_set():
            alive = self._thread.is_alive()
            self._stop.set()
            self._thread.join()
            super().__exit__()
            assert alive

    def _make_devices(self, config):
        devices = super()._make_devices(config)
        devices.wall_clock = self.clock or devices.wall_clock
        return devices

    def _run(self):
        while not self._stop.wait(0.004):
            self.advance(1)

    def advance(self, ns):
        with self._turn:
            super().advance(ns)

    def press(self, *seats):
        with self._turn:
            super().press(*seats)

    def show_link(self, *, by_code=False):
        """Opens the menu at the owner's page, and returns what the code on the screen says."""
        with self._turn:
            tap_code(self, self.config.service.code) if by_code else self.press(0)
            choose(self, "owner_page")
        self.wait_for(lambda: self.showing.page_status.link)
        return self.showing.page_status.link

    def scan(self, **how):
        self.phone = Phone(self.show_link(**how))
        self.ask = self.phone.ask
        return self

    def wait_for(self, condition):
        end = time.monotonic() + 60
        while True:
            with self._turn:
                if condition():
                    return
            assert time.monotonic() < end
            time.sleep(0.005)


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:

        def start(config=None, name="one", clock=None):
            (folder := tmp_path / name).mkdir(exist_ok=True)
            return stack.enter_context(Open(folder, config, clock))

        yield start


@pytest.fixture
def busy(start, tmp_path):
    store_three_weeks(tmp_path / "one/data")
    return start(f'[cafe]\nname = "Café Rosa"\n[credits]\nprice = 2\n{SEATS}').scan()


@pytest.fixture
def cab(start):
    return start().scan()


@pytest.fixture
def kiosk(start, monkeypatch):
    """Starts a cabinet that is in charge of its Wi-Fi, and that does not know the time."""
    monkeypatch.setattr("cabinet.machine.assembly.manages_wifi", lambda: True)
    return lambda config=None: start(config, clock=FakeClock())
