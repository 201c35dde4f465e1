"""The figures that the owner is shown."""

import csv
from datetime import UTC, date, datetime, timedelta

from helpers import pigasus
from rooms import act, run_to
from storage.stored import Clock, edit, pay_in, released, saved, until, visit, writer_on

from cabinet.arcade.scores.boards import Best
from cabinet.people.guest import Guest
from cabinet.storage.export import as_csv, read_tables
from cabinet.storage.report import DayPlays, DayTakings, read_report
from cabinet.storage.writer import Job


def test_an_evening_s_plays_favourites_regulars_and_takings(tmp_path, monkeypatch):
    evening = datetime(2026, 1, 1, 19, tzinfo=UTC)
    monkeypatch.setattr("cabinet.machine.devices.SystemClock", lambda: Clock(evening))
    with visit(data := tmp_path / "data", ("adult", "sharp", "adult"), price=1) as room:
        pay_in(room, 7)
        until(room, "game_over")
        del room.guests[2]
        until(room, "game_over")
        room.guests.clear()
        run_to(room, act("attract"))
        room.guests += [Guest("adult", seat, ("cup",), room.now_ns) for seat in (1, 2)]
        until(room, "champion")
        heats = len(room.cabinet.arcade.state.cup.heats)
        room.guests[:] = [Guest("adult", 1, ("oink",))]
        until(room, "game_over")
        saved(room)
        assert room.cabinet.writer.week == 3 + heats
    report = read_report(data, today := evening.date(), days=30, boot_id="")
    assert report.favourites[0] == ("pigasus", 2)
    assert set(report.favourites[1:]) == {("cup", 1), ("oink", 1)}
    # Three played and two stayed; two played and left; two played a Cup and one stayed; that one played.
    assert (report.players, report.stayed) == (3 + 2 + 2 + 1, 2 + 1)
    assert report.hours == [0] * 19 + [3 + heats] + [0] * 4
    assert (report.days[-1].day, report.days[-1].plays, report.week) == (str(today), 3 + heats, 3 + heats)
    assert report.takings[-1] == DayTakings(str(today), coins=7, spent=1 + 1 + 3 + 1)
    assert [(pad.seat, pad.health) for pad in report.pads][2:4] == [(3, "good"), (4, "never pressed")]


def test_only_the_days_asked_for_are_counted_and_quiet_ones_are_there(tmp_path):
    data, played = released(tmp_path / "old"), date(2026, 12, 26)
    report = read_report(data, played + timedelta(6), days=8, boot_id="")
    assert report.days == [DayPlays("2026-12-25"), DayPlays("2026-12-26", 9, 16.6), *report.days[2:]]
    assert (len(report.days), report.week, report.favourites[0]) == (8, 9, ("pigasus", 6))
    assert len(report.boards["pigasus"]["single"]) == 2
    for today in (played + timedelta(7), played - timedelta(1)):
        report = read_report(data, today, days=7, boot_id="")
        assert (report.week, report.favourites, report.total) == (0, [], 9)


def test_a_cabinet_that_has_stored_nothing_has_a_report_of_zeros(tmp_path):
    report = read_report(tmp_path / "none", date(2026, 3, 1), days=2, boot_id="")
    assert report.days == [DayPlays("2026-02-28"), DayPlays("2026-03-01")]
    assert (sum(report.hours), len(report.hours), report.boards) == (0, 24, {})


def test_a_name_that_a_spreadsheet_would_run_is_exported_as_text(tmp_path):
    names = ["=1+1", "+A", "-A", "@A", " =A"]
    writer = writer_on(data := tmp_path / "data")
    writer.add(Job(lambda queries: queries.keep_scores([Best(name, "oink", 1, 0) for name in names])))
    writer.close()
    edit(
        data / "cabinet.db", """INSERT INTO scores (name, game, time_ns, tolerance_ns) VALUES ('A,"', 'p', 1, 0)"""
    )
    exported = csv.DictReader(pigasus("stats", "--all", "--csv", "--data-dir", data).stdout.splitlines())
    assert [row["name"] for row in exported] == [*(f"'{name}" for name in names), 'A,"']


def test_every_sheet_has_the_same_headings_when_it_is_empty_as_when_it_has_rows(used, tmp_path):
    full, empty = (read_tables(folder, everything=True) for folder in (used, tmp_path / "none"))
    for name, rows in full.items():
        assert as_csv({name: empty[name]}) == ",".join(["table", *rows[0]]) + "\n"
