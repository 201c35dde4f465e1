"""What the staff should know about the machine itself."""

import os
from collections.abc import Sequence
from pathlib import Path

from cabinet.arcade.scene import Tick
from cabinet.kiosk.power import under_voltage, voltage_alarm
from cabinet.kiosk.storage import memory_mount
from cabinet.support.phrases import phrase
from cabinet.timing.units import SECOND

NOTHING_KEPT = phrase(
    "Nothing is being kept: scores and settings will be lost at power-off. Check the card or stick."
)
WEAK_POWER = phrase("The power supply is too weak. Use the official one.")
EARLIER_COPY = phrase("The upgrade could not start, so the earlier version is running.")

_LOOK_EVERY_NS = 2 * SECOND
_WARN_FOR_NS = 600 * SECOND


def is_earlier_copy() -> bool:
    """Whether systemd/launcher has fallen back to this copy of the program from a newer one."""
    return "PIGASUS_EARLIER_COPY" in os.environ


def standing_notices(data_dir: Path | None) -> list[str]:
    """A kiosk's notices that hold for a whole run."""
    notices: list[str] = [NOTHING_KEPT] if data_dir and memory_mount(data_dir) else []
    return [*notices, EARLIER_COPY] if is_earlier_copy() else notices


class MachineNotices:
    def __init__(self, standing: Sequence[str] = (), root: Path = Path("/")) -> None:
        self.notices = self._standing = tuple(standing)
        self._alarm = voltage_alarm(root)
        self._look_ns = self._warn_until_ns = 0

    def on_tick(self, tick: Tick) -> None:
        if self._alarm and (now_ns := tick.scene.now_ns) >= self._look_ns:
            self._look_ns = now_ns + _LOOK_EVERY_NS
            if under_voltage(self._alarm):
                self._warn_until_ns = now_ns + _WARN_FOR_NS
            self.notices = (*self._standing, WEAK_POWER) if now_ns < self._warn_until_ns else self._standing
