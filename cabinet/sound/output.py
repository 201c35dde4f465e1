"""Which sound card plays, and when the choice must be made again.

ALSA's default is the first card, which on a Pi 3 or 4 is the headphone jack.
"""

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from ctypes import CDLL
from pathlib import Path
from typing import NamedTuple

import pygame

_ROOT = Path("/")
_CARD_LINE = re.compile(r"(?m)^ ?(\d+) \[(\S+) *\]: (\S+) - (.*)$")
_USUAL_ORDER = ("hdmi", "usb", "other", "jack")
"""Nothing tells whether the jack has a plug in it, so it comes last."""
_DEVICE_FROM_ENVIRONMENT = os.environ.get("AUDIODEV")
_SDL_PLAYING = 1
_SDL_DEVICES = range(1, 17)


class SoundCard(NamedTuple):
    number: int
    """A card that is plugged in again gets a new one, since SDL still holds the old."""
    id: str
    kind: str
    name: str

    @property
    def device(self) -> str:
        """A Pi's HDMI takes only IEC958 frames, which its `sysdefault` makes. Elsewhere that adds dmix's lag."""
        return f"{'sysdefault' if self.kind == 'hdmi' else 'plughw'}:CARD={self.id}"


def sound_cards(root: Path = _ROOT) -> list[SoundCard]:
    """The cards that could be heard. That leaves out microphones, and HDMI ports with no display."""
    try:
        listed = (root / "proc/asound/cards").read_text(errors="replace")
    except OSError:
        return []
    cards = [SoundCard(int(n), id, _kind(id, driver), name) for n, id, driver, name in _CARD_LINE.findall(listed)]
    return [
        card
        for card in cards
        if any(root.glob(f"dev/snd/pcmC{card.number}D*p")) and (card.kind != "hdmi" or _has_display(card, root))
    ]


def choices(wanted: str, root: Path = _ROOT) -> list[SoundCard | None]:
    """What to try for `[sound] output`, best first. None is the system's own default."""
    cards = sound_cards(root)
    if wanted != "auto":
        return [card for card in cards if card.kind == wanted or (wanted, card.kind) == ("jack", "other")]
    chosen_by_maker = _DEVICE_FROM_ENVIRONMENT or (root / "etc/asound.conf").exists()
    # Elsewhere than on a Pi, the default is right.
    if chosen_by_maker or not any(root.glob("proc/asound/vc4hdmi*")):
        return [None, *cards]
    return [*sorted(cards, key=lambda card: _USUAL_ORDER.index(card.kind))]


class Output:
    def __init__(self, wanted: str = "auto", root: Path = _ROOT) -> None:
        self.wanted = wanted
        """It may be changed at any time."""
        self.card: SoundCard | None = None
        self._root = root
        self._chosen_from: list[SoundCard | None] = []
        self._had_speaker = False

    def open(self, start_mixer: Callable[[], object]) -> None:
        """Calls `start_mixer` for each card in turn until one works. Raises `pygame.error` if none does."""
        failure = pygame.error(f"there is no sound card for output {self.wanted}")
        self._chosen_from = choices(self.wanted, self._root)
        for card in self._chosen_from:
            if card and card.kind == "jack" and self.wanted == "auto" and self._had_speaker:
                continue  # An empty jack would hide that the USB speaker has been unplugged.
            if device := card.device if card else _DEVICE_FROM_ENVIRONMENT:
                os.environ["AUDIODEV"] = device
            else:
                os.environ.pop("AUDIODEV", None)
            try:
                start_mixer()
            except pygame.error as error:
                failure = error
            else:
                self.card = card
                self._had_speaker |= card is not None and card.kind == "usb"
                return
        self.card = None
        raise failure

    def stale(self) -> bool:
        """Whether the open device has died, or a card, the TV or the setting has changed since it was chosen."""
        return choices(self.wanted, self._root) != self._chosen_from or not _playing()


def try_output(output: Output) -> str | None:
    """The name of the driver that would play, if any would. `output.card` is then its card."""
    try:
        output.open(pygame.mixer.init)
        return pygame.mixer.get_driver()
    except pygame.error:
        return None
    finally:
        pygame.mixer.quit()


def _kind(card_id: str, driver: str) -> str:
    return {"vc4-hdmi": "hdmi", "USB-Audio": "usb"}.get(driver, "jack" if card_id == "Headphones" else "other")


def _has_display(card: SoundCard, root: Path) -> bool:
    """vc4hdmi0 and vc4hdmi1 are HDMI-A-1 and HDMI-A-2. A Pi 3's only one is vc4hdmi."""
    port = 2 if card.id.endswith("1") else 1
    for status in root.glob(f"sys/class/drm/card*-HDMI-A-{port}/status"):
        with suppress(OSError):
            return status.read_text().strip() == "connected"
    return False


def _playing() -> bool:
    """After a write has failed for good, SDL keeps mixing into nothing, and pygame does not report it."""
    if sys.platform != "linux":
        return True
    status = CDLL(pygame.mixer.__file__).SDL_GetAudioDeviceStatus
    return any(status(device) == _SDL_PLAYING for device in _SDL_DEVICES)
