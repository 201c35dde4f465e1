"""What the cabinet does when it has the circuit board, and what it leaves alone when it has not."""

import os
import re
import shlex
import subprocess
import time
from contextlib import nullcontext

import pytest
from gpiozero import LED
from gpiozero.pins.mock import MockFactory
from helpers import ROOT, pigasus

from cabinet.commands.pads import monitor
from cabinet.config.reading import read_config
from cabinet.config.schema import Config
from cabinet.machine import board_clock
from cabinet.machine.coin_enable import CoinEnable
from cabinet.machine.devices import Devices
from cabinet.pads import board
from cabinet.pads.awaited import AwaitedPads
from cabinet.pads.sources import InputSources, busy_pin
from cabinet.support.errors import CabinetError
from cabinet.timing.units import MS


@pytest.fixture
def eeprom(tmp_path, monkeypatch):
    monkeypatch.setattr(board, "HAT_PRODUCT", tmp_path / "product")
    return board.HAT_PRODUCT.write_bytes


@pytest.mark.parametrize(
    ("product", "line", "found"),
    [
        (None, "", False),
        (None, "board = true", True),
        (b"Pigasus board\0", "", True),
        (b"Pigasus board\0", "board = false", False),
        (b"Sense HAT\0", "", False),
    ],
)
def test_the_board_is_known_by_its_eeprom_or_by_the_config(eeprom, product, line, found):
    if product:
        eeprom(product)
    config = read_config(f"[gpio]\n{line}")
    pins = (config.gpio.coin_pin, config.gpio.service_pin, config.gpio.coin_enable_pin)
    assert pins == ((4, 5, 19) if found else (None, None, None))
    assert config.seats == Config().seats


def test_a_hand_wired_config_moves_to_the_board_and_lamps_follow_their_sockets(eeprom):
    text = "[gpio]\ncoin_pin = 14\n[seats]\n"
    text += "1 = {slap_pin = 27, pick_pin = 4}\n2 = {lamp_pin = 8, lamp_active_low = true}"
    assert (read_config(text).gpio.coin_pin, read_config(text).seats[1].pick_pin) == (14, 4)
    eeprom(b"Pigasus board\0")
    config = read_config(text)
    assert config.gpio.coin_pin == 4
    wiring = [(seat.lamp_pin, seat.lamp_active_low, seat.pick_pin) for seat in config.seats.values()]
    assert wiring == [(18, False, None), (10, False, None)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[gpio]\ncoin_pin = 4\ncoin_enable_pin = 20", "pin 20 is used twice"),
        ("[gpio]\ncoin_pin = 4\ncoin_enable_pin = 4", "pin 4 is used twice"),
        ("[gpio]\ncoin_enable_pin = 19", "no coin_pin"),
        ("[gpio]\nboard = true\n[seats.1]\nslap_pin = 5", "pin 5 is used twice"),
    ],
)
def test_pins_that_cannot_work_are_refused(text, cause):
    with pytest.raises(CabinetError, match=cause):
        read_config(text)


def beats_in_a_second(sources, charging=True):
    factory = MockFactory()
    enable = CoinEnable(19, lambda: factory, sources, lambda: charging)
    for frame in range(30):
        enable.beat(frame * 33 * MS)
    changes = len(factory.pin(19).states) - 1
    enable.close()
    return changes


def test_the_heartbeat_is_as_fast_as_was_simulated_even_at_half_the_frame_rate():
    assert beats_in_a_second(InputSources([])) == 10


def test_there_is_no_heartbeat_when_a_coin_would_be_wasted():
    def fail():
        raise CabinetError("No permission.")

    failed, busy, one_pad_busy = (
        InputSources([AwaitedPads("gpio", frozenset({1}), fail, "")]),
        InputSources([]),
        InputSources([]),
    )
    list(failed.poll(0))
    busy.notices["gpio"] = [busy_pin(4, (0, "coin"), "onewire")]
    one_pad_busy.notices["gpio"] = [busy_pin(20, (1, "slap"), "i2s")]
    assert [beats_in_a_second(each) for each in (failed, busy, one_pad_busy)] == [0, 0, 10]
    assert beats_in_a_second(InputSources([]), charging=False) == 0


def test_a_busy_heartbeat_pin_is_a_notice():
    factory = MockFactory()
    with LED(19, pin_factory=factory):
        enable = CoinEnable(19, lambda: factory, InputSources([]), lambda: True)
        enable.beat(0)
    assert "The coin acceptor has no power: GPIO 19" in enable.notices[0]


@pytest.fixture
def pi_5(tmp_path, monkeypatch):
    """Returns the file in which `dtoverlay` records its arguments, after whatever had been unbound by then."""
    (driver := tmp_path / "bus/platform/drivers/rpi-rtc").mkdir(parents=True)
    (driver / "soc@107c000000:rpi_rtc").mkdir()
    (tool := tmp_path / "dtoverlay").write_text(
        f'#!/bin/sh\necho "$(cat {driver}/unbind)" "$@" >> {tmp_path}/calls\n'
        f"mkdir -p {tmp_path}/bus/i2c/devices/1-0068\n"
    )
    tool.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setattr(board_clock, "SYSFS", tmp_path)
    return tmp_path / "calls"


def test_the_clock_is_started_once_and_only_with_the_board(tmp_path, pi_5):
    (config := tmp_path / "config.toml").write_text("")
    assert (pigasus("kiosk", "board", "--config", config).exit_code, pi_5.exists()) == (0, False)
    config.write_text("[gpio]\nboard = true")
    for _ in range(2):
        assert pigasus("kiosk", "board", "--config", config).exit_code == 0
    assert pi_5.read_text() == "soc@107c000000:rpi_rtc i2c-rtc ds3231\n"


def test_a_clock_that_cannot_be_started_says_why(tmp_path, pi_5):
    (tmp_path / "dtoverlay").write_text("#!/bin/sh\nexit 1\n")
    with pytest.raises(CabinetError, match="clock could not be started"):
        board_clock.start_board_clock()


@pytest.mark.parametrize(
    ("config", "product", "starts"),
    [("", b"", False), ("[gpio]\nBoard = true", b"", True), ("", board.PRODUCT + b"\0", True)],
)
def test_the_kiosks_unit_starts_python_only_where_there_may_be_a_board(tmp_path, config, product, starts):
    unit = (ROOT / "systemd" / "pigasus-board.service").read_text()
    *grep, _, _ = shlex.split(re.search("ExecCondition=(.*)", unit)[1])
    (tmp_path / "config.toml").write_text((ROOT / "config.example.toml").read_text() + config)
    if product:
        (tmp_path / "product").write_bytes(product)
    assert (subprocess.run([*grep, "product", "config.toml"], cwd=tmp_path).returncode == 0) == starts


def test_pigasus_pads_powers_the_acceptor_even_in_free_play(tmp_path, monkeypatch):
    factory, end = MockFactory(), time.monotonic() + 20
    monkeypatch.setattr(Devices, "pin_factory", factory)

    def has_beaten():
        return len(factory.pin(19).states) > 3

    monkeypatch.setattr(
        monitor, "stop_requests", lambda: nullcontext(lambda: has_beaten() or time.monotonic() > end)
    )
    (config := tmp_path / "config.toml").write_text("[gpio]\nboard = true")
    assert pigasus("pads", "--pads", "gpiozero", "--config", config).exit_code == 0
    assert has_beaten()
