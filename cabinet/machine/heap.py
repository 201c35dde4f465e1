"""Keeps the garbage collector out of the frames."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_GC_THRESHOLD = 50_000
"""Laying out one screen makes more than Python's default of 700 objects, which put collections in slow frames."""
_GC_THRESHOLD_AT_START = 500_000
"""More than a start makes, because a collection then takes 10 ms and finds nothing."""


def raise_gc_threshold() -> None:
    gc.set_threshold(_GC_THRESHOLD_AT_START)


@contextmanager
def starting_up() -> Iterator[None]:
    """Objects made at start-up live on. They are frozen, since scanning them all takes longer than a frame."""
    gc.unfreeze()
    raise_gc_threshold()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(_GC_THRESHOLD)
