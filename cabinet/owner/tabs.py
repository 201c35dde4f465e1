"""What each tab of the page shows. These read the disk, so they run in a worker thread."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from babel.dates import format_date, format_datetime, format_skeleton
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from cabinet.arcade.scores.boards import boards_of
from cabinet.arcade.scores.records import PadRecord
from cabinet.arcade.seats.health import SILENT_GAMES
from cabinet.backup import archive
from cabinet.owner import form, logo
from cabinet.owner.desk import PREFIX, Desk, Snapshot, release
from cabinet.storage.export import read_tables
from cabinet.storage.report import read_report
from cabinet.support.resources import ASSETS
from cabinet.words import duration, number, say, translated
from cabinet.words.choice import language
from cabinet.words.english import TEXT

Context = dict[str, Any]

_CHARTED_DAYS = 14
_SPANS = {"today": 1, "week": 7, "month": 30}
"""In days, up to and with today."""
_TAKINGS = ("coins", "given", "spent", "returned")
_SHEETS = ("plays", "takings", "hours", "pads", "boards")
_GROUPS = ("prices", "sound", "games", "rules", "screen", "picture", "code")


class Bar(NamedTuple):
    label: str
    title: str
    """The label in full, for those who cannot see the chart."""
    plays: int
    share: float
    """Of the tallest."""


def render(template: str, **context: Any) -> str:
    return _templates().get_template(f"{template}.html").render(context, language=language())


def draw(tab: str, desk: Desk, cabinet: Snapshot) -> str:
    return render(
        tab,
        tab=tab,
        tabs=TABS,
        cabinet=cabinet,
        cafe=cabinet.settings.owner_settings.cafe,
        logo=Path(desk.logo).name,
        notices=[translated(notice) for notice in cabinet.notices],
        **TABS[tab](desk, cabinet),
    )


def _figures(desk: Desk, _: Snapshot) -> Context:
    now, code, folder = datetime.now(), language(), desk.premises.data_dir
    report, every_day = (
        read_report(folder, now.date(), max(_SPANS.values())),
        read_tables(folder).get("takings", []),
    )
    hours = report.hours

    def sums(rows: Sequence[object], column: str, ever: int) -> dict[str, int]:
        recent = {span: sum(getattr(row, column) for row in rows[-days:]) for span, days in _SPANS.items()}
        return recent | {"ever": ever}

    def day_bar(day: date, plays: int) -> tuple[str, str, int]:
        return format_date(day, "EEEEE d", code), format_skeleton("MMMEd", day, locale=code), plays

    return {
        "report": report,
        "plays": sums(report.days, "plays", report.total),
        "takings": {
            kind: sums(report.takings, kind, sum(row[kind] for row in every_day)) for kind in _TAKINGS if every_day
        },
        "sheets": _SHEETS,
        "now": now.isoformat(timespec="seconds"),
        "clock": format_datetime(now, "d MMM y, HH:mm", locale=code),
        "days": _bars([day_bar(date.fromisoformat(row.day), row.plays) for row in report.days[-_CHARTED_DAYS:]]),
        "hours": _bars([("" if hour % 3 else str(hour), f"{hour}:00", count) for hour, count in enumerate(hours)]),
        "busiest": hours.index(max(hours)) if any(hours) else None,
        "favourites": _bars([(_game(game), _game(game), count) for game, count in report.favourites]),
    }


def _settings(_: Desk, cabinet: Snapshot) -> Context:
    return {"groups": {group: form.fields_in(cabinet.settings, group) for group in _GROUPS}}


def _cafe(_: Desk, cabinet: Snapshot) -> Context:
    cafe = cabinet.settings.owner_settings.cafe
    return {
        "fields": form.fields_in(cabinet.settings, "cafe"),
        "longest": {"cafe_name": 40, "cafe_line": 80},
        "undrawable": _undrawable(cafe.name + cafe.line),
        "most_bytes": logo.MOST_BYTES,
        "most_pixels": logo.MOST_PIXELS,
    }


def _scores(_: Desk, cabinet: Snapshot) -> Context:
    records = cabinet.records
    games = sorted({score.game for score in records.scores}, key=lambda game: (-records.plays[game], game))
    return {"boards": {_game(game): boards_of(game, records.scores, records.plays) for game in games}}


def _cabinet(desk: Desk, cabinet: Snapshot) -> Context:
    records = {(seat, "slap"): PadRecord() for seat in cabinet.settings.owner_settings.pads} | {
        (seat, button): record for (seat, button), record in cabinet.records.pads.items() if seat
    }
    findings = [
        (say(key) if (key := f"owner.check.{check}") in TEXT else check, state, translated(detail))
        for check, state, detail in desk.premises.checkup()
        if state != "unused"
    ]
    return {
        "findings": sorted(findings, key=lambda finding: finding[1] == "ok"),
        "pads": [(seat, button, record, _health(record)) for (seat, button), record in sorted(records.items())],
        "version": release(),
        "most_bytes": archive.MOST_BYTES,
    }


TABS: dict[str, Callable[[Desk, Snapshot], Context]] = {
    "figures": _figures,
    "settings": _settings,
    "cafe": _cafe,
    "scores": _scores,
    "cabinet": _cabinet,
}


def _bars(rows: Sequence[tuple[str, str, int]]) -> list[Bar]:
    most = max((count for _, _, count in rows), default=0) or 1
    return [Bar(label, title, count, count / most) for label, title, count in rows]


def _game(game: str) -> str:
    """A backup can hold a game that this cabinet does not have."""
    return say(key) if (key := f"game.{game}") in TEXT else game


def _health(record: PadRecord) -> str:
    if record.presses and record.silent_games >= SILENT_GAMES:
        return "silent"
    return "troubled" if record.stuck + record.chatter else "fine" if record.presses else "new"


def _undrawable(text: str) -> list[str]:
    """The characters that the cabinet's font draws as it would one that no font has."""
    from PIL import ImageFont

    font = ImageFont.truetype(ASSETS / "fonts/Fredoka-SemiBold.ttf", 24, layout_engine=ImageFont.Layout.BASIC)
    missing = bytes(font.getmask("\U0010ffff"))
    return [char for char in dict.fromkeys(text) if not char.isspace() and bytes(font.getmask(char)) == missing]


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(ASSETS / "owner"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"say": say, "number": number, "duration": duration, "art": f"{PREFIX}/art"}
    return templates
