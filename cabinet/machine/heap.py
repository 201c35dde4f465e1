"""Two things that Python and glibc do with memory, done at better moments."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cabinet.arcade.scene import Tick


@contextmanager
def starting_up() -> Iterator[None]:
    """What is made meanwhile lasts, so the garbage collector need not search it now, or in some later frame."""
    gc.unfreeze()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


class HeapTrimmer:
    """Gives freed memory back after each game. Drawing leaves holes in the heap, which glibc would keep all day."""

    notices: tuple[str, ...] = ()

    def attend(self, tick: "Tick") -> None:
        if tick.events and sys.platform == "linux" and any(event.kind == "game_over" for event in tick.events):
            from ctypes import CDLL  # Not at start-up, which is waited for.

            if trim := getattr(CDLL(None), "malloc_trim", None):
                trim(0)
