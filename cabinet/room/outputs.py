"""Switches spare pins: a pulse at an event, or a steady level while something is so."""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing

from gpiozero import Factory, OutputDevice
from gpiozero.pins.mock import MockFactory

from cabinet.arcade.scene import Tick
from cabinet.arcade.table.play import Play
from cabinet.arcade.table.verdict import verdict_of
from cabinet.config.listener_context import ListenerContext
from cabinet.config.room import Output
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase
from cabinet.timing.units import MS, NEVER, SECOND

log = logging.getLogger(__name__)

_SHORTEST_CYCLE_NS = 340 * MS
"""This keeps a lamp on an output to three flashes a second."""
_RETRY_NS = 5 * SECOND
_FAULTS_EVERY_NS = SECOND


class _Pin:
    """One output. A pin that is busy or fails is named in a notice, and is tried again."""

    def __init__(self, name: str, settings: Output, factory: Factory) -> None:
        self.settings, self.notice = settings, ""
        self._name, self._factory = name, factory
        self._device: OutputDevice | None = None
        self._on = False
        self._retry_ns = 0
        self._starts_ns, self._ends_ns, self._rested_ns = NEVER, -NEVER, -NEVER

    def pulse(self, at_ns: int) -> None:
        """An event is ignored during a pulse, and for as long again afterwards, so that a coil cannot overheat."""
        if at_ns >= self._rested_ns:
            self._starts_ns = min(self._starts_ns, at_ns)

    def is_pulsing(self, now_ns: int) -> bool:
        if now_ns >= self._starts_ns:
            length_ns = self.settings.pulse_ms * MS
            self._starts_ns, self._ends_ns = NEVER, now_ns + length_ns
            self._rested_ns = now_ns + max(2 * length_ns, _SHORTEST_CYCLE_NS)
        return now_ns < self._ends_ns

    def switch(self, on: bool, now_ns: int) -> None:
        try:
            if self._device is None and now_ns >= self._retry_ns:
                pin, active_high = self.settings.pin, not self.settings.active_low
                self._device = OutputDevice(pin, active_high=active_high, pin_factory=self._factory)
                self._on, self.notice = False, ""
            if self._device and on != self._on:
                self._device.value = self._on = on
                if isinstance(self._factory, MockFactory):  # A simulated pin can be seen in no other way.
                    log.info("Output %s is %s", self._name, "on" if on else "off")
        except Exception as error:  # Each pin library raises errors of its own.
            self.notice = phrase(
                "The output {name} cannot use GPIO {pin}: {cause}. Free that pin or choose another.",
                name=self._name,
                pin=self.settings.pin,
                cause=error,
            )
            self._retry_ns = now_ns + _RETRY_NS
            self._release()

    def close(self) -> None:
        if self._device:
            self.switch(False, 0)
        self._release()

    def _release(self) -> None:
        device, self._device = self._device, None
        if device:
            device.close()


class Outputs:
    def __init__(
        self, outputs: Mapping[str, Output], factory: Factory, faults: Callable[[], Sequence[str]]
    ) -> None:
        self._pins = [_Pin(name, settings, factory) for name, settings in outputs.items()]
        self._faults, self._has_fault, self._faults_due_ns = faults, False, 0

    @property
    def notices(self) -> list[str]:
        return [pin.notice for pin in self._pins if pin.notice]

    def on_tick(self, tick: Tick) -> None:
        now_ns, showing = tick.scene.now_ns, tick.scene.showing
        if now_ns >= self._faults_due_ns:
            self._has_fault, self._faults_due_ns = bool(self._faults()), now_ns + _FAULTS_EVERY_NS
        states = {"running": True, "playing": isinstance(showing, Play), "fault": self._has_fault}
        for pin in self._pins:
            if any(event.kind in pin.settings.on for event in tick.events):
                # A bell must not spoil a close race that the screen is still replaying.
                verdict = verdict_of(showing) if isinstance(showing, Play) else None
                pin.pulse(max(now_ns, verdict.told_ns) if verdict else now_ns)
            pin.switch(pin.is_pulsing(now_ns) or any(map(states.get, pin.settings.on)), now_ns)

    def close(self) -> None:
        for pin in self._pins:
            pin.close()


class _NoPins:
    def __init__(self, error: CabinetError) -> None:
        log.warning("Playing without outputs: %s", error)
        self.notices = (phrase("The outputs are off, because no pins can be reached. The log says why."),)

    def on_tick(self, tick: Tick) -> None:
        """There is nothing to switch."""


def outputs_on_pins(context: ListenerContext) -> Outputs | _NoPins:
    try:
        factory = context.pin_factory()
    except CabinetError as error:
        return _NoPins(error)
    outputs = Outputs(context.config.outputs, factory, lambda: context.hud().notices)
    return context.resources.enter_context(closing(outputs))
