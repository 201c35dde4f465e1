"""Hands the circuit board's clock chip to the kernel. It needs root, and the kiosk runs it at boot."""

import subprocess
from pathlib import Path

from cabinet.support.errors import CabinetError

SYSFS = Path("/sys")


def start_board_clock() -> None:
    """The kernel sets the time from the chip that becomes rtc0, and the cabinet writes the time to that one."""
    if (SYSFS / "bus/i2c/devices/1-0068").exists():
        return
    # A Pi 5's own clock is rtc0 even with no battery, so it has to make way.
    driver = SYSFS / "bus/platform/drivers/rpi-rtc"
    try:
        for device in driver.glob("*rpi_rtc"):
            (driver / "unbind").write_text(device.name)
        subprocess.run(["dtoverlay", "i2c-rtc", "ds3231"], check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise CabinetError(
            f"The board's clock could not be started: {error}. This needs sudo, and Raspberry Pi OS."
        ) from None
