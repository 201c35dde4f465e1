import logging
import os
import subprocess
import sys
from array import array

import pygame
import pytest
from helpers import slaps, walk_up
from screen.tour import tour

from cabinet.sim import SimulatedCabinet
from cabinet.sound.cues import cues
from cabinet.sound.mixer import Mixer
from cabinet.support.resources import ASSETS
from cabinet.timing.units import MS, SECOND

FILES = {path.stem for path in (ASSETS / "sounds").glob("*.ogg")}

WITH_AND_WITHOUT = [
    ("pigasus", [[0, 0], [1, 2], [3, 4]], [[0, 5], [1, 2], [3, 4]], "covered"),
    ("oink", [[0], [0], [0]], [[0], [1], [2]], "shown"),
    ("run-piggy-run", [[0] * 5], [[0, 0, 1, 1, 2], [1, 1, 2, 2, 0], [2, 2, 0, 0, 1]], None),
]


@pytest.mark.parametrize("slap", [False, True])
@pytest.mark.parametrize(("game", "match", "no_match", "ends_at"), WITH_AND_WITHOUT)
def test_timing_sound_and_lamps_do_not_give_a_match_away(game, match, no_match, ends_at, slap):
    def witness(piles):
        with SimulatedCabinet(game, 3, seed=5, piles=piles, listen=True) as cab:
            # To the slap, or to the end of the call window. In Oink that of the second flip, which matches.
            window_ms = 400 if slap else {"covered": 1700, "shown": 2300, None: 1190}[ends_at]
            end_ns = cab.run_until("shown").time_ns + window_ms * MS
            cab.slap(1, end_ns - 2 * MS if slap else end_ns + SECOND)
            lamps = []
            while cab.now_ns < end_ns:
                cab.advance(min(10 * MS, end_ns - cab.now_ns))
                lamps.append([cab.lamp(seat) for seat in (1, 2, 3)])
            return [(event.kind, event.time_ns) for event in cab.events], cab.sounds, lamps

    assert witness(match) == witness(no_match)
    assert {"deal", "flip"} <= {name for _, name in witness(match)[1]}


def test_a_race_is_heard_in_order_and_each_squeak_as_its_slap_is_confirmed():
    with SimulatedCabinet(players=3, piles=[[0, 0]], listen=True) as cab:
        start_ns = cab.run_until("shown").time_ns
        cab.advance(100 * MS)
        cab.sounds.clear()
        slaps(cab, start_ns, s2=200, s3=300, s1=380)
        cab.advance(2 * SECOND)
    assert [name for _, name in cab.sounds] == [
        "squeak-2",
        "say-call-pigasus",
        "squeak-3",
        "squeak-1",
        "wings",
        "stamp",
    ]
    assert cab.sounds[0][0] - (start_ns + 200 * MS) < 2 * MS


def test_attract_mode_is_silent_until_a_guest_slaps():
    with SimulatedCabinet(walk_up=True, listen=True) as cab:
        cab.advance(30 * SECOND)
        assert cab.sounds == []
        walk_up(cab, 2)
    assert [name for _, name in cab.sounds[:3]] == ["squeak-2", "chime", "say-game"]


def test_every_cue_has_a_file():
    names = {name for scene in tour(8).values() for _, name in cues(scene.showing)}
    assert len(names) > 30
    assert names <= FILES


def test_every_sound_is_preloaded_starts_at_once_and_is_neither_silent_nor_clipped(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    mixer = Mixer(volume=5)
    mixer.start()
    try:
        assert mixer.ready.wait(30)
        assert pygame.mixer.Channel(1).get_busy(), "HDMI would fall asleep"
        mixer.play("say-photo")
        assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.25
        for name in FILES:
            samples = array("h", pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.ogg").get_raw())
            assert 5000 < max(samples) < 32767, name
            assert not name.startswith("squeak") or max(samples[: 2 * 44_100 // 200]) > 3000, name
    finally:
        mixer.close()


def test_with_no_audio_device_it_is_silent_and_looks_again(monkeypatch, caplog):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    monkeypatch.setattr("cabinet.sound.mixer._RETRY_S", 0.01)
    mixer = Mixer(volume=5)
    with caplog.at_level(logging.WARNING):
        mixer.start()
        try:
            while not mixer.notices:
                assert not mixer.ready.wait(0.01)
            mixer.play("oink")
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
