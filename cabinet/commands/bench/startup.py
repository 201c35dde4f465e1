"""A new process to its first attract frame, beside one that only opens a window."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from cabinet.commands.bench.stage import NO_DEVICES, SIZE, Figures
from cabinet.support.errors import CabinetError

_RUNS = 5
_BARE = f"import sys, pygame; d = pygame.display; d.set_mode({SIZE}); d.flip(); print('listening', file=sys.stderr)"


def measure_startup() -> Figures:
    with TemporaryDirectory() as folder:
        (config := Path(folder, "config.toml")).write_text(f"[screen]\nsize = {list(SIZE)}")
        cabinet = ["-m", "cabinet", "--pads", "keyboard", "--config", str(config), "--data-dir", folder]
        # Both start from bytecode, as installed programs do. The first pair only writes it.
        environment = os.environ | NO_DEVICES | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        _, *pairs = (
            (_seconds(cabinet, environment), _seconds(["-c", _BARE], environment)) for _ in range(1 + _RUNS)
        )
    return {"startup_s": median(ours for ours, _ in pairs), "bare_window_s": median(bare for _, bare in pairs)}


def _seconds(arguments: list[str], environment: dict[str, str]) -> float:
    """The cabinet says that it is listening once its first frame has been presented."""
    start_s, said = time.perf_counter(), []
    with subprocess.Popen(
        [sys.executable, *arguments], stderr=subprocess.PIPE, text=True, env=environment
    ) as process:
        for line in process.stderr or ():
            if line == "listening\n":
                process.kill()
                return time.perf_counter() - start_s
            said.append(line)
    raise CabinetError(f"The cabinet did not start: {''.join(said)}")
