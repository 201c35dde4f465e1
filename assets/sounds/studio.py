"""What the three scripts here share: levelling a recording, saving it, and the index that the mixer works from."""

import json
from pathlib import Path

import numpy as np
import pyloudnorm
import soundfile
from numpy.typing import NDArray
from scipy.ndimage import minimum_filter1d, uniform_filter1d

from cabinet.sound.recordings import RATE

HERE = Path(__file__).parent

Samples = NDArray[np.float64]
"""At `RATE`, from -1 to 1. Stereo has two columns."""

_LIMITER_SAMPLES = RATE * 12 // 1000
_METER_SAMPLES = RATE * 4 // 10


def loudness(samples: Samples) -> float:
    """In LUFS (ITU-R BS.1770), as heard from both speakers. The meter needs 0.4 s, so a short one is padded."""
    stereo = samples if samples.ndim == 2 else np.column_stack([samples, samples])
    padded = np.pad(stereo, ((0, max(0, _METER_SAMPLES + 1 - len(stereo))), (0, 0)))
    return float(pyloudnorm.Meter(RATE).integrated_loudness(padded))


def levelled(samples: Samples, lufs: float, peak: float) -> Samples:
    """That loud, with a look-ahead limiter holding down the peaks. It wraps round, so that a loop still joins."""
    gain, height = 1.0, np.abs(samples).reshape(len(samples), -1).max(axis=1) + 1e-9
    limited = samples
    for _ in range(5):
        gain *= 10 ** ((lufs - loudness(limited)) / 20)
        allowed = minimum_filter1d(np.minimum(gain, peak / height), 2 * _LIMITER_SAMPLES, mode="wrap")
        limited = (samples.T * uniform_filter1d(allowed, _LIMITER_SAMPLES, mode="wrap")).T
    return limited


def save(name: str, samples: Samples) -> None:
    path = HERE / f"{name}.ogg"
    with soundfile.SoundFile(path, "w", RATE, samples.ndim, compression_level=0.6) as file:
        for start in range(0, len(samples), RATE):  # libsndfile's Vorbis encoder overflows its stack on more.
            file.write(samples[start : start + RATE])


def write_index() -> None:
    """Each recording's length in samples and its peak, as decoded."""
    rows = []
    for path in sorted(HERE.rglob("*.ogg")):
        samples, _ = soundfile.read(path)
        name = path.relative_to(HERE).with_suffix("").as_posix()
        rows.append(f"{json.dumps(name)}: [{len(samples)}, {np.ceil(np.abs(samples).max() * 1000 + 0.1) / 1000}]")
    (HERE / "index.json").write_text("{\n" + ",\n".join(rows) + "\n}\n")
