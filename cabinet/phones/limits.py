"""How much any one guest on the network may ask of the cabinet."""

import time

CONNECTIONS = 128
CONNECTIONS_PER_ADDRESS = 32
ADDRESSES = 512
"""How many guests' addresses are remembered."""
MESSAGE_BYTES = 256
MESSAGES_PER_SECOND = 40
REQUESTS_PER_SECOND = 40
BURST_SECONDS = 3
SILENCE_S = 2.0
"""A phone pings ten times a second. One that is silent for this long has gone."""
IDLE_S = 5.0
"""A connection that is not a phone's WebSocket is closed after this long."""
UNSENT_MESSAGES = 32


class Allowance:
    """A token bucket, which allows a burst of `BURST_SECONDS`."""

    def __init__(self, per_second: float) -> None:
        self._rate = per_second
        self._left, self._at = per_second * BURST_SECONDS, time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left = min(self._rate * BURST_SECONDS, self._left + (now - self._at) * self._rate)
        self._at, allowed = now, self._left >= 1
        self._left -= allowed
        return allowed
