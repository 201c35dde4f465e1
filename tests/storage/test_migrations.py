"""What release 0f2bcb0 stored opens whole, and a migration happens entirely or not at all."""

import json
import sqlite3
import zlib
from contextlib import closing

import pytest
from helpers import pigasus
from rooms import act, run_to
from storage.stored import (
    RELEASED,
    contents,
    printed,
    released,
    rows,
    start,
    state,
    until,
    visit,
)

from cabinet.arcade.scores.boards import boards_of
from cabinet.config.reading import load_config
from cabinet.games.game import replay
from cabinet.games.journal import Journal
from cabinet.storage import database, schema
from cabinet.storage.checksums import checksum, stored_checksums


def as_released(name):
    return json.loads((RELEASED / name).read_text())


@pytest.mark.parametrize("migrated", [False, True])
def test_stats_and_every_race_read_as_the_release_printed_them(tmp_path, migrated):
    data = released(tmp_path / "old")
    if migrated:
        start(data)
    before = (data / "cabinet.db").read_bytes()
    assert printed("stats", data) == as_released("stats.json")
    assert printed("replay", data) == as_released("games.json")
    races = (RELEASED / "races.jsonl").read_text().splitlines()
    assert [printed("replay", data, number + 1) for number in range(15)] == list(map(json.loads, races))
    assert (data / "cabinet.db").read_bytes() == before


def test_migrating_keeps_every_value_and_a_copy_of_the_old_file(tmp_path):
    data = released(tmp_path / "old")
    writer = start(data)
    assert writer.notices == ()
    assert (data / "format-1.db").read_bytes() == (RELEASED / "cabinet.db").read_bytes()
    with (
        closing(sqlite3.connect(data / "format-1.db")) as old,
        closing(sqlite3.connect(data / "cabinet.db")) as new,
    ):
        assert schema.version_of(new) == schema.FORMAT_VERSION > schema.version_of(old)
        for table in schema.tables_in(1):
            before = old.execute(f"SELECT * FROM {table}").fetchall()
            assert [row[: len(before[0])] for row in new.execute(f"SELECT * FROM {table}")] == before


def test_old_scores_stay_on_a_board_of_their_own_beside_new_ones(tmp_path):
    data = released(tmp_path / "old")
    old = rows(data, "SELECT name, time_ns FROM scores")
    with visit(data, ()) as room:
        run_to(room, act("attract"))
    with visit(data, seed=1) as room:
        while not any(score.reactions > 1 for score in state(room).records.scores):
            run_to(room, act("awards"))
        scores = state(room).records.scores
    with visit(data, ()) as room:
        records = state(room).records
    boards = boards_of("pigasus", records.scores, records.plays)
    assert records.scores == scores
    assert [(score.name, score.time_ns) for score in boards["single"]] == old != []
    assert boards["recent"] == boards["all_time"] != ()
    assert boards["recent"][0].character is not None


def test_the_unfinished_game_is_offered_and_can_be_played_to_its_end(tmp_path):
    with visit(data := released(tmp_path / "old"), ["adult"]) as room:
        assert room.cabinet.arcade.showing.summary == ("run-piggy-run", (1,))
        until(room, "game_over")
    assert rows(data, "SELECT number, game, winners != '' FROM games")[-1] == (16, "run-piggy-run", 1)


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*.journal.json")), ids=lambda path: path.name)
def test_a_released_journal_is_won_by_the_same_seats(path, tmp_path):
    winners = " ".join(map(str, replay(Journal.from_json(text := path.read_text())).view.winners))
    games = rows(released(tmp_path / "old"), "SELECT journal, winners FROM games")
    stored = {json.loads(zlib.decompress(journal))["start_ns"]: won for journal, won in games if won}
    assert stored[json.loads(text)["start_ns"]] == winners


def test_the_released_config_and_trace_read():
    config = load_config(RELEASED / "config.toml")
    assert (config.table.fill_to, config.sound.volume, config.service.code) == (2, 4, "2718")
    assert load_config(RELEASED / "config.example.toml").table.fill_to == 4
    now = map(json.loads, pigasus("pads", "--trace", RELEASED / "trace.csv", "--json").stdout.splitlines())
    for line, then in zip(now, map(json.loads, (RELEASED / "trace.jsonl").read_text().splitlines()), strict=True):
        assert {key: line[key] for key in then} == then


def test_migrations_run_in_order_and_only_once():
    steps = ["CREATE TABLE done (step);", "INSERT INTO done VALUES (2);", "INSERT INTO done VALUES (3);"]
    with closing(sqlite3.connect(":memory:")) as made:
        for count in (1, 3, 3):
            schema.migrate(made, steps[:count])
        assert (made.execute("SELECT * FROM done").fetchall(), schema.version_of(made)) == ([(2,), (3,)], 3)


def test_a_migration_that_fails_part_way_changes_nothing(tmp_path):
    data = released(tmp_path / "old")
    with closing(sqlite3.connect(data / "cabinet.db")) as old:
        with pytest.raises(sqlite3.OperationalError, match="absent"):
            schema.migrate(old, (*schema.MIGRATIONS, "DELETE FROM games; DROP TABLE absent;"))
        assert not old.in_transaction
    assert (data / "cabinet.db").read_bytes() == (RELEASED / "cabinet.db").read_bytes()


def test_a_later_migration_that_adds_a_column_leaves_no_checksum_that_would_not_match(used):
    with closing(sqlite3.connect(used / "cabinet.db")) as later:
        assert stored_checksums(later)["days"] == checksum(later, "days")
        schema.migrate(later, (*schema.MIGRATIONS, "ALTER TABLE days ADD COLUMN rain INTEGER;"))
        assert "days" not in stored_checksums(later)


def test_with_no_room_for_the_copy_it_is_not_migrated(tmp_path):
    data = released(tmp_path / "old")
    (data / ".format-1.db.new").mkdir()
    with pytest.raises(IsADirectoryError):
        database.open_for_writing(data)
    assert (data / "cabinet.db").read_bytes() == (RELEASED / "cabinet.db").read_bytes()


def test_a_backup_in_the_old_format_can_take_over(tmp_path):
    before = contents(data := released(tmp_path / "old"))
    (data / "cabinet.db").rename(data / "backup.db")
    start(data)
    assert contents(data) == before


def test_no_migration_has_been_edited():
    """A database is compared with the schema of its format, so an edit would spoil every one in use."""
    sums = [zlib.crc32("".join(script.split()).encode()) for script in schema.MIGRATIONS]
    assert sums == [1361097888, 1615660545, 101705029]


def test_each_format_changes_a_table_so_that_it_cannot_be_taken_for_a_flipped_number():
    for version in range(1, schema.FORMAT_VERSION):
        assert not schema.definitions_in(version + 1) >= schema.definitions_in(version)
