"""The kiosk, installed as docs/kiosk.md says on a Debian that real systemd boots. `make boot-lab` runs it all.

The tests share one machine and run in order. Each leaves the cabinet running and in front.
"""

import json
import os
import platform
import re
import subprocess
import sys

import pytest
from helpers import need
from system.boot_lab import LAB, Machine, until

from cabinet.kiosk.notices import NOTHING_KEPT
from cabinet.screen.draw import theme

pytestmark = pytest.mark.system
slow = pytest.mark.slow

LOG, EVENTS = "/var/lib/pigasus/cabinet.log", "/run/lab-events"
DOCTOR = "pigasus doctor --json --config /var/lib/pigasus/config.toml --data-dir /var/lib/pigasus"
COUNT_SAVED = """python3 -Sc 'import sqlite3
kept = sqlite3.connect("file:/var/lib/pigasus/cabinet.db?mode=ro", uri=True)
print(*kept.execute("SELECT count(*) FROM unfinished").fetchone())'"""
AUDIBLE = 300


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    need("qemu-system-x86_64", "mmdebstrap", "mformat", "mke2fs", "busybox", "cpio", "gcc")
    if os.geteuid() != 0 or platform.machine() != "x86_64":
        pytest.skip("needs root on Debian 12, on amd64")
    folder = tmp_path_factory.mktemp("boot")
    command = [LAB / "build", os.environ.get("SUITE", "trixie")]
    subprocess.run(command, cwd=folder, env=os.environ | {"PYTHON": sys.executable}, check=True)
    machine = Machine(folder)
    try:
        switch_on(machine)
        yield machine
    finally:
        machine.cut()
        (folder / "root.img").unlink()


def switch_on(lab, *words):
    lab.boot(*words)
    lab.plug("usb-audio", "speaker", audiodev="wav")
    lab.wait(f"test -s {EVENTS}")
    lab.wait("systemctl -q is-active pigasus")


def said(lab, words, file=LOG):
    return int(lab.sh(f"grep -c '{words}' {file}", check=False))


class Awaiting:
    """What is done inside it makes the cabinet say those words once more."""

    def __init__(self, lab, words, file=LOG):
        self._lab, self._words, self._file = lab, words, file

    def __enter__(self):
        self._before = said(self._lab, self._words, self._file)

    def __exit__(self, failure, *_):
        if not failure:
            self._lab.wait(f"test $(grep -c '{self._words}' {self._file}) -gt {self._before}")


def acts(lab):
    return re.findall(r'"act": "(\w+)"', lab.sh(f"cat {EVENTS}"))


def showing(lab):
    """The logo is on a plain ground, and a console's is black."""
    picture = lab.screen()
    colours = sorted(picture.getcolors(1 << 24), reverse=True)
    most, ground = colours[0]
    if ground == (0, 0, 0):
        return "text" if len(colours) < 16 else "nothing yet"
    return "logo" if ground == theme.INK and most > 0.6 * picture.width * picture.height else "game"


def see(lab, what):
    until(lambda: showing(lab) == what, f"the screen to show the {what}")


def on_console(lab, number, words):
    lab.wait(f"grep -aq '{words}' /dev/vcs{number}")


def restart(lab):
    with Awaiting(lab, "listening"):
        lab.sh("systemctl restart pigasus")


def test_the_service_is_ready_under_its_hardening_and_shows_a_picture(lab):
    assert lab.sh("systemctl show -P StatusText pigasus").startswith("Playing on KMSDRM with GPIO")
    status = lab.sh("cat /proc/$(systemctl show -P MainPID pigasus)/status")
    assert re.findall(r"(?m)^(?:CapBnd|NoNewPrivs|Seccomp):\s+(\d+)", status) == ["0" * 16, "1", "2"]
    assert f"Uid:\t{lab.sh('id -u pigasus')}\t" in status
    assert lab.sh("systemctl show -P NRestarts pigasus; systemctl --failed --no-legend") == "0"
    see(lab, "game")


def test_a_new_cabinet_opens_on_its_first_screen(lab):
    assert acts(lab)[:2] == ["attract", "service"]
    lab.sh("lab press 20")
    lab.wait("! test -e /var/lib/pigasus/new-cabinet")


def test_it_knows_that_there_is_no_keyboard_until_one_is_plugged_in(lab):
    assert said(lab, "Keyboard: absent") == 1
    with Awaiting(lab, "Keyboard: working"):
        lab.plug("usb-kbd", "keyboard")


def test_another_console_has_a_login_and_its_keys_are_no_slaps(lab):
    def switched():
        lab.keys("ctrl-alt-f2")  # Until SDL too has found the keyboard.
        return lab.sh("fgconsole") == "2"

    until(switched, "the second console")
    on_console(lab, 2, "login:")
    see(lab, "text")
    before = len(acts(lab))
    lab.keys("p", "i", "ret")
    on_console(lab, 2, "Password:")
    lab.keys("p", "i", "ret")
    on_console(lab, 2, "pi@cabinet")
    with Awaiting(lab, "listening"):
        lab.keys("ctrl-alt-f1")
    see(lab, "game")
    assert acts(lab)[before:] == ["attract"]


def test_a_gpio_press_joins_a_game_and_sound_comes_out(lab):
    heard = lab.loudest()[1]
    with Awaiting(lab, '"act": "lobby"', EVENTS):
        lab.sh("lab press 20; lab press 21")
    until(lambda: lab.loudest(heard)[0] > AUDIBLE, "sound")


def test_after_a_power_cut_it_comes_back_and_offers_the_game(lab):
    def saved_in_play():
        """Only attract mode is slapped. In the lobby that is a vote, and emulation makes a hold of it in play."""
        if (act := acts(lab)[-1]) == "attract":
            with Awaiting(lab, '"act": "lobby"', EVENTS):
                lab.sh("lab press 20")
        return act == "play" and lab.sh(COUNT_SAVED, check=False) == "1" and acts(lab)[-1] == "play"

    until(saved_in_play, "a game to be saved")
    lab.cut()
    switch_on(lab)
    assert acts(lab)[0] == "offer"


@slow
def test_started_behind_a_console_it_waits_and_then_its_keys_stay_out_of_the_shell(lab):
    lab.plug("usb-kbd", "keyboard")
    lab.sh("systemctl stop pigasus; chvt 2")
    on_console(lab, 2, "login:")
    with Awaiting(lab, "Another console is in front"):
        lab.sh("systemctl start pigasus")
    before = acts(lab)
    lab.keys("m", "m")
    on_console(lab, 2, "login: mm")
    assert (showing(lab), acts(lab)) == ("text", before)
    with Awaiting(lab, "listening"):
        lab.keys("ctrl-alt-f1")
    with Awaiting(lab, '"act": "lobby"', EVENTS):
        lab.keys("m", "m", "m")
    assert lab.sh("cat /dev/vcs2").endswith("login: mm")


@slow
def test_an_unplugged_speaker_gets_a_notice_and_plays_again(lab):
    with Awaiting(lab, "Playing without sound"):
        lab.unplug("speaker")
    heard = lab.loudest()[1]
    lab.plug("usb-audio", "speaker", audiodev="wav")
    until(lambda: lab.sh("lab press 20") or lab.loudest(heard)[0] > AUDIBLE, "sound")


@slow
@pytest.mark.parametrize("signal", ["TERM", "KILL", "STOP"])
def test_between_runs_it_shows_its_logo_and_no_text(lab, signal):
    seen = set()

    def back():
        seen.add(showing(lab))
        return said(lab, "listening") > before

    before = said(lab, "listening")
    see(lab, "game")
    lab.sh(f"kill -{signal} $(systemctl show -P MainPID pigasus); systemctl service-watchdogs yes")
    see(lab, "logo")
    lab.sh("systemctl service-watchdogs no")
    until(back, "the next run")
    assert lab.sh("tr -d ' ' </dev/vcs1") == ""
    assert "logo" in seen


@slow
def test_setting_up_a_user_does_not_stop_it_and_stopping_it_leaves_a_login(lab):
    assert lab.sh("systemctl start getty@tty1; systemctl is-active pigasus getty@tty1").split() == [
        "active",
        "inactive",
    ]
    lab.sh("systemctl stop pigasus")
    on_console(lab, 1, "login:")
    see(lab, "text")
    lab.keys("p", "i")
    on_console(lab, 1, "login: pi")


@slow
def test_the_doctor_tries_the_real_devices(lab):
    lab.sh("systemctl stop pigasus")
    said = lab.sh(f"unshare -m sh -c 'mount --bind /etc/lab-cpuinfo /proc/cpuinfo; runuser -u pigasus -- {DOCTOR}'")
    found = {each["check"]: each["detail"] for each in json.loads(said.splitlines()[-1]) if each["state"] == "ok"}
    assert found.keys() == {"config", "display", "audio", "groups", "gpio", "lamps", "storage"}
    assert re.fullmatch(r"KMSDRM, \d+x\d+ at \d+ Hz", found["display"])
    restart(lab)


@slow
def test_a_plug_pulled_just_after_an_upgrade_leaves_it_whole_and_a_bad_one_gives_way(lab):
    """This upgrade can be imported, so it is installed, and fails only as it starts."""
    digest = "cd /opt/pigasus && find . -type f | sort | xargs -d '\\n' cat | md5sum"
    lab.sh(
        "systemctl stop pigasus; cd /home/pi/pigasus/.venv; "
        "sed -i '1a import sys; sys.argv[1] != \"play\" or sys.exit(3)' lib/*/site-packages/cabinet/__main__.py; "
        "bin/pigasus kiosk install"
    )
    installed = lab.sh(digest)
    lab.cut()
    switch_on(lab)
    assert lab.sh(digest) == installed
    assert lab.sh("systemctl show -P NRestarts pigasus") == "3"
    assert said(lab, "the earlier version is running") == 1


@slow
def test_with_the_overlay_on_and_no_data_stick_it_says_that_nothing_is_kept(lab):
    lab.sh("rm -r /opt/pigasus; mv /opt/pigasus.old /opt/pigasus; sync")
    assert said(lab, NOTHING_KEPT) == 0
    lab.cut()
    switch_on(lab, "overlayroot=tmpfs:recurse=0")
    assert said(lab, NOTHING_KEPT) == 1
    assert NOTHING_KEPT in lab.sh(DOCTOR, check=False)


@slow
def test_uninstalling_leaves_a_login_and_the_data(lab):
    lab.sh("pigasus kiosk uninstall")
    on_console(lab, 1, "login:")
    assert lab.sh("ls /opt; ls /var/lib/pigasus/cabinet.db") == "/var/lib/pigasus/cabinet.db"
