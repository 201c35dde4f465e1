"""When something happened, on a cabinet whose clock may not know the date."""

from datetime import datetime, timedelta
from typing import NamedTuple, Protocol

EARLIER = "earlier"
"""Stands for the day in a row that sums up old ones."""
SWITCH_ON = "switch-on "
"""With a number after it, this stands for the day of whatever happened while the clock could not be trusted."""


class Clock(Protocol):
    """The part of the kiosk's `WallClock` that storage needs."""

    boot_id: str

    @property
    def source(self) -> str | None: ...

    def now(self) -> datetime | None: ...

    def uptime_s(self) -> float: ...


class Moment(NamedTuple):
    local: datetime | None
    """None if the clock could not be trusted."""
    boot_id: str = ""
    uptime_ms: int = 0

    @classmethod
    def now(cls, clock: Clock) -> "Moment":
        return cls(clock.now(), clock.boot_id, round(clock.uptime_s() * 1000))

    def time_at(self, uptime_ms: int) -> datetime:
        """The local time at an earlier point since the same switching-on."""
        assert self.local is not None
        return self.local - timedelta(milliseconds=max(0, self.uptime_ms - uptime_ms))
