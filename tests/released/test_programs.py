"""Programs that were written against a release still run."""

import re
import subprocess
import sys

import pytest
from helpers import DATA

RELEASES = sorted(folder.name for folder in (DATA / "released").iterdir())


@pytest.mark.parametrize("release", RELEASES)
def test_the_examples_in_its_docs_run(release, tmp_path):
    examples = re.findall(r"```python\n(.*?)```", (DATA / "released" / release / "examples.md").read_text(), re.S)
    subprocess.run([sys.executable, "-c", "\n".join(examples)], cwd=tmp_path, check=True)
    assert (tmp_path / "round.png").exists()
