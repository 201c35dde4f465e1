"""The real assembly on a virtual clock, which jumps to each moment at which anything happens."""

from collections.abc import Sequence
from typing import Any

from cabinet.config.schema import Config
from cabinet.machine.assembly import Cabinet
from cabinet.machine.devices import Devices
from cabinet.machine.launch import Launch
from cabinet.pads.sources import InputSources, Lights, Pads
from cabinet.phones.transport import Transport
from cabinet.sound.speaker import Player


class GivenDevices(Devices):
    """Devices that the caller has made, and will close."""

    def __init__(
        self,
        config: Config,
        sources: Sequence[Pads] = (),
        lamps: Sequence[Lights] = (),
        transport: Transport | None = None,
        player: Player | None = None,
    ) -> None:
        super().__init__((), config)
        self.sources, self.lamps, self.transport, self.player = sources, lamps, transport, player

    @property
    def _has_mock_pins(self) -> bool:
        return True

    def open_pads(self) -> InputSources:
        return self.combine(self.sources)

    def open_lamps(self) -> list[Lights]:
        return list(self.lamps)

    def open_transport(self) -> Transport | None:
        return self.transport


class VirtualCabinet(Cabinet):
    def __init__(self, launch: Launch, config: Config, devices: Devices, now_ns: int = 0, notice: str = "") -> None:
        self.now_ns = now_ns
        super().__init__(launch, config, devices, notice, clock=lambda: self.now_ns)
        if self.packs:  # The virtual clock would run far ahead of the pack.
            self.packs.wait()

    @property
    def due_ns(self) -> int:
        """When something next happens, if no pad is touched."""
        return max(self.now_ns, self.loop.due_ns(self.now_ns))

    def tick(self, now_ns: int) -> list[Any]:
        """Moves the clock to that time, treats the frame as shown at once, and returns the events."""
        self.now_ns = now_ns
        events = self.loop.tick(now_ns)
        self.arcade.presented(now_ns + self.loop.display_lag_ns)
        return events
