"""Powers the coin acceptor only while a coin would be counted and could buy a game.

The acceptor's circuit needs a pin that keeps changing. A steady level would not do, because a pin keeps its level
when the program hangs or is killed.
"""

import logging
from collections.abc import Callable
from contextlib import suppress

from gpiozero import DigitalOutputDevice, Factory

from cabinet.arcade.scene import Tick
from cabinet.pads.sources import InputSources
from cabinet.support.phrases import phrase
from cabinet.timing.units import MS, NEVER

log = logging.getLogger(__name__)

_HALF_PERIOD_NS = 80 * MS
"""The main loop rounds this up to a whole frame. The circuit is simulated at 100 ms."""
WARM_UP_NS = 1000 * MS
"""Some acceptors send a stray pulse as their power comes on. No coin could have got through one this soon."""
_POWER_GONE_NS = 4000 * MS
"""After this long with no heartbeat the acceptor is certainly off. Any sooner, a pulse may be a real coin."""


class CoinEnable:
    def __init__(
        self, pin: int, open_factory: Callable[[], Factory], sources: InputSources, charging: Callable[[], bool]
    ) -> None:
        """`charging` says whether a game or a Cup has a price at the moment."""
        self.notices: tuple[str, ...] = ()
        self._pin, self._sources, self._charging = pin, sources, charging
        self._output: DigitalOutputDevice | None = None
        self._due_ns, self._beat_ns = 0, -NEVER
        try:
            self._output = DigitalOutputDevice(pin, pin_factory=open_factory())
        except Exception as error:  # Each pin library raises errors of its own.
            self._give_up(error)

    def on_tick(self, tick: Tick) -> None:
        self.beat(tick.scene.now_ns)

    def beat(self, now_ns: int) -> None:
        if self._output and now_ns >= self._due_ns:
            self._due_ns = now_ns + _HALF_PERIOD_NS
            try:
                self._output.value = high = not self._output.value and self._charging() and self._inputs_work()
            except Exception as error:
                self._give_up(error)
                return
            if high:
                if now_ns - self._beat_ns > _POWER_GONE_NS:
                    self._sources.stray_coins_ns = range(now_ns, now_ns + WARM_UP_NS)
                self._beat_ns = now_ns

    def close(self) -> None:
        output, self._output = self._output, None
        if output:
            with suppress(Exception):
                output.close()

    def _inputs_work(self) -> bool:
        """A fault that names no seat is of the coin's pin or the service button's."""
        sources = self._sources
        seatless = any(not fault.seats for faults in sources.notices.values() for fault in faults)
        return not seatless and not any(pads in sources.faults for pads in sources.sources)

    def _give_up(self, error: Exception) -> None:
        self.notices = (phrase("The coin acceptor has no power: GPIO {pin}: {cause}", pin=self._pin, cause=error),)
        log.warning("%s", self.notices[0])
        self.close()
