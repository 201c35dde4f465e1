"""Setting the date and time with the pads."""

from calendar import monthrange
from typing import Any

from cabinet.arcade.settings.page_status import LocalTime
from cabinet.games.events import Event

PARTS = {
    "year": range(2026, 2100),
    "month": range(1, 13),
    "day": range(1, 32),
    "hour": range(24),
    "minute": range(60),
}


class TimeChosen(Event, frozen=True):
    kind = "time_chosen"
    time: LocalTime


def nudged(time: LocalTime, part: str, *, up: bool) -> LocalTime:
    """The year stops at its ends, and every other part goes round. The result is always a real date."""
    values = range(1, monthrange(time.year, time.month)[1] + 1) if part == "day" else PARTS[part]
    place = getattr(time, part) - values.start + (1 if up else -1)
    change: dict[str, Any] = {part: values.start + place if part == "year" else values[place % len(values)]}
    return within_range(time._replace(**change))


def within_range(time: LocalTime) -> LocalTime:
    year = min(max(time.year, PARTS["year"][0]), PARTS["year"][-1])
    return time._replace(year=year, day=min(time.day, monthrange(year, time.month)[1]))
