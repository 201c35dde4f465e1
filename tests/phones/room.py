"""The whole cabinet in real time, with its real server, and real Chromium pages for phones.

Time can be skipped, for the waits in which no cards are shown. `PICTURES=FOLDER` keeps what the pages showed.
"""

import asyncio
import os
import time
from pathlib import Path
from threading import RLock, Thread

from phones.modelled import private
from playwright.sync_api import expect
from whole import Whole

from benchmarks.reveal import free_port, relay
from cabinet.arcade.acts.pairing import Pairing
from cabinet.phones.server import Server
from cabinet.support.structs import replace
from cabinet.timing.units import MS, SECOND
from cabinet.words.english import TEXT

SIZES = [(390, 750), (320, 568), (750, 340)]
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""

expect.set_options(timeout=30_000)


def says(page, word, **blanks):
    expect(page.locator("#say")).to_have_text(TEXT[f"phone.{word}"].format(**blanks))


def look(page, name):
    if folder := os.environ.get("PICTURES"):
        page.screenshot(path=Path(folder, f"{name}.png"))


class Room:
    def __init__(self, folder, browser):
        self.folder, self.browser, self.pages, self.errors = folder, browser, {}, []
        self.cab = self.server = None
        self.forgiving = True
        """A busy test machine makes phones slow too. Unless that is what is tested, the table tries them again."""
        self._lock, self._skipped_ns, self._running, self._opened = RLock(), 0, False, []

    def now_ns(self):
        return time.monotonic_ns() + self._skipped_ns

    def switch_on(self, config=None, *, phones=True, relayed=False, network=None):
        port, origin = free_port(), None
        if relayed:
            Thread(target=asyncio.run, args=(relay(near := free_port(), port),), daemon=True).start()
            origin = f"http://127.0.0.1:{near}"
        self.server = Server("127.0.0.1", port, origin, network=network, clock=self.now_ns) if phones else None
        self.cab = Whole(self.folder, config, now_ns=self.now_ns(), line=self.server, most_step_ns=100 * MS)
        self._running, self._thread = True, Thread(target=self._run)
        self._thread.start()

    def switch_off(self):
        if self._running:
            alive, self._running = self._thread.is_alive(), False
            self._thread.join()
            self.cab.__exit__()
            if self.server:
                self.server.close()
            assert alive

    def close(self):
        for page in self._opened:
            page.context.close()
        self.switch_off()
        assert self.errors == []

    def _run(self):
        while self._running:
            with self._lock:
                self.cab.events += self.cab.tick(self.now_ns())
                if self.forgiving and any(phone.punctuality.slow for phone in self.cab.phone_seats.phones):
                    self.cab.phone_seats.forgive()
            time.sleep(0.005)

    def at_once(self, do):
        """`do` is given the cabinet, and any time that it lets pass is skipped."""
        with self._lock:
            result = do(self.cab)
            self._skipped_ns += max(0, self.cab.now_ns - self.now_ns())
            return result

    def skip(self, seconds):
        self.at_once(lambda cab: cab.advance(int(seconds * SECOND)))

    @property
    def showing(self):
        return self.at_once(lambda cab: cab.showing)

    def until(self, condition):
        for _ in range(12_000):
            if found := self.at_once(lambda _: condition()):
                return found
            time.sleep(0.005)
        raise AssertionError(f"it never happened: {[event.kind for event in self.cab.events[-20:]]}")

    def next_of(self, *kinds):
        known = len(self.cab.events)
        return self.until(lambda: next((event for event in self.cab.events[known:] if event.kind in kinds), None))

    def count(self, kind):
        return sum(event.kind == kind for event in self.cab.events)

    def slap(self, *seats, hold_ms=60):
        for seat in seats:
            self.at_once(lambda cab, seat=seat: cab.slap(seat, self.now_ns(), hold_ms))
            time.sleep(hold_ms / 1000 + 0.12)

    def fair_showing(self):
        """The next cards that every phone has shown in time."""
        while True:
            shown, pauses = self.next_of("shown"), self.count("paused")
            self.until(lambda: self.showing.pause or not self.cab.bank.others[0]._awaited)
            time.sleep(max(0.02, (shown.time_ns + 150 * MS - self.now_ns()) / SECOND))
            if not self.showing.pause and pauses == self.count("paused"):
                return shown

    def to_pairing(self, seats=(1, 2), game="pigasus", rules="", *, lesson=False, **how):
        self.switch_on(private(game, rules), **how)

        def walk_up(cab):
            cab.press(*seats)
            cab.run_until("act", act="pairing")
            cab.advance(3 * SECOND)
            cab.arcade._act = replace(cab.showing, taught=not lesson)

        self.at_once(walk_up)

    @property
    def link(self):
        return (self.showing if isinstance(self.showing, Pairing) else self.showing.pause).invitation.link

    def phone(self, link=None, **options):
        width, height = SIZES[len(self._opened) % len(SIZES)]
        context = self.browser.new_context(
            viewport={"width": width, "height": height}, is_mobile=True, has_touch=True, **options
        )
        self._opened.append(page := context.new_page())
        page.on("pageerror", lambda error: self.errors.append(error))
        page.goto(link or self.link)
        return page

    def name(self, page, seat):
        self.pages[seat] = page
        page.tap(f'.pad[value="{seat}"]')
        says(page, "confirm", seat=seat)

    def pair(self, *seats):
        for seat in seats:
            self.name(self.phone(), seat)
            self.slap(seat)

    def hide(self, seat, hidden=True):
        self.pages[seat].evaluate(HIDE, hidden)
