"""Loads what the first game would otherwise load in the middle of a frame."""

import gc
from threading import Thread

from cabinet.games.catalogue import games
from cabinet.words import listed
from cabinet.words.choice import speaking


def start_preloading(language: str, *, screen: bool) -> Thread:
    """Call it after the first frame, which need not wait for any of this."""
    thread = Thread(target=_preload, args=(language, screen), name="preload")
    thread.start()
    return thread


def _preload(language: str, screen: bool) -> None:
    for game in games().values():
        for part in ("rules", "bot", "sounds"):
            game.part(part)
    with speaking(language):
        listed("AB")  # Babel reads a language's rules when they are first used.
    if screen:
        from cabinet.screen.draw.artwork import measure_all  # A headless cabinet needs no pygame.

        for game in games().values():
            game.part("screen")
        measure_all()
    gc.freeze()
