"""Programs that were written against a release still run."""

import re
import subprocess
import sys

import pytest
from helpers import DATA, ROOT

RELEASES = sorted(folder.name for folder in (DATA / "released").iterdir())
FROZEN = ("tests/games", "tests/timing", "tests/test_sim.py")


@pytest.mark.parametrize("release", RELEASES)
def test_the_examples_in_its_docs_run(release, tmp_path):
    examples = re.findall(r"```python\n(.*?)```", (DATA / "released" / release / "examples.md").read_text(), re.S)
    subprocess.run([sys.executable, "-c", "\n".join(examples)], cwd=tmp_path, check=True)
    assert (tmp_path / "round.png").exists()


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES)
def test_its_own_tests_of_the_games_the_timing_and_the_simulated_cabinet_pass(release, tmp_path):
    archive = subprocess.check_output(["git", "archive", release, "tests", "pyproject.toml"], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=tmp_path, check=True)
    subprocess.run([sys.executable, "-m", "pytest", "-q", *FROZEN], cwd=tmp_path, check=True)
