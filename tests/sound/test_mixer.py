import logging
import os
import subprocess
import sys
import time

import numpy as np
import pygame
import pytest

from cabinet.sound import mixer as module
from cabinet.sound.mixer import Mixer
from cabinet.sound.recordings import MUSIC, RATE, recordings
from cabinet.sound.tape import Tape, decode
from cabinet.timing.units import SECOND


@pytest.fixture
def mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(module, "_RETRY_S", 0.01)
    yield (mixer := Mixer(volume=5))
    mixer.close()


def until(condition):
    end_s = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < end_s
        time.sleep(0.005)


def start(mixer):
    mixer.start()
    assert mixer.ready.wait(30)


def test_a_squeak_or_a_shout_waits_for_no_file_and_hdmi_is_kept_awake(mixer, monkeypatch):
    start(mixer)
    assert pygame.mixer.Channel(1).get_busy()
    monkeypatch.setattr(module, "path_of", None)
    mixer.mix.play("squeak-1", 0)
    mixer.mix.play("say-call-oink.2", 0)
    assert [pygame.mixer.Channel(channel).get_sound().get_volume() for channel in (0, 2)] == [0.25, 0.25]


def test_a_line_is_decoded_when_it_is_wanted(mixer):
    start(mixer)
    mixer.mix.play("say-photo", 0)
    until(pygame.mixer.Channel(0).get_busy)


def test_a_lost_recording_is_logged_once_and_the_rest_play(mixer, monkeypatch, caplog, tmp_path):
    start(mixer)
    with monkeypatch.context() as patch:
        patch.setattr(module, "path_of", lambda name: tmp_path / name)
        mixer.mix.play("say-photo", 0)
        until(lambda: "say-photo" in caplog.text)
        mixer.mix.play("say-photo", 0)
        mixer.mix.advance(0, "lobby")
        until(lambda: "music/lobby" in caplog.text)
    mixer.mix.play("say-tie", 0)
    until(pygame.mixer.Channel(0).get_busy)
    assert caplog.text.count("Playing without") == 2


def test_a_device_that_dies_is_opened_again_and_the_music_comes_back(mixer, monkeypatch):
    answers, opened, open_device = [], [], module._open_device
    monkeypatch.setattr(mixer.output, "stale", lambda: answers and answers.pop())
    monkeypatch.setattr(module, "_open_device", lambda: (open_device(), opened.append(True)))
    mixer.mix.advance(0, "lobby")
    start(mixer)
    answers.append(True)
    until(lambda: mixer.mix.play("oink", 0) or (len(opened) == 2 and mixer.ready.is_set()))
    assert pygame.mixer.music.get_busy()


@pytest.fixture
def from_sdl(mixer, monkeypatch, tmp_path):
    """SDL's own output, from its driver that writes to a file."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path := tmp_path / "sdl.raw"))

    def record(seconds):
        size = path.stat().st_size + 4 * RATE * seconds
        until(lambda: path.stat().st_size > size)
        mixer.close()
        samples = np.fromfile(path, np.int16).reshape(-1, 2).astype(float)
        return samples[np.flatnonzero(np.abs(samples).max(axis=1) > 1)[0] :]

    return record


def test_the_tape_has_the_levels_and_sides_that_sdl_gives(mixer, from_sdl, tmp_path):
    now_ns = 0
    tape = Tape(lambda: now_ns)
    start(mixer)
    for mix in (mixer.mix, tape.mix):
        mix.volume = 10
        mix.play("say-call-pigasus", 0)
        for seat in range(1, 9):
            mix.play(f"squeak-{seat}", 0, -seat / 8)
    now_ns = SECOND
    real = from_sdl(1)
    tape.save(tmp_path / "tape.wav")
    taped = np.fromfile(tmp_path / "tape.wav", np.int16, offset=44).reshape(-1, 2).astype(float)
    assert np.sqrt((real**2).sum(axis=0)) == pytest.approx(np.sqrt((taped**2).sum(axis=0)), rel=0.05)
    assert np.abs(real).max() < 32767


def test_sdl_loops_the_music_without_a_gap(mixer, from_sdl, monkeypatch):
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "0")
    length = recordings()[MUSIC + "tense"].samples
    mixer.mix.volume = mixer.mix.music_volume = 10
    mixer.mix.advance(0, "tense")
    start(mixer)
    real = from_sdl(length // RATE + 3)
    assert np.abs(real[RATE : 2 * RATE] - real[length + RATE : length + 2 * RATE]).max() <= 2
    assert np.abs(real[RATE : 2 * RATE]).max() > 3000


def test_decoding_leaves_the_mixer_and_the_environment_as_they_were(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    assert len(decode({"oink"})["oink"]) == recordings()["oink"].samples
    assert (os.environ["SDL_AUDIODRIVER"], pygame.mixer.get_init()) == ("absent", None)


def test_with_no_audio_device_it_is_silent_and_looks_again(monkeypatch, caplog):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    monkeypatch.setattr("cabinet.sound.mixer._RETRY_S", 0.01)
    mixer = Mixer(volume=5)
    with caplog.at_level(logging.WARNING):
        mixer.start()
        try:
            while not mixer.notices:
                assert not mixer.ready.wait(0.01)
            mixer.mix.play("oink", 0)
            monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
            assert mixer.ready.wait(30)
            assert not mixer.notices
        finally:
            mixer.close()
    assert caplog.text.count("Playing without sound") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs ALSA")
def test_alsa_complains_only_at_the_first_try():
    tries = """if True:
        import sys
        from cabinet.sound.mixer import Mixer
        mixer = Mixer(volume=5)
        for _ in range(3):
            assert not mixer._open()
            print("TRIED", file=sys.stderr, flush=True)
    """
    absent = os.environ | {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "absent"}
    done = subprocess.run([sys.executable, "-c", tries], env=absent, capture_output=True, text=True, check=True)
    first, *later = done.stderr.split("TRIED\n")
    assert "ALSA lib" in first
    assert later == ["", "", ""]
