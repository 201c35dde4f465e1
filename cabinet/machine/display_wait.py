"""Waits for a display. The TV may be off, or slower to start than the Pi, or showing another console."""

import logging
import time
from collections.abc import Callable

from cabinet.kiosk.notify import Notifier
from cabinet.machine.devices import Devices
from cabinet.screen.display.console import BehindConsole
from cabinet.support.errors import NoDisplay

log = logging.getLogger(__name__)

_DISPLAY_RETRY_S, _CONSOLE_RETRY_S = 2.0, 0.2


def wait_for_display(devices: Devices, notifier: Notifier, stopping: Callable[[], bool], *, kiosk: bool) -> bool:
    """Returns False if the cabinet was told to stop while it waited. Only a kiosk waits for a TV."""
    logged, retry_s = "", 0.0
    while not stopping():
        if time.monotonic() >= retry_s:
            try:
                return bool(devices.window)
            except BehindConsole as error:
                why, retry_s = str(error), time.monotonic() + _CONSOLE_RETRY_S
                notifier.ready(why)  # Otherwise `systemctl start`, typed on that console, would never return.
            except NoDisplay as error:
                if not kiosk:
                    raise
                why, retry_s = str(error), time.monotonic() + _DISPLAY_RETRY_S
                notifier.waiting("Waiting for a display")
            if why != logged:
                log.warning("Waiting for a display. %s", logged := why)
        time.sleep(0.05)
    return False
