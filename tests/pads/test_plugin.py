import re
import subprocess
import sys
from pathlib import Path

MAKERS_TESTS = """
made = []

def test_passes(make_cabinet):
    made.append(cabinet := make_cabinet("oink", players=3))
    cabinet.close = lambda: made.append("closed")
    assert len(cabinet.view().seats) == 3

def test_fails(make_cabinet):
    assert made[1] == "closed"
    make_cabinet(size=(320, 240)).run_until("shown")
    assert "pigs" == "fly"
"""


def test_a_makers_tests_get_the_fixture_with_no_setting_up_and_a_picture_of_a_failure(tmp_path):
    (tmp_path / "test_mine.py").write_text(MAKERS_TESTS)
    command = [sys.executable, "-m", "pytest", "-q", f"--basetemp={tmp_path / 'temp'}"]
    said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "1 failed, 1 passed" in said
    [picture] = re.findall(r"(?m)^/.*\.png$", said)
    assert Path(picture).read_bytes().startswith(b"\x89PNG")
    assert len(list(tmp_path.rglob("*.png"))) == 1
