"""Levels a sound or a piece of music into the mix. It reads a block at a time, to spare memory."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
from numpy.typing import NDArray

from cabinet.packs import limits
from cabinet.packs.jobs import Made
from cabinet.packs.limits import Refused

Samples = NDArray[np.float32]

_BLOCK_S, _FADE_S = 0.05, 0.1
_MUSIC_POWER = 10 ** (-18 / 10)
"""The cabinet's own music is at -18 LUFS."""
_PEAK = 0.55
_VORBIS_OVERSHOOT = 1.18
_SILENT_PEAK = 0.001
_AUDIBLE = 0.02
"""A sound begins where it first reaches this share of its peak."""


class _Measure(NamedTuple):
    power: float
    peak: float
    start: int
    """The first audible frame."""
    seconds: float


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """soundfile would seek after every read, and each seek in an MP3 spoils the sound that follows it."""
        return False


def effect(source: Path, replaces: Path) -> tuple[bytes, Made]:
    """A WAV that starts at once, and is as loud as the recording that it replaces."""
    ours = _measure(replaces, limits.MUSIC_S)
    return _levelled(source, ours.power, ours.seconds + limits.EXTRA_EFFECT_S, "WAV")


def music(source: Path) -> tuple[bytes, Made]:
    return _levelled(source, _MUSIC_POWER, limits.MUSIC_S, "OGG")


def _levelled(source: Path, power: float, most_s: float, kind: str) -> tuple[bytes, Made]:
    try:
        start = _measure(source, limits.MUSIC_S).start
        found = _measure(source, most_s, start)
        gain = min((power / found.power) ** 0.5, _PEAK / found.peak)
        rate, done = soundfile.info(source).samplerate, 0
        # Only a sound that has been cut short fades out.
        end = most_s * rate if found.seconds > most_s - _BLOCK_S else np.inf
        with soundfile.SoundFile(file := BytesIO(), "w", rate, 2, format=kind) as output:
            for block in _blocks(source, most_s, start):
                fade = np.clip((end - done - np.arange(len(block))) / (_FADE_S * rate), 0, 1)
                output.write(block * gain * fade[:, None])
                done += len(block)
    except (soundfile.SoundFileError, ValueError):
        raise Refused("not_a_sound") from None
    peak = found.peak * gain * (_VORBIS_OVERSHOOT if kind == "OGG" else 1)
    return file.getvalue(), Made(seconds=done / rate, peak=peak)


def _measure(source: Path, most_s: float, start: int = 0) -> _Measure:
    """The power follows ITU-R BS.1770, in shorter blocks: weighted as the ear hears, and leaving out the pauses."""
    rate = soundfile.info(source).samplerate
    size = _block_size(rate)
    squared = np.fft.rfftfreq(size, 1 / rate) ** 2
    weights = 0.853 * (squared / (squared + 38**2)) ** 2 * (1 + 1.51 * squared**2 / (squared**2 + 1682.0**4))
    powers, peaks, frames = [], [], 0
    for block in _blocks(source, most_s, start):
        spectrum = np.abs(np.fft.rfft(block, size, axis=0)) ** 2
        powers.append(2 * float((weights[:, None] * spectrum).sum()) / size**2)
        peaks.append(float(np.abs(block).max()))
        frames += len(block)
    if (peak := max(peaks, default=0)) < _SILENT_PEAK or not any(powers):
        raise Refused("silent")
    first = start + size * int(np.argmax(np.array(peaks) >= _AUDIBLE * peak))
    opening = np.abs(next(_blocks(source, _BLOCK_S, first))).max(axis=1)
    power = np.array(powers)
    heard = power[power >= power.mean() / 10]
    return _Measure(float(heard.mean()), peak, first + int(np.argmax(opening >= _AUDIBLE * peak)), frames / rate)


def _blocks(source: Path, most_s: float, start: int) -> Iterator[Samples]:
    """Each has two channels, whatever the file has."""
    with _Stream(source) as file:
        while start and len(skipped := file.read(min(start, file.samplerate), "int16")):
            start -= len(skipped)
        left = round(most_s * file.samplerate)
        while len(block := file.read(min(left, _block_size(file.samplerate)), "float32", always_2d=True)):
            left -= len(block)
            block = np.nan_to_num(block, posinf=0, neginf=0)
            yield block if file.channels == 2 else block.mean(axis=1, keepdims=True).repeat(2, axis=1)


def _block_size(rate: int) -> int:
    return max(1, round(_BLOCK_S * rate))
