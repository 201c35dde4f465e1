"""`pigasus flash` and `pigasus pads` on the emulated board."""

import json
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from helpers import ROOT, need, pigasus, refusal

from cabinet.pads.hub.driver import HubPads
from cabinet.timing.units import MS, US

BOOTLOADER = Path("/usr/share/arduino/hardware/arduino/avr/bootloaders/stk500v2/stk500boot_v2_mega2560.hex")


def beside(board, *arguments):
    """Runs the command as a real process, while the board keeps real time."""
    pipes = {
        "stdout": subprocess.PIPE,
        "stderr": (errors := board.link.with_name("errors")).open("w"),
        "text": True,
    }
    with (
        pipes["stderr"],
        subprocess.Popen([sys.executable, "-m", "cabinet", *arguments, "--port", board.link], **pipes) as process,
    ):
        start_ns = time.monotonic_ns()
        while process.poll() is None and board.now_ns < 60_000 * MS:
            time.sleep(0.001)
            board.run(time.monotonic_ns() - start_ns - board.now_ns)
        process.send_signal(signal.SIGTERM)
        assert process.wait() == 0, errors.read_text()
        return process.stdout.read()


@pytest.mark.system
def test_avrdude_flashes_the_image_through_the_real_bootloader(new_board, tmp_path):
    need("avrdude", "avr-objcopy")
    if not BOOTLOADER.exists():
        pytest.skip("needs arduino-core-avr")
    board = new_board(BOOTLOADER)
    assert "is ready" in beside(board, "flash")
    board.tell(f"save {tmp_path / 'flash'}")
    board.run(MS)
    subprocess.run(
        ["avr-objcopy", "-Iihex", "-Obinary", ROOT / "firmware" / "hub.hex", tmp_path / "image"], check=True
    )
    assert (tmp_path / "flash").read_bytes().startswith((tmp_path / "image").read_bytes())


def test_calibrating_the_hub_finds_an_input_that_lags(new_board, monkeypatch):
    board = new_board()
    clock = SimpleNamespace(
        monotonic_ns=lambda: board.now_ns, sleep=lambda seconds: board.run(round(seconds * 1e9))
    )
    for module in ("cabinet.commands.pads.monitor", "cabinet.machine.devices"):
        monkeypatch.setattr(f"{module}.time", clock)
    monkeypatch.setattr(HubPads.__init__, "__defaults__", (clock.monotonic_ns,))
    for turn in range(35):
        for number in range(1, 9):
            board.press(2000 * MS + turn * 70 * MS + (20 * US if number == 5 else 0), number)

    skew = json.loads(pigasus("pads", "--calibrate", "--json", "--port", board.link).stdout)
    assert skew["presses"] == 30
    assert {seat: round(late_ns / (5 * US)) for seat, late_ns in skew["late_ns"].items()} == dict.fromkeys(
        "1234678", 0
    ) | {"5": 4}
    assert 28 <= skew["tolerance_us"] <= 33


def test_calibrating_from_a_trace_ignores_stray_presses(tmp_path):
    rows = [(0, 1), (40 * US, 2), (200 * MS, 1), (400 * MS, 2), (400 * MS + 10 * US, 1)]
    edges = sorted((at_ns + hold_ns, seat, int(not hold_ns)) for at_ns, seat in rows for hold_ns in (0, 30 * MS))
    lines = ["time_ns,seat,button,closed", *(f"{at_ns},{seat},slap,{closed}" for at_ns, seat, closed in edges)]
    (trace := tmp_path / "t.csv").write_text("\n".join(lines))
    said = pigasus("pads", "--calibrate", "--trace", trace).stdout
    assert "seat 2       15.0 µs late" in said
    assert "tolerance_us = 60" in said
    trace.write_text("\n".join(lines[:2]))
    assert "Wire one switch" in refusal("pads", "--calibrate", "--trace", trace)


def test_flashing_without_avrdude_says_how_to_get_it(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "apt install avrdude" in refusal("flash", "--port", "anything")
