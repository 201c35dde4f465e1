"""Copies the running program and its libraries, since the kiosk's user may not look into anybody's home.

Invariant: wherever the power is cut, a whole copy is at the target or beside it as `.old`. systemd/launcher picks.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import cabinet
from cabinet.support.errors import CabinetError
from cabinet.support.files import sync_folder
from cabinet.support.resources import ASSETS, EXAMPLE_CONFIG, FIRMWARE, SYSTEMD

_NAME = "pigasus-cabinet"
_ALSO_IF_INSTALLED = ("evdev", "evdev-binary")
_NEVER_RUN = "/(tests|examples|docs|lexers|f2py)/"
_TRIAL = "import cabinet.commands.play, cabinet.machine.assembly, cabinet.screen.draw.window, cabinet.sound.mixer"


def base_python() -> Path:
    """The interpreter itself, not a virtual environment's link to it."""
    return Path(sys.executable).resolve()


def copies(target: Path) -> list[Path]:
    """The copy in use, the one before it, one that is being made, and one that is being thrown away."""
    return [target.with_suffix(suffix) for suffix in ("", ".old", ".new", ".spent")]


def copy_program(target: Path, *, keep_old: bool = False) -> None:
    """The copy in use becomes the old one. With `keep_old` it is dropped instead, having failed to start."""
    _, old, fresh, spent = copies(target)
    shutil.rmtree(fresh, ignore_errors=True)
    try:
        _fill(fresh)
    except BaseException:
        shutil.rmtree(fresh, ignore_errors=True)
        raise
    os.sync()
    # A folder is renamed away before it is emptied, so that the launcher never finds half of one.
    shutil.rmtree(spent, ignore_errors=True)
    if target.exists() and old.exists():
        _move(target if keep_old else old, spent)
    if target.exists():
        _move(target, old)
    _move(fresh, target)
    shutil.rmtree(spent, ignore_errors=True)


def _move(folder: Path, to: Path) -> None:
    folder.rename(to)
    sync_folder(to.parent)


def _fill(fresh: Path) -> None:
    for source, place in _files():
        (fresh / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(source, fresh / place)
    # The kiosk may not write bytecode there. Python mends the paths in it when the folder has moved.
    _python(fresh, "-m", "compileall", "-qq", "-x", _NEVER_RUN, ".")
    if (trial := _python(fresh, "-c", _TRIAL)).returncode:
        cause = trial.stderr.strip().rpartition("\n")[2]
        raise CabinetError(f"The new copy cannot start, so it was not installed: {cause}")
    for path in (fresh, *fresh.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)


def _python(copy: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    settings = {**os.environ, "PYTHONPATH": str(copy)}
    return subprocess.run([base_python(), *arguments], cwd=copy, env=settings, capture_output=True, text=True)


def _files() -> Iterator[tuple[Path, Path]]:
    package = Path(cabinet.__file__).parent
    for folder in (package, ASSETS, FIRMWARE, SYSTEMD):
        home = Path("cabinet", "" if folder == package else folder.name)
        yield from ((path, home / path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())
    yield EXAMPLE_CONFIG, Path("cabinet", EXAMPLE_CONFIG.name)
    for name, library in _libraries().items():
        for file in library.files or ():
            wanted = file.parts[0].endswith(".dist-info") if name == _NAME else file.parts[0] != ".."
            if wanted and (source := Path(str(library.locate_file(file)))).is_file():
                yield source, Path(file)


def _libraries() -> dict[str, Distribution]:
    found: dict[str, Distribution] = {}
    wanted = [_NAME, *_ALSO_IF_INSTALLED]
    while wanted:
        if (name := canonicalize_name(wanted.pop())) in found:
            continue
        try:
            found[name] = distribution(name)
        except PackageNotFoundError:
            continue  # It comes with the OS.
        extra = {"extra": "pi" if name == _NAME else ""}
        needs = map(Requirement, found[name].requires or ())
        wanted += [need.name for need in needs if need.marker is None or need.marker.evaluate(extra)]
    return found
