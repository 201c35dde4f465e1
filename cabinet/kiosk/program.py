"""Copies of the program with its libraries. The kiosk runs one, since its user may not look into anybody's home.

Wherever the power is cut, a whole copy is at the target or beside it as `.old`. systemd/launcher picks one.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from importlib.metadata import Distribution, PackageNotFoundError, distribution, distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import cabinet
from cabinet.support.errors import CabinetError
from cabinet.support.files import sync_folder
from cabinet.support.resources import ASSETS, EXAMPLE_CONFIG, FIRMWARE, SYSTEMD

PROJECT = "pigasus-cabinet"
GAVE_WAY = "gave-way"
"""systemd/service leaves this file in a copy that has failed to start three times running."""

_ALSO_IF_INSTALLED = ("evdev", "evdev-binary")
_NEVER_RUN = "/(tests|examples|docs|lexers|f2py|testing|setuptools)/"
_TRIAL_WITHIN_S = 600


class TrialFailed(CabinetError):
    """A new copy could not start."""


def base_python() -> Path:
    """The interpreter itself, not a virtual environment's link to it."""
    return Path(sys.executable).resolve()


def copies(target: Path) -> list[Path]:
    """The copy in use, the one before it, one that is being made, and one that is being thrown away."""
    return [target.with_suffix(suffix) for suffix in ("", ".old", ".new", ".spent")]


def replace_copy(target: Path, fill: Callable[[Path], None]) -> None:
    """`fill` writes the new copy into a folder. The copy in use becomes the old one, unless it could not start."""
    _, old, fresh, spent = copies(target)
    for leftover in (fresh, spent):
        shutil.rmtree(leftover, ignore_errors=True)
    try:
        fill(fresh)
        _compile_and_try(fresh)
    except BaseException:
        shutil.rmtree(fresh, ignore_errors=True)
        raise
    os.sync()
    if (target / GAVE_WAY).exists():
        remove_copy(target)
    if target.exists():
        remove_copy(old)
        _move(target, old)
    _move(fresh, target)


def remove_copy(copy: Path) -> None:
    """The folder is renamed before it is emptied, so that the launcher never finds half of one."""
    if copy.exists():
        if copy != (spent := copy.with_suffix(".spent")):
            shutil.rmtree(spent, ignore_errors=True)
            _move(copy, spent)
        shutil.rmtree(spent)


def copy_running_program(folder: Path) -> None:
    for source, place in _files():
        (folder / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(source, folder / place)


def _move(folder: Path, to: Path) -> None:
    folder.rename(to)
    sync_folder(to.parent)


def _compile_and_try(fresh: Path) -> None:
    """The trial uses only what the manual promises, because an old release runs it on every later one."""
    # The kiosk's user may not write bytecode there. Python mends the paths in it when the folder has moved.
    _python(fresh, fresh, "-m", "compileall", "-qq", "-x", _NEVER_RUN, ".")
    with TemporaryDirectory() as scratch:
        Path(scratch, "config.toml").touch()
        Path(scratch, "script").write_text("picture title.png\n")
        options = ("--headless", "--config", "config.toml", "--data-dir", "data", "--script", "script")
        cause = _python(fresh, Path(scratch), "-m", "cabinet", "play", *options)
        if cause or not Path(scratch, "title.png").exists():
            raise TrialFailed(f"The new copy cannot start, so it was not installed: {cause or 'it drew nothing.'}")
    for path in (fresh, *fresh.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)


def _python(copy: Path, folder: Path, *arguments: str) -> str:
    """Runs Python in `folder` with that copy on its path. Returns why it failed, or nothing if it did not."""
    settings = os.environ | {"PYTHONPATH": str(copy), "SDL_VIDEODRIVER": "dummy"}
    try:
        done = subprocess.run(
            [base_python(), *arguments], cwd=folder, env=settings, capture_output=True, timeout=_TRIAL_WITHIN_S
        )
    except subprocess.TimeoutExpired:
        return "it hangs."
    last_line = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    return f"{last_line} (status {done.returncode})" if done.returncode else ""


def _files() -> Iterator[tuple[Path, Path]]:
    """Each file of the running program, with its place in a copy."""
    package = Path(cabinet.__file__).parent
    for folder in (package, ASSETS, FIRMWARE, SYSTEMD):
        home = Path("cabinet", "" if folder == package else folder.name)
        yield from ((path, home / path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())
    yield EXAMPLE_CONFIG, Path("cabinet", EXAMPLE_CONFIG.name)
    for name, library in _libraries().items():
        for file in library.files or ():
            wanted = file.parts[0].endswith(".dist-info") if name == PROJECT else file.parts[0] != ".."
            if wanted and (source := Path(str(library.locate_file(file)))).is_file():
                yield source, Path(file)


def _libraries() -> dict[str, Distribution]:
    """The program, the plugins that are installed beside it, and all that they depend on."""
    plugins = [
        each.name
        for each in distributions()
        if any(entry.group.startswith("pigasus.") for entry in each.entry_points)
    ]
    found: dict[str, Distribution] = {}
    wanted = [PROJECT, *_ALSO_IF_INSTALLED, *plugins]
    while wanted:
        if (name := canonicalize_name(wanted.pop())) in found:
            continue
        try:
            found[name] = distribution(name)
        except PackageNotFoundError:
            continue  # It comes with the OS.
        extra = {"extra": "pi" if name == PROJECT else ""}
        needs = map(Requirement, found[name].requires or ())
        wanted += [need.name for need in needs if need.marker is None or need.marker.evaluate(extra)]
    return found
