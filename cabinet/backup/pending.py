"""What every start asks: is a restore waiting? It imports next to nothing, since the answer is nearly always no."""

import os
from pathlib import Path

WAITING, BEGUN = "restore.waiting", "restore.begun"


def is_pending(data_dir: Path) -> bool:
    # Unlike `Path.exists`, this does not raise if the folder cannot be read.
    return any(os.path.lexists(data_dir / name) for name in (WAITING, BEGUN))
