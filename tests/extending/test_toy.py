"""Installs a game and a listener as a package of their own, as docs/extending.md says, and edits nothing here."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT, pigasus, refusal
from storage.stored import printed, until, visit

from cabinet.sim import SimulatedCabinet

VISIT = """
import json, sys
from helpers import vote_for
from cabinet.games.game import replay
from cabinet.games.journal import Journal
from cabinet.sim import SimulatedCabinet

with SimulatedCabinet(walk_up=True, listen=True, size=(640, 360), data_dir="data") as cab:
    cab.slap(1)
    vote_for(cab, "toy", 1)
    seen = []
    while sys.argv[1] not in seen:
        event = cab.run_until("act", "shown", "game_over")
        if (name := getattr(event, "act", event.kind)) not in seen:
            seen.append(name)
            cab.screenshot(f"{name}.png")
        if name == "game_over":
            assert replay(Journal.from_json(cab.journal().to_json())).view.winners == event.winners
    assert "toy-ding" in {name for _, name in cab.sounds}
print(json.dumps(seen))
"""
NOTICES = """
import json
from cabinet.sim import SimulatedCabinet

with SimulatedCabinet(walk_up=True, config="config.toml", data_dir="data") as cab:
    cab.slap(1)
    cab.run_until("dealt")
    print(json.dumps(cab.notices()))
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target", folder]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, Path(__file__).parent / "toy"], check=True)
    return folder


def run(site, folder, *arguments):
    paths = {"PYTHONPATH": f"{site}{os.pathsep}{ROOT / 'tests'}"}
    return json.loads(subprocess.check_output([sys.executable, *arguments], cwd=folder, env=os.environ | paths))


def test_a_guest_plays_it_to_the_awards_and_it_is_still_listed_when_the_package_has_gone(site, tmp_path):
    seen = run(site, tmp_path, "-c", VISIT, "awards")
    assert [name for name in seen if name != "initials"] == [
        "attract",
        "lobby",
        "lesson",
        "play",
        "shown",
        "game_over",
        "awards",
    ]
    assert (tmp_path / "play.png").read_bytes() != (tmp_path / "shown.png").read_bytes()
    assert "GameOver(" in (tmp_path / "data/diary.txt").read_text()

    data = ("--data-dir", tmp_path / "data")
    assert "toy" in pigasus("stats", *data).output
    assert "toy" in pigasus("replay", *data).output
    assert 'There is no game "toy"' in refusal("replay", "1", *data)
    with SimulatedCabinet(walk_up=True, size=(320, 240), data_dir=tmp_path / "data") as cab:
        for _ in range(12):
            cab.advance(7_000_000_000)
            cab.screenshot(tmp_path / "attract.png")
        assert cab.notices() == ()


def test_a_cabinet_starts_when_its_unfinished_game_has_gone(site, tmp_path):
    run(site, tmp_path, "-c", VISIT, "shown")
    with SimulatedCabinet(walk_up=True, data_dir=tmp_path / "data") as cab:
        assert cab.run_until("act").act == "attract"
        assert cab.notices() == ()


def test_bots_play_it(site, tmp_path):
    results = run(site, tmp_path, "-m", "cabinet", "simulate", "--game=toy", "--games=20", "--jobs=1", "--json")
    assert sum(results["wins"].values()) == 20


def test_it_comes_up_in_a_cup(site, tmp_path):
    cup = """
import json
from rooms import room_for
from cabinet.arcade.settings.owner import Choice
from cabinet.people.visits import whole_cup
cup = whole_cup(room_for(Choice("toy"), ["adult", "child"], wants=["cup"]))
print(json.dumps([heat.choice.game for heat in cup.heats]))
"""
    assert "toy" in run(site, tmp_path, "-c", cup)


def test_a_paid_cup_and_its_takings_outlast_a_game_that_has_gone(site, tmp_path):
    cup = """
from rooms import room_for
from storage.stored import pay_in, until
from pathlib import Path
from cabinet.arcade.settings.owner import Choice
room = room_for(Choice("toy"), ["adult"] * 3, config="credits.price = 1", wants=["cup"], folder=Path("data"))
with room.devices:
    pay_in(room, 3)
    state = room.cabinet.arcade.state
    while not (state.cup and "toy" in [heat.choice.game for heat in state.cup.heats]):
        until(room, "standings")
    until(room, "dealt")
print(len(state.cup.heats))
"""
    heats, data = run(site, tmp_path, "-c", cup), tmp_path / "data"
    stats = printed("stats", data)
    assert ([row["heats"] for row in stats["cups"]], [row["spent"] for row in stats["takings"]]) == ([heats], [3])
    assert "toy" in [heat["game"] for heat in printed("replay", data, "cup")["heats"]]
    assert pigasus("backup", tmp_path / "cafe.zip", "--data-dir", data).exit_code == 0
    with visit(data, ["adult"] * 3, price=1) as room:
        until(room, "champion")
        assert room.cabinet.notices == ()
    assert printed("stats", data)["takings"] == stats["takings"]


@pytest.mark.parametrize(
    ("file", "fault", "plugin"),
    [
        ("words.py", "TEXT = {}", "toy"),
        ("screen.py", "import no_such_library", "toy"),
        ("diary.py", "not python", "diary"),
        ("diary.py", "open_diary = lambda context: 1 / 0", "diary"),
        ("diary.py", "Diary.on_tick = lambda self, tick: 1 / 0", "diary"),
    ],
)
def test_a_plugin_that_fails_is_named_and_the_cabinet_plays_on(site, tmp_path, file, fault, plugin):
    broken = shutil.copytree(site, tmp_path / "site")
    with (broken / "twins" / file).open("a") as source:
        source.write(fault)
    (tmp_path / "config.toml").write_text('[table]\ngames = ["pigasus", "toy"]')
    [notice] = run(broken, tmp_path, "-c", NOTICES)
    assert notice.startswith(f"The plugin {plugin} is not in use: ")
