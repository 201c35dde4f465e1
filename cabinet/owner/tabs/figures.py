"""The Figures tab: plays, takings and credits, with their CSV files."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from babel.dates import format_date, format_skeleton

from cabinet.arcade.acts.service import Order
from cabinet.owner.context import Download
from cabinet.owner.visit import Action, Tab, Visit
from cabinet.storage.export import LISTINGS, as_csv, read_tables
from cabinet.storage.report import DayPlays, read_report
from cabinet.support.errors import CabinetError
from cabinet.words import say
from cabinet.words.choice import language
from cabinet.words.settings import game_name

_CHARTED_DAYS = 14
_DAYS = {"today": slice(-1, None), "week": slice(-7, None), "month": slice(-30, None)}
_SWITCHINGS_ON = {"this_time": slice(-1, None), "last_time": slice(-2, -1)}
"""A cabinet that does not know the date counts by each time that it is switched on."""
_TAKINGS = ("coins", "given", "spent", "returned")
_SHEETS = ("plays", "takings", "hours", "pads", "boards")


class Bar(NamedTuple):
    label: str
    title: str
    """The label in full, for those who cannot see the chart."""
    plays: int
    share: float
    """Its height, as a share of the tallest."""


def _show(visit: Visit) -> dict[str, Any]:
    visit.wait_for_disk()
    clock = visit.context.clock
    report = read_report(visit.context.data_dir, now.date() if (now := clock.now()) else None, 30, clock.boot_id)
    spans, hours = _DAYS if report.dated else _SWITCHINGS_ON, report.hours

    def sums(rows: Sequence[object], column: str, ever: int) -> dict[str, int]:
        recent = {span: sum(getattr(row, column) for row in rows[part]) for span, part in spans.items()}
        return recent | {"ever": ever}

    takings = {kind: sums(report.takings, kind, getattr(report.ever, kind)) for kind in _TAKINGS}
    return {
        "report": report,
        "plays": sums(report.days, "plays", report.total),
        "takings": takings if any(counts["ever"] for counts in takings.values()) else {},
        "sheets": _SHEETS,
        "days": _bars([_day_bar(row) for row in report.days[-_CHARTED_DAYS:]]) if report.dated else [],
        "hours": _bars([("" if hour % 3 else str(hour), f"{hour}:00", count) for hour, count in enumerate(hours)]),
        "busiest": hours.index(max(hours)) if any(hours) else None,
        "favourites": _bars([(game_name(game), game_name(game), count) for game, count in report.favourites]),
    }


def _day_bar(row: DayPlays) -> tuple[str, str, int]:
    day = date.fromisoformat(row.day)
    return format_date(day, "EEEEE d", language()), format_skeleton("MMMEd", day, locale=language()), row.plays


def _bars(rows: Sequence[tuple[str, str, int]]) -> list[Bar]:
    most = max((count for _, _, count in rows), default=0) or 1
    return [Bar(label, title, count, count / most) for label, title, count in rows]


def _give_credit(visit: Visit) -> str:
    visit.order(Order("credit"))
    return say("owner.credit.given")


def _take_back(visit: Visit) -> str:
    if not visit.cabinet.can_take_back:
        raise CabinetError(say("owner.credit.none_given"))
    visit.order(Order("take_back"))
    return say("owner.credit.taken_back")


def _sheet(name: str, visit: Visit) -> Download:
    visit.wait_for_disk()
    rows = read_tables(visit.context.data_dir, everything=True)[name]
    # Without a byte order mark, Excel reads the file in its own code page.
    return Download(as_csv({name: rows}).encode("utf-8-sig"), "text/csv", visit.dated(name, "csv"))


TAB = Tab(
    "figures",
    _show,
    {"credit": Action(_give_credit), "take-back": Action(_take_back)},
    {f"{name}.csv": partial(_sheet, name) for name in LISTINGS},
)
