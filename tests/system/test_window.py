"""The real program in a real window, played with real key events."""

import os
import struct
import subprocess
import time

import pytest
from helpers import has_match, need, next_event, running

pytestmark = pytest.mark.system


@pytest.fixture
def display(monkeypatch):
    need("Xvfb", "xdotool", "xwd")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x480x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        yield
        server.terminate()


def press(*keys):
    subprocess.run(["xdotool", "key", "--delay", "300", *keys], check=True)


def colours_on_screen():
    dump = subprocess.run(["xwd", "-root", "-silent"], check=True, capture_output=True).stdout
    return len(set(struct.iter_unpack("I", dump[-800 * 480 * 4 :])))


def test_a_game_is_played_to_its_winner_and_a_rematch(display, tmp_path):
    config = tmp_path / "config.toml"
    config.write_text('[table]\nfill_to = 2\n[rules]\npace = "frantic"\n[screen]\nsize = [800, 480]')
    with running("--json", "--seed", 4, "--pads", "keyboard", "--config", config, limit_s=240) as process:
        subprocess.run(["xdotool", "mousemove", "300", "200"], check=True)  # With no window manager, that is focus.
        press("q", "p")
        outcomes = []
        while len(outcomes) < 7:
            match = has_match(next_event(process, "shown")["cards"])
            if match or outcomes:
                time.sleep(0.2)
                press(*("q", "p") if match else "p")
                outcomes.append(next_event(process, "judged")["result"]["outcome"])
                assert next_event(process, "letter")["seat"] == 2
        assert outcomes[0] == "last"
        assert next_event(process, "game_over")["winners"] == [1]
        assert next_event(process, "act")["act"] == "awards"
        time.sleep(2.5)
        assert colours_on_screen() > 1000
        press("q", "p")
        assert next_event(process, "dealt")["dealer"] == 2
        press("Escape")
        assert process.wait() == os.EX_OK
