"""Whether a Pi's supply is too weak. A sagging supply slows it, drops USB devices and spoils cards."""

from contextlib import suppress
from pathlib import Path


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
