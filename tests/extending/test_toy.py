"""Follows docs/extending.md in a copy of the project."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT

TOY = Path(__file__).parent / "toy"
PAGE = (ROOT / "docs" / "extending.md").read_text()

VISIT = """
import json
from helpers import vote_for
from cabinet.games.game import replay
from cabinet.games.journal import Journal
from cabinet.sim import SimulatedCabinet

with SimulatedCabinet(walk_up=True, listen=True, size=(640, 360)) as cab:
    cab.slap(1)
    vote_for(cab, "toy", 1)
    seen = []
    while "awards" not in seen:
        event = cab.run_until("act", "shown", "game_over")
        if (name := getattr(event, "act", event.kind)) not in seen:
            seen.append(name)
            cab.screenshot(f"{name}.png")
        if name == "game_over":
            assert replay(Journal.from_json(cab.journal().to_json())).view.winners == event.winners
    assert cab.sounds
print(json.dumps(seen))
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    for part in ("cabinet", "assets"):
        shutil.copytree(ROOT / part, folder / part)
    for file in (file for file in TOY.rglob("toy.*") if file.suffix != ".pyc"):
        name = file.relative_to(TOY)
        assert f"| `{name}` |" in PAGE
        assert not (folder / name).exists()
        shutil.copy(file, folder / name)
    for name, table, row, needs in re.findall(
        r"(?m)^\| `(\S+/catalogue.py)` \| `(\w+)` \| `(.*?)` \| `?(.*?)`? ?\|$", PAGE
    ):
        text, count = re.subn(rf"(?ms)^({table}\b.*?)^}}", rf"{needs}\n\1{row}\n}}", (folder / name).read_text())
        assert count == 1
        (folder / name).write_text(text)
    return folder


def run(project, *arguments):
    paths = {"PYTHONPATH": f"{project}{os.pathsep}{ROOT / 'tests'}"}
    return json.loads(subprocess.check_output([sys.executable, *arguments], cwd=project, env=os.environ | paths))


def test_a_guest_chooses_it_learns_it_and_plays_it_to_the_awards(project):
    seen = run(project, "-c", VISIT)
    assert seen == ["attract", "lobby", "lesson", "play", "shown", "game_over", "awards"]
    assert (project / "play.png").read_bytes() != (project / "shown.png").read_bytes()


def test_bots_play_it(project):
    results = run(project, "-m", "cabinet", "simulate", "--game=toy", "--games=20", "--jobs=1", "--json")
    assert sum(results["wins"].values()) == 20


def test_it_comes_up_in_a_cup(project):
    cup = """
import json
from rooms import room_for
from cabinet.arcade.house import Choice
from cabinet.people.visits import whole_cup
cup = whole_cup(room_for(Choice("toy"), ["adult", "child"], wants=["cup"]))
print(json.dumps([heat.choice.game for heat in cup.heats]))
"""
    assert "toy" in run(project, "-c", cup)
