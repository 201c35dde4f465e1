"""Plays the scores in scores/ on FluidSynth. The results are committed. See docs/sound.md.

    music.py [NAME]...    every score, or those

A score has sections, each a tune with a chord for every bar, and a band whose parts repeat a pattern. A bar is
eight quavers. In any part `-` holds a note and `.` is a rest. In a pattern, `1`, `3`, `5` and `8` are notes of
the chord, `v` is its fifth an octave down, and `x` is the whole chord, or for a drum, a stroke.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import mido
import msgspec
import numpy as np
import soundfile
import studio
from scipy.signal import butter, sosfilt
from studio import HERE, Samples

from cabinet.sound.recordings import MUSIC, RATE

SOUND_FONT = "/usr/share/sounds/sf2/FluidR3_GM.sf2"

_BAR, _TICKS, _DRUMS = 8, 240, 9
"""Quavers in a bar, MIDI ticks in a quaver, and General MIDI's channel for drums."""
_TUNE_CHANNELS = 10
_RING_S = 4
_PEAK = 0.5
_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10)}


class Section(msgspec.Struct, forbid_unknown_fields=True):
    chords: str
    tune: str


class Part(msgspec.Struct, forbid_unknown_fields=True):
    pattern: str
    force: int
    instrument: int = 0
    """A General MIDI program, from 0."""
    lowest: str = ""
    drum: int = 0
    """A General MIDI drum, in place of an instrument."""
    pan: int = 64


class Score(msgspec.Struct, forbid_unknown_fields=True):
    tempo: int
    form: list[tuple[str, int, int]]
    """Each section in turn, with the instrument that has its tune, and how hard that is played."""
    sections: dict[str, Section]
    band: list[Part]
    swing: float = 0
    """How much of a quaver late each off-beat is."""
    loops: bool = True
    lufs: float = -18


class Note(NamedTuple):
    channel: int
    pitch: int
    quaver: int
    length: int
    force: int


def parse(symbol: str) -> tuple[int, str]:
    """`Bb7` is 10 semitones above C, and "7"."""
    if not (found := re.fullmatch(r"([A-G])([#b]?)(.*)", symbol)):
        raise ValueError(f"{symbol} is neither a note nor a chord")
    return _LETTERS[found[1]] + {"#": 1, "b": -1, "": 0}[found[2]], found[3]


def pitch_of(name: str) -> int:
    semitones, octave = parse(name)
    return semitones + 12 * (int(octave) + 1)


def struck(bars: str) -> Iterator[tuple[int, str, int]]:
    """The quaver on which each note begins, its name and its length."""
    if wrong := [bar for bar in bars.split("|") if len(bar.split()) != _BAR]:
        raise ValueError(f"a bar must have {_BAR} quavers: {wrong[0].strip()}")
    marks = [*bars.replace("|", " ").split(), "."]
    for quaver, mark in enumerate(marks):
        if mark not in ".-":
            yield quaver, mark, next(held for held, after in enumerate(marks[quaver + 1 :], 1) if after != "-")


def chord_pitches(chord: str, mark: str, lowest: int) -> list[int]:
    root, kind = parse(chord)
    steps = _CHORDS[kind]
    if mark == "x":
        return [lowest + (root + step - lowest) % 12 for step in steps]
    return [lowest + (root - lowest) % 12 + {"1": 0, "3": steps[1], "5": 7, "8": 12, "v": -5}[mark]]


def notes(score: Score) -> Iterator[Note]:
    start = 0
    for turn, (name, _, force) in enumerate(score.form):
        section = score.sections[name]
        chords = section.chords.split()
        if len(chords) != len(section.tune.split("|")):
            raise ValueError(f"section {name} needs one chord for each bar")
        for quaver, mark, length in struck(section.tune):
            yield Note(_TUNE_CHANNELS + turn, pitch_of(mark), start + quaver, length, force)
        for channel, part in enumerate(score.band):
            bars = part.pattern.split("|")
            for bar, chord in enumerate(chords):
                for quaver, mark, length in struck(bars[bar % len(bars)]):
                    for pitch in [part.drum] if part.drum else chord_pitches(chord, mark, pitch_of(part.lowest)):
                        at = start + bar * _BAR + quaver
                        yield Note(_DRUMS if part.drum else channel, pitch, at, length, part.force)
        start += _BAR * len(chords)


def midi(score: Score) -> mido.MidiFile:
    def tick(quaver: int) -> int:
        return round((quaver + score.swing * (quaver % 2)) * _TICKS)

    timed = [(0, mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(score.tempo)))]
    for turn, (_, instrument, _) in enumerate(score.form):
        timed.append((0, mido.Message("program_change", channel=_TUNE_CHANNELS + turn, program=instrument)))
    for channel, part in enumerate(score.band):
        timed.append((0, mido.Message("program_change", channel=channel, program=part.instrument)))
        timed.append((0, mido.Message("control_change", channel=channel, control=10, value=part.pan)))
    luck = Random(1)
    for channel, pitch, quaver, length, force in notes(score):
        velocity = force + luck.randint(-4, 4) - 8 * (quaver % 2)
        timed.append((tick(quaver), mido.Message("note_on", channel=channel, note=pitch, velocity=velocity)))
        timed.append((tick(quaver + length) - _TICKS // 5, mido.Message("note_off", channel=channel, note=pitch)))
    timed.sort(key=lambda each: each[0])
    timed.append((timed[-1][0] + _RING_S * score.tempo * _TICKS // 30, mido.MetaMessage("end_of_track")))
    befores = [0, *(at for at, _ in timed)]
    track = mido.MidiTrack(what.copy(time=at - before) for (at, what), before in zip(timed, befores, strict=False))
    return mido.MidiFile(ticks_per_beat=2 * _TICKS, tracks=[track])


def render(score: Score) -> Samples:
    with TemporaryDirectory() as folder:
        song, wave = Path(folder, "song.mid"), Path(folder, "song.wav")
        midi(score).save(song)
        options = ("-niq", "-C", "0", "-g", "0.4", "-r", str(RATE), "-O", "float", "-F", wave)
        subprocess.run(["fluidsynth", *options, SOUND_FONT, song], check=True)
        played = soundfile.read(wave)[0]
    # A small speaker has no bass to spend headroom on.
    played = sosfilt(butter(2, 70, "highpass", fs=RATE, output="sos"), played, axis=0)
    if not score.loops:
        played = played[: np.flatnonzero(np.abs(played).max(axis=1) > 0.01 * np.abs(played).max())[-1]]
        return studio.levelled(played, score.lufs, _PEAK)
    bars = sum(len(score.sections[name].chords.split()) for name, _, _ in score.form)
    loop, ring = np.split(played, [round(bars * 4 * 60 * RATE / score.tempo)])
    loop[: len(ring)] += ring  # The last bar rings on into the first, so the join cannot be heard.
    return studio.levelled(loop, score.lufs, _PEAK)


def main(names: list[str]) -> None:
    for name in names or sorted(path.stem for path in (HERE / "scores").glob("*.toml")):
        try:
            score = msgspec.toml.decode((HERE / "scores" / f"{name}.toml").read_bytes(), type=Score)
            studio.save(MUSIC + name if score.loops else name, render(score))
        except (OSError, ValueError, KeyError) as error:
            sys.exit(f"scores/{name}.toml: {error}")
    studio.write_index()


if __name__ == "__main__":
    main(sys.argv[1:])
