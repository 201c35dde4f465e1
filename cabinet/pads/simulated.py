"""gpiozero's mock pins, driven on a schedule, behind the real gpiozero input code."""

from typing import TYPE_CHECKING

from cabinet.pads.seats import BCM_PINS, button_pins
from cabinet.pads.settings import PadConfig, SourceContext
from cabinet.pads.sources import PadSource, Wiring
from cabinet.pads.zero import ZeroPads
from cabinet.support.phrases import phrase
from cabinet.timing.edges import SERVICE_SEAT, Button, Report
from cabinet.timing.schedule import Schedule

if TYPE_CHECKING:
    from gpiozero.pins.mock import MockFactory


class SimulatedPads(ZeroPads):
    simulated = True

    def __init__(self, factory: "MockFactory", wiring: Wiring) -> None:
        super().__init__(factory, wiring, tolerance_ns=0)
        self.name = phrase("simulated pins")
        self.tolerance_ns = 0
        self.schedule = Schedule()
        self._pin_of = {button: self._pins[number] for number, button in wiring.items()}
        self._driven_ns = 0

    def poll(self, now_ns: int) -> Report:
        for edge in self.schedule.take(now_ns):
            self._driven_ns = edge.time_ns
            pin = self._pin_of[edge.seat, edge.button]
            if pin.state != edge.closed:
                pin.when_changed(0, pin.state)  # No change of level: an interrupt that missed half a bounce.
            elif edge.closed:
                pin.drive_low()
            else:
                pin.drive_high()
        return Report(edges := self._drain(), now_ns, early=edges)

    @property
    def descriptors(self) -> list[int]:
        return []

    @property
    def due_ns(self) -> int:
        return self.schedule.due_ns

    def _time_ns(self, ticks: float) -> int:
        return self._driven_ns


def simulated_pads(config: PadConfig) -> SimulatedPads:
    """The config's buttons. There is always a service button and a coin switch, on free pins if it names none."""
    from cabinet.pads.factory import mock_factory  # Every start loads this module, and few need gpiozero.

    wiring = button_pins(config.seats, config.gpio.service_pin, config.gpio.coin_pin)
    spares: tuple[Button, ...] = ("service", "coin")
    for button in spares:
        if (SERVICE_SEAT, button) not in wiring.values():
            wiring[next(pin for pin in reversed(BCM_PINS) if pin not in wiring)] = (SERVICE_SEAT, button)
    return SimulatedPads(mock_factory(), wiring)


def open_pads(context: SourceContext) -> SimulatedPads:
    return simulated_pads(context.config)


SOURCE = PadSource(open_pads, hardware=False)
