"""Copies the running program and its libraries, since the kiosk's user may not look into anybody's home."""

import re
import shutil
import sys
from collections.abc import Iterator
from compileall import compile_dir
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path

import cabinet
from cabinet.support.resources import ASSETS, EXAMPLE_CONFIG, FIRMWARE, SYSTEMD

_NAME = "pigasus-cabinet"
_ALSO_IF_INSTALLED = ("evdev", "evdev-binary")


def base_python() -> Path:
    """The interpreter itself, not a virtual environment's link to it."""
    return Path(sys.executable).resolve()


def copy_program(target: Path) -> None:
    """The old copy stands until the new one is whole."""
    fresh, old = target.with_suffix(".new"), target.with_suffix(".old")
    for leftover in (fresh, old):
        shutil.rmtree(leftover, ignore_errors=True)
    for source, place in _files():
        (fresh / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(source, fresh / place)
    compile_dir(fresh / "cabinet", ddir=str(target / "cabinet"), quiet=2)  # The kiosk may not write bytecode there.
    for path in (fresh, *fresh.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)
    if target.exists():
        target.rename(old)
    fresh.rename(target)
    shutil.rmtree(old, ignore_errors=True)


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
        name = wanted.pop().lower().replace("_", "-")
        if name in found:
            continue
        try:
            found[name] = distribution(name)
        except PackageNotFoundError:
            continue  # It is for another platform, or comes with the OS.
        needs = (
            need for need in found[name].requires or () if "extra" not in need or re.search("extra == .pi.$", need)
        )
        wanted += [re.split(r"[^\w.-]", need)[0] for need in needs]
    return found
