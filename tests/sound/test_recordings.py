import json

import numpy as np
import pytest

from cabinet.arcade.seats.characters import PLAYERS
from cabinet.games.catalogue import games
from cabinet.sound.game_sounds import sounds_of
from cabinet.sound.recordings import MUSIC, RATE, recordings
from cabinet.sound.script import host_lines, transcripts
from cabinet.sound.tape import decode
from cabinet.support.resources import ASSETS

FOLDER = ASSETS / "sounds"


@pytest.fixture(scope="module")
def decoded():
    return decode(set(recordings()))


def test_the_index_is_true_to_the_files(decoded):
    """The mix trusts its peaks. Run any script in assets/sounds to write it again."""
    assert {path.relative_to(FOLDER).with_suffix("").as_posix() for path in FOLDER.rglob("*.ogg")} == set(decoded)
    for name, samples in decoded.items():
        assert len(samples) == recordings()[name].samples, name
        assert 0.15 < max(int(samples.max()), -int(samples.min())) / 32768 <= recordings()[name].peak < 0.65, name


def test_the_host_has_been_recorded_saying_what_the_script_says():
    """If not, run assets/sounds/voice.py."""
    assert json.loads((FOLDER / "voice.json").read_text()) == transcripts()
    assert {name for name in recordings() if name.startswith("say-")} == set(transcripts())
    assert all(line.takes >= 4 for line in host_lines().values() if line.kind != "prompt")


def test_a_squeak_starts_at_once_and_no_two_pigs_or_takes_are_the_same(decoded):
    for seat in range(1, 9):
        assert decoded[f"squeak-{seat}"][: RATE // 200].max() > 3000
    assert all(f"squeal-{character}" in decoded for character in PLAYERS)
    assert len({samples[:RATE].tobytes() for samples in decoded.values()}) == len(decoded)


def test_each_game_has_a_theme_of_its_own_and_every_loop_joins(decoded):
    themes = [sounds_of(game).theme for game in games()]
    assert len(set(themes)) == len(themes)
    assert {MUSIC + name for name in (*themes, "lobby", "tense", "cup", "champion")} <= decoded.keys()
    for name in (name for name in decoded if name.startswith(MUSIC)):
        samples = decoded[name]
        join = np.concatenate([samples[-RATE // 20 :], samples[: RATE // 20]]).astype(float)
        steps = np.abs(np.diff(join, axis=0)).max(axis=1)
        assert steps[RATE // 20 - 1] < steps.max(), f"{name} clicks"
        assert np.abs(join).reshape(10, -1).max(axis=1).min() > 100, f"{name} has a gap"
