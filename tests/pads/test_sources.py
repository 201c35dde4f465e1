"""Installs a source of presses as a package of its own, as docs/extending.md says, and edits nothing here."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import next_event, running


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target", folder]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, Path(__file__).parent / "pedal"], check=True)
    return folder


def with_package(site):
    return {"env": os.environ | {"PYTHONPATH": str(site)}}


def broken(site, tmp_path, fault):
    copy = shutil.copytree(site, tmp_path / "site")
    with (copy / "pedal.py").open("a") as source:
        source.write(fault)
    return copy


def play(site, tmp_path, config):
    (path := tmp_path / "config.toml").write_text(config)
    return running("play", "--headless", "--json", "--config", path, "--data-dir", tmp_path, **with_package(site))


def test_its_slaps_reach_the_real_program_when_the_config_names_it(site, tmp_path):
    with play(site, tmp_path, '[table]\npads = ["pedal"]') as program:
        assert "Pads: pedal (ties within 1 ms)" in program.greeting
        assert [next_event(program, "act")["act"] for _ in range(2)] == ["attract", "lobby"]


def test_the_command_line_knows_it(site):
    with running("pads", "--pads", "pedal", "--json", **with_package(site)) as program:
        assert json.loads(program.stdout.readline()).items() >= {"seat": 3, "tolerance_ns": 1_000_000}.items()


def test_one_that_fails_to_load_is_named_and_the_cabinet_plays_on(site, tmp_path):
    (tmp_path / "config.toml").write_text('[table]\npads = ["pedal"]')
    visit = (
        "from cabinet.sim import SimulatedCabinet\n"
        "with SimulatedCabinet(walk_up=True, config='config.toml') as cab: print(*cab.notices())"
    )
    site = broken(site, tmp_path, "import no_such_library")
    said = subprocess.check_output([sys.executable, "-c", visit], cwd=tmp_path, text=True, **with_package(site))
    assert said.startswith("The plugin pedal is not in use: ModuleNotFoundError")
    with play(site, tmp_path, '[table]\npads = ["pedal", "sim"]') as program:
        assert "Pads: simulated pins" in program.greeting


def test_one_that_raises_in_play_is_a_fault_and_the_cabinet_plays_on(site, tmp_path):
    site = broken(site, tmp_path, "Pedal.poll = lambda self, now_ns: 1 / 0")
    with play(site, tmp_path, '[table]\npads = ["pedal", "sim"]') as program:
        assert next_event(program, "act")["act"] == "attract"
        program.terminate()
        assert "pedal: division by zero" in program.greeting + program.stderr.read()
        assert program.wait() == 0
