"""The script in docs/simulation.md, run by the command under it."""

import json
import re
import shlex
import subprocess

import pytest
from helpers import ROOT
from PIL import Image
from program import PIGASUS

PAGE = (ROOT / "docs/simulation.md").read_text()


@pytest.mark.system
def test_the_script_plays_a_whole_game_from_the_title_to_the_awards(tmp_path):
    (tmp_path / "game.txt").write_text(re.search(r"```script\n(.*?)```", PAGE, re.S)[1])
    command = shlex.split(re.search(r"(?m)^pigasus (play --script .*)", PAGE)[1])
    output = subprocess.check_output([PIGASUS, *command, "--json"], cwd=tmp_path, timeout=300)
    events = [json.loads(line) for line in output.splitlines()]
    acts = [event["act"] for event in events if event["kind"] == "act"]
    assert (acts[0], acts[-1]) == ("attract", "awards")
    assert [event["word"] for event in events if event["kind"] == "letter" and event["seat"] == 1][-1] == "PIGASUS"
    with Image.open(tmp_path / "title.png") as title, Image.open(tmp_path / "awards.png") as awards:
        assert title.tobytes() != awards.tobytes()
