"""Disks that fail and recover, locks, and what must reach the backup."""

import errno
import os
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest
from helpers import pigasus, refusal, running
from storage.stored import (
    coins,
    edit,
    eventually,
    noon,
    pay_in,
    released,
    rows,
    saved,
    start,
    state,
    until,
    visit,
)

from cabinet.arcade.scores.boards import Best
from cabinet.arcade.scores.records import PadRecord, Records
from cabinet.games.setup import Setup
from cabinet.storage import database, queries, store, tallies, writer
from cabinet.support.files import write_atomically, write_together
from cabinet.timing.units import MS

NEW = Best("NEW", "oink", 300 * MS, 0, character=5, number=1, reactions=6)


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(writer, "RETRY_S", 0.02)
    monkeypatch.setattr("cabinet.storage.snapshots._BUSY_S", 0.01)


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / "cabinet.db", timeout=30)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield other


def names(path):
    with closing(sqlite3.connect(path)) as stored:
        return {name for (name,) in stored.execute("SELECT name FROM scores")}


@pytest.mark.parametrize("noticed", [True, False], ids=["while it runs", "as it stops"])
def test_after_a_locked_start_scores_and_credits_are_added_to_the_stored_ones_and_overwrite_none(used, noticed):
    before = start(used)
    owed = before.kept.till.credits + before.kept.till.refundable
    with locked(used) as lock, visit(used, ["adult"]) as room:
        assert "database is locked" in room.cabinet.loop.notices[0]
        until(room, "game_over")
        state(room).records.add_score(NEW)
        pay_in(room, 2)
        presses = state(room).records.pads[1, "slap"].presses
        lock.rollback()
        if noticed:
            assert room.cabinet.writer.wait(60)
            saved(room)
            assert room.cabinet.loop.notices == ()
            assert state(room).till.credits == owed + 2
            assert set(state(room).records.names) == {*before.records.names, "NEW"}
    after = start(used)
    assert set(after.records.scores) == {
        *before.records.scores,
        NEW._replace(number=before.records.plays["oink"] + 1),
    }
    assert after.records.plays.total() == before.records.plays.total() + 1
    assert after.records.pads[1, "slap"].presses == before.records.pads[1, "slap"].presses + presses
    assert after.records.pads[2, "slap"].presses == before.records.pads[2, "slap"].presses > 0
    # The Cup that was in play could not be offered, so it has been refunded.
    assert before.kept.till.refundable > 0
    assert after.kept == (None, (owed + 2, 0, 0))
    assert rows(used, "SELECT sum(coins + given + returned - spent) FROM takings") == [(after.kept.till.credits,)]


def test_a_pad_that_has_not_been_heard_since_goes_on_counting_its_silent_games():
    later = Records(pads={(1, "slap"): PadRecord(0, 0, 0, 2), (2, "slap"): PadRecord(5, 1, 0, 1)})
    later.add_earlier(Records(pads=dict.fromkeys(later.pads, PadRecord(10, 1, 1, 20))))
    assert list(later.pads.values()) == [PadRecord(10, 1, 1, 22), PadRecord(15, 2, 1, 1)]


@pytest.mark.parametrize(("games", "limit"), [(150, writer.GAMES_WAITING), (7, 5)])
def test_games_wait_for_a_failing_disk_up_to_a_limit_and_past_it_there_is_a_notice(
    tmp_path, monkeypatch, games, limit
):
    monkeypatch.setattr(writer, "GAMES_WAITING", limit)
    tries, commit = [], store.Store.commit

    def fail(*arguments):
        tries.append(arguments)
        raise OSError(errno.EIO, "Input/output error")

    with visit(data := tmp_path / "data", (), price=1) as room:
        monkeypatch.setattr(store.Store, "commit", fail)
        for seed in range(games):
            setup = Setup("pigasus", (1, 2), seed).as_heat(1)
            room.cabinet.arcade.start(setup, {1: "masher", 2: "masher"}, room.now_ns)
            until(room, "game_over")
            pay_in(room)
        tries.clear()
        eventually(lambda: len(tries) > 1)
        assert room.cabinet.loop.notices[0] == "Games are not being saved: Input/output error."
        monkeypatch.setattr(store.Store, "commit", commit)
        saved(room)
        lost = games - min(games, limit)
        assert room.cabinet.loop.notices == (
            (f"Games lost while they could not be saved: {lost}.",) if lost else ()
        )
    with queries.reading(data) as stored:
        seeds = [stored.saved(row["number"]).journal.setup.seed for row in stored.rows("SELECT number FROM games")]
    assert seeds == list(range(lost, games))
    assert rows(data, "SELECT credits, (SELECT sum(coins) FROM takings) FROM till") == [(games, games)]


@pytest.mark.parametrize("wait", [True, False], ids=["at once", "as it stops"])
def test_a_name_that_is_removed_leaves_the_database_and_its_backup(used, wait):
    with visit(used, ()) as room:
        state(room).records.add_score(NEW._replace(name="QZXJ"))
        saved(room)
        assert "QZXJ" in names(used / "backup.db")
        state(room).records.remove_name("QZXJ")
        if wait:
            saved(room)
            assert b"QZXJ" not in (used / "backup.db").read_bytes()
    assert [path.name for path in used.glob("*.db") if b"QZXJ" in path.read_bytes()] == []
    assert names(used / "backup.db")


def test_journals_are_kept_up_to_16_mb_and_plays_are_still_counted(tmp_path, monkeypatch):
    opened = start(data := released(tmp_path / "old"))
    luck, plays = Random(1), opened.records.plays.total()
    monkeypatch.setattr(queries, "pack_game", lambda _: ("{}", luck.randbytes(3_000_000), "{}"))
    with closing(sqlite3.connect(":memory:")) as copy:
        copy.deserialize((data / "cabinet.db").read_bytes())
        stored = queries.Queries(copy)
        numbers = [stored.finish(opened.unfinished, noon("2026-01-01"), queries.Result((1,))) for _ in range(7)]
        assert [row["number"] for row in stored.rows("SELECT number FROM games")] == numbers[-5:]
        assert stored.records().plays.total() == plays + 7


def test_old_cups_hours_and_takings_take_bounded_room_and_no_coin_is_forgotten(used, monkeypatch):
    for module, limit in ((queries, "CUPS_KEPT"), (tallies, "HOURS_KEPT"), (tallies, "DAYS_KEPT")):
        monkeypatch.setattr(module, limit, 2)
    with queries.reading(used) as stored:
        cup, game = stored.kept().cup, stored.unfinished()
        for day in ("2030-01-01", "2030-01-02", "2030-01-03"):
            stored.end_cup()
            stored.finish(game, noon(day), queries.Result((1,)), stored.keep_cup(cup, noon(day)))
            coins(day, 10)(stored)
        kept = ["2030-01-02", "2030-01-03"]
        assert [
            row["day"] for table in ("cups", "hours") for row in stored.rows(f"SELECT day FROM {table}")
        ] == kept * 2
        takings = {row["day"]: row["coins"] for row in stored.rows("SELECT * FROM takings")}
        assert takings == {"earlier": 18} | dict.fromkeys(kept, 10)


def test_a_second_cabinet_on_a_folder_is_refused_but_looking_is_not(used, tmp_path):
    arguments = ("--headless", "--pads", "sim", "--data-dir", used)
    assert pigasus("backup", tmp_path / "early.zip", "--data-dir", used).exit_code == 0
    with running(*arguments) as first:
        assert f"Another cabinet is already using {used}" in refusal(*arguments)
        assert "Stop it first" in refusal("restore", tmp_path / "early.zip", "--data-dir", used)
        for command in (["stats"], ["replay", "1", "--races"], ["backup", tmp_path / "late.zip"]):
            assert pigasus(*command, "--data-dir", used).exit_code == 0
        assert first.poll() is None
    with running(*arguments):
        assert not list(used.glob("restore*"))


def test_a_commit_is_synced_down_to_its_journal_s_deletion_and_wipes_what_it_frees(tmp_path):
    opened, _ = database.open_for_writing(tmp_path)
    with closing(opened):
        settings = [
            opened.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("journal_mode", "synchronous", "secure_delete")
        ]
    extra = 3
    assert settings == ["delete", extra, 1]


def test_a_file_is_synced_before_it_takes_its_name_and_its_folder_after(tmp_path, monkeypatch):
    synced, path = [], tmp_path / "new" / "file"
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append((os.fstat(descriptor).st_ino, path.exists())))
    write_atomically(path, b"bytes")
    inodes = [each.stat().st_ino for each in (tmp_path, path, path.parent)]
    assert synced == list(zip(inodes, (False, False, True), strict=True))


def test_files_that_belong_together_are_all_replaced_or_none(tmp_path):
    (first := tmp_path / "first").write_text("old")
    with pytest.raises(FileExistsError):
        write_together({first: "new", first / "impossible": "new"})
    assert (list(tmp_path.iterdir()), first.read_text()) == ([first], "old")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux counts a process's reads and writes.")
def test_a_paid_game_neither_reads_nor_writes_what_is_already_stored(used):
    def bytes_moved():
        counts = dict(line.split(": ") for line in Path("/proc/self/io").read_text().splitlines())
        return int(counts["rchar"]) + int(counts["wchar"])

    edit(used / "cabinet.db", "CREATE TABLE ballast AS SELECT zeroblob(5000000)")
    with visit(used, game="cup", price=1) as room:
        until(room, "game_over")
        saved(room)
        before = bytes_moved()
        pay_in(room, 2)
        until(room, "game_over")
        saved(room)
        assert bytes_moved() - before < 1_000_000
