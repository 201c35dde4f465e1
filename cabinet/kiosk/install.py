"""The steps that turn Raspberry Pi OS Lite into a cabinet, and back. Each is safe to take twice.

Invariant: nothing in the data folder is ever overwritten or removed.
"""

import re
import shlex
import shutil
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cabinet.kiosk.program import base_python, copy_program
from cabinet.support.errors import CabinetError
from cabinet.support.files import write_atomically
from cabinet.support.resources import EXAMPLE_CONFIG, SYSTEMD

DATA = Path("var/lib/pigasus")
PACKAGES = ("libgl1-mesa-dri", "libegl1", "libgles2", "libgl1", "libgbm1", "python3-evdev")
"""Lite has no Mesa, without which KMSDRM cannot draw."""

_PROGRAM = Path("opt/pigasus")
_LAUNCHER = Path("usr/local/bin/pigasus")
_UNIT = Path("etc/systemd/system/pigasus.service")
_ENABLED = Path("etc/systemd/system/multi-user.target.wants/pigasus.service")
_FILES = {
    _UNIT: "pigasus.service",
    Path("etc/sysusers.d/pigasus.conf"): "sysusers.conf",
    Path("etc/tmpfiles.d/pigasus.conf"): "tmpfiles.conf",
    Path("etc/udev/rules.d/70-pigasus.rules"): "udev.rules",
}
_COMMAND_LINES = (Path("boot/firmware/cmdline.txt"), Path("boot/cmdline.txt"))
_NO_BLANKING = " consoleblank=0"


class Step(NamedTuple):
    says: str
    take: Callable[[], object]


def install_steps(root: Path, config: str | None) -> Iterator[Step]:
    """`config` is the text to start from, if the cabinet has no config yet."""
    live = root == Path("/")
    if live and base_python().is_relative_to("/home") | base_python().is_relative_to("/root"):
        raise CabinetError(f"The kiosk's user could not run {base_python()}. Install with the OS's own python3.")
    if live and (missing := _missing_packages()):
        yield _command("apt-get", "update")
        yield _command("apt-get", "install", "-y", "--no-install-recommends", *missing)
    yield Step(f"copy the program to {root / _PROGRAM}", partial(copy_program, root / _PROGRAM))
    launcher = f'#!/bin/sh\nPYTHONPATH=/{_PROGRAM} exec {shlex.quote(str(base_python()))} -P -m cabinet "$@"\n'
    yield _write(root / _LAUNCHER, launcher, 0o755)
    for place, name in _FILES.items():
        yield _write(root / place, (SYSTEMD / name).read_text())
    if (root / DATA / "config.toml").exists():
        yield Step(f"keep {root / DATA / 'config.toml'} as it is", lambda: None)
    else:
        yield _write(root / DATA / "config.toml", _default_config() if config is None else config)
    yield _command("systemd-sysusers", f"--root={root}", "pigasus.conf")
    yield _command("systemd-tmpfiles", f"--root={root}", "--create", "pigasus.conf")
    yield Step(f"start it at boot, through {root / _ENABLED}", partial(_enable, root))
    yield from _edit_command_line(root, lambda line: line.replace(_NO_BLANKING, "").rstrip() + _NO_BLANKING + "\n")
    if live:
        yield _command("systemctl", "daemon-reload")


def uninstall_steps(root: Path) -> Iterator[Step]:
    """The user stays, because it owns the data."""
    live = root == Path("/")
    if live and (root / _UNIT).exists():
        yield _command("systemctl", "stop", _UNIT.name)
    for place in (_ENABLED, *_FILES, _LAUNCHER):
        if (root / place).is_symlink() or (root / place).exists():
            yield Step(f"remove {root / place}", (root / place).unlink)
    yield from _edit_command_line(root, lambda line: line.replace(_NO_BLANKING, ""))
    if (root / _PROGRAM).exists():
        yield Step(f"remove {root / _PROGRAM}", partial(shutil.rmtree, root / _PROGRAM))
    if live:
        yield _command("systemctl", "daemon-reload")


def _default_config() -> str:
    """The example lists two seats, which would turn off the other six."""
    head, mark, seats = EXAMPLE_CONFIG.read_text().partition("[seats.1]")
    return head + re.sub(r"(?m)^(?=[^#\n])", "# ", mark + seats)


def _missing_packages() -> list[str]:
    if shutil.which("dpkg-query") is None:
        return []
    query = ["dpkg-query", "-W", "-f", "${Package} ${db:Status-Status}\n", *PACKAGES]
    listed = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    return [package for package in PACKAGES if f"{package} installed" not in listed]


def _write(path: Path, text: str, mode: int = 0o644) -> Step:
    return Step(f"write {path}", partial(write_atomically, path, text, mode))


def _enable(root: Path) -> None:
    (link := root / _ENABLED).parent.mkdir(parents=True, exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to("/" / _UNIT)


def _edit_command_line(root: Path, edit: Callable[[str], str]) -> Iterator[Step]:
    path = next((root / place for place in _COMMAND_LINES if (root / place).exists()), None)
    if path and (line := edit(path.read_text())) != path.read_text():
        yield Step(f"set screen blanking in {path}", partial(write_atomically, path, line))


def _command(*words: str) -> Step:
    def run() -> None:
        if shutil.which(words[0]) is None:
            raise CabinetError(
                f"{words[0]} is missing. The kiosk needs Raspberry Pi OS, or another Debian with systemd."
            )
        if subprocess.run(words).returncode:
            raise CabinetError(f"`{shlex.join(words)}` failed. Put right what it says, and run this again.")

    return Step(f"run {shlex.join(words)}", run)
