"""A mixer with no loudspeaker. It notes what the mix tells it, and can write what would have been heard."""

import os
import wave
from collections.abc import Callable, Iterator
from os import PathLike
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from cabinet.sound.mix import FULL, MUSIC_CHANNEL, Mix, Sides
from cabinet.sound.recordings import RATE, path_of, recordings
from cabinet.support.errors import CabinetError
from cabinet.timing.units import SECOND

_BLOCK = 10 * RATE
_LONGEST_S = 6 * 3600
"""A WAV file cannot hold much more."""


class _Stretch(NamedTuple):
    """A part of a sound, at one level. Times are in samples."""

    name: str
    began: int
    since: int
    until: int
    level: int
    sides: Sides


class Tape:
    notices: tuple[str, ...] = ()

    def __init__(self, clock: Callable[[], int]) -> None:
        self.mix = Mix(self)
        self.heard: list[tuple[int, str]] = []
        """The time and name of every sound."""
        self._clock = clock
        self._stretches: list[_Stretch] = []
        self._latest: dict[int, int] = {}
        """Each channel's place in `_stretches`."""

    def start(self, channel: int, name: str, level: int, sides: Sides) -> None:
        self._cut(channel)
        if name:
            self.heard.append((self._clock(), name))
            length = _LONGEST_S * RATE if channel == MUSIC_CHANNEL else recordings()[name].samples
            self._add(channel, _Stretch(name, self._now, self._now, self._now + length, level, sides))

    def set_level(self, channel: int, level: int) -> None:
        if (stretch := self._cut(channel)) and stretch.until > self._now:
            self._add(channel, stretch._replace(since=self._now, level=level))

    def save(self, path: str | PathLike[str]) -> None:
        """Writes a 16-bit stereo WAV, from time 0 until now."""
        if self._now > _LONGEST_S * RATE:
            raise CabinetError(f"A WAV file holds {_LONGEST_S // 3600} hours, and the clock is past that.")
        decoded = decode({stretch.name for stretch in self._stretches})
        try:
            with open(path, "wb") as file, wave.open(file, "wb") as sound:  # noqa: PTH123
                sound.setparams((2, 2, RATE, self._now, "NONE", ""))
                for block in self._blocks(decoded):
                    sound.writeframesraw(block)
        except OSError as error:
            raise CabinetError(f"Cannot save the sound as {path}: {error.strerror}.") from None

    @property
    def _now(self) -> int:
        return self._clock() * RATE // SECOND

    def _add(self, channel: int, stretch: _Stretch) -> None:
        self._latest[channel] = len(self._stretches)
        self._stretches.append(stretch)

    def _cut(self, channel: int) -> _Stretch | None:
        """Ends what the channel is playing, and returns that stretch as it was before."""
        if (place := self._latest.pop(channel, None)) is None:
            return None
        stretch = self._stretches[place]
        self._stretches[place] = stretch._replace(until=min(stretch.until, self._now))
        return stretch

    def _blocks(self, decoded: dict[str, NDArray[np.int16]]) -> Iterator[bytes]:
        coming, sounding = self._stretches[::-1], list[_Stretch]()
        for start in range(0, self._now, _BLOCK):
            end = min(start + _BLOCK, self._now)
            while coming and coming[-1].since < end:
                sounding.append(coming.pop())
            block = np.zeros((end - start, 2), np.float32)
            for name, began, since, until, level, sides in sounding:
                first, last = max(since, start), min(until, end)
                samples = decoded[name].take(np.arange(first - began, last - began), axis=0, mode="wrap")
                block[first - start : last - start] += samples * (np.array(sides, np.float32) * level / FULL)
            sounding = [stretch for stretch in sounding if stretch.until > end]
            yield block.clip(-32768, 32767).astype(np.int16).tobytes()  # As SDL does.


def decode(names: set[str]) -> dict[str, NDArray[np.int16]]:
    """Decodes recordings as the mixer does, into a column for each side. It needs no sound card."""
    if (opened := pygame.mixer.get_init()) not in (None, (RATE, -16, 2)):
        raise CabinetError(f"pygame's mixer is open as {opened}. Close it with pygame.mixer.quit() first.")
    if not opened:
        driver = os.environ.get("SDL_AUDIODRIVER")
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        try:
            pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
        finally:
            del os.environ["SDL_AUDIODRIVER"]
            os.environ.update({} if driver is None else {"SDL_AUDIODRIVER": driver})
    try:
        return {name: pygame.sndarray.array(pygame.mixer.Sound(path_of(name))) for name in names}
    finally:
        if not opened:
            pygame.mixer.quit()
