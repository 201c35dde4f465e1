"""Keeps the garbage collector out of the frames."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import CDLL
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cabinet.arcade.scene import Tick

_GROWTH_BEFORE_A_SEARCH = 50_000
"""In objects. Python's own 700 is passed by laying out a new screen, so the searches fell in the slowest frames."""


def search_seldom() -> None:
    gc.set_threshold(_GROWTH_BEFORE_A_SEARCH)


@contextmanager
def starting_up() -> Iterator[None]:
    """What is made meanwhile lasts, so it is not searched again. A search of it all takes longer than a frame."""
    gc.unfreeze()
    search_seldom()
    try:
        yield
    finally:
        gc.freeze()


class HeapTrimmer:
    """Gives freed memory back after each game. The cabinet does without; programs that add it can still have it."""

    notices: tuple[str, ...] = ()

    def attend(self, tick: "Tick") -> None:
        over = any(event.kind == "game_over" for event in tick.events)
        if over and sys.platform == "linux" and (trim := getattr(CDLL(None), "malloc_trim", None)):
            trim(0)
