import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from gpiozero import LED
from helpers import ROOT, need, next_event, pigasus, refusal, running

from cabinet.commands.doctor import checks as doctor
from cabinet.config.reading import load_config
from cabinet.config.saving import load_for_kiosk
from cabinet.config.schema import Config
from cabinet.kiosk.notify import POWER_OFF_STATUS
from cabinet.pads.awaited import AwaitedPads
from cabinet.pads.factory import mock_factory
from cabinet.pads.simulated import SimulatedPads

UNIT = (ROOT / "systemd" / "pigasus.service").read_text()


@pytest.fixture
def systemd(monkeypatch):
    """The socket that systemd would listen on. Its path has to be short."""
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(path := f"{folder}/notify")
        listener.settimeout(60)
        monkeypatch.setenv("NOTIFY_SOCKET", path)
        yield lambda: listener.recv(4096).decode().splitlines()[0]


def test_it_reports_ready_feeds_the_watchdog_survives_sighup_and_stops_on_sigterm(systemd):
    with running("--kiosk", "--headless", "--pads", "sim", "--json") as process:
        assert [systemd(), systemd()] == ["READY=1", "WATCHDOG=1"]
        process.send_signal(signal.SIGHUP)
        assert next_event(process, "shown")
        assert systemd() == "WATCHDOG=1"
        process.send_signal(signal.SIGTERM)
        assert process.wait(2) == 0
        while (said := systemd()) == "WATCHDOG=1":
            pass
        assert said == "STOPPING=1"


@pytest.mark.parametrize("driver", ["offscreen", "dummy"])
def test_it_is_never_ready_on_an_invisible_driver_and_can_be_stopped_meanwhile(systemd, monkeypatch, driver):
    monkeypatch.setenv("SDL_VIDEODRIVER", driver)
    with subprocess.Popen([sys.executable, "-m", "cabinet", "--kiosk", "--pads", "sim"]) as process:
        said = [systemd(), systemd()]
        process.terminate()
        assert (said, process.wait(2)) == (["STATUS=Waiting for a display"] * 2, 0)


@pytest.mark.system
def test_it_starts_when_a_display_appears_without_sound_and_without_its_pads(systemd, monkeypatch, tmp_path):
    need("Xvfb")
    number = next(number for number in range(700, 800) if not Path(f"/tmp/.X{number}-lock").exists())
    for name, value in {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "absent"}.items():
        monkeypatch.setenv(name, value)
    command = [sys.executable, "-m", "cabinet", "--kiosk", "--port", tmp_path / "no-hub"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert systemd() == "STATUS=Waiting for a display"
            monkeypatch.delenv("NOTIFY_SOCKET")  # Or the X server would report to it too.
            with subprocess.Popen(
                ["Xvfb", f":{number}", "-screen", "0", "640x480x24", "-nolisten", "tcp", "-noreset"]
            ) as server:
                try:
                    while (said := systemd()).startswith("STATUS"):
                        pass
                    assert [said, systemd(), systemd()] == ["READY=1", "WATCHDOG=1", "WATCHDOG=1"]
                    process.terminate()
                    assert process.wait(2) == 0
                finally:
                    server.terminate()
        finally:
            process.kill()
        log = process.stderr.read()
    assert "Playing without sound" in log
    assert "The hub is not on" in log


def test_pads_that_could_not_be_opened_are_taken_up_when_they_can():
    attempts = iter([None, SimulatedPads(mock_factory(), {20: (1, "slap")})])
    pads = AwaitedPads("gpio", frozenset({1}), lambda: next(attempts) or load_config(Path("/absent")), "")
    assert "Cannot read" in pads.poll(0).fault.message
    assert (pads.poll(10**10).fault, pads.name) == (None, "simulated pins")


def test_with_a_broken_config_only_a_kiosk_starts_and_on_the_last_good_one(tmp_path):
    (path := tmp_path / "config.toml").write_text("[sound\n")
    assert load_for_kiosk(path, tmp_path)[0] == Config()
    path.write_text("[table]\nfill_to = 6")
    assert load_for_kiosk(path, tmp_path)[1] == ""
    path.write_text("[table]\nfill_to = 60")
    config, notice = load_for_kiosk(path, tmp_path)
    assert config.table.fill_to == 6
    assert notice.startswith("The config is broken, so the last good one is in use: [table] fill_to cannot be 60")
    assert "fill_to cannot be 60" in refusal("--config", path)
    with running("--kiosk", "--headless", "--json", "--config", path, "--data-dir", tmp_path) as process:
        assert len(next_event(process, "shown")["cards"]) == 6
        assert notice in process.greeting


def test_shutting_down_exits_with_the_status_on_which_the_unit_powers_off(monkeypatch):
    monkeypatch.setattr("cabinet.commands.play.play", lambda *_: "shut_down")
    assert (pigasus("--kiosk").exit_code, pigasus().exit_code) == (POWER_OFF_STATUS, 0)
    script = re.search(r"ExecStopPost=\+/bin/sh -c '(.*)'", UNIT)[1].replace("$$", "$")
    for status, calls in ((POWER_OFF_STATUS, "--no-block poweroff\n"), (1, "")):
        shell = ["sh", "-c", f'systemctl() {{ echo "$@"; }}; EXIT_STATUS={status}; {script}']
        assert subprocess.run(shell, capture_output=True, text=True, check=True).stdout == calls


def files_in(root):
    return {
        str(path.relative_to(root)): path.read_bytes()
        for path in root.rglob("*")
        if path.is_file() and "opt" not in path.parts
    }


@pytest.mark.system
def test_install_twice_and_uninstall_in_another_root(tmp_path):
    need("systemd-sysusers", "systemd-analyze")
    if os.geteuid() != 0:
        pytest.skip("needs root, to give the data folder to the kiosk's user")
    (root := tmp_path / "root").joinpath("boot/firmware").mkdir(parents=True)
    (root / "boot/firmware/cmdline.txt").write_text("console=tty1 rootwait\n")
    assert "would write" in pigasus("kiosk", "install", "--dry-run", "--root", root).stdout
    assert list(files_in(root)) == ["boot/firmware/cmdline.txt"]

    assert pigasus("kiosk", "install", "--root", root).exit_code == 0
    config = root / "var/lib/pigasus/config.toml"
    assert load_config(config) == Config()
    config.write_text("# Mine\n")
    installed = files_in(root)
    assert pigasus("kiosk", "install", "--root", root, "--config", ROOT / "config.example.toml").exit_code == 0
    assert files_in(root) == installed
    assert installed["boot/firmware/cmdline.txt"] == b"console=tty1 rootwait consoleblank=0\n"
    groups = {
        line.split(":")[0] for line in installed["etc/group"].decode().splitlines() if line.endswith(":pigasus")
    }
    assert groups == {"video", "render", "input", "gpio", "dialout", "audio"}
    assert f"pigasus:x:{config.parent.stat().st_uid}:" in installed["etc/passwd"].decode()

    # The copy runs by itself, with no virtual environment.
    launcher = tmp_path / "launcher"
    launcher.write_text(installed["usr/local/bin/pigasus"].decode().replace("=/opt", f"={root}/opt"))
    with running("--pads", "sim", "--json", command=["sh", launcher], cwd=tmp_path) as process:
        assert next_event(process, "dealt")

    shutil.copytree("/lib/systemd/system", root / "usr/lib/systemd/system", symlinks=True)
    (root / "bin").mkdir()
    shutil.copy("/bin/sh", root / "bin")
    verify = ["systemd-analyze", "verify", f"--root={root}", "--recursive-errors=no", "--man=no", "pigasus.service"]
    verdict = subprocess.run(verify, capture_output=True, text=True)
    assert (verdict.returncode, verdict.stderr) == (0, "")

    for _ in range(2):
        assert pigasus("kiosk", "uninstall", "--root", root).exit_code == 0
    assert [str(path.relative_to(root)) for path in root.rglob("*pigasus*")] == ["var/lib/pigasus"]
    assert config.read_text() == "# Mine\n"
    assert (root / "boot/firmware/cmdline.txt").read_text() == "console=tty1 rootwait\n"


def test_the_doctor_names_each_fault_with_its_remedy(tmp_path, monkeypatch):
    (tmp_path / "dev").mkdir()
    (tmp_path / "dev" / "gpiochip0").touch()
    (tmp_path / "c.toml").write_text("[sound]\nvolum = 3")
    (tmp_path / "cabinet.db").write_text("rubbish" * 100)
    monkeypatch.setattr(doctor, "_ROOT", tmp_path)
    monkeypatch.setattr(doctor.os, "access", lambda *_: False)
    monkeypatch.setattr(doctor, "find_library", lambda _: None)
    monkeypatch.setattr("cabinet.pads.chip._DEVICES", tmp_path / "none")
    options = ["--config", tmp_path / "c.toml", "--data-dir", tmp_path, "--port", tmp_path / "hub"]
    result = pigasus("doctor", "--json", "--pads", "gpio", "--pads", "hub", *options)
    faults = {each["check"]: each["detail"] for each in json.loads(result.stdout) if each["state"] == "fault"}
    remedies = {
        "config": 'Did you mean "volume"',
        "display": "apt install libgl1-mesa-dri",
        "audio": "raspi-config",
        "groups": "usermod -aG gpio ",
        "gpio": "GPIO",
        "lamps": "python3-lgpio",
        "hub": "Plug it in",
        "storage": "use its backup",
    }
    assert (result.exit_code, faults.keys()) == (1, remedies.keys())
    assert [check for check, remedy in remedies.items() if remedy not in faults[check]] == []
    assert re.search(r"storage +ok +0 plays", pigasus("doctor").stdout)


def test_the_doctor_lights_the_lamps_and_names_a_pin_that_it_cannot_drive(monkeypatch):
    factory = mock_factory()
    monkeypatch.setattr("cabinet.pads.factory.open_factory", lambda *_: factory)
    monkeypatch.setattr(doctor, "_LAMPS_LIT_S", 0)

    def lamps():
        return next(each for each in doctor.examine(["gpio"], None, Path(), lambda c: c) if each.check == "lamps")

    assert lamps() == ("lamps", "ok", "8 were lit for a moment")
    pin = Config().seats[3].lamp_pin
    with LED(pin, pin_factory=factory):
        assert f"Cannot drive GPIO {pin} (seat 3)." in lamps().detail
