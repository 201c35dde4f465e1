"""The files that mark a restore which is waiting for the next start, or was cut short."""

import os
from pathlib import Path

WAITING, BEGUN = "restore.waiting", "restore.begun"


def restore_is_waiting(data_dir: Path) -> bool:
    # Unlike `Path.exists`, this does not raise if the folder cannot be read.
    return any(os.path.lexists(data_dir / name) for name in (WAITING, BEGUN))
