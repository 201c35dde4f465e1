import wave
from collections import Counter
from random import Random

import numpy as np
import pytest
from helpers import slaps

from cabinet.sim import SimulatedCabinet
from cabinet.sound.mix import FULL, MUSIC_CHANNEL, Mix
from cabinet.sound.recordings import MUSIC, RATE, length_ns, recordings
from cabinet.sound.tape import Tape
from cabinet.support.errors import CabinetError
from cabinet.timing.units import MS, SECOND


def read(path):
    with wave.open(str(path)) as sound:
        assert sound.getparams()[:3] == (2, 2, RATE)
        return np.frombuffer(sound.readframes(sound.getnframes()), np.int16).reshape(-1, 2) / 32768


def recorded(cab, folder):
    cab.save_sound(folder / "heard.wav")
    return read(folder / "heard.wav")


def rms(samples, axis=None):
    return np.sqrt(np.mean(samples**2, axis=axis))


class Meter:
    """Channels that know only how high their sum could go."""

    def __init__(self):
        self.now_ns, self.sounding = 0, {}

    def start(self, channel, name, level, sides):
        assert 0 <= level <= FULL
        ends_ns = float("inf") if channel == MUSIC_CHANNEL else self.now_ns + length_ns(name)
        self.sounding[channel] = [recordings()[name].peak if name else 0, level, ends_ns]
        assert self.highest < 1

    def set_level(self, channel, level):
        self.sounding[channel][1] = level
        assert self.highest < 1

    @property
    def highest(self):
        return sum(peak * level / FULL for peak, level, ends_ns in self.sounding.values() if ends_ns > self.now_ns)


@pytest.mark.parametrize("seed", range(4))
def test_nothing_can_clip_whatever_coincides(seed):
    luck, highest = Random(seed), 0
    effects = [name for name in recordings() if not name.startswith(("say-", MUSIC))]
    lines = [name for name in recordings() if name.startswith("say-")]
    mix, theme = Mix(meter := Meter(), 10, 10), "lobby"
    for _ in range(1500):
        meter.now_ns += luck.choice((0, MS, 17 * MS, 90 * MS))
        for _ in range(luck.choice((0, 0, 0, 0, 0, 1, 1, 3, 30) if luck.random() < 0.3 else (0,))):
            mix.play(
                luck.choice(lines if luck.random() < 0.1 else effects), meter.now_ns, luck.choice((None, -1, 0.3))
            )
        if luck.random() < 0.02:
            theme, mix.volume = luck.choice(("", "lobby", "tense")), luck.choice((4, 9, 10, 10))
        mix.advance(meter.now_ns, theme)
        highest = max(highest, meter.highest)
    assert 0.9 < highest < 1


def test_eight_slaps_at_once_are_louder_than_one_and_do_not_clip(tmp_path):
    def race(seats):
        with SimulatedCabinet(players=8, piles=[[0, 0]], listen=True) as cab:
            slaps(cab, start_ns := cab.run_until("shown").time_ns, **{f"s{seat}": 400 for seat in seats})
            cab.advance(600 * MS)
            return recorded(cab, tmp_path)[(start_ns + 400 * MS) * RATE // SECOND :]

    everybody = race(range(1, 9))
    assert np.abs(everybody).max() < 0.99
    assert rms(everybody) > rms(race([1]))


@pytest.mark.parametrize(("seat", "louder"), [(1, 0), (8, 0), (2, 0), (3, 1), (4, 1), (5, 1)])
def test_a_squeak_comes_from_its_side(seat, louder, tmp_path):
    with SimulatedCabinet(players=8, walk_up=True, listen=True) as cab:
        cab._tape.mix.music_volume = 0
        cab.slap(seat, 100 * MS)
        cab.advance(290 * MS)
        heard = recorded(cab, tmp_path)
    assert rms(heard[:, 0] - heard[:, 1]) > 0.01
    assert np.argmax(rms(heard, axis=0)) == louder


@pytest.mark.parametrize(("game", "seats"), [("pigasus", 2), ("oink", 8), ("run-piggy-run", 3)])
def test_a_game_is_seldom_silent_never_clips_and_varies_its_chants(game, seats, tmp_path):
    with SimulatedCabinet(game, seats, seed=1, bots=range(1, seats + 1), listen=True) as cab:
        cab.advance(50 * SECOND)
        heard = recorded(cab, tmp_path)
    assert len(heard) == 50 * RATE
    assert np.abs(heard).max() < 0.99
    assert np.mean(rms(heard.reshape(-1, RATE), axis=1) < 0.01) <= 0.1
    said = Counter(name for _, name in cab.sounds if name.startswith("say-") and "player" not in name)
    assert len(said) >= 4
    assert max(said.values()) <= 4


def test_the_music_ducks_under_the_voice_comes_back_and_has_its_own_volume(tmp_path):
    def music(line=None, music_volume=7):
        now_ns = 0
        tape = Tape(lambda: now_ns)
        tape.mix.music_volume = music_volume
        for now_ns in range(0, 4 * SECOND, 10 * MS):
            if line and now_ns == SECOND:
                tape.mix.play(line, now_ns)
            tape.mix.advance(now_ns, "lobby")
        tape.save(tmp_path / "heard.wav")
        return read(tmp_path / "heard.wav")

    alone, voice = music(), music("say-photo", music_volume=0)
    under = music("say-photo") - voice
    speaking, after = slice(RATE * 12 // 10, RATE * 18 // 10), slice(RATE * 35 // 10, None)
    assert rms(under[speaking]) < 0.35 * rms(alone[speaking])
    assert rms(under[speaking]) < 0.25 * rms(voice[speaking])
    assert rms(under[after]) == pytest.approx(rms(alone[after]), rel=0.01)
    assert not voice[after].any()


def test_saving_needs_listen_and_a_place_that_can_be_written(tmp_path):
    with SimulatedCabinet() as cab, pytest.raises(CabinetError, match="listen=True"):
        cab.save_sound(tmp_path / "heard.wav")
    with SimulatedCabinet(walk_up=True, listen=True) as cab:
        assert len(recorded(cab, tmp_path)) == 0
        with pytest.raises(CabinetError, match="No such file"):
            cab.save_sound(tmp_path / "absent" / "heard.wav")
