"""Keeps every LED to three flashes a second at most, whatever the patterns ask for and however people drum."""

import numpy as np

from cabinet.room.lights.leds import Floats
from cabinet.timing.units import MS

_HOLD_NS = 340 * MS
_FADE_NS = 90 * MS
_LUMINANCE = np.array([0.2126, 0.7152, 0.0722])


class FlashLimit:
    """An LED brightens at once. It then holds for over a third of a second before it may fade."""

    def __init__(self, count: int) -> None:
        self._shown: Floats = np.zeros((count, 3))
        self._fading = np.ones(count, dtype=bool)
        self._held_until_ns = np.zeros(count, dtype=np.int64)
        self._shown_ns = 0

    def apply(self, wanted: Floats, now_ns: int) -> Floats:
        change = (wanted - self._shown) @ _LUMINANCE
        rising = change > 0
        self._held_until_ns[rising & self._fading] = now_ns + _HOLD_NS
        falling = (change < 0) & (self._held_until_ns <= now_ns)
        self._fading = falling | (self._fading & ~rising)
        fade = min(1.0, (now_ns - self._shown_ns) / _FADE_NS)
        steps = np.where(change >= 0, 1.0, np.where(falling, fade, 0.0))
        self._shown = self._shown + (wanted - self._shown) * steps[:, np.newaxis]
        self._shown_ns = now_ns
        return self._shown
