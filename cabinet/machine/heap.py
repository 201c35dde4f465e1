"""Keeps the garbage collector out of the frames."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_GROWTH_BEFORE_A_SEARCH = 50_000
"""In objects. Python's own 700 is passed by laying out a new screen, so the searches fell in the slowest frames."""


def raise_gc_threshold() -> None:
    gc.set_threshold(_GROWTH_BEFORE_A_SEARCH)


@contextmanager
def starting_up() -> Iterator[None]:
    """What is made meanwhile lasts, so it is not searched again. A search of it all takes longer than a frame."""
    gc.unfreeze()
    raise_gc_threshold()
    try:
        yield
    finally:
        gc.freeze()
