"""A name that is removed is gone from the cabinet, and what it remembers of its guests outlasts the power."""

import shutil
from zipfile import ZipFile

import pytest
from helpers import has_match, pigasus
from rooms import act, run_to
from storage.stored import (
    SECOND_RELEASE,
    cut_the_power,
    edit,
    eventually,
    rows,
    saved,
    start,
    state,
    until,
    visit,
)
from whole import Whole

from cabinet.arcade.acts.service import Order
from cabinet.arcade.modes.service import obey
from cabinet.arcade.scores.boards import Best
from cabinet.arcade.scores.remembered import Champion
from cabinet.storage import writer
from cabinet.timing.units import MS, SECOND

NAME = "ACB"
"""It is on the boards that release 1a5761c stored."""


def files_with(folder, name):
    """A name is stored just before its game, or in quotes. Three letters alone may be in a journal by chance."""
    contents = {path.name: path.read_bytes() for path in folder.glob("[!.]*") if path.is_file()}
    for path in folder.glob("*.zip"):
        with ZipFile(path) as kept:
            contents[path.name] = kept.read("cabinet.db")
    forms = [form.encode() for form in (f"{name}pigasus", f'"{name}"')]
    return sorted(file for file, raw in contents.items() if any(form in raw for form in forms))


@pytest.fixture
def littered(tmp_path):
    """A data folder with the name in every kind of file that a cabinet sets aside."""
    (data := tmp_path / "data").mkdir()
    shutil.copy(SECOND_RELEASE / "cup/cabinet.db", data)
    with visit(data, ()) as room:
        state(room).records.crown(3, NAME)
        state(room).records.add_score(Best("KEP", "pigasus", 100 * MS, 0, 1, 9, 6))
        saved(room)
    (data / "cabinet.db").write_bytes(b"damaged" + (data / "cabinet.db").read_bytes()[7:])
    edit(shutil.copy(data / "backup.db", data / "newer-1.db"), "PRAGMA user_version = 40")
    start(data)
    assert pigasus("backup", tmp_path / "cafe.zip", "--data-dir", data).exit_code == 0
    assert pigasus("restore", tmp_path / "cafe.zip", "--data-dir", data).exit_code == 0
    assert files_with(data, NAME) == [
        *("backup.db", "before-restore-1.zip", "cabinet.db", "format-2.db", "newer-1.db", "spoiled-1.db")
    ]
    return data


def test_a_removed_name_is_in_no_file_and_the_old_files_still_serve(littered, tmp_path):
    others, draft = files_with(littered, "KEP"), shutil.copy(littered / "cabinet.db", littered / ".cabinet.db.new")
    with visit(littered, ()) as room:
        state(room).remove_name(NAME)
        saved(room)
        assert (files_with(littered, NAME), files_with(littered, "KEP")) == ([], others)
        assert (state(room).records.remembered.champion, draft.exists()) == (Champion(3, ""), False)
    for old in ("format-2.db", "before-restore-1.zip"):
        assert pigasus("restore", littered / old, "--data-dir", tmp_path / old).exit_code == 0
        assert rows(tmp_path / old, "SELECT sum(plays) FROM days") == rows(littered, "SELECT sum(plays) FROM days")
    assert (littered / "before-restore-1.zip").stat().st_mode & 0o077 == 0


def test_resetting_the_boards_erases_every_name_even_as_the_cabinet_stops(littered):
    with visit(littered, ()) as room:
        state(room).reset_scores()
    assert files_with(littered, NAME) == files_with(littered, "KEP") == []


def test_an_old_file_that_cannot_be_rewritten_brings_a_notice_and_holds_up_nothing_else(littered, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_S", 0.02)
    (in_the_way := littered / ".format-2.db.new").mkdir()
    with visit(littered, ()) as room:
        state(room).remove_name(NAME)
        room.step(room.now_ns + 1)
        eventually(lambda: {"cabinet.db", "backup.db"}.isdisjoint(files_with(littered, NAME)))
        assert room.cabinet.notices[0].startswith("A removed name is still in an old file")
        assert not room.cabinet.writer.wait(0)
        in_the_way.rmdir()
        saved(room)
    assert files_with(littered, NAME) == []


def win(cab, sit_down, after_ms):
    """Seat 1 is quicker in every race."""
    sit_down(1, 2)
    while not cab.arcade.table or not cab.arcade.table.game.view.winners:
        if has_match((shown := cab.run_until("shown")).cards):
            cab.slap(1, shown.time_ns + after_ms * MS)
            cab.slap(2, shown.time_ns + after_ms * MS + 400 * MS)
            cab.run_until("letter")


def test_finishing_the_offered_game_does_not_bring_a_removed_name_back(tmp_path):
    with Whole(tmp_path) as cab:
        win(cab, cab.begin, 400)
        cab.run_until("act", act="initials")
        cab.advance(SECOND)
        cab.press(1)
        cab.run_until("act", act="awards")
        (name,) = cab.arcade.state.records.names
        while not cab.arcade.table:
            cab.press(1, 2)
            cab.advance(3 * SECOND)
        cab.press(0)
        obey(cab.arcade.state, Order("remove", name), cab.now_ns)
        cab.press(0)
        win(cab, cab.press, 300)
        cab.run_until("act", act="attract")
        assert cab.arcade.state.records.scores, "the game was good enough for a board"
    assert name not in [stored for (stored,) in rows(tmp_path / "data", "SELECT name FROM scores")]


def test_the_champion_the_last_programme_and_the_ghost_outlast_a_power_cut_and_damage(tmp_path):
    with visit(data := tmp_path / "data", ["sharp"], "sprint") as room:
        run_to(room, act("awards"))
    with visit(data, ("sharp", "sharp"), "cup") as room:
        until(room, "champion")
        remembered, after = state(room).records.remembered, cut_the_power(room, data, tmp_path / "after")
    assert all((remembered.champion, remembered.twists, remembered.ghost))
    assert start(after).records.remembered == remembered
    edit(after / "cabinet.db", """UPDATE remembered SET state = CAST('{"champion": {"character": 999}}' AS BLOB)""")
    assert start(after).records.remembered == remembered
