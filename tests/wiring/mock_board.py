"""A listener plugin that stands in for the board on the cabinet's mock pins, by the board's own GPIO numbers.

A file in the data folder makes it act: `coin` drops a coin, and `service` presses the button. It then
replaces the file with one that says what happened. Its acceptor sends a stray pulse as its power comes on.
"""

import time
from threading import Thread


class MockBoard:
    notices = ()

    def __init__(self, context):
        self._pins, self._folder = context.pin_factory(), context.data_dir
        self._level, self._beats = False, 0

    def on_tick(self, tick):
        level = bool(self._pins.pin(19).state)
        self._beats += level != self._level
        if level and not self._level and self._beats == 1:
            Thread(target=self._pulse, args=(self._pins.pin(4),), daemon=True).start()
        self._level = level
        for name, pin in (("coin", 4), ("service", 5)):
            if (self._folder / name).exists():
                (self._folder / name).unlink()
                Thread(target=self._act, args=(name, self._pins.pin(pin)), daemon=True).start()

    def _act(self, name, pin):
        beats, end = max(self._beats, 12), time.monotonic() + 6
        while self._beats < beats + 4 and time.monotonic() < end:
            time.sleep(0.01)
        returned = name == "coin" and self._beats < beats + 4
        if not returned:
            self._pulse(pin)
        (self._folder / ("returned" if returned else "taken")).touch()

    def _pulse(self, pin):
        pin.drive_low()
        time.sleep(0.04)
        pin.drive_high()
