import csv
import json
import os
import sqlite3
import zlib
from contextlib import closing
from datetime import date
from functools import partial
from random import Random

import pytest
from helpers import has_match, pigasus, refusal, running
from storage.stored import Clock, eventually, noon
from whole import Whole

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.offer import Offer
from cabinet.commands.replay.watch import frames
from cabinet.storage import queries, store, tallies, writer
from cabinet.storage.database import open_for_writing
from cabinet.storage.schema import FORMAT_VERSION
from cabinet.timing.units import MS, SECOND, US


def play_a_game(cab):
    """Seat 1 wins. Its one race takes it 250 ms, and seat 2 another 412 µs."""
    cab.begin(1, 2)
    while not has_match((shown := cab.run_until("shown")).cards):
        pass
    cab.slap(1, shown.time_ns + 250 * MS)
    cab.slap(2, shown.time_ns + 250 * MS + 412 * US)
    cab.run_until("letter")
    cab.lose(2, 6)


@pytest.fixture
def data(tmp_path):
    with Whole(tmp_path) as cab:
        play_a_game(cab)
        eventually((tmp_path / "data" / "backup.db").exists)
    return tmp_path / "data"


def stats(data):
    return json.loads(pigasus("stats", "--json", "--data-dir", data).stdout)


def plays(data):
    return sum(row["plays"] for row in stats(data)["plays"])


def test_a_game_is_stored_with_its_result_and_reaction_times(data):
    (listed,) = json.loads(pigasus("replay", "--json", "--data-dir", data).stdout)
    assert (listed["game"], listed["winners"], listed["day"]) == ("pigasus", "1", date.today().isoformat())
    races = pigasus("replay", "last", "--races", "--data-dir", data).stdout.splitlines()
    assert (len(races), races[0][7:]) == (7, "last (lost by 2): seat 1 250 ms, seat 2 +412 µs")
    with queries.reading(data) as stored:
        assert [row["time_ns"] for row in stored.rows("SELECT * FROM reactions")] == [250 * MS, 250 * MS + 412 * US]
        assert stored.unfinished() is None
        ticks = list(frames(stored.saved(1)))
    assert [event.word for tick in ticks for event in tick.events if event.kind == "letter"][-1] == "PIGASUS"
    assert 'no game "7"' in refusal("replay", "7", "--data-dir", data)


def test_stats_say_the_same_as_a_table_json_or_csv(data, tmp_path):
    rows = list(csv.DictReader(pigasus("stats", "--csv", "--data-dir", data).stdout.splitlines()))
    pads = [(row["seat"], row["presses"], row["health"]) for row in rows if row["table"] == "pads"]
    assert pads == [(str(row["seat"]), str(row["presses"]), row["health"]) for row in stats(data)["pads"]]
    assert pads[0] == ("1", "2", "good")
    assert (rows[0]["game"], rows[0]["plays"]) == ("pigasus", "1")
    assert "Pad health" in pigasus("stats", "--data-dir", data).stdout
    assert "No games are stored" in pigasus("stats", "--data-dir", tmp_path / "none").stdout
    assert not (tmp_path / "none").exists()


def test_a_stored_game_can_be_watched(data, monkeypatch):
    drawn = []
    monkeypatch.setattr("cabinet.screen.draw.window.Window.present", lambda window: drawn.append(window))
    monkeypatch.setattr("cabinet.screen.draw.window.Window.closed", lambda window: len(drawn) > 2)
    assert pigasus("replay", "1", "--data-dir", data).exit_code == 0
    assert len(drawn) > 2


def test_after_a_power_cut_the_game_is_offered_from_its_last_round_on_any_clock(tmp_path):
    with Whole(tmp_path, now_ns=10**15) as cab:
        cab.begin(1, 2)
        cab.lose(2, 3)
        cab.slap(1, cab.run_until("shown").time_ns + 20 * MS)
        cab.advance(100 * MS)
    with Whole(tmp_path, now_ns=5) as cab:
        assert isinstance(cab.showing, Offer)
        cab.press(1)
        cab.run_until("resumed")
        assert [seat.letters for seat in cab.showing.view.seats.values()] == [0, 3]
        assert "letter" not in [event.kind for event in cab.events]
        cab.lose(2, 4)
    assert len(json.loads(pigasus("replay", "1", "--json", "--data-dir", tmp_path / "data").stdout)) == 7
    assert plays(tmp_path / "data") == 1


@pytest.mark.parametrize(("seats", "then"), [((), Attract), ((5,), Lobby)])
def test_an_offer_that_is_not_taken_up_is_stored_as_abandoned(tmp_path, seats, then):
    with Whole(tmp_path) as cab:
        cab.begin(1, 2)
    with Whole(tmp_path) as cab:
        cab.press(*seats)
        cab.advance(SECOND if seats else 31 * SECOND)
        assert isinstance(cab.showing, then)
    assert [
        row["winners"] for row in json.loads(pigasus("replay", "--json", "--data-dir", tmp_path / "data").stdout)
    ] == [""]
    assert plays(tmp_path / "data") == 0


SPOILERS = {
    "garbage": lambda data: Random(1).randbytes(len(data)),
    "truncated": lambda data: data[: len(data) // 2],
    "a stub": lambda data: data[:50],
    "a hole": lambda data: data[:4096] + bytes(8192) + data[12288:],
    "a bad schema": lambda data: data.replace(b"CREATE TABLE games", b"CREATE \xff\xfeBLE games"),
}


@pytest.mark.parametrize("spoil", SPOILERS)
def test_a_spoiled_database_is_set_aside_and_the_backup_takes_over(data, spoil):
    (data / "cabinet.db").write_bytes(spoiled := SPOILERS[spoil]((data / "cabinet.db").read_bytes()))
    assert "is damaged" in refusal("stats", "--data-dir", data)
    with Whole(data.parent) as cab:
        assert "The backup has taken over" in cab.loop.notices[0]
        play_a_game(cab)
    assert ((data / "spoiled-1.db").read_bytes(), plays(data)) == (spoiled, 2)


def test_an_emptied_database_is_restored_and_with_no_good_backup_it_starts_afresh(data):
    (data / "cabinet.db").write_bytes(b"")
    with Whole(data.parent):
        assert plays(data) == 1
    for name in ("cabinet.db", "backup.db"):
        (data / name).write_text(name * 100)
    with Whole(data.parent) as cab:
        play_a_game(cab)
    assert plays(data) == 1
    assert [path.read_text()[:9] for path in sorted(data.glob("spoiled-*"))] == ["cabinet.d", "backup.db"]


def test_a_database_from_a_newer_release_is_left_untouched(data):
    with closing(sqlite3.connect(data / "cabinet.db")) as database:
        database.execute(f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    before = {path: path.read_bytes() for path in data.iterdir()}
    with Whole(data.parent) as cab:
        play_a_game(cab)
        assert "newer release" in cab.loop.notices[0]
    assert {path: path.read_bytes() for path in data.iterdir()} == before
    assert "Upgrade" in refusal("stats", "--data-dir", data)


@pytest.mark.parametrize(
    ("pragma", "cause"), [("max_page_count = 1", "disk is full"), ("query_only = 1", "readonly")]
)
def test_on_a_full_or_read_only_disk_it_plays_on_says_so_and_catches_up(data, monkeypatch, pragma, cause):
    def open_troubled(folder):
        database, news = open_for_writing(folder)
        database.execute(f"PRAGMA {pragma}")
        return database, news

    monkeypatch.setattr(store, "open_for_writing", open_troubled)
    monkeypatch.setattr(writer, "RETRY_S", 0.02)
    monkeypatch.setattr(zlib, "compress", partial(zlib.compress, level=0))  # So that the last page soon fills.
    with Whole(data.parent) as cab:
        for _ in range(5):
            play_a_game(cab)
            cab.run_until("act", act="attract")
        eventually(lambda: cause in "".join(cab.loop.notices))
        monkeypatch.setattr(store, "open_for_writing", open_for_writing)
        eventually(lambda: not cab.loop.notices and plays(data) == 6)


def test_disk_use_is_bounded_and_a_wrong_clock_spoils_nothing(tmp_path, monkeypatch):
    clock = Clock()
    monkeypatch.setattr("cabinet.machine.devices.SystemClock", lambda: clock)
    monkeypatch.setattr(queries, "GAMES_KEPT", 3)
    monkeypatch.setattr(tallies, "DAYS_KEPT", 2)
    with Whole(tmp_path) as cab:
        for day in ("2040-01-01", "1970-01-01", "2026-05-05", "1999-01-01", "2026-05-06"):
            clock.local = noon(day).local
            play_a_game(cab)
            cab.run_until("act", act="attract")
    with queries.reading(tmp_path / "data") as stored:
        for table in ("games", "reactions"):
            assert {row["number"] for row in stored.rows(f"SELECT number FROM {table}")} == {3, 4, 5}
    by_day = [(row["day"], row["plays"]) for row in stats(tmp_path / "data")["plays"]]
    assert by_day == [("earlier", 3), ("1999-01-01", 1), ("2026-05-06", 1)]


def test_sigterm_saves_the_game_and_the_next_start_carries_on(tmp_path):
    for first_event in ("dealt", "paused"):
        with running("--headless", "--pads", "sim", "--json", "--data-dir", tmp_path) as process:
            assert [json.loads(process.stdout.readline())["kind"] for _ in range(2)] == ["act", first_event]
            process.terminate()
            assert process.wait(2) == os.EX_OK
