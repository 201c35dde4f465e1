"""Synthesises the squeaks, squeals and other effects. The results are committed. See docs/sound.md."""

from collections.abc import Callable, Iterable
from math import exp, pi, sin, tau
from random import Random

import numpy as np
import studio

from cabinet.sound.recordings import RATE

Wave = list[float]
Curve = Callable[[float], float]
"""A value over a sound's life, which runs from 0 to 1."""

REED = (1, 0.7, 0.8, 0.45, 0.3, 0.2)
BRASS = (1, 0.8, 0.6, 0.45, 0.3, 0.2, 0.12, 0.08)
BELL = (1, 0.25, 0, 0.18)

_PEAK = 0.5
_SQUEALS: tuple[tuple[float, float, tuple[tuple[float, ...], ...]], ...] = (
    (0.5, 0.2, ((0, 5), (2, 9, 7))),
    (0.5, 0.1, ((-3, -2), (0, 1), (5, 12))),
    (0.6, 0.2, ((2, 10, 3, 12, 5),)),
    (0.6, 0.3, ((-7, -7), (-2, -2, -2))),
    (0.6, 0.9, ((-14, -7, -9, -16),)),
    (0.6, 0.0, ((-5, 0, 8, 20),)),
    (0.6, 0.5, ((-5, -8), (-6, -9), (-7, -12))),
    (0.6, 0.1, ((7, 8, 11, 8, 7),)),
    (0.5, 0.3, ((-4, -5), (-4, 4))),
    (0.3, 0.7, ((6, -2), (8, -4))),
    (0.6, 0.0, ((0, 2), (4, 6), (8, 10), (12, 16))),
    (0.6, 0.2, ((9, 10, 5, -3),)),
    (0.5, 0.8, ((-6, -3), (-6, -3), (-6, -3), (-3, 4))),
    (0.6, 0.5, ((-2, 10, 10), (8, -4))),
    (0.6, 1.0, ((-20, -13, -19),)),
    (0.5, 0.0, ((14, 17), (12, 19, 17))),
    (0.6, 0.9, ((-12, -18, -11, -17, -8),)),
    (0.5, 0.4, ((-6, 10), (10, -6), (-6, 12))),
    (0.5, 0.4, ((4, 6), (0, 1), (-5, -2))),
    (0.5, 0.0, ((7, 7), (0, 0), (12, 12), (5, 5))),
    (0.4, 0.7, ((3, -10, -4),)),
    (0.4, 0.6, ((-3, -1), (12, 13, 6))),
    (0.5, 0.1, ((9, 9), (5, 5), (9, 9))),
    (0.6, 0.2, ((-8, 0), (-5, 3), (-2, 6), (1, 9), (4, 12))),
)
"""For each character: seconds, how hoarse it is, and each syllable's pitches in semitones."""


def hertz(semitones: float) -> float:
    """From the C above middle C."""
    return 523.25 * float(2 ** (semitones / 12))


def struck(life: float) -> float:
    return min(1, life * 80) * exp(-5 * life) * (1 - life)


def blown(life: float) -> float:
    return min(1, life * 25, (1 - life) * 6)


def tone(seconds: float, pitch: Curve, loudness: Curve, partials: Iterable[float] = (1,)) -> Wave:
    count, phase, wave, weights = int(seconds * RATE), 0.0, [], list(enumerate(partials, start=1))
    for index in range(count):
        frequency = pitch(index / count)
        phase += tau * frequency / RATE
        audible = (weight * sin(number * phase) for number, weight in weights if number * frequency < RATE / 2)
        wave.append(loudness(index / count) * sum(audible))
    return wave


def resonate(wave: Wave, centre: Curve, sharpness: float) -> Wave:
    """A band-pass filter that can sweep, as a snout or a rush of air does."""
    low = band = 0.0
    out = []
    for index, sample in enumerate(wave):
        step = 2 * sin(pi * centre(index / len(wave)) / RATE)
        low += step * band
        band += step * (sample - low - band / sharpness)
        out.append(band / sharpness)
    return out


def hiss(seconds: float, centre: Curve, loudness: Curve) -> Wave:
    luck, count = Random(1), int(seconds * RATE)
    return resonate([3 * loudness(index / count) * luck.uniform(-1, 1) for index in range(count)], centre, 1.5)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Each part begins at its own time."""
    out = [0.0] * max(int(start * RATE) + len(wave) for start, wave in parts)
    for start, wave in parts:
        for index, sample in enumerate(wave, start=int(start * RATE)):
            out[index] += sample
    return out


def note(semitones: float, seconds: float, partials: Iterable[float] = BELL, loudness: Curve = struck) -> Wave:
    return tone(seconds, lambda life: hertz(semitones) * (1 + 0.006 * sin(life * seconds * 36)), loudness, partials)


def chime(*semitones: float) -> Wave:
    return mix(*((0.07 * place, note(pitch, 0.4)) for place, pitch in enumerate(semitones)))


def squeak(semitones: float) -> Wave:
    def pitch(life: float) -> float:
        return hertz(semitones + 7 + 8 * sin(pi * life**0.6) + 0.5 * sin(life * 60))

    reed = tone(0.19, pitch, lambda life: 0.5 * min(1, life * 60, (1 - life) * 3), REED)
    return mix((0, reed), (0, hiss(0.03, lambda _: 1500, struck)))


def grunt(seconds: float, low_hz: float) -> Wave:
    def throat(life: float) -> float:
        return blown(life) * (1 + 0.6 * sin(life * seconds * tau * 38))

    rasp = tone(seconds, lambda life: low_hz * (1 + 0.7 * sin(pi * life)), throat, [n**-0.5 for n in range(1, 24)])
    mouth = resonate(rasp, lambda life: 520 - 160 * life, 4)
    return mix((0, mouth), (0, resonate(rasp, lambda life: 850 + 1300 * life**2, 6)))


def snap() -> Wave:
    return hiss(0.07, lambda life: 3000 - 1500 * life, struck)


def thud() -> Wave:
    return mix((0, tone(0.28, lambda life: 60 + 170 * exp(-9 * life), struck, (2, 0.8, 0.4))), (0, snap()))


def syllable(seconds: float, hoarse: float, pitches: tuple[float, ...]) -> Wave:
    def pitch(life: float) -> float:
        glide = float(np.interp(life, np.linspace(0, 1, len(pitches)), pitches))
        return hertz(glide + 0.6 * sin(life * seconds * tau * 11))

    def throat(life: float) -> float:
        return blown(life) * (1 + hoarse * sin(life * seconds * tau * 47))

    reed = tone(seconds, pitch, throat, [number**-0.8 for number in range(1, 14)])
    return mix((0, resonate(reed, lambda life: 900 + 1500 * life, 2)), (0, [0.3 * sample for sample in reed]))


def squeal(seconds: float, hoarse: float, syllables: tuple[tuple[float, ...], ...]) -> Wave:
    each = seconds / len(syllables)
    return mix(*((place * each, syllable(0.88 * each, hoarse, pitches)) for place, pitches in enumerate(syllables)))


def bugle() -> Wave:
    calls = ((0, -5, 0.12), (0.14, 0, 0.12), (0.28, 4, 0.35))
    return mix(*((start, note(pitch, seconds, BRASS, blown)) for start, pitch, seconds in calls))


def sad_trombone() -> Wave:
    steps = [(0.22 * place, note(-14 - place, 0.2 if place < 3 else 0.6, BRASS, blown)) for place in range(4)]
    return resonate(mix(*steps), lambda life: 800 + 400 * sin(life * 36), 2)


def effects() -> dict[str, tuple[Wave, float]]:
    """Each with its loudness in LUFS. The squeaks are a scale, so that a race plays a tune."""
    squeaks = {f"squeak-{seat}": (squeak(pitch), -13) for seat, pitch in enumerate((-5, -3, 0, 2, 4, 7, 9, 12), 1)}
    beats = {
        f"beat-{count}": (mix((0, note(pitch, 0.22, (1, 0, 0, 0.4))), (0, grunt(0.09, hertz(pitch) / 2))), -22)
        for count, pitch in enumerate((-12, -8, -5), start=1)
    }
    flap = hiss(0.16, lambda life: 400 + 900 * life, lambda life: sin(pi * life) ** 2)
    return {
        **squeaks,
        **beats,
        **{f"squeal-{character}": (squeal(*voice), -15) for character, voice in enumerate(_SQUEALS)},
        "oink": (mix((0, grunt(0.17, 130)), (0.21, grunt(0.27, 150))), -17),
        "deal": (mix(*((0.035 * card, snap()) for card in range(14))), -22),
        "flip": (snap(), -24),
        "slide": (hiss(0.24, lambda life: 900 + 1800 * life, lambda life: sin(pi * life)), -25),
        "wings": (mix(*((0.18 * beat, flap) for beat in range(3))), -24),
        "stamp": (thud(), -20),
        "buzzer": (mix(*((0, note(pitch, 0.35, REED, blown)) for pitch in (-26, -25))), -18),
        "signal": (mix(*((0, note(pitch, 0.3, BRASS, blown)) for pitch in (7, 12))), -13),
        "shutter": (
            mix((0, snap()), (0.08, snap()), (0.1, tone(0.8, lambda life: 300 - 220 * life, blown, (0.2, 0.1)))),
            -22,
        ),
        "tick": (note(12, 0.08), -22),
        "chime": (chime(0, 4, 7, 12), -18),
        "pause": (chime(7, 4, 0), -18),
        "out": (sad_trombone(), -21),
        "coin": (mix((0, snap()), (0.02, chime(19, 16, 24))), -16),
        "spot": (chime(12, 19), -18),
        "points": (mix(*((0.09 * step, note(2 * step, 0.12)) for step in range(10))), -21),
        "bugle": (bugle(), -17),
    }


if __name__ == "__main__":
    for name, (wave, lufs) in effects().items():
        studio.save(name, studio.levelled(np.array(wave), lufs, _PEAK))
    studio.write_index()
