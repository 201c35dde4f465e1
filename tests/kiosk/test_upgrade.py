"""The old copy or the new one, whole, wherever an upgrade stops. The real power cut is in test_boot.py."""

import os
import shutil
import subprocess
from itertools import count
from pathlib import Path

import pytest
from helpers import ROOT

from cabinet.kiosk import program
from cabinet.kiosk.install import _has_given_way
from cabinet.support.errors import CabinetError


class PowerCut(BaseException):
    pass


class Cabinet:
    """The real launcher, counter and copying, moved under a folder, around a program that says its version."""

    def __init__(self, root, monkeypatch):
        self.root, self._patch = root, monkeypatch
        (root / "run/pigasus").mkdir(parents=True)
        (root / "opt").mkdir()
        monkeypatch.setattr(program, "_TRIAL", "import cabinet.version")

    def install(self, version, source="NUMBER = {}"):
        files = {
            "__init__.py": "",
            "version.py": source.format(version),
            "__main__.py": "import os, cabinet.version as v\n"
            "print(v.NUMBER, *os.getenv('PIGASUS_EARLIER_COPY', ''))",
        }
        for name, text in files.items():
            (self.root / name).write_text(text)
        self._patch.setattr(
            program, "_files", lambda: [(self.root / name, Path("cabinet", name)) for name in files]
        )
        program.copy_program(self.root / "opt/pigasus", keep_old=_has_given_way(self.root))

    def script(self, name, *arguments, **settings):
        text = (ROOT / "systemd" / name).read_text().replace("@PYTHON@", str(program.base_python()))
        text = text.replace("/opt/", f"{self.root}/opt/").replace("/run/", f"{self.root}/run/")
        return subprocess.check_output(["sh", "-c", text, name, *arguments], env=os.environ | settings, text=True)

    def runs(self):
        return self.script("launcher").strip()

    def stops(self, result, times=1, after_s=0):
        for _ in range(times):
            self.script("service", "starting")
            started = self.root / "run/pigasus/started"
            started.write_text(str(int(started.read_text()) - after_s))
            self.script("service", "stopped", SERVICE_RESULT=result)


@pytest.fixture
def cabinet(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "sync", lambda: None)
    return Cabinet(tmp_path, monkeypatch)


def test_whichever_step_is_cut_short_a_whole_copy_runs_and_the_next_upgrade_works(cabinet, monkeypatch):
    seen = []
    for step in count():
        shutil.rmtree(cabinet.root / "opt")
        cabinet.install(1)
        cabinet.install(2)
        steps = count()

        def cut(action, step=step, steps=steps):
            def cuttable(*arguments, **options):
                if next(steps) >= step:
                    raise PowerCut
                return action(*arguments, **options)

            return cuttable

        with monkeypatch.context() as patch:
            for owner, name in ((shutil, "copy2"), (shutil, "rmtree"), (Path, "rename")):
                patch.setattr(owner, name, cut(getattr(owner, name)))
            try:
                cabinet.install(3)
                break
            except PowerCut:
                pass
        seen.append(cabinet.runs())
        cabinet.install(4)
        assert cabinet.runs() == "4"
    assert list(dict.fromkeys(seen)) == ["2", "2 1", "3"]


def test_the_new_copy_is_on_the_disk_before_it_takes_the_old_ones_place(cabinet, monkeypatch):
    cabinet.install(1)
    at_sync = []
    monkeypatch.setattr(
        os, "sync", lambda: at_sync.append((cabinet.runs(), [*cabinet.root.glob("opt/*.new/*/*.py")]))
    )
    cabinet.install(2)
    assert [(version, len(files)) for version, files in at_sync] == [("1", 3)]


def test_a_copy_that_cannot_be_imported_is_refused(cabinet):
    cabinet.install(1)
    with pytest.raises(CabinetError, match="cannot start, so it was not installed: ModuleNotFoundError"):
        cabinet.install(2, "import absent_library")
    assert (cabinet.runs(), [path.name for path in cabinet.root.glob("opt/*")]) == ("1", ["pigasus"])


def test_a_copy_that_fails_three_starts_gives_way_and_is_never_kept_as_the_old_one(cabinet):
    cabinet.install(1)
    cabinet.install(2)
    cabinet.stops("success", 4)
    cabinet.stops("watchdog", 4, after_s=61)
    cabinet.stops("exit-code", 2)
    assert cabinet.runs() == "2"
    cabinet.stops("timeout", after_s=90)
    assert cabinet.runs() == "1 1"
    cabinet.stops("signal", 4, after_s=61)
    cabinet.install(3)
    assert cabinet.runs() == "1 1"
    cabinet.stops("exit-code", 3)
    assert cabinet.runs() == "3"
