"""Does what docs/data.md tells an owner to do, with the installed program."""

import csv
import json
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
from helpers import DATA
from program import PIGASUS, Program

CONFIG = "[table]\nfill_to = 2\n[credits]\nprice = 1\n[screen]\nsize = [320, 240]\n"


def command(*arguments):
    return subprocess.run([PIGASUS, *map(str, arguments)], capture_output=True, text=True, check=True).stdout


def pay(cabinet):
    """Puts in a coin, and returns the credits once the log says that they are safe."""
    cabinet.do("coin")
    credits = cabinet.until("credit", cause="coin")["credits"]
    cabinet.wait_for(lambda: f"Saved credits: {credits}" in cabinet.log, "the coin being saved")
    return credits


@pytest.mark.system
def test_an_owner_upgrades_looks_backs_up_loses_power_and_moves_to_a_new_cabinet(tmp_path):
    (old := tmp_path / "old").mkdir()
    (new := tmp_path / "new").mkdir()
    shutil.copytree(DATA / "released/1a5761c/party", old / "data")
    (card := old / "data/packs/party/cards/Anna.png").parent.mkdir(parents=True)
    card.write_bytes(b"Anna")

    with Program(old, CONFIG) as cabinet:
        assert cabinet.until("credit", cause="returned")["credits"] == 5
        assert pay(cabinet) == 6
        here = ("--data-dir", cabinet.data)
        assert "Takings" in command("stats", *here)
        sheet = csv.DictReader(command("stats", "--all", "--csv", *here).splitlines())
        assert sum(int(row["coins"]) for row in sheet if row["table"] == "takings") == 11
        assert "Standings" in command("replay", "cup", "1", "--races", *here)
        assert "Backed up 17 plays" in command("backup", tmp_path / "cafe.zip", "--config", cabinet.config, *here)
        cabinet.cut_power()

    with closing(sqlite3.connect(old / "data/cabinet.db")) as database, database:
        database.execute("UPDATE till SET credits = 20")
    with Program(old) as cabinet:
        assert pay(cabinet) == 21
        cabinet.cut_power()

    (old / "data/cabinet.db").write_text("The card has worn out.")
    with Program(old) as cabinet:
        assert pay(cabinet) == 22
        assert "The backup has taken over" in cabinet.log

    there = ("--data-dir", new / "data")
    assert "Restored 17 plays" in command("restore", tmp_path / "cafe.zip", "--config", new / "config.toml", *there)
    with Program(new) as cabinet:
        assert pay(cabinet) == 1
        cabinet.do("slap 1")
        assert cabinet.until("credit", cause="spent")["count"] == 1
    assert (new / "data/packs/party/cards/Anna.png").read_bytes() == b"Anna"
    assert len(json.loads(command("stats", "--json", *there))["cups"]) == 3
