"""Turns a standard output that is full or closed into one error, whichever library was writing to it."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, TextIO, cast


class OutputLost(Exception):
    """Not an `OSError`, which click and rich would swallow, and which could be mistaken for a file's."""


class _Watched:
    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def write(self, text: str) -> int:
        if self._stream is None and text:
            raise OutputLost("it is closed")
        self._do(lambda stream: stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._do(lambda stream: stream.flush())

    def _do(self, act: Callable[[TextIO], object]) -> None:
        if self._stream is None:
            return
        try:
            act(self._stream)
        except OSError as error:
            raise OutputLost("it is closed" if isinstance(error, BrokenPipeError) else error.strerror) from None


@contextmanager
def watched_stdout() -> Iterator[None]:
    stream = sys.stdout
    try:
        with redirect_stdout(cast("TextIO", _Watched(stream))) as watched:
            try:
                yield
            finally:
                watched.flush()
    except OutputLost:
        # Python flushes once more as it exits, and would complain again.
        if stream is not None:
            with suppress(OSError), open(os.devnull, "w") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), stream.fileno())
        raise
