"""SDL's mixer, with every sound preloaded. With no audio device it stays silent, and looks again."""

import logging
from array import array
from contextlib import suppress
from threading import Event, Thread

import pygame

from cabinet.support.resources import ASSETS

log = logging.getLogger(__name__)

BUFFER_SAMPLES = 512
_RATE = 44_100
_CHANNELS = 24
_RETRY_S = 10
_NO_SOUND = "There is no sound. Check the speaker or the TV."


def probe() -> str | None:
    """The name of the driver that would play, if any would."""
    try:
        _open_device()
        return pygame.mixer.get_driver()
    except pygame.error:
        return None
    finally:
        pygame.mixer.quit()


def _open_device() -> None:
    """Raises `pygame.error` if there is none."""
    pygame.mixer.init(_RATE, -16, 2, BUFFER_SAMPLES, allowedchanges=0)


def _hush_alsa() -> None:
    """ALSA prints eight lines at each failed try, which would flood the log all day."""
    from ctypes import CDLL  # Not at start-up, which is waited for.

    for library in (pygame.mixer.__file__, "libasound.so.2"):  # A wheel's own copy, and the system's.
        with suppress(OSError, AttributeError, TypeError):
            # A harmless C function, since a Python one could be called after the interpreter has gone.
            CDLL(library).snd_lib_error_set_handler(CDLL(None).getpid)


class Mixer:
    def __init__(self, volume: int) -> None:
        self.volume = volume
        """From 0 to 10."""
        self.ready = Event()
        self._missing = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._closing = Event()
        # Opening a device and decoding can take seconds, which the first frame does not wait for.
        self._loader = Thread(target=self._load, name="sound", daemon=True)

    def start(self) -> None:
        self._loader.start()

    @property
    def notices(self) -> tuple[str, ...]:
        return (_NO_SOUND,) if self._missing and self.volume else ()

    def play(self, name: str) -> None:
        """The announcer has one channel, and interrupts herself."""
        if self.volume and (sound := self._sounds.get(name)):
            sound.set_volume((self.volume / 10) ** 2)
            if name.startswith("say-"):
                pygame.mixer.Channel(0).play(sound)
            else:
                sound.play()

    def close(self) -> None:
        self._closing.set()
        if self._loader.is_alive():
            self._loader.join(1)
        if not self._loader.is_alive():
            self._sounds = {}
            pygame.mixer.quit()

    def _load(self) -> None:
        while not self._open():
            if self._closing.wait(_RETRY_S):
                return
        pygame.mixer.set_num_channels(_CHANNELS)
        pygame.mixer.set_reserved(2)
        # HDMI sleeps through digital silence, then swallows a second. The least step there is keeps it awake.
        pygame.mixer.Channel(1).play(
            pygame.mixer.Sound(buffer=array("h", [1, 1, -1, -1] * _RATE).tobytes()), loops=-1
        )
        for path in sorted((ASSETS / "sounds").glob("*.ogg")):
            if self._closing.is_set():
                return
            self._sounds[path.stem] = pygame.mixer.Sound(path)
        self.ready.set()

    def _open(self) -> bool:
        try:
            _open_device()
        except pygame.error as error:
            if not self._missing:
                log.warning("Playing without sound: %s", error)
                _hush_alsa()
            self._missing = True
        else:
            self._missing = False
        return not self._missing
