"""Plays the mix through SDL. With no audio device it stays silent, and keeps looking for one.

Effects, shouts and chants are decoded in advance and start at once. The host's other lines would fill 40 MB, so
another thread decodes each as it is wanted, and starts the music, which SDL reads as it plays.
"""

import logging
import time
from array import array
from contextlib import suppress
from ctypes import CDLL
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread

import pygame

from cabinet.sound.mix import EFFECT_CHANNELS, FULL, MUSIC_CHANNEL, VOICE_CHANNEL, Mix, Sides
from cabinet.sound.output import Output
from cabinet.sound.recordings import MUSIC, RATE, Recording, path_of, recordings
from cabinet.sound.script import line_of
from cabinet.support.phrases import phrase

log = logging.getLogger(__name__)

BUFFER_SAMPLES = 512
_AWAKE_CHANNEL = 1
_RETRY_S = 2.0
_NO_SOUND = phrase("There is no sound. Check the speaker or the TV.")


def _open_device() -> None:
    """Raises `pygame.error` if there is none."""
    pygame.mixer.init(RATE, -16, 2, BUFFER_SAMPLES, allowedchanges=0)


def _silence_alsa_errors() -> None:
    """ALSA prints eight lines at each failed try, which would flood the log all day."""
    for library in (pygame.mixer.__file__, "libasound.so.2"):  # A wheel's own copy, and the system's.
        with suppress(OSError, AttributeError, TypeError):
            # The handler is a harmless C function, since a Python one could be called after Python has ended.
            CDLL(library).snd_lib_error_set_handler(CDLL(None).getpid)


def _preloaded(name: str) -> bool:
    line = line_of(name.partition(".")[0])
    return line.kind != "prompt" if line else not name.startswith(("say-", MUSIC))


class Mixer:
    def __init__(self, volume: int, output: str = "auto") -> None:
        self._channels = _Channels()
        self.mix = Mix(self._channels, volume)
        self.output = Output(output)
        self.ready = Event()
        self._missing = False
        self._closing = Event()
        # Opening a device and decoding can take seconds, which the first frame does not wait for.
        self._worker = Thread(target=self._work, name="sound", daemon=True)

    @property
    def notices(self) -> tuple[str, ...]:
        return (_NO_SOUND,) if self._missing and self.mix.volume else ()

    def start(self) -> None:
        self._worker.start()

    def close(self) -> None:
        self._closing.set()
        self._channels.wake()
        if self._worker.is_alive():
            self._worker.join(1)

    def _work(self) -> None:
        while not self._closing.is_set():
            if not self._open():
                self._closing.wait(_RETRY_S)
                continue
            try:
                self._channels.open(self._closing)
                self.ready.set()
                self._serve()
            finally:
                self.ready.clear()
                self._channels.close()

    def _serve(self) -> None:
        """Runs until the device dies, or another one should be used."""
        while not (self._closing.is_set() or self.output.stale()):
            look_s = time.monotonic() + _RETRY_S
            while (left_s := look_s - time.monotonic()) > 0 and not self._closing.is_set():
                self._channels.wait(left_s)
                self._channels.start_pending()
                self._channels.preload(self._closing)

    def _open(self) -> bool:
        try:
            self.output.open(_open_device)
        except pygame.error as error:
            if not self._missing:
                log.warning("Playing without sound: %s", error)
                _silence_alsa_errors()
            self._missing = True
        else:
            if self._missing:
                log.info("There is sound again.")
            self._missing = False
        return not self._missing


class _Channels:
    """The main loop calls `start` and `set_level`, which never wait for a file. The rest is for the worker."""

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._preloaded: dict[str, Recording] = {}
        self._is_open = False
        self._device = Lock()
        """Held for any call on SDL that could meet the device being closed, and never while decoding."""
        self._woken: SimpleQueue[None] = SimpleQueue()
        self._line: tuple[str, int] | None = None
        self._music = self._playing = ""
        self._music_level = 0
        self._unreadable: set[str] = set()

    def start(self, channel: int, name: str, level: int, sides: Sides) -> None:
        if channel == MUSIC_CHANNEL:
            self._music, self._music_level = name, level
            self.wake()
            return
        with self._device:
            if not self._is_open:
                return
            if channel == VOICE_CHANNEL:
                self._line = None if name in self._sounds else (name, level)
            if sound := self._sounds.get(name):
                _start(channel, sound, level, sides)
            else:
                self.wake()

    def set_level(self, channel: int, level: int) -> None:
        with self._device:
            if channel == MUSIC_CHANNEL:
                self._music_level = level
                if self._is_open and self._playing == self._music:
                    pygame.mixer.music.set_volume(level / FULL)
            elif self._is_open and (sound := pygame.mixer.Channel(channel).get_sound()):
                sound.set_volume(level / FULL)

    def wake(self) -> None:
        if self._woken.empty():
            self._woken.put(None)

    def wait(self, seconds: float) -> None:
        with suppress(Empty):
            self._woken.get(timeout=seconds)

    def open(self, closing: Event) -> None:
        pygame.mixer.set_num_channels(EFFECT_CHANNELS.stop)
        # HDMI sleeps through digital silence and takes a second to wake, so an inaudible hum keeps it awake.
        hum = pygame.mixer.Sound(buffer=array("h", [1, 1, -1, -1] * RATE).tobytes())
        pygame.mixer.Channel(_AWAKE_CHANNEL).play(hum, loops=-1)
        self.preload(closing)
        self._is_open = True
        self.start_pending()

    def preload(self, closing: Event) -> None:
        """Decodes whatever must start at once and has not been decoded, which after the first time is a pack's."""
        if (wanted := recordings()) is not self._preloaded:
            for name in filter(_preloaded, wanted):
                changed = wanted[name] != self._preloaded.get(name)
                if changed and not closing.is_set() and (sound := self._decoded(name)):
                    self._sounds[name] = sound
            self._preloaded = wanted

    def start_pending(self) -> None:
        """Starts the line and the music that were last asked for."""
        if line := self._line:
            sound = self._decoded(line[0])
            with self._device:
                if self._line is line:
                    self._line = None
                    if sound:
                        _start(VOICE_CHANNEL, sound, line[1], (1, 1))
        if (music := self._music) != self._playing:
            self._change_music(music)

    def close(self) -> None:
        with self._device:
            self._is_open = False
        self._sounds, self._preloaded, self._line, self._playing = {}, {}, None, ""
        pygame.mixer.quit()

    def _change_music(self, name: str) -> None:
        pygame.mixer.music.set_volume(0)
        pygame.mixer.music.unload()
        with suppress(KeyError):  # Silence has no recording, and a pack's piece may have gone by now.
            try:
                pygame.mixer.music.load(path_of(name))
                pygame.mixer.music.play(loops=-1)
            except (OSError, pygame.error) as error:
                self._log_unreadable(name, error)
        with self._device:
            self._playing = name
            pygame.mixer.music.set_volume(self._music_level / FULL)

    def _decoded(self, name: str) -> pygame.mixer.Sound | None:
        try:
            return pygame.mixer.Sound(path_of(name))
        except (OSError, pygame.error) as error:
            self._log_unreadable(name, error)
            return None

    def _log_unreadable(self, name: str, error: Exception) -> None:
        if name not in self._unreadable:
            self._unreadable.add(name)
            log.warning("Playing without %s: %s", path_of(name), error)


def _start(channel: int, sound: pygame.mixer.Sound, level: int, sides: Sides) -> None:
    """`play` resets a channel's volume, so the level is the sound's own, and is right from its first sample."""
    sound.set_volume(level / FULL)
    playing = pygame.mixer.Channel(channel)
    playing.play(sound)
    playing.set_volume(*sides)
