"""Whether a Pi's supply is too weak. A sagging supply slows it, drops USB devices and spoils cards."""

import re
import subprocess
from contextlib import suppress
from pathlib import Path

_HAS_SAGGED = 1 << 16
"""The bit of the firmware's `get_throttled` that stays set until the next boot."""


def voltage_alarm(root: Path = Path("/")) -> Path | None:
    """The file of the kernel's `rpi_volt` sensor, which reads 1 if the voltage sagged in the last two seconds."""
    for name in root.glob("sys/class/hwmon/hwmon*/name"):
        with suppress(OSError):
            if name.read_text().strip() == "rpi_volt":
                return name.with_name("in0_lcrit_alarm")
    return None


def under_voltage(alarm: Path | None) -> bool:
    with suppress(OSError):
        return alarm is not None and alarm.read_text().strip() == "1"
    return False


def has_sagged() -> bool:
    """Whether the voltage has sagged at any time since boot. It is False without Raspberry Pi's `vcgencmd`."""
    with suppress(OSError, subprocess.TimeoutExpired):
        said = subprocess.run(["vcgencmd", "get_throttled"], capture_output=True, text=True, timeout=2).stdout
        return any(int(flags, 16) & _HAS_SAGGED for flags in re.findall("throttled=0x([0-9a-f]+)", said))
    return False
