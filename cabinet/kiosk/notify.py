"""Tells systemd how the cabinet is. The main loop feeds the watchdog, so a loop that hangs is restarted."""

import os
import socket
from contextlib import suppress

from cabinet.arcade.scene import Tick
from cabinet.timing.units import SECOND

POWER_OFF_STATUS = 99
"""The exit status on which systemd/pigasus.service turns the machine off, which the cabinet itself may not do."""

_FEED_EVERY_NS = 1 * SECOND
_WAIT_ANOTHER_US = 60_000_000


class Notifier:
    notices: tuple[str, ...] = ()

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) if address else None
        self._feed_ns = 0

    def waiting(self, status: str) -> None:
        self._send(f"STATUS={status}\nEXTEND_TIMEOUT_USEC={_WAIT_ANOTHER_US}\nWATCHDOG=1")

    def ready(self, status: str) -> None:
        self._send(f"READY=1\nSTATUS={status}\nWATCHDOG=1")

    def on_tick(self, tick: Tick) -> None:
        if tick.scene.now_ns >= self._feed_ns:
            self._feed_ns = tick.scene.now_ns + _FEED_EVERY_NS
            self._send("WATCHDOG=1")

    def stopping(self) -> None:
        self._send("STOPPING=1")

    def close(self) -> None:
        if self._socket:
            self._socket.close()

    def _send(self, message: str) -> None:
        if self._socket:
            with suppress(OSError):
                self._socket.sendto(message.encode(), socket.MSG_DONTWAIT, self._address)
