"""The mix: which channel each sound gets, and how loud it is. The real mixer and the tape both do as it says.

Invariant: the peaks of all that may be sounding add up to less than full scale, so nothing can clip.
"""

from itertools import chain
from math import cos, pi, sin
from typing import NamedTuple, Protocol

from cabinet.sound.recordings import MUSIC, recordings
from cabinet.timing.units import MS

FULL = 128
"""The highest level, as SDL counts."""
MUSIC_CHANNEL, VOICE_CHANNEL = -1, 0
EFFECT_CHANNELS = range(2, 24)
"""Channel 1 keeps HDMI awake."""

Sides = tuple[float, float]
"""The shares of its level that go to the left and to the right."""

_CENTRE = (1.0, 1.0)
_CEILING = 0.97 * FULL
_LAG_NS = 120 * MS
"""A sound may end this much later than it should, since it is loaded and buffered first."""
_HIGHEST_PEAK = 0.65
_WIDTH = 0.85
_DUCKED = 0.3
_FALL_NS, _RISE_NS = 100 * MS, 700 * MS


class Channels(Protocol):
    def start(self, channel: int, name: str, level: int, sides: Sides) -> None:
        """Replaces whatever the channel is playing. Music loops."""

    def set_level(self, channel: int, level: int) -> None: ...


class _Sounding(NamedTuple):
    name: str
    level: int
    peak: float
    ends_ns: int


def _trim(peak: float) -> float:
    """A recording that may reach full scale is turned down, which leaves room for the others."""
    return min(1, _HIGHEST_PEAK / peak)


class Mix:
    def __init__(self, channels: Channels, volume: int = 7, music_volume: int = 7) -> None:
        self.volume, self.music_volume = volume, music_volume
        """From 0 to 10."""
        self._channels = channels
        self._sounding: dict[int, _Sounding] = {}
        self._theme = ""
        self._fader = 0.0
        """How far up the music is, from 0 to 1."""
        self._music_level, self._music_peak = 0, 0.0
        self._now_ns = 0

    def play(self, name: str, now_ns: int, pan: float | None = None) -> None:
        """`pan` runs from -1 on the left to 1. The host has one channel, and a sound starts again on its own."""
        if not self.volume or not (recording := recordings().get(name)):
            return
        self._drop_ended(now_ns)
        gain, sides = (self.volume / 10) ** 2 * _trim(recording.peak), _CENTRE
        if pan is not None:
            angle = (1 + _WIDTH * pan) * pi / 4
            louder = max(cos(angle), sin(angle))
            gain, sides = gain * louder, (cos(angle) / louder, sin(angle) / louder)
        channel = VOICE_CHANNEL if name.startswith("say-") else self._channel_for(name)
        ends_ns = now_ns + recording.length_ns + _LAG_NS
        # A line that is cut off goes on until the next has been decoded.
        peak = max(recording.peak, self._sounding[channel].peak if channel in self._sounding else 0)
        self._sounding[channel] = _Sounding(name, max(1, round(FULL * gain)), peak, ends_ns)
        self._make_room(channel)
        self._channels.start(channel, name, self._sounding[channel].level, sides)

    def advance(self, now_ns: int, theme: str) -> None:
        """Fades the music towards that piece, or with "" towards none, and ducks it under the voice."""
        passed_ns, self._now_ns = max(0, now_ns - self._now_ns), now_ns
        self._drop_ended(now_ns)
        most = FULL * (self.volume / 10) ** 2 * self.music_volume / 10
        theme = theme if most and MUSIC + theme in recordings() else ""
        wanted = 0 if theme != self._theme else _DUCKED if VOICE_CHANNEL in self._sounding else 1
        begins = theme != self._theme and not (self._theme and self._fader)
        if begins:
            self._theme, self._fader = theme, _DUCKED if VOICE_CHANNEL in self._sounding else 1
            self._music_peak = recordings()[MUSIC + theme].peak if theme else 0
        elif wanted < self._fader:
            self._fader = max(wanted, self._fader - passed_ns / _FALL_NS)
        else:
            self._fader = min(wanted, self._fader + passed_ns / _RISE_NS)
        level = 0
        if self._theme:
            room = _CEILING - sum(each.level * each.peak for each in self._sounding.values())
            level = round(most * self._fader * _trim(self._music_peak))
            level = max(0, min(level, int(room / self._music_peak)))
        if begins:
            self._music_level = level
            self._channels.start(MUSIC_CHANNEL, MUSIC + theme if theme else "", level, _CENTRE)
        else:
            self._set_music(level)

    def _set_music(self, level: int) -> None:
        if level != self._music_level:
            self._music_level = level
            self._channels.set_level(MUSIC_CHANNEL, level)

    def _drop_ended(self, now_ns: int) -> None:
        if any(each.ends_ns <= now_ns for each in self._sounding.values()):
            self._sounding = {channel: each for channel, each in self._sounding.items() if each.ends_ns > now_ns}

    def _channel_for(self, name: str) -> int:
        """The channel that has that sound already, or a free one, or else the one that would end first."""
        own = (channel for channel, there in self._sounding.items() if there.name == name)
        free = (channel for channel in EFFECT_CHANNELS if channel not in self._sounding)
        return next(chain(own, free), None) or min(EFFECT_CHANNELS, key=lambda each: self._sounding[each].ends_ns)

    def _make_room(self, newest: int) -> None:
        """The voice is never turned down. Effects are, the loudest first, so eight slaps come out equally loud."""
        if sum(map(self._amplitude, self._sounding)) + self._music_level * self._music_peak <= _CEILING:
            return
        self._fader = min(self._fader, _DUCKED)
        self._set_music(min(self._music_level, int(FULL * _DUCKED * (self.volume / 10) ** 2)))
        effects = sorted(self._sounding.keys() - {VOICE_CHANNEL}, key=self._amplitude)
        room = _CEILING - (self._amplitude(VOICE_CHANNEL) if VOICE_CHANNEL in self._sounding else 0)
        room -= self._music_level * self._music_peak
        for done, channel in enumerate(effects):
            sounding = self._sounding[channel]
            if (level := int(room / (len(effects) - done) / sounding.peak)) < sounding.level:
                self._sounding[channel] = sounding._replace(level=level)
                if channel != newest:
                    self._channels.set_level(channel, level)
            room -= self._amplitude(channel)

    def _amplitude(self, channel: int) -> float:
        return self._sounding[channel].level * self._sounding[channel].peak
