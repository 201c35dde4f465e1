"""Reads from the scheduler how long each line's interrupt thread has been kept waiting.

A bounce overwrites a line's timestamp only until its thread has run. So no stamp is later than that thread waited.
"""

import os
import re
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_READINGS_KEPT = 8


class IrqDelays:
    def __init__(self, consumer: str, pins: Iterable[int], root: Path = Path("/")) -> None:
        """Finds the threads of the lines that were requested under the name `consumer`."""
        self._files: dict[int, int] = {}
        self._readings: dict[int, deque[tuple[int, int]]] = {}
        """For each pin, when its thread's total was read, and that total."""
        for name in root.glob("proc/[0-9]*/comm"):
            with suppress(OSError, ValueError):  # Processes come and go.
                if thread := re.fullmatch(rf"irq/(\d+)-{consumer}\n", name.read_text()):
                    pin = int((root / f"sys/kernel/irq/{thread[1]}/hwirq").read_text())
                    if pin in pins and pin not in self._files:
                        self._files[pin] = os.open(name.with_name("schedstat"), os.O_RDONLY)
                        self._readings[pin] = deque([(0, self._total_ns(pin))], _READINGS_KEPT)

    @property
    def known(self) -> bool:
        return bool(self._readings) and all(readings[0][1] for readings in self._readings.values())

    def read(self, pins: Iterable[int]) -> None:
        """Call it with the pins of the events that have just been read."""
        for pin in pins:
            if pin in self._readings:
                total_ns = self._total_ns(pin)
                self._readings[pin].append((time.monotonic_ns(), total_ns))

    def waited_ns(self, pin: int, stamp_ns: int) -> int | None:
        """The longest that the event with this stamp can have waited, or None if the kernel keeps no count.

        A wait is counted when it ends, so a reading from before the stamp does not include it.
        """
        readings = self._readings.get(pin)
        if readings and readings[-1][1]:
            for read_ns, total_ns in reversed(readings):
                if read_ns < stamp_ns:
                    return readings[-1][1] - total_ns
        return None

    def close(self) -> None:
        while self._files:
            os.close(self._files.popitem()[1])

    def _total_ns(self, pin: int) -> int:
        """The thread's time spent running or waiting to run. It is 0 if the kernel keeps no count."""
        running, waiting, _ = os.pread(self._files[pin], 100, 0).split()
        return int(running) + int(waiting)
