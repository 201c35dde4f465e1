"""Maps another device's clock onto the host's, by a line fitted through the quickest round trips.

Invariant: the mapping is continuous and always rises. A better fit is steered towards, never jumped to, so no
update can reorder two presses.
"""

from collections import deque
from statistics import linear_regression
from typing import NamedTuple

from cabinet.timing.units import MS, SECOND

_WINDOW_NS = 250 * MS
_WINDOWS_KEPT = 32
_WINDOWS_TO_LOCK = 3
_MOST_DRIFT = 0.01
_MOST_STEERING = 0.001
"""Steering stretches the margins that players are shown, so it stays below their third digit."""


class Trip(NamedTuple):
    """A round trip to the device. `took_ns` leaves out the time that the device held it."""

    took_ns: int
    device_ns: int
    host_ns: int


class ClockMap:
    def __init__(self) -> None:
        self.locked = False
        self.doubt_ns = 0
        """How far a mapped time may be from the true one."""
        self._best: deque[Trip] = deque(maxlen=_WINDOWS_KEPT)
        self._window_ends_ns = 0
        self._device_ns = self._host_ns = 0
        self._rate = 1.0

    def to_host(self, device_ns: int) -> int:
        return self._host_ns + round((device_ns - self._device_ns) * self._rate)

    def add(self, sent_ns: int, heard_ns: int, answered_ns: int, received_ns: int) -> None:
        """The middle two are the device's times. Nothing earlier than `answered_ns` may be mapped after this."""
        took_ns = max(0, received_ns - sent_ns - (answered_ns - heard_ns))
        trip = Trip(took_ns, (heard_ns + answered_ns) // 2, (sent_ns + received_ns) // 2)
        if self._best and received_ns < self._window_ends_ns:
            self._best[-1] = min(self._best[-1], trip)
            return
        if len(self._best) >= _WINDOWS_TO_LOCK:
            self._fit(answered_ns)
        self._best.append(trip)
        self._window_ends_ns = received_ns + _WINDOW_NS

    def _fit(self, now_ns: int) -> None:
        trips = sorted(self._best)[: max(_WINDOWS_TO_LOCK, len(self._best) * 2 // 3)]
        origin_ns = trips[0].host_ns
        points = [(trip.device_ns - now_ns, trip.host_ns - origin_ns) for trip in trips]
        rate = linear_regression([x for x, _ in points], [y for _, y in points]).slope
        rate = min(1 + _MOST_DRIFT, max(1 - _MOST_DRIFT, rate))
        offsets = [y - rate * x for x, y in points]
        fitted_ns = origin_ns + round(sum(offsets) / len(offsets))

        self._host_ns = self.to_host(now_ns) if self.locked else fitted_ns
        self._device_ns, self.locked = now_ns, True
        error_ns = fitted_ns - self._host_ns
        self._rate = rate + min(_MOST_STEERING, max(-_MOST_STEERING, error_ns / SECOND))
        self.doubt_ns = 1 + trips[-1].took_ns // 2 + abs(error_ns) + round(max(offsets) - min(offsets))
