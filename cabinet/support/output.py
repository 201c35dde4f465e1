"""Writes to a stream from a thread, so that a reader who stalls or goes away cannot stop the game."""

from queue import Full, Queue
from threading import Thread
from typing import TextIO

MOST_WAITING = 10_000
"""Lines beyond this many are dropped until the reader catches up."""
_PATIENCE_S = 2


class BackgroundOutput:
    def __init__(self, stream: TextIO | None) -> None:
        self.dropped = 0
        self.broken = False
        buffer = getattr(stream, "buffer", None)
        # A thread that is stuck inside Python's own buffer would hold its lock, and the program could not exit.
        self._file = getattr(buffer, "raw", buffer)
        self._lines: Queue[bytes] = Queue(MOST_WAITING)
        self._written = 0
        self._closing = False
        self._thread = Thread(target=self._run, name="output", daemon=True)
        self._thread.start()

    def write(self, text: str) -> None:
        try:
            self._lines.put_nowait(text.encode(errors="backslashreplace"))
        except Full:
            self.dropped += 1

    def close(self) -> None:
        """Waits for as long as the reader keeps reading."""
        self._closing = True
        self.write("")
        written = -1
        while self._thread.is_alive() and self._written > written:
            written = self._written
            self._thread.join(_PATIENCE_S)

    def _run(self) -> None:
        while not (self._closing and self._lines.empty()):
            line = self._lines.get()
            try:
                while line and self._file and not self.broken:
                    line = line[self._file.write(line) or 0 :]
            except (OSError, ValueError):
                self.broken = True
            self._written += 1
