"""`pigasus backup` and `pigasus restore`."""

import json
import os
import shutil
import tracemalloc
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pygame
import pytest
from helpers import pigasus, refusal, running
from storage.stored import RELEASED, contents, edit, pay_in, printed, released, rows, state, until, visit

from cabinet.backup.archive import MANIFEST, MOST_BYTES, make_backup, read_backup
from cabinet.backup.restoring import finish_restore, stage_restore
from cabinet.config.reading import config_path
from cabinet.config.saving import LAST_GOOD
from cabinet.owner.logo import current_logo
from cabinet.support import packs
from cabinet.support.errors import CabinetError

CONFIG = '# Ours\n[cafe]\nname = "Café Rosa"\n'


def read(raw):
    return read_backup(BytesIO(raw))


def png(side):
    pygame.image.save(pygame.Surface((side, side)), raw := BytesIO(), "png")
    return raw.getvalue()


def furnish(data, config, logo):
    (data / "branding").mkdir(parents=True)
    (data / "branding" / logo).write_bytes(png(len(logo)))
    (data / "config.toml").write_text(config, encoding="utf-8")
    (cards := data / "packs" / f"Zoë's {len(logo)}th" / "cards").mkdir(parents=True)
    (cards / "Růže.JPG").write_bytes(png(3))
    return data


def files_in(folder):
    return {
        str(path.relative_to(folder)): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file() and path.suffix != ".lock"
    }


def run(command, file, data, *more):
    result = pigasus(command, file, "--data-dir", data, *more)
    assert result.exit_code == 0, result.output
    return result.stdout


def owned(data):
    """All that a backup is for. A restore enters the credits that it keeps or drops in the rest of the takings."""
    stats = printed("stats", data, "--all")
    stats["takings"] = [(row["day"], row["coins"]) for row in stats["takings"] if row["coins"]]
    won = [game for game in printed("replay", data) if game["winners"]]
    return stats, won, (data / "config.toml").read_bytes(), files_in(data / "branding"), files_in(data / "packs")


def rezipped(raw, change=lambda files: files, method=ZIP_DEFLATED):
    with ZipFile(BytesIO(raw)) as old, ZipFile(made := BytesIO(), "w", method) as new:
        for name, content in change({name: old.read(name) for name in old.namelist()}).items():
            new.writestr(name, content)
    return made.getvalue()


def with_file(name, change):
    return lambda raw: rezipped(raw, lambda files: files | {name: change(files.get(name))})


@pytest.fixture
def backup(used, tmp_path):
    run("backup", path := tmp_path / "cafe.zip", furnish(used, CONFIG, "logo-1.png"))
    return path


@pytest.fixture
def other(tmp_path):
    return furnish(released(tmp_path / "other"), "[sound]\nvolume = 2\n", "logo-22.png")


def test_a_backup_restores_on_a_fresh_cabinet_which_plays_on(used, backup, tmp_path):
    said = run("restore", backup, fresh := tmp_path / "fresh", "--config", fresh / "config.toml")
    assert owned(fresh) == owned(used)
    assert said.startswith(f"Restored {rows(used, 'SELECT sum(plays) FROM days')[0][0]} plays")
    assert "kept" not in said
    assert backup.stat().st_mode & 0o077 == 0
    with visit(fresh, game="cup") as room:
        until(room, "champion")
        assert room.cabinet.loop.notices == ()


def test_so_does_one_made_from_the_data_of_the_first_release(tmp_path):
    old = released(tmp_path / "old")
    run("backup", tmp_path / "old.zip", old, "--config", RELEASED / "config.toml")
    assert files_in(old) == {"cabinet.db": (RELEASED / "cabinet.db").read_bytes()}
    run("restore", tmp_path / "old.zip", fresh := tmp_path / "fresh")
    assert printed("stats", fresh) == json.loads((RELEASED / "stats.json").read_text())
    assert contents(fresh) | {"till": []} == contents(old)
    assert config_path(None).read_bytes() == (RELEASED / "config.toml").read_bytes()


def test_a_restore_keeps_what_it_replaces_as_a_backup_that_undoes_it(used, backup, other):
    before = owned(other)
    assert f"kept in {other / 'before-restore-1.zip'}" in run("restore", backup, other)
    assert owned(other) == owned(used)
    assert (other / LAST_GOOD).read_bytes() == CONFIG.encode()
    assert (other / "backup.db").read_bytes() == (other / "cabinet.db").read_bytes()
    assert "before-restore-2.zip" in run("restore", other / "before-restore-1.zip", other)
    assert owned(other) == before


def test_it_mends_a_cabinet_whose_files_are_all_damaged_and_keeps_those_too(used, backup, other):
    for name in ("cabinet.db", "config.toml"):
        (other / name).write_text(f"{name} is broken" * 20)
    run("restore", backup, other)
    assert owned(other) == owned(used)
    with ZipFile(other / "before-restore-1.zip") as kept:
        assert [kept.read(name)[:13] for name in ("cabinet.db", "config.toml")] == [
            b"cabinet.db is",
            b"config.toml i",
        ]


def test_the_credits_are_those_of_the_cabinet_and_not_of_the_backup(backup, tmp_path):
    with visit(here := tmp_path / "here", price=2) as room:
        pay_in(room, 9)
        until(room, "letter")
    run("restore", backup, here)
    with visit(here, (), price=2) as room:
        assert state(room).till == (9, 0, 0)
    assert rows(here, "SELECT sum(coins + given + returned - spent) FROM takings") == [(9,)]


def test_a_bare_database_restores_the_games_and_leaves_the_rest(used, other):
    rest = owned(other)[2:]
    run("restore", used / "backup.db", other)
    assert (printed("stats", other)["cups"], owned(other)[2:]) == (printed("stats", used)["cups"], rest)


def in_format(version):
    return lambda image: image[:60] + version.to_bytes(4) + image[64:]


BAD = {
    "empty": (lambda raw: b"", "not a cabinet's backup"),
    "a picture": (lambda raw: png(8), "not a cabinet's backup"),
    "another zip": (lambda raw: rezipped(raw, lambda _: {"menu.txt": "Soup"}), "not a cabinet's backup"),
    "many files": (lambda raw: rezipped(raw, lambda old: old | dict.fromkeys(map(str, range(3000)), "")), "not a"),
    "truncated": (lambda raw: raw[: len(raw) // 2], "cut short"),
    "last byte gone": (lambda raw: raw[:-1], "cut short"),
    "no database": (
        lambda raw: rezipped(raw, lambda old: {k: v for k, v in old.items() if ".db" not in k}),
        "damaged",
    ),
    "bad database": (with_file("cabinet.db", lambda image: image.replace(b"total_ms", b"total_mz")), "damaged"),
    "empty database": (with_file("cabinet.db", lambda _: b""), "damaged"),
    "nested manifest": (with_file(MANIFEST, lambda _: '{"a":' * 9000), "damaged"),
    "unpacks too large": (with_file("cabinet.db", lambda _: bytes(49_000_000)), "at most 48 MB"),
    "bzip2": (lambda raw: rezipped(raw, method=ZIP_BZIP2), "unusual compression"),
    "newer": (with_file(MANIFEST, lambda _: '{"version": 2, "files": 7}'), "newer release"),
    "newer database": (with_file("cabinet.db", in_format(4)), "newer release"),
    "newer config": (with_file("config.toml", lambda _: "version = 2"), "Upgrade"),
    "bad config": (with_file("config.toml", lambda _: "[sound]\nvolume = 99"), "volume cannot be 99"),
    "long config": (with_file("config.toml", lambda _: "#" * 9_000_000), "at most 64 KiB"),
    "large logo": (with_file("branding/logo-1.png", lambda _: png(513)), "512 pixels"),
    "false logo": (with_file("branding/logo-1.png", lambda _: "<svg/>"), "must be a PNG"),
    "cut logo": (with_file("branding/logo-1.png", lambda old: old[:45]), "must be a PNG"),
    "a photo for a logo": (with_file("logo.jpg", lambda _: "JFIF"), "logo.jpg must be a PNG"),
    "two more logos": (
        lambda raw: rezipped(raw, lambda old: old | dict.fromkeys(["logo.png", "branding/new.png"], png(4))),
        "Several logos",
    ),
    "too many in packs": (
        lambda raw: rezipped(raw, lambda old: old | {f"packs/a/cards/{n}.png": "" for n in range(1000)}),
        "at most 1000 files",
    ),
    "a pack's file that is also its folder": (
        lambda raw: rezipped(raw, lambda old: old | dict.fromkeys(["packs/a/cards", "packs/a/cards/b.png"], "")),
        "damaged",
    ),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(backup, other, fault):
    spoil, cause = BAD[fault]
    backup.write_bytes(spoil(backup.read_bytes()))
    before = files_in(other)
    assert cause in refusal("restore", backup, "--data-dir", other)
    with pytest.raises(CabinetError, match=cause):
        stage_restore(BytesIO(backup.read_bytes()), other)
    assert files_in(other) == before


def test_a_flipped_bit_in_a_backup_is_refused_or_harmless(backup):
    raw, refused = backup.read_bytes(), 0
    good = read(raw)
    ends = [*range(8 * 200), *range(8 * (len(raw) - 300), 8 * len(raw))]  # Where the zip's own records are.
    for bit in Random(18).sample(ends, 150):
        (changed := bytearray(raw))[bit // 8] ^= 1 << bit % 8
        try:
            assert read(bytes(changed)) == good
        except CabinetError:
            refused += 1
    assert refused > 50


def test_a_backup_that_was_unzipped_edited_in_notepad_and_zipped_again(backup):
    def handled(files):
        files["config.toml"] = CONFIG.replace("\n", "\r\n").encode("utf-8-sig")
        litter = {f"__MACOSX/My café/._{MANIFEST}": "x", "My café/.DS_Store": "x", "My café/branding/": ""}
        return {f"My café/{name}": content for name, content in files.items()} | litter

    again, first = read(rezipped(backup.read_bytes(), handled)), read(backup.read_bytes())
    assert again._replace(packs=list(again.packs)) == first._replace(packs=list(first.packs))


@pytest.mark.parametrize("name", ["logo.png", "Logo.PNG", "branding/logo.png", "branding/Our new sign.png"])
@pytest.mark.parametrize("old_one_stays", [True, False])
def test_a_logo_that_is_put_in_a_backup_is_the_one_that_the_cabinet_shows(backup, other, name, old_one_stays):
    def edited(files):
        return {key: value for key, value in files.items() if old_one_stays or "logo" not in key} | {name: png(77)}

    backup.write_bytes(rezipped(backup.read_bytes(), edited))
    run("restore", backup, other)
    assert Path(current_logo(other)).read_bytes() == png(77)
    assert len(files_in(other / "branding")) == 1


def test_a_backup_whose_logo_and_packs_were_deleted_restores_without_them(used, backup, other):
    backup.write_bytes(
        rezipped(backup.read_bytes(), lambda files: {k: v for k, v in files.items() if "/" not in k})
    )
    run("restore", backup, other)
    assert owned(other) == (*owned(used)[:3], {}, {})


def test_a_file_past_the_limit_is_refused_without_being_read(backup, other):
    os.truncate(backup, MOST_BYTES + 1)
    assert "at most 250 MB" in refusal("restore", backup, "--data-dir", other)


@pytest.mark.system
def test_the_most_that_packs_may_hold_is_backed_up_and_restored_in_little_memory(used, tmp_path):
    (music := used / "packs/big/music").mkdir(parents=True)
    for number in range(4):
        with (music / f"{number}.wav").open("wb") as file:
            file.truncate(packs.MOST_BYTES // 4)
    tracemalloc.start()
    try:
        run("backup", tmp_path / "big.zip", used)
        run("restore", tmp_path / "big.zip", fresh := tmp_path / "fresh")
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert sum(path.stat().st_size for path in fresh.glob("packs/big/music/*")) == packs.MOST_BYTES
    assert peak < 20_000_000
    (music / "one more.wav").write_text("x")
    assert "at most 1000 files and 200 MB" in refusal("backup", tmp_path / "big.zip", "--data-dir", used)
    shutil.rmtree(tmp_path)


def test_no_name_in_a_backup_reaches_outside_its_own_folder(backup, other, tmp_path):
    strays = dict.fromkeys(
        [
            "../stray.png",
            "branding/../../stray.png",
            "stray.txt",
            f"{tmp_path}/stray.png",
            "packs/../stray.png",
            "packs/a/../../../stray.png",
            "packs\\a\\..\\..\\stray.png",
        ],
        png(8),
    )
    backup.write_bytes(rezipped(backup.read_bytes(), lambda files: files | strays))
    run("restore", backup, other)
    assert list(tmp_path.rglob("stray*")) == []


def test_a_backup_overwrites_only_another_backup(used, backup, tmp_path):
    run("backup", backup, used)
    before = files_in(used)
    assert "is not a backup" in refusal("backup", used / "cabinet.db", "--data-dir", used)
    assert "is not a backup" in refusal("backup", used, "--data-dir", used)
    assert "no folder" in refusal("backup", tmp_path / "stick" / "cafe.zip", "--data-dir", used)
    assert "nothing to back up" in refusal("backup", backup, "--data-dir", tmp_path / "mistyped")
    assert files_in(used) == before


@pytest.mark.parametrize("text", ["", "\0\0\0", "[sound]\nvolume = 99"])
def test_the_config_that_is_backed_up_is_the_one_that_a_kiosk_runs_on(used, text):
    (used / "config.toml").write_text(text)
    (used / LAST_GOOD).write_text(CONFIG, encoding="utf-8")
    assert make_backup(used / "config.toml", used, BytesIO()).config == CONFIG


def test_a_damaged_database_or_a_broken_config_is_not_backed_up(used, tmp_path):
    (used / "config.toml").write_text("[sound]\nvolume = 99")
    assert "Mend the config" in refusal("backup", tmp_path / "new.zip", "--data-dir", used)
    edit(used / "cabinet.db", "UPDATE days SET plays = 'many'")
    assert "is damaged" in refusal("backup", tmp_path / "new.zip", "--data-dir", used)
    assert not (tmp_path / "new.zip").exists()


def test_a_restore_that_cannot_write_its_config_changes_nothing_now_or_later(backup, other):
    before = owned(other)
    said = refusal("restore", backup, "--data-dir", other, "--config", other / "cabinet.db" / "config.toml")
    assert "could not be restored" in said
    assert finish_restore(other / "config.toml", other) == ""
    assert owned(other) == before


def test_a_power_cut_at_any_step_of_a_restore_is_made_good_at_the_next_start(used, backup, other, monkeypatch):
    before, moments, replace = owned(other), [], Path.replace
    stage_restore(BytesIO(backup.read_bytes()), other)

    def copy_the_disk_and_replace(path, target):
        moments.append(shutil.copytree(other, other.with_name(f"cut-{len(moments)}")))
        return replace(path, target)

    with monkeypatch.context() as patched:
        patched.setattr(Path, "replace", copy_the_disk_and_replace)
        finish_restore(other / "config.toml", other)
    assert len(moments) == 8
    for disk in moments:
        assert finish_restore(disk / "config.toml", disk) == ""
        assert owned(disk) == owned(used)
        run("restore", disk / "before-restore-1.zip", disk)
        assert owned(disk) == before


def test_play_carries_out_a_restore_that_is_waiting(used, backup, other):
    stage_restore(BytesIO(backup.read_bytes()), other)
    with running("--headless", "--pads", "sim", "--data-dir", other, "--config", other / "config.toml") as process:
        assert "The backup has been restored." in process.greeting
    assert printed("stats", other)["cups"] == printed("stats", used)["cups"]


def test_under_sudo_what_is_restored_belongs_to_the_folder_s_owner(backup, tmp_path, monkeypatch):
    (fresh := tmp_path / "fresh").mkdir()
    given = {}
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(os, "chown", lambda path, *owner: given.update({path.stat().st_ino: owner}))
    run("restore", backup, fresh, "--config", fresh / "config.toml")
    assert {given.get(path.stat().st_ino) for path in fresh.rglob("*") if path.suffix != ".lock"} == {
        (fresh.stat().st_uid, fresh.stat().st_gid)
    }
