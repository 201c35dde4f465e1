import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest


@pytest.mark.system
@pytest.mark.parametrize("kills", [30, pytest.param(200, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("game", "price"), [("pigasus", 1), ("cup", 3)])
def test_kills_lose_no_finished_game_no_heat_and_no_credit(tmp_path, game, price, kills):
    command = [sys.executable, Path(__file__).with_name("kills.py"), tmp_path / "data", str(kills), game]
    lives = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=600).stdout)
    saved, coins = [], 0
    for life in lives:
        said, disk = life["said"], life["disk"]
        saved += map(int, re.findall(r"Saved as game (\d+)\n", said))
        if disk is None:
            assert (saved, coins) == ([], 0)
            continue
        assert set(saved) <= {stored["number"] for stored in disk["games"]}
        assert disk["plays"] == len(disk["games"])
        assert said.count("That coin is saved") <= disk["coins"] - coins <= said.count("A coin drops")
        coins, (credits, _, paid) = disk["coins"], disk["till"]
        # Every coin is a credit still, or has bought something that was played to its end or is still owed.
        played = sum(won for *_, won in disk["cups"]) if game == "cup" else len(disk["games"])
        assert coins == credits + paid + price * played
        assert credits == coins - disk["spent"] + disk["returned"]
        heats = Counter(stored["cup"] for stored in disk["games"] if stored["cup"])
        assert heats == {number: count for number, count, _ in disk["cups"]}
        assert all(won for *_, won in disk["cups"][:-1])
    starts = re.findall(r"Started on (\w+) with (.*)\n", "".join(life["said"] for life in lives))
    resumed, torn = sum(act == "Offer" for act, _ in starts), sum(life["mid_commit"] for life in lives)
    print(f"{len(saved)} games, {len(disk['cups'])} Cups, {coins:.0f} coins, {resumed} resumed, {torn} mid-commit")
    assert len(saved) == len(set(saved)) > 0
    assert resumed > 0
    assert {notices for _, notices in starts} == {"[]"}
    assert not list(tmp_path.glob("data/spoiled*"))
