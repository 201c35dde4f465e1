"""Synthesises the squeaks, squeals and other effects. The results are committed. See docs/sound.md.

effects.py [NAME]...    every effect, or those
"""

import sys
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
_SQUEALS: dict[int, tuple[float, float, tuple[tuple[float, ...], ...]]] = {
    11: (0.6, 0.2, ((9, 10, 5, -3),)),
    12: (0.5, 0.8, ((-6, -3), (-6, -3), (-6, -3), (-3, 4))),
    13: (0.6, 0.5, ((-2, 10, 10), (8, -4))),
    14: (0.6, 1.0, ((-20, -13, -19),)),
    15: (0.5, 0.0, ((14, 17), (12, 19, 17))),
    16: (0.6, 0.9, ((-12, -18, -11, -17, -8),)),
    17: (0.5, 0.4, ((-6, 10), (10, -6), (-6, 12))),
    18: (0.5, 0.4, ((4, 6), (0, 1), (-5, -2))),
    20: (0.4, 0.7, ((3, -10, -4),)),
    21: (0.4, 0.6, ((-3, -1), (12, 13, 6))),
    22: (0.5, 0.1, ((9, 9), (5, 5), (9, 9))),
    23: (0.6, 0.2, ((-8, 0), (-5, 3), (-2, 6), (1, 9), (4, 12))),
}
"""For each player's pig: seconds, how hoarse it is, and each syllable's pitches in semitones."""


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


def smack() -> Wave:
    """A palm landing on rubber."""
    rubber = tone(0.12, lambda life: 420 - 260 * life, struck, (1.2, 0.6, 0.3))
    return mix((0, hiss(0.09, lambda life: 2200 - 1400 * life, struck)), (0, rubber))


def clang() -> Wave:
    """The overtones of a struck plate are not in tune with each other."""
    return mix((0, snap()), *((0, note(pitch, 0.7, (1,))) for pitch in (2, 11.3, 17.7, 23.1, 28.4)))


def howl() -> Wave:
    def pitch(life: float) -> float:
        return hertz(float(np.interp(life, (0, 0.2, 0.7, 1), (-10, 2, 1, -6))) + 0.3 * sin(life * 40))

    return tone(0.9, pitch, lambda life: sin(pi * life) ** 0.6, (1, 0.35, 0.12))


def whistle() -> Wave:
    return tone(0.45, lambda life: 2500 + 130 * sin(life * 0.45 * tau * 34), blown)


def applause(seconds: float) -> Wave:
    luck = Random(2)
    claps = [hiss(0.03, lambda life: luck.uniform(900, 2700), struck) for _ in range(9)]
    starts = (luck.triangular(0, seconds, 0.4) for _ in range(320))
    return mix(*((start, luck.choice(claps)) for start in starts))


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
        **{f"squeal-{character}": (squeal(*voice), -15) for character, voice in _SQUEALS.items()},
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
        "smack": (smack(), -20),
        "clang": (clang(), -17),
        "crack": (mix((0, snap()), (0.04, snap()), (0.06, chime(7, 3, -2))), -19),
        "rub": (mix(*((0.1 * rub, squeak(14 + 3 * rub)[: RATE // 11]) for rub in range(3))), -21),
        "crash": (mix((0, thud()), (0, hiss(0.6, lambda life: 5000 - 2500 * life, struck))), -18),
        "howl": (howl(), -18),
        "whistle": (whistle(), -14),
        "trot": (mix(*((0.11 * step, note(5 - 5 * (step % 2), 0.05, (1, 0, 0.5))) for step in range(6))), -25),
        "applause": (applause(3), -22),
    }


if __name__ == "__main__":
    for name, (wave, lufs) in effects().items():
        if name in sys.argv[1:] or not sys.argv[1:]:
            studio.save(name, studio.levelled(np.array(wave), lufs, _PEAK))
    studio.write_index()
