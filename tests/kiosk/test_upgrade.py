"""Upgrades and updates: a whole copy runs, wherever one stops. The real power cuts are in the boot lab."""

import os
import shutil
import subprocess
from importlib import import_module
from itertools import count
from pathlib import Path
from zipfile import ZipFile

import pytest
from helpers import ROOT

from cabinet.kiosk import program, update
from cabinet.kiosk.update import last_outcome, take_update, this_platform
from cabinet.support.errors import CabinetError

WORKS = "open('title.png', 'w')"
MAIN = """import os, sys
if sys.argv[1:2] == ["play"]:
    {play}
else:
    print({version}, *["earlier"] * ("PIGASUS_EARLIER_COPY" in os.environ))
"""


class PowerCut(BaseException):
    pass


class Kiosk:
    """The real launcher, counter, copying and updater, under a folder, around a program that says its version."""

    def __init__(self, root):
        self.root, self.boot = root, root / "boot/firmware"
        for folder in ("run/pigasus", "opt", "boot/firmware"):
            (root / folder).mkdir(parents=True)

    def install(self, version, play=WORKS):
        def fill(folder):
            (folder / "cabinet").mkdir(parents=True)
            (folder / "cabinet/__init__.py").touch()
            (folder / "cabinet/__main__.py").write_text(MAIN.format(play=play, version=version))

        program.replace_copy(self.root / "opt/pigasus", fill)

    def drop(self, version, play=WORKS, name="pigasus.update", platform=None):
        with ZipFile(wheel := self.root / "pigasus_cabinet.whl", "w") as files:
            files.writestr("cabinet/__init__.py", "")
            files.writestr("cabinet/__main__.py", MAIN.format(play=play, version=version))
        import_module("make_update").pack(self.boot / name, str(version), {platform or this_platform(): [wheel]})
        return self.boot / name

    def switch_on(self):
        """Returns what came of the update, and what then runs."""
        (self.root / "run/pigasus/failures").unlink(missing_ok=True)
        take_update(self.boot, self.root, lambda: None)
        return (outcome := last_outcome(self.root)) and outcome.result, self.runs()

    def script(self, name, *arguments, **settings):
        text = (ROOT / "systemd" / name).read_text().replace("@PYTHON@", f"{program.base_python()} -S")
        for top in ("/opt/", "/run/", "/var/"):
            text = text.replace(top, f"{self.root}{top}")
        return subprocess.check_output(["sh", "-c", text, name, *arguments], env=os.environ | settings, text=True)

    def runs(self, *arguments):
        return self.script("launcher", *arguments).strip()

    def stops(self, result, times=1, after_s=0):
        for _ in range(times):
            self.script("service", "starting")
            started = self.root / "run/pigasus/started"
            started.write_text(str(int(started.read_text()) - after_s))
            self.script("service", "stopped", SERVICE_RESULT=result)


@pytest.fixture
def kiosk(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "image")
    monkeypatch.setattr(os, "sync", lambda: None)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(update, "installed_version", lambda _: "1")
    real = program._python
    monkeypatch.setattr(  # Compiling two files is not worth a pool of processes.
        program, "_python", lambda copy, at, *words: "" if "compileall" in words else real(copy, at, "-S", *words)
    )
    (kiosk := Kiosk(tmp_path)).install(1)
    return kiosk


def is_cut_short(action, step, monkeypatch):
    """Cuts the power at that one of the action's changes to the disk, if it makes so many."""
    steps = count()

    def cut(change):
        def cuttable(*arguments, **options):
            if next(steps) >= step:
                raise PowerCut
            return change(*arguments, **options)

        return cuttable

    with monkeypatch.context() as patch:
        for owner, name in ((ZipFile, "extractall"), (shutil, "rmtree"), (Path, "rename"), (Path, "replace")):
            patch.setattr(owner, name, cut(getattr(owner, name)))
        try:
            action()
        except PowerCut:
            return True
    return False


def test_whichever_step_of_an_upgrade_is_cut_short_a_whole_copy_runs_and_the_next_works(kiosk, monkeypatch):
    seen = []
    for step in count():
        kiosk.install(2)
        if not is_cut_short(lambda: kiosk.install(3), step, monkeypatch):
            break
        seen.append(kiosk.runs())
    assert (list(dict.fromkeys(seen)), kiosk.runs()) == (["2", "2 earlier"], "3")


def test_whichever_step_of_an_update_is_cut_short_the_next_boot_finishes_it(kiosk, monkeypatch):
    for version in (2, 3):
        kiosk.drop(version)
        kiosk.switch_on()
    kiosk.drop(4)
    shutil.copytree(kiosk.root / "var", before := kiosk.root / "before")
    seen = []
    for step in count():
        shutil.rmtree(kiosk.root / "var")
        shutil.copytree(before, kiosk.root / "var")
        if not is_cut_short(kiosk.switch_on, step, monkeypatch):
            break
        seen.append(kiosk.runs())
        assert kiosk.switch_on()[1] == "4"
        (kiosk.root / "run/pigasus/failures").write_text("3\n")
        assert kiosk.runs() == "3 earlier"
        (kiosk.root / "run/pigasus/failures").unlink()
    assert list(dict.fromkeys(seen)) == ["3", "3 earlier", "4"]


def test_the_new_copy_is_on_the_disk_before_it_takes_the_old_ones_place(kiosk, monkeypatch):
    at_sync = []
    monkeypatch.setattr(os, "sync", lambda: at_sync.append((kiosk.runs(), [*kiosk.root.glob("opt/*.new/*/*.py")])))
    kiosk.install(2)
    assert [(version, len(files)) for version, files in at_sync] == [("1", 2)]


@pytest.mark.parametrize(("play", "cause"), [("import absent", "ModuleNotFoundError"), ("pass", "it drew nothing")])
def test_a_copy_that_fails_its_trial_is_refused(kiosk, play, cause):
    with pytest.raises(CabinetError, match=f"cannot start, so it was not installed: {cause}"):
        kiosk.install(2, play)
    assert (kiosk.runs(), [path.name for path in kiosk.root.glob("opt/*")]) == ("1", ["pigasus"])


def test_a_copy_that_fails_three_starts_gives_way_and_is_never_kept_as_the_old_one(kiosk):
    kiosk.install(2)
    kiosk.stops("success", 4)
    kiosk.stops("watchdog", 4, after_s=61)
    kiosk.stops("exit-code", 2)
    assert kiosk.runs() == "2"
    kiosk.stops("timeout", after_s=90)
    assert kiosk.runs() == "1 earlier"
    kiosk.stops("signal", 4, after_s=61)
    kiosk.install(3)
    assert kiosk.runs() == "1 earlier"
    kiosk.stops("exit-code", 3)
    assert kiosk.runs() == "3"


@pytest.mark.parametrize("name", ["pigasus.update", "PIGASUS (1).UPDATE", "pigasus.update.zip"])
def test_an_update_is_installed_once(kiosk, name):
    (kiosk.boot / f"._{name}").write_bytes(b"What macOS leaves beside it")
    kiosk.drop(2, name=name)
    assert kiosk.switch_on() == ("installed", "2")
    assert last_outcome(kiosk.root).message == "The cabinet has been updated to version 2."
    assert kiosk.switch_on() == (None, "2")


def test_of_several_the_newest_is_taken_and_one_left_behind_never_takes_the_cabinet_back(kiosk):
    kiosk.drop(9, name="z.update")
    newest = kiosk.drop(10, name="a.update")
    assert kiosk.switch_on() == ("installed", "10")
    newest.unlink()
    assert kiosk.switch_on() == ("older", "10")


def test_a_damaged_update_changes_nothing_and_a_whole_copy_of_it_is_then_taken(kiosk):
    whole = (path := kiosk.drop(2)).read_bytes()
    for damaged in (b"", b"<html>", whole[:-30], whole[:300], whole.replace(b"title.png", b"title.pnh")):
        path.write_bytes(damaged)
        assert kiosk.switch_on() == ("damaged", "1")
    path.write_bytes(whole)
    assert kiosk.switch_on() == ("installed", "2")


def test_an_update_for_another_system_or_too_large_for_the_card_changes_nothing(kiosk, monkeypatch):
    kiosk.drop(2, platform="armv7l-3.9")
    assert kiosk.switch_on() == ("other_system", "1")
    kiosk.drop(2)
    for name, value, result in (("SYSTEM", 0, "other_system"), ("_ROOM_FOR_DATA", 1 << 60, "no_room")):
        with monkeypatch.context() as patch:
            patch.setattr(update, name, value)
            assert kiosk.switch_on() == (result, "1")
    assert kiosk.switch_on() == ("installed", "2")


def test_an_update_that_fails_its_trial_is_named_at_each_boot_but_tried_only_once(kiosk):
    kiosk.drop(2, f"print(file=open('{kiosk.root}/trials', 'a')); 1 / 0")
    assert [kiosk.switch_on(), kiosk.switch_on()] == [("cannot_start", "1")] * 2
    assert (kiosk.root / "trials").read_text() == "\n"


def test_updates_that_fail_in_service_give_way_in_turn_and_do_not_block_the_next(kiosk):
    for version in (2, 4):
        kiosk.drop(version)
        kiosk.switch_on()
    assert kiosk.runs("kiosk", "update") == "1"
    in_turn = [kiosk.stops("exit-code", 3) or kiosk.runs() for _ in range(3)]
    assert in_turn == ["2 earlier", "1 earlier", "4"]
    kiosk.drop(3)
    assert kiosk.switch_on() == ("installed", "3")
    kiosk.stops("exit-code", 3)
    assert kiosk.runs() == "2 earlier"
