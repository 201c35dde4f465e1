import os
import shutil
import signal
import subprocess
import sys

import pytest
from helpers import DATA, next_event, refusal, running


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--config", "absent.toml"], "absent.toml: No such file"),
        (["play", "--pads", "joystick"], "joystick"),
        (["--headless", "--pads", "keyboard"], "needs a window"),
        (["--pads", "gpio", "--pads", "gpiozero"], "same pins"),
        (["simulate", "--game", "run-piggy-run", "--players", 2], "3 to 8 players"),
        (["simulate", "--rule", "speedy"], "variant of oink"),
        (["simulate", "--seat", 5, "masher"], "no seat 5"),
        (["simulate", "--games", 0], "--games"),
        (["pads", "--pads", "sim", "--trace", DATA / "worn-buttons.csv"], "Choose one"),
        (["pads", "--trace", DATA], "Cannot read the trace"),
    ],
)
def test_bad_usage_exits_2(arguments, message):
    assert message in refusal(*arguments)


@pytest.mark.parametrize("command", ["play", "pads"])
@pytest.mark.parametrize(("pads", "message"), [("gpio", "gpio"), ("gpiozero", "gpiozero cannot reach any pins")])
def test_pads_asked_for_by_name_never_fall_back(command, pads, message, tmp_path, monkeypatch):
    monkeypatch.setattr("cabinet.pads.chip._DEVICES", tmp_path)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "absent")
    assert message in refusal(command, "--pads", pads, "--pads", "keyboard")


@pytest.mark.parametrize(
    ("pads", "description"),
    [
        ("sim", "simulated pins (only equal times tie)"),
        ("keyboard", "keyboard, up to a frame late (ties within 8 ms)"),
        ("gpiozero", "gpiozero on Mock, millisecond-grade (ties within 20 ms)"),
    ],
)
def test_live_pads_say_what_they_are_and_stop_cleanly(pads, description, tmp_path, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    with running("pads", "--pads", pads, "--json", "--record", tmp_path / "t.csv") as process:
        assert f"Pads: {description}" in process.greeting
        process.send_signal(signal.SIGTERM)
        assert process.communicate() == ("", "")
        assert process.returncode == 0
    assert (tmp_path / "t.csv").read_text() == "time_ns,seat,button,closed\n"


def test_bots_play_on_simulated_pins_and_the_log_names_the_pads(tmp_path):
    with running("--headless", "--pads", "sim", "--json", "--data-dir", tmp_path) as process:
        assert set(next_event(process, "shown")["cards"]) == {"1", "2", "3", "4"}
        process.send_signal(signal.SIGINT)
        assert process.wait() == 0
    assert "simulated pins" in (tmp_path / "cabinet.log").read_text()


def test_it_plays_on_without_a_place_for_its_log(tmp_path):
    (tmp_path / "file").touch()
    with running("--pads", "sim", "--json", "--data-dir", tmp_path / "file") as process:
        assert "Playing without a log" in process.greeting
        assert "Games are not being saved" in process.greeting
        assert next_event(process, "dealt")


def test_an_invisible_window_is_refused():
    script = "import pygame; pygame.display.get_driver = lambda: 'offscreen'; import cabinet.__main__ as m; m.run()"
    env = {"XDG_CONFIG_HOME": os.environ["XDG_CONFIG_HOME"], "XDG_DATA_HOME": os.environ["XDG_DATA_HOME"]}
    done = subprocess.run(
        [sys.executable, "-c", script, "--pads", "keyboard"], env=env, capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 2
    assert "There is no display" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "where"),
    [
        *((["stats"], where) for where in ("full", "closed", "unread")),
        (["--help"], "full"),
        (["replay"], "unread"),
        (["stats", "--csv"], "closed"),
    ],
)
def test_an_output_that_is_full_or_closed_gets_one_clear_line(arguments, where, tmp_path):
    (data := tmp_path / "data" / "pigasus").mkdir(parents=True)
    shutil.copy(DATA / "released" / "0f2bcb0" / "cabinet.db", data)
    unread, pipe = os.pipe()
    os.close(unread)
    redirection = {"full": ">/dev/full", "closed": ">&-", "unread": ""}[where]
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", sys.executable, "-m", "cabinet", *arguments]
    done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, text=True, timeout=60)
    os.close(pipe)
    cause = "No space left on device" if where == "full" else "it is closed"
    assert (done.returncode, done.stderr.split("listening\n")[-1]) == (
        2,
        f"pigasus: Cannot write to standard output: {cause}.\n",
    )
