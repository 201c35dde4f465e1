"""One flipped bit, anywhere, costs nothing."""

import os
import shutil
from collections import Counter
from random import Random

import pytest
from helpers import pigasus, refusal
from storage.stored import (
    RELEASED,
    SECOND_RELEASE,
    coins,
    contents,
    cut_the_power,
    edit,
    released,
    rows,
    saved,
    start,
    until,
    visit,
    writer_on,
)

from cabinet.storage import store
from cabinet.storage.queries import reading
from cabinet.storage.snapshots import Corrupt
from cabinet.storage.writer import Job


def flipped(image, bit):
    changed = bytearray(image)
    changed[bit // 8] ^= 1 << bit % 8
    return bytes(changed)


def spoil(path, old, new):
    image = path.read_bytes()
    assert old in image
    path.write_bytes(image.replace(old, new, 1))


def blanked(table, column, value):
    """Past the NOT NULL that a flipped bit would not have to ask."""
    schema = (
        "PRAGMA writable_schema = ON; "
        f"UPDATE sqlite_master SET sql = replace(sql, {{!r}}, {{!r}}) WHERE name = '{table}'; "
        "PRAGMA writable_schema = RESET;"
    )
    loosen, tighten = schema.format("NOT NULL", "/**/"), schema.format("/**/", "NOT NULL")
    return f"{loosen} UPDATE {table} SET {column} = {value}; {tighten}"


@pytest.fixture(params=["format 1", "today's"])
def data(request, used, tmp_path):
    if request.param == "today's":
        return used
    shutil.copy(released(tmp_path / "old") / "cabinet.db", tmp_path / "old" / "backup.db")
    return tmp_path / "old"


def backup_takes_over(data, before):
    damaged = (data / "cabinet.db").read_bytes()
    assert "is damaged" in refusal("stats", "--data-dir", data)
    assert "The backup has taken over" in start(data).notices[0]
    assert (data / "spoiled-1.db").read_bytes() == damaged
    return contents(data) == before


def backed_up(data):
    """The backup is not made for every round, so the game in play may be ahead of it."""
    shutil.copy(data / "cabinet.db", data / "backup.db")
    return contents(data)


@pytest.mark.parametrize("letter", [b"\xf4", b"u"], ids=["not UTF-8", "another name"])
def test_a_flipped_letter_in_a_column_s_name(data, letter):
    before = backed_up(data)
    spoil(data / "cabinet.db", b"total_ms", letter + b"otal_ms")
    assert backup_takes_over(data, before)


@pytest.mark.parametrize(
    ("table", "column", "value"),
    [
        *(
            (table, column, value)
            for table, column in [("days", "plays"), ("scores", "time_ns"), ("unfinished", "bots")]
            for value in ("NULL", "x'07'")
        ),
        ("unfinished", "journal", "7"),
        ("unfinished", "bots", """'{"2": "mediul"}'"""),
        ("days", "day", "NULL"),
        ("scores", "name", "CAST(x'41c1' AS TEXT)"),
        ("scores", "name", "CAST(x'410041' AS TEXT)"),
        ("pads", "button", "'slaq'"),
        ("games", "journal", "substr(journal, 1, 50)"),
    ],
)
def test_a_value_of_the_wrong_kind(data, table, column, value):
    before = backed_up(data)
    edit(data / "cabinet.db", blanked(table, column, value))
    assert backup_takes_over(data, before)


def test_a_number_that_has_become_another_good_number(used):
    edit(used / "cabinet.db", "UPDATE till SET credits = 0x112233")
    before = start(used) and backed_up(used)
    spoil(used / "cabinet.db", b"\x11\x22\x33", b"\x11\x22\x32")
    assert backup_takes_over(used, before)


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE scores SET name = 'BOB'",
        "CREATE VIEW mine AS SELECT 1",
        "VACUUM",
        "ANALYZE",
        "PRAGMA journal_mode = WAL",
    ],
)
def test_an_edit_by_hand_is_not_damage(used, script):
    edit(used / "cabinet.db", script)
    edited = contents(used)
    assert start(used).notices == ()
    assert contents(used) == edited


def test_damage_that_comes_while_it_runs_reaches_neither_the_backup_nor_the_next_game(used):
    with visit(used) as room:
        until(room, "game_over")
        saved(room)
        numbers = rows(used, "SELECT number FROM games")
        edit(used / "cabinet.db", blanked("days", "plays", "NULL"))
        until(room, "game_over")
        saved(room)
        assert "The backup has taken over" in room.cabinet.loop.notices[0]
    assert rows(used, "SELECT number FROM games")[: len(numbers) + 1] == [*numbers, (numbers[-1][0] + 1,)]


def decay(path):
    """Changes a stored number as a failing card would, which leaves the file's time as it was."""
    status, raw = path.stat(), path.read_bytes()
    assert b"\x11\x22\x33" in raw
    with path.open("r+b") as file:
        file.write(raw.replace(b"\x11\x22\x33", b"\x11\x22\x32"))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


@pytest.mark.parametrize("hourly", [False, True], ids=["at the next start", "by the hourly check"])
@pytest.mark.parametrize("name", ["cabinet.db", "backup.db"])
def test_silent_decay_in_either_file_is_mended_and_loses_nothing(used, monkeypatch, name, hourly):
    writer = writer_on(used)
    writer.add(Job(coins("2001-01-01", 0x112233), back_up=True))
    assert writer.wait(60)
    decay(used / name)
    monkeypatch.setattr(store, "CHECK_EVERY_S", 0 if hourly else 3600)
    writer.add(Job(lambda queries: queries.keep_pads({}), back_up=True))
    writer.close()
    notices = writer.notices if hourly else start(used).notices
    assert len(notices) == (name == "cabinet.db")
    for _ in ("cabinet.db", "backup.db"):
        assert rows(used, "SELECT coins FROM takings WHERE day = '2001-01-01'") == [(0x112233,)]
        assert rows(used, "SELECT * FROM pads") == []
        shutil.copy(used / "backup.db", used / "cabinet.db")


def test_changing_a_row_that_has_decayed_does_not_hide_the_damage(used):
    writer = writer_on(used)
    writer.add(Job(coins("2001-01-01", 0x112233), back_up=True))
    assert writer.wait(60)
    decay(used / "cabinet.db")
    # SQLite still has the good page in its cache.
    writer.add(Job(lambda queries: queries.database.execute("PRAGMA shrink_memory")))
    writer.add(Job(coins("2001-01-01", 5), back_up=True))
    assert writer.wait(60)
    writer.close()
    assert "The backup has taken over" in writer.notices[0]
    assert rows(used, "SELECT coins FROM takings WHERE day = '2001-01-01'") == [(0x112233 + 5,)]


def test_a_damaged_latest_round_costs_only_the_rounds_since_the_deal(tmp_path):
    with visit(data := tmp_path / "data") as room:
        until(room, "letter")
        after = cut_the_power(room, data, tmp_path / "after")
    with reading(after) as stored:
        latest = stored.unfinished().journal
    (after / "latest-round").write_bytes(flipped((after / "latest-round").read_bytes(), 400))
    dealt = start(after).unfinished.journal
    assert (dealt.setup, len(dealt.inputs) < len(latest.inputs)) == (latest.setup, True)


def test_a_backup_is_replaced_only_by_one_that_reads_whole(used):
    good = (used / "backup.db").read_bytes()
    opened = store.Store(used)
    opened.queries.database.executescript(blanked("days", "plays", "x'07'"))
    with pytest.raises(Corrupt):
        opened.back_up()
    opened.close()
    assert (used / "backup.db").read_bytes() == good


@pytest.mark.parametrize("bit", [8 * 9000, 8 * 63], ids=["in a table", "in its version"])
def test_a_backup_that_has_decayed_is_made_afresh_at_the_next_start(used, bit):
    (used / "backup.db").write_bytes(flipped((used / "backup.db").read_bytes(), bit))
    start(used)
    assert (used / "backup.db").read_bytes() == (used / "cabinet.db").read_bytes()


def test_with_the_same_damage_in_the_backup_every_other_row_is_kept(data):
    """Release 0f2bcb0 copied such damage to its backup."""
    before = contents(data)
    edit(data / "cabinet.db", blanked("scores", "time_ns", "iif(rowid = 1, NULL, time_ns)"))
    spoil(data / "cabinet.db", b"total_ms", b"\xf4otal_ms")
    shutil.copy(data / "cabinet.db", data / "backup.db")
    assert "What could be read has been kept" in start(data).notices[0]
    assert contents(data) == before | {"scores": before["scores"][1:]}


def test_a_job_that_is_itself_at_fault_does_not_hold_up_the_others(used):
    writer = writer_on(used)
    writer.add(
        Job(coins("2001-01-01", 1)),
        Job(lambda queries: queries.keep_scores([("A", None, 0, 0, 0, 0, 0, 0)])),
        Job(coins("2001-01-01", 2)),
    )
    writer.close()
    assert rows(used, "SELECT coins FROM takings WHERE day = '2001-01-01'") == [(3,)]
    assert rows(used, "SELECT * FROM scores")


def survey(data, bits, then):
    """How often each thing came of a flip. `then` is given the cabinet's folder and what it should hold."""
    image, before, outcomes = (data / "cabinet.db").read_bytes(), contents(data), Counter()
    for bit in bits(image):
        for path in data.iterdir():
            path.unlink()
        (data / "cabinet.db").write_bytes(flipped(image, bit))
        (data / "backup.db").write_bytes(image)
        try:
            outcomes[then(data, before)] += 1
        except BaseException as error:
            error.add_note(f"with bit {bit} flipped")
            raise
    return outcomes


def started_whole(data, before):
    writer = start(data)
    assert writer.read_all
    assert (data / "backup.db").read_bytes() == (data / "cabinet.db").read_bytes()
    after = contents(data)
    if after != before and not before["cups"]:
        # Format 1 has no checksums, so it cannot show that a good value has become another. No row is lost.
        assert [*map(len, after.values())] == [*map(len, before.values())]
        return "one value changed"
    assert after == before
    return "backup took over" if writer.notices else "harmless"


def played_on(data, before):
    assert pigasus("stats", "--all", "--json", "--data-dir", data).exit_code in (0, 2)
    if (outcome := started_whole(data, before)) in ("harmless", "one value changed"):
        with visit(data, price=1) as room:
            until(room, "shown")
        assert room.cabinet.loop.notices == ()
    return outcome


def at_random(count):
    return lambda image: Random(18).sample(range(8 * len(image)), count)


def in_use(count):
    """Much of a small database is empty space, where a flip tests nothing."""
    return lambda image: Random(18).sample([bit for bit in range(8 * len(image)) if image[bit // 8]], count)


def test_flips_in_the_bytes_that_are_in_use(used):
    outcomes = survey(used, in_use(100), started_whole)
    assert outcomes["backup took over"] > 66


@pytest.mark.parametrize("byte", [16, 18, 19, 47, 59, 60, 63])
def test_flips_in_the_header_leave_a_database_that_can_be_written(used, byte):
    def written(data, before):
        outcome = started_whole(data, before)
        (writer := writer_on(data)).add(Job(lambda queries: queries.end_cup()))
        writer.close()
        assert rows(data, "SELECT min(ended) FROM cups") == [(1,)]
        return outcome

    assert survey(used, lambda _: range(8 * byte, 8 * byte + 3), written).total() == 3


@pytest.mark.parametrize("release", [RELEASED, SECOND_RELEASE / "cup"], ids=["format 1", "format 2"])
def test_a_flip_in_an_old_format_s_number_is_damage_and_not_a_newer_release(tmp_path, release):
    shutil.copy(release / "cabinet.db", tmp_path)
    before, snapshot = contents(tmp_path), (release / "cabinet.db").read_bytes()
    for bit in range(8 * 63, 8 * 63 + 4):
        (tmp_path / "cabinet.db").write_bytes(flipped(snapshot, bit))
        (tmp_path / "backup.db").write_bytes(snapshot)
        assert "The backup has taken over" in start(tmp_path).notices[0]
        assert contents(tmp_path) == before


@pytest.mark.slow
def test_3000_flips_give_no_traceback_no_failed_start_and_no_backup_lost(data):
    outcomes = survey(data, at_random(3000), played_on)
    print(dict(outcomes))
    assert outcomes["backup took over"] > 500


@pytest.mark.slow
def test_every_bit_of_the_header(used):
    outcomes = survey(used, lambda _: range(800), started_whole)
    print(dict(outcomes))
    assert outcomes["backup took over"] > 100
