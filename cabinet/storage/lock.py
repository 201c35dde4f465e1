"""One cabinet to a data folder. Each holds its scores and credits in memory, and two would erase each other's."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from cabinet.support.errors import CabinetError
from cabinet.support.files import make_folder


@contextmanager
def sole_use(folder: Path, remedy: str = "Stop it, or give this one its own --data-dir.") -> Iterator[None]:
    """The kernel holds the lock, on the folder itself, so a crash or a power cut leaves none behind."""
    with ExitStack() as held:
        if sys.platform != "win32":
            import fcntl

            try:
                make_folder(folder)
                held.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise CabinetError(f"Another cabinet is already using {folder}. {remedy}") from None
            except OSError:
                pass  # A cabinet plays on without a folder, and the writer says what is wrong with it.
        yield
