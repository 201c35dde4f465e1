"""Button lamps through gpiozero. A lamp that fails is reported once and left dark: the game goes on."""

import logging
from collections.abc import Collection, Mapping

from gpiozero import LED, Factory

log = logging.getLogger(__name__)


class Lamps:
    def __init__(self, factory: Factory, pins: Mapping[int, int], active_low: Collection[int] = ()) -> None:
        """`pins` gives each seat's BCM pin. The lamps of the `active_low` seats are lit by a low level."""
        self._lamps: dict[int, LED] = {}
        self._lit: frozenset[int] = frozenset()
        for seat, pin in pins.items():
            try:
                self._lamps[seat] = LED(pin, active_high=seat not in active_low, pin_factory=factory)
            except Exception as error:  # Each pin library raises errors of its own.
                log.warning("No lamp for seat %d: GPIO %d: %s. Free that pin or choose another.", seat, pin, error)

    def light(self, seats: frozenset[int]) -> None:
        """Light these seats' lamps and no others."""
        for seat in (seats ^ self._lit) & self._lamps.keys():
            try:
                self._lamps[seat].value = seat in seats
            except Exception as error:
                log.warning("Lost the lamp of seat %d: %s. Going on without it.", seat, error)
                del self._lamps[seat]
        self._lit = seats

    def is_lit(self, seat: int) -> bool:
        return seat in self._lamps and bool(self._lamps[seat].is_lit)

    def close(self) -> None:
        self.light(frozenset())
        while self._lamps:
            self._lamps.popitem()[1].close()
