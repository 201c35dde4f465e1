"""A cabinet with no clock counts by each switching-on, and dates its play when the clock is set."""

from datetime import UTC, date, datetime

import pytest
from helpers import pigasus
from rooms import act, run_to
from storage.stored import Clock, contents, pay_in, printed, rows, saved, state, until, visit

from cabinet.arcade.credits import paying
from cabinet.storage import tallies
from cabinet.storage.report import DayTakings, read_report

HOUR = 3600


@pytest.fixture
def clock(monkeypatch):
    made = Clock()
    monkeypatch.setattr("cabinet.machine.devices.SystemClock", lambda: made)
    return made


def play(room, games=1):
    for _ in range(games):
        pay_in(room)
        until(room, "game_over")
    saved(room)


def test_three_days_with_no_clock_are_three_switchings_on_and_claim_no_day_or_hour(tmp_path, clock):
    for games in (1, 2, 1):
        clock.boot_id += "+"
        with visit(tmp_path, price=1) as room:
            play(room, games)
            assert room.cabinet.writer.week is None
    stats, labels = printed("stats", tmp_path, "--all"), ["switch-on 1", "switch-on 2", "switch-on 3"]
    assert [(row["day"], row["plays"]) for row in stats["plays"]] == list(zip(labels, (1, 2, 1), strict=True))
    assert [(row["day"], row["hour"]) for row in stats["hours"]] == [(label, None) for label in labels]
    assert {row["day"] for row in printed("replay", tmp_path)} == set(labels)
    assert "clock was not set" in pigasus("stats", "--data-dir", tmp_path).stdout
    figures = read_report(tmp_path, None, days=30, boot_id=clock.boot_id)
    assert (figures.dated, figures.week, sum(figures.hours), figures.players) == (False, None, 0, 8)
    assert [(row.day, row.coins) for row in figures.takings] == list(zip(labels, (1, 2, 1), strict=True))
    next_morning = read_report(tmp_path, None, days=2, boot_id="another")
    assert [(row.day, row.plays) for row in next_morning.days] == [("switch-on 3", 1), ("switch-on 4", 0)]


@pytest.mark.parametrize("restart", [False, True], ids=["while it runs", "after the program restarts"])
def test_setting_the_clock_dates_this_switching_on_across_midnight_and_no_earlier_one(tmp_path, clock, restart):
    with visit(tmp_path, price=1) as room:
        play(room)
    clock.boot_id = "second"
    with visit(tmp_path, price=1) as room:
        play(room)
        clock.up_s += 3 * HOUR
        play(room, 2)
        clock.up_s += HOUR
        if not restart:
            clock.local = datetime(2027, 3, 2, 2, 30, tzinfo=UTC)
            saved(room)
            assert room.cabinet.writer.week == 3
    clock.local = datetime(2027, 3, 2, 2, 30, tzinfo=UTC)
    with visit(tmp_path, ()) as room:
        saved(room)
    by_day = [("switch-on 1", 1), ("2027-03-01", 1), ("2027-03-02", 2)]
    stats = printed("stats", tmp_path, "--all")
    assert [(row["day"], row["plays"]) for row in stats["plays"]] == by_day
    assert [(row["day"], row["coins"]) for row in stats["takings"]] == by_day
    assert [(row["hour"], row["plays"]) for row in stats["hours"]] == [(None, 1), (22, 1), (1, 2)]
    assert rows(tmp_path, "SELECT day, count(*) FROM games GROUP BY day ORDER BY number") == by_day
    figures = read_report(tmp_path, date(2027, 3, 2), days=30, boot_id="")
    assert (figures.week, figures.undated, figures.total, figures.ever) == (3, 1, 4, DayTakings("ever", 4, 0, 4))
    dated = contents(tmp_path)
    (tmp_path / "backup.db").replace(tmp_path / "cabinet.db")
    assert contents(tmp_path)["days"] == dated["days"]


def test_a_cup_is_dated_by_when_it_began_and_a_backup_of_undated_play_restores(tmp_path, clock):
    with visit(data := tmp_path / "data", game="cup") as room:
        run_to(room, act("standings"))
        saved(room)
        assert pigasus("backup", tmp_path / "cafe.zip", "--data-dir", data).exit_code == 0
        clock.up_s, clock.local = clock.up_s + 2 * HOUR, datetime(2027, 3, 2, 1, tzinfo=UTC)
        saved(room)
    assert printed("stats", data)["cups"][0]["day"] == "2027-03-01"
    assert pigasus("restore", tmp_path / "cafe.zip", "--data-dir", data).exit_code == 0
    assert printed("stats", data)["cups"][0]["day"] == "switch-on 1"


def test_what_waits_for_a_date_is_bounded_and_no_coin_is_lost_past_the_limit(tmp_path, clock, monkeypatch):
    monkeypatch.setattr(tallies, "UNDATED_KEPT", 3)
    with visit(tmp_path, (), price=1) as room:
        pay_in(room, 5)
        clock.local = datetime(2027, 3, 2, 12, tzinfo=UTC)
        saved(room)
    assert rows(tmp_path, "SELECT day, coins FROM takings") == [("switch-on 1", 2), ("2027-03-02", 3)]


def test_a_gift_that_is_taken_back_after_midnight_can_still_be_backed_up(tmp_path, clock):
    clock.local = datetime(2027, 3, 1, 23, 59, tzinfo=UTC)
    with visit(data := tmp_path / "data", ()) as room:
        pay_in(room, 1, "given")
        clock.local = datetime(2027, 3, 2, tzinfo=UTC)
        paying.take_back(state(room), room.now_ns)
        saved(room)
    assert rows(data, "SELECT given FROM takings") == [(1,), (-1,)]
    assert pigasus("backup", tmp_path / "cafe.zip", "--data-dir", data).exit_code == 0
