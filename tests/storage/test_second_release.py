"""What release 1a5761c stored and backed up opens whole."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from helpers import pigasus
from rooms import wait
from storage.stored import SECOND_RELEASE, printed, rows, start, state, until, visit

from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.credits.till import Till
from cabinet.games.game import replay
from cabinet.machine.startup import prepare_start
from cabinet.owner.logo import current_logo
from cabinet.storage import schema
from cabinet.storage.queries import reading

BALANCE = "SELECT sum(coins + given + returned - spent) FROM takings"


def copy_of(kind, tmp_path):
    (data := tmp_path / "data").mkdir()
    shutil.copy(SECOND_RELEASE / kind / "cabinet.db", data)
    return data


def as_released(kind, name):
    return [json.loads(line) for line in (SECOND_RELEASE / kind / name).read_text().splitlines()]


def includes(now, then):
    """A later release may add keys to what it prints."""
    if isinstance(then, dict):
        return all(includes(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(includes, now, then))
    return now == then


@pytest.mark.parametrize("kind", ["cup", "party"])
@pytest.mark.parametrize("migrated", [False, True])
def test_stats_games_and_cups_read_as_the_release_printed_them(tmp_path, kind, migrated):
    data = copy_of(kind, tmp_path)
    if migrated:
        assert start(data).notices == ()
        assert (data / "format-2.db").read_bytes() == (SECOND_RELEASE / kind / "cabinet.db").read_bytes()
    assert [printed("stats", data, "--all")] == as_released(kind, "stats.json")
    assert [printed("replay", data)] == as_released(kind, "games.json")
    assert includes([printed("replay", data, "cup", n) for n in (1, 2, 3)], as_released(kind, "cups.jsonl"))


def test_migrating_keeps_every_value_and_every_game_replays_to_its_winners(tmp_path):
    start(data := copy_of("cup", tmp_path))
    with closing(sqlite3.connect(data / "format-2.db")) as old, reading(data) as new:
        for table in schema.tables_in(2):
            before = old.execute(f"SELECT * FROM {table}").fetchall()
            assert [row[: len(before[0])] for row in new.database.execute(f"SELECT * FROM {table}")] == before
        for number, winners in old.execute("SELECT number, winners FROM games"):
            assert " ".join(map(str, replay(new.saved(number).journal).view.winners)) == winners


def test_the_cup_that_was_in_play_is_finished_for_nothing(tmp_path):
    with visit(data := copy_of("cup", tmp_path), ("adult", "sharp", "adult"), price=1) as room:
        assert isinstance(room.cabinet.arcade.showing, Offer)
        until(room, "champion")
        assert state(room).till == Till(2)
    last = printed("stats", data)["cups"][-1]
    assert (last["number"], last["heats"], bool(last["champion"]), rows(data, BALANCE)) == (3, 7, True, [(2,)])


@pytest.mark.parametrize("kind", ["cup", "party"])
def test_a_big_party_or_a_cup_that_nobody_takes_up_is_refunded_once(tmp_path, kind):
    data = copy_of(kind, tmp_path)
    for _ in range(2):
        with visit(data, (), price=1) as room:
            wait(room, 40)
            assert (state(room).till, state(room).cup) == (Till(2 + 3), None)
    assert rows(data, BALANCE) == [(5,)]
    assert printed("stats", data)["cups"] == as_released(kind, "stats.json")[0]["cups"]


def test_its_backup_restores_whole_and_leaves_the_cabinet_s_packs(tmp_path):
    (card := tmp_path / "data/packs/ours/cards/1.png").parent.mkdir(parents=True)
    card.write_text("ours")
    data, (then,) = tmp_path / "data", as_released("cup", "stats.json")
    result = pigasus("restore", SECOND_RELEASE / "backup.zip", "--data-dir", data, "--config", data / "config.toml")
    assert result.stdout.startswith("Restored 17 plays")
    now = printed("stats", data, "--all")
    assert now | {"takings": None} == then | {"takings": None}
    assert rows(data, "SELECT sum(coins), sum(given) FROM takings") == [(10, 2)]
    assert rows(data, BALANCE) == rows(data, "SELECT credits FROM till") == [(0,)]
    assert "Café Rosa" in (data / "config.toml").read_text("utf-8")
    assert (Path(current_logo(data)).name, card.read_text()) == ("logo-8ebd331cf839.png", "ours")


def test_its_backup_says_3142_and_so_leaves_the_present_code_even_if_only_the_config_had_it(tmp_path):
    (config := tmp_path / "config.toml").write_text('[service]\ncode = "5813"')
    assert pigasus("restore", SECOND_RELEASE / "backup.zip", "--data-dir", tmp_path).exit_code == 0
    restored, _ = prepare_start(config, tmp_path, kiosk=True)
    assert (restored.cafe.name, restored.service.code) == ("Café Rosa", "5813")
