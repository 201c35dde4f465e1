"""docs/phones.md, followed in the real program with real Chromium pages."""

import subprocess
import sys
from pathlib import Path

import pytest
from helpers import need

pytestmark = pytest.mark.system


def test_a_guest_joins_the_hotspot_and_pairs_a_phone(tmp_path):
    """A hotspot cannot have a loopback address, so this runs in a network namespace that is joined to nothing."""
    need("unshare", "ip", "chromium")
    tests = Path(__file__).parents[1]
    command = ["unshare", "--map-root-user", "--net", sys.executable, "-m", "phones.hotspot_guest", tmp_path]
    done = subprocess.run(command, cwd=tests, capture_output=True, text=True, timeout=400)
    assert (done.returncode, done.stdout) == (0, "paired\n"), done.stderr
