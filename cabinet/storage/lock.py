"""One cabinet to a data folder. Each holds its scores and credits in memory, and two would erase each other's."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from cabinet.support.errors import CabinetError
from cabinet.support.files import make_folder

LOCK = "cabinet.lock"
_ANYBODY = 0o666
"""The file may be made under sudo, and the cabinet's own user must still be able to open it."""


@contextmanager
def sole_use(folder: Path, remedy: str = "Stop it, or give this one its own --data-dir.") -> Iterator[None]:
    """The operating system holds the lock, so a crash or a power cut releases it."""
    with ExitStack() as held:
        try:
            make_folder(folder)
            held.enter_context(FileLock(folder / LOCK, timeout=0, mode=_ANYBODY, thread_local=False))
        except Timeout:
            raise CabinetError(f"Another cabinet is already using {folder}. {remedy}") from None
        except OSError:
            pass  # A cabinet plays on with a folder that cannot be written, and the writer says what is wrong.
        yield
