"""`pigasus play --script`, as docs/simulation.md describes it."""

import fcntl
import json
import os
import subprocess

import pytest
from helpers import ROOT, pigasus, refusal
from program import PIGASUS, Program

from cabinet.config.reading import load_config
from cabinet.config.schema import Config
from cabinet.machine.script.reading import steps_in_file
from cabinet.sim import SimulatedCabinet


def play(folder, script, config=""):
    (folder / "script").write_text(script)
    (folder / "config.toml").write_text(config)
    return "play", "--headless", "--json", "--config", folder / "config.toml", "--script", folder / "script"


def test_coins_pads_and_the_service_button_are_pressed_and_it_stops_at_the_end(tmp_path):
    script = f"coin\ncoin\nslap 2\nuntil act lobby\npicture {tmp_path}/a lobby.png\nservice\nuntil act service"
    config = "[credits]\nprice = 2\n[seats.1]\n[seats.2]\nnormally_closed = true\n[screen]\nsize = [320, 240]"
    result = pigasus(*play(tmp_path, script, config))
    events = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == 0
    assert [event["act"] for event in events if event["kind"] == "act"] == ["attract", "lobby", "service"]
    assert [event["credits"] for event in events if event["kind"] == "credit"] == [1, 2]
    assert (tmp_path / "a lobby.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("slpa 1", 'Did you mean "slap"'),
        ("slap 9", "a seat from 1 to 8"),
        ("slap", "Write slap SEAT"),
        ("slap 3", "this cabinet has no seat 3"),
        ("coin 2", "Write coin."),
        ("wait -1", "Write wait MS"),
        ("wait 1,500", "Write wait MS"),
        ("wait 1.500", "Write wait MS"),
        ("wait " + "9" * 5000, "at most 1,000 characters"),
        ("until delt", 'Did you mean "dealt"'),
        ("until act loby", 'Did you mean "act lobby"'),
        ("picture", "Write picture FILE"),
        ("picture /no/such/folder/a.png", "cannot save"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_is_named_with_its_number(tmp_path, line, cause):
    message = refusal(*play(tmp_path, f"# A comment\n\n{line}\n", "[seats.1]\n[seats.2]"))
    assert "script, line 3: " in message
    assert cause in message


def test_a_script_reads_the_same_however_it_was_typed_or_saved(tmp_path):
    (tmp_path / "clean").write_text("slap 1\nwait 250\nuntil act roll_call\ncoin\n")
    (tmp_path / "typed").write_text(
        " Slap\t1 # Go\r\n\r\n,\r\nWAIT: 250 ms\r\nUntil Act Roll-Call;\r\ncoin,", "utf-16"
    )
    clean, typed = ([step[1:] for step in steps_in_file(tmp_path / name)] for name in ("clean", "typed"))
    assert clean == typed
    assert len(clean) == 5


def test_a_bad_line_on_standard_input_stops_it(tmp_path):
    with Program(tmp_path) as cabinet:
        cabinet.do("slap 1", "jump")
        assert cabinet.process.wait(60) == 2
        assert "standard input, line 2: 'jump' is not a command" in cabinet.log


@pytest.mark.parametrize("reader", ["stalls", "exits"])
def test_play_goes_on_whatever_the_reader_of_its_output_does(tmp_path, reader):
    read, write = os.pipe()
    os.write(write, bytes(fcntl.fcntl(write, fcntl.F_GETPIPE_SZ))) if reader == "stalls" else os.close(read)
    arguments = play(
        tmp_path, f"slap 1\nuntil act lobby\npicture {tmp_path}/lobby.png", "[screen]\nsize = [320, 240]"
    )
    assert subprocess.run([PIGASUS, *arguments], stdout=write, stderr=write, timeout=100).returncode == 0
    assert (tmp_path / "lobby.png").exists()


def test_a_copy_of_the_example_config_gives_the_defaults_and_all_eight_pads():
    assert load_config(ROOT / "config.example.toml") == Config()
    with SimulatedCabinet(walk_up=True, config=ROOT / "config.example.toml") as cab:
        for seat in range(1, 9):
            cab.slap(seat)
        cab.run_until("dealt")
        assert (tuple(cab.view().seats), cab.scene().showing.bots) == (tuple(range(1, 9)), ())


def test_a_config_in_a_code_page_is_refused_and_never_guessed(tmp_path):
    arguments = play(tmp_path, "")
    (tmp_path / "config.toml").write_text('[cafe]\nname = "Kavárna Růže"', "cp1250")
    assert "config.toml is not UTF-8 text. Save it again as UTF-8." in refusal(*arguments)


def test_a_second_simulated_cabinet_on_a_folder_is_a_restart(tmp_path):
    (config := tmp_path / "config.toml").write_text("[credits]\nprice = 1\n[seats.2]\n[seats.5]")
    first = SimulatedCabinet(walk_up=True, config=config, data_dir=tmp_path / "data")
    first.coin()
    first.coin()
    first.hold(5, 200)
    first.run_until("shown")
    with SimulatedCabinet(walk_up=True, config=config, data_dir=tmp_path / "data") as second:
        assert second.run_until("act").act == "offer"
        second.coin()
        assert second.run_until("credit").credits == 2
        second.service()
        assert second.run_until("act").act == "service"
