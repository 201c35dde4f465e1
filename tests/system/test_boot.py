"""The kiosk, installed as docs/kiosk.md says on a Debian that real systemd boots. `make boot-lab` runs it all.

The tests share one machine and run in order. Each leaves the cabinet running and in front.
"""

import ast
import json
import os
import platform
import re
import shlex
import subprocess
import sys
from importlib import import_module
from zipfile import ZipFile

import pytest
from helpers import ROOT, need
from system.boot_lab import LAB, Machine, until

from cabinet.kiosk.notices import NOTHING_KEPT
from cabinet.screen.draw import theme

pytestmark = pytest.mark.system
slow = pytest.mark.slow

LOG, CONFIG, EVENTS = "/var/lib/pigasus/cabinet.log", "/var/lib/pigasus/config.toml", "/run/lab-events"
DOCTOR = "pigasus doctor --json --config /var/lib/pigasus/config.toml --data-dir /var/lib/pigasus"
COUNT_SAVED = """python3 -Sc 'import sqlite3
kept = sqlite3.connect("file:/var/lib/pigasus/cabinet.db?mode=ro", uri=True)
print(*kept.execute("SELECT count(*) FROM unfinished").fetchone())'"""
AUDIBLE = 300
SUITE = os.environ.get("SUITE", "trixie")
PLATFORM = {"trixie": "x86_64-3.13", "bookworm": "x86_64-3.11"}[SUITE]
UPDATED = "/var/lib/pigasus-updates/pigasus"
NOON_IN_2031 = 1_940_673_600


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    need("qemu-system-x86_64", "mmdebstrap", "mformat", "mke2fs", "busybox", "cpio", "gcc")
    if os.geteuid() != 0 or platform.machine() != "x86_64":
        pytest.skip("needs root on Debian 12, on amd64")
    folder = tmp_path_factory.mktemp("boot")
    command = [LAB / "build", SUITE]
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


def inside(lab, source):
    """Runs Python in the service's own process, and returns what that leaves in `answer`."""
    lab.sh(
        f"cd /var/lib/pigasus; rm -f lab-answer; echo {shlex.quote(source)} >lab-draft; mv lab-draft lab-question"
    )
    lab.wait("test -s /var/lib/pigasus/lab-answer")
    return ast.literal_eval(lab.sh("cat /var/lib/pigasus/lab-answer"))


def running_copy(lab):
    return lab.sh("grep -zoP '^PYTHONPATH=\\K.*' /proc/$(systemctl show -P MainPID pigasus)/environ").strip("\0")


def test_a_new_cabinet_opens_on_its_first_screen(lab):
    """This comes first, because that screen waits only for a minute."""
    assert acts(lab)[:2] == ["attract", "service"]
    lab.sh("lab press 20")
    lab.wait("! test -e /var/lib/pigasus/new-cabinet")


def test_the_service_is_ready_under_its_hardening_and_shows_a_picture(lab):
    assert lab.sh("systemctl show -P StatusText pigasus").startswith("Playing on KMSDRM with GPIO")
    status = lab.sh("cat /proc/$(systemctl show -P MainPID pigasus)/status")
    assert re.findall(r"(?m)^(?:CapBnd|NoNewPrivs|Seccomp):\s+(\d+)", status) == ["0" * 16, "1", "2"]
    assert f"Uid:\t{lab.sh('id -u pigasus')}\t" in status
    assert lab.sh("systemctl show -P NRestarts pigasus; systemctl --failed --no-legend") == "0"
    see(lab, "game")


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


def test_under_its_hardening_it_knows_its_interrupt_delays(lab):
    source = "import gc; answer = [it.knows_delays for it in gc.get_objects() if type(it).__name__ == 'GpioPads']"
    # The driver from before the switch of consoles may not have been collected yet.
    assert set(inside(lab, "import gc; gc.unfreeze(); " + source)) == {True}


def test_the_unprivileged_service_doubts_the_clock_and_has_it_set(lab):
    source = f"""
from cabinet.kiosk.clock import SystemClock
clock = SystemClock()
before = clock.source
clock.set({NOON_IN_2031}, "Asia/Calcutta")
answer = before, clock.source, f"{{clock.now():%F %H %z}}"
"""
    assert inside(lab, source) == (None, "set", "2031-07-01 17 +0530")
    assert lab.sh("date +%F%z; cat /sys/class/rtc/rtc0/date").split() == ["2031-07-01+0530", "2031-07-01"]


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
    lab.drop("pigasus.update", b"PK\3\4, and then the card was pulled out")
    lab.drop("code.txt", "5813\r\n")
    switch_on(lab)
    assert acts(lab)[0] == "offer"


def test_at_that_boot_it_said_what_was_on_the_card_and_had_kept_the_zone_but_not_the_time(lab):
    assert (said(lab, "pigasus.update is damaged or cut short"), said(lab, "the one in code.txt")) == (1, 1)
    source = "from cabinet.kiosk.clock import SystemClock; answer = SystemClock().source, SystemClock().now()"
    assert (inside(lab, source), lab.sh("date +%z")) == ((None, None), "+0530")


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
def test_it_joins_the_cafes_wifi_and_falls_back_to_its_hotspot(lab):
    def becomes(state, password):
        phones = 'hotspot = true\nwifi_password = "oink oink"\ncafe_wifi_name = "Café"\n'
        phones += f'cafe_wifi_password = "{password}"'
        lab.sh(f"printf '[phones]\\n%s' {shlex.quote(phones)} >/run/config; mv /run/config {CONFIG}")
        lab.wait(f"grep -q '\"{state}\"' /run/pigasus-hotspot/status.json")
        return lab.sh("nmcli -g IP4.ADDRESS device show wlan0; nft list tables").split("\n")

    lab.sh(f"systemctl stop pigasus; cp -a {CONFIG} /run/config.before; lab cafe Café ' Flat White; 2'")
    lab.sh("systemctl start NetworkManager pigasus-hotspot.path")
    assert becomes("not_joined", "Flat Black")[:2] == ["10.42.0.1/24", "table ip pigasus"]
    assert json.loads(lab.sh("cat /run/pigasus-hotspot/status.json"))["problem"] == "password"
    assert becomes("joined", " Flat White; 2") == ["192.168.7.50/24"]
    lab.sh(f"cp -a /run/config.before {CONFIG}")
    lab.wait("grep -q off /run/pigasus-hotspot/status.json")
    lab.sh("systemctl stop NetworkManager pigasus-hotspot.path")


@slow
def test_a_power_cut_in_the_middle_of_an_update_loses_nothing_and_the_next_boot_finishes_it(lab):
    stored = f"md5sum {CONFIG}; date +%z; {COUNT_SAVED}"
    before = lab.sh(f"systemctl stop pigasus; sync; {stored}")
    make = [sys.executable, "-B", ROOT / "image/make_update.py", lab.folder / "a.update", "--platform", PLATFORM]
    subprocess.run(make, check=True)
    lab.drop("pigasus.update", (lab.folder / "a.update").read_bytes())
    lab.boot()
    lab.wait(f"test -d {UPDATED}.new/numpy")
    on_console(lab, 1, "The cabinet is being updated")
    assert lab.sh(f"sync; ls -d {UPDATED}*") == f"{UPDATED}.new"
    lab.boot()
    assert lab.sh(stored) == before
    finished = "sleep 10; ls /run/pigasus-update"
    until(lambda: "outcome.json" in lab.sh(finished, check=False), "the update", 3000)
    lab.wait("systemctl -q is-active pigasus")
    assert (running_copy(lab), said(lab, "has been updated to version")) == (UPDATED, 1)
    assert lab.sh(f"md5sum {CONFIG}") == before.splitlines()[0]
    see(lab, "game")


@slow
def test_an_update_that_passes_its_trial_and_fails_in_service_gives_way_to_the_one_before(lab, monkeypatch):
    with ZipFile(wheel := lab.folder / "broken.whl", "w") as files:
        files.writestr("cabinet/__main__.py", "open('title.png', 'w')")  # The service may not write there.
    monkeypatch.syspath_prepend(ROOT / "image")
    import_module("make_update").pack(lab.folder / "b.update", "999", {PLATFORM: [wheel]})
    lab.drop("pigasus.update", (lab.folder / "b.update").read_bytes())
    switch_on(lab)
    assert (running_copy(lab), lab.sh("systemctl show -P NRestarts pigasus")) == (f"{UPDATED}.old", "3")
    assert (said(lab, "the earlier version is running"), said(lab, "updated to version 999")) == (1, 0)
    lab.sh(f"test -e {UPDATED}/gave-way; rm /boot/firmware/pigasus.update")


@slow
def test_a_plug_pulled_just_after_an_upgrade_leaves_it_whole_and_a_bad_one_gives_way(lab):
    """This upgrade passes its trial, so it is installed, and fails only as a kiosk."""
    digest = "cd /opt/pigasus && find . -type f | sort | xargs -d '\\n' cat | md5sum"
    printed = lab.sh(
        "systemctl stop pigasus; cd /home/pi/pigasus/.venv; "
        "sed -i '1a import sys; \"--kiosk\" not in sys.argv or sys.exit(3)' lib/*/*/cabinet/__main__.py; "
        "bin/pigasus kiosk install"
    )
    assert "The service code is 5813." in printed
    installed, fallbacks = lab.sh(digest), said(lab, "the earlier version is running")
    lab.drop("code.txt", "")
    switch_on(lab)
    lab.wait("grep -q '^# The service code is 5813' /boot/firmware/code.txt")
    assert lab.sh(digest) == installed
    assert lab.sh("systemctl show -P NRestarts pigasus") == "3"
    assert said(lab, "the earlier version is running") == fallbacks + 1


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
