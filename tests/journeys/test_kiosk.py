"""docs/kiosk.md and docs/updates.md, as far as they go without a boot. The boot lab does the rest."""

import os
import shutil
import subprocess
import sys

import pytest
from helpers import DATA, ROOT, pigasus
from program import Program

from cabinet.config.reading import load_config
from cabinet.kiosk.program import base_python
from cabinet.kiosk.update import last_outcome, this_platform


def test_a_new_card_is_restored_and_given_a_new_code_from_a_laptop(tmp_path):
    for folder in ("old", "boot"):
        (tmp_path / folder).mkdir()
    shutil.copy(DATA / "released/0f2bcb0/cabinet.db", tmp_path / "old")
    (tmp_path / "old/config.toml").write_text('[cafe]\nname = "Rose"')
    assert pigasus("backup", tmp_path / "boot/backup.zip", "--data-dir", tmp_path / "old").exit_code == 0
    (tmp_path / "boot/code.txt").write_text("2121\r\n")
    with Program(
        tmp_path, "", "--kiosk", env=os.environ | {"PIGASUS_BOOT_FOLDER": str(tmp_path / "boot")}
    ) as cabinet:
        cabinet.picture()
    assert "The cabinet was restored from backup.zip on the card." in cabinet.log
    assert load_config(cabinet.config).cafe.name == "Rose"
    assert pigasus("kiosk", "code", "--data-dir", cabinet.data).stdout == "The service code is 2121.\n"
    stats = [
        pigasus("stats", "--all", "--json", "--data-dir", data).stdout for data in (cabinet.data, tmp_path / "old")
    ]
    assert stats[0] == stats[1]


@pytest.mark.system
def test_make_update_gives_one_file_that_a_kiosk_installs_and_runs(tmp_path):
    (boot := tmp_path / "boot/firmware").mkdir(parents=True)
    options = [f"OUT={boot}/pigasus.update", f"VENV={sys.prefix}", f"ARGS=--platform {this_platform()}"]
    subprocess.run(["make", "-C", ROOT, "-o", f"{sys.prefix}/.play", "update", *options], check=True)
    assert "is being updated" in pigasus("kiosk", "update", "--root", tmp_path).stdout
    assert last_outcome(tmp_path).result == "installed"
    assert [*tmp_path.glob("var/lib/*/pigasus/cabinet/commands/__pycache__/stats.*.pyc")]

    # Without site-packages, it has nothing but what the update brought.
    launcher = (ROOT / "systemd/launcher").read_text().replace("@PYTHON@", f"{base_python()} -S")
    play = ["play", "--headless", "--json", "--script", "-", "--data-dir", tmp_path / "data"]
    command = ["sh", "-c", launcher.replace("/var/", f"{tmp_path}/var/"), "pigasus", *play]
    played = subprocess.run(command, input="slap 1\nuntil act lobby\n", capture_output=True, text=True, timeout=300)
    assert (played.returncode, '"lobby"' in played.stdout) == (0, True), played.stderr
