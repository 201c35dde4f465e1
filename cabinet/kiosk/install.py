"""The steps that turn Raspberry Pi OS Lite into a cabinet, and back. Each is safe to take twice.

Nothing in the data folder is ever overwritten or removed.
"""

import os
import shlex
import shutil
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cabinet.kiosk.first_screen import MARK
from cabinet.kiosk.hotspot import DNS_FILE, DNS_LINK
from cabinet.kiosk.program import base_python, copies, copy_running_program, remove_copy, replace_copy
from cabinet.kiosk.update import COPY as UPDATED_COPY
from cabinet.kiosk.update import UPDATES
from cabinet.support.errors import CabinetError
from cabinet.support.files import write_atomically
from cabinet.support.resources import EXAMPLE_CONFIG, SYSTEMD

DATA = Path("var/lib/pigasus")
PACKAGES = (
    *("libgl1-mesa-dri", "libegl1", "libgles2", "libgl1", "libgbm1"),  # Without Mesa, KMSDRM cannot draw.
    *("nftables", "dnsmasq-base", "iw"),  # The hotspot needs these.
    *("alsa-utils", "python3-evdev", "tzdata"),
)

_PROGRAM = Path("opt/pigasus")
_LAUNCHER = Path("usr/local/bin/pigasus")
_SCRIPT = Path("usr/local/lib/pigasus/service")
_FAILURES = Path("run/pigasus/failures")
_UNITS = Path("etc/systemd/system")
_SERVICE = "pigasus.service"
_AT_BOOT = (
    _SERVICE,
    "pigasus-hotspot.service",
    "pigasus-hotspot.path",
    "pigasus-clock.socket",
    "pigasus-code.service",
    "pigasus-board.service",
    "pigasus-board.path",
)
_ON_DEMAND = ("pigasus-console.service", "pigasus-update.service", "pigasus-clock@.service")
_FILES = {
    **{_UNITS / name: name for name in (*_AT_BOOT, *_ON_DEMAND)},
    _UNITS / "getty@tty1.service.d/pigasus.conf": "getty.conf",
    _UNITS / "userconfig.service.d/pigasus.conf": "userconfig.conf",
    Path("etc/sysusers.d/pigasus.conf"): "sysusers.conf",
    Path("etc/tmpfiles.d/pigasus.conf"): "tmpfiles.conf",
    Path("etc/udev/rules.d/70-pigasus.rules"): "udev.rules",
}
_LINKS = {
    **{_UNITS / "multi-user.target.wants" / name: "/" / _UNITS / name for name in _AT_BOOT},
    DNS_LINK: "/" / DNS_FILE,
}
_COMMAND_LINES = (Path("boot/firmware/cmdline.txt"), Path("boot/cmdline.txt"))
_NO_BLANKING = " consoleblank=0"


class Step(NamedTuple):
    description: str
    run: Callable[[], object]


def install_steps(root: Path, config: str | None, *, booted: bool) -> Iterator[Step]:
    """`config` is the text to start from, if the cabinet has none yet. In a chroot, `/` is not `booted`."""
    live = root == Path("/")
    if live and any(base_python().is_relative_to(home) for home in ("/home", "/root")):
        raise CabinetError(f"The kiosk's user could not run {base_python()}. Install with the OS's own python3.")
    if live and (missing := _missing_packages()):
        yield _command("apt-get", "update")
        yield _command("apt-get", "install", "-y", "--no-install-recommends", *missing)
    # The launcher goes first, since it is what finds the old copy if the power is cut in the next step.
    launcher = (SYSTEMD / "launcher").read_text().replace("@PYTHON@", shlex.quote(str(base_python())))
    yield _write(root / _LAUNCHER, launcher, 0o755)
    yield Step(
        f"copy the program to {root / _PROGRAM}", partial(replace_copy, root / _PROGRAM, copy_running_program)
    )
    for update in reversed(copies(root / UPDATED_COPY)):  # The launcher would prefer them to what is installed.
        if update.exists():
            yield Step(f"remove the update in {update}", partial(remove_copy, update))
    yield _write(root / _SCRIPT, (SYSTEMD / "service").read_text(), 0o755)
    for place, name in reversed(_FILES.items()):  # The service goes last, when all that it needs is there.
        yield _write(root / place, (SYSTEMD / name).read_text("utf-8"))
    if (root / DATA / "config.toml").exists():
        yield Step(f"keep {root / DATA / 'config.toml'} as it is", lambda: None)
    else:
        yield _write(root / DATA / MARK, "")
        yield _write(root / DATA / "config.toml", EXAMPLE_CONFIG.read_text("utf-8") if config is None else config)
    yield _command("systemd-sysusers", f"--root={root}", "pigasus.conf")
    yield _command("systemd-tmpfiles", f"--root={root}", "--create", "pigasus.conf")
    for link, to in _LINKS.items():
        yield Step(f"link {root / link} to {to}", partial(_link, root / link, to))
    yield from _edit_command_line(root, lambda line: line.replace(_NO_BLANKING, "").rstrip() + _NO_BLANKING + "\n")
    yield Step("write it all to the disk", os.sync)
    if live and booted:
        yield _command("systemctl", "daemon-reload")
        yield from _remove(root / _FAILURES)
        # A cabinet that is running would otherwise go on to import the new copy's modules into the old one.
        yield _command("systemctl", "--no-block", "try-restart", _SERVICE)


def uninstall_steps(root: Path, *, booted: bool) -> Iterator[Step]:
    """The user `pigasus` is not removed, because it owns the data."""
    live = booted and root == Path("/")
    if live and (units := [place.name for place in _FILES if place.parent == _UNITS and (root / place).exists()]):
        yield _command("systemctl", "stop", *(unit for unit in units if "@" not in unit))
    for place in (*_LINKS, *_FILES, _LAUNCHER):
        yield from _remove(root / place)
    yield from _edit_command_line(root, lambda line: line.replace(_NO_BLANKING, ""))
    for folder in (*copies(root / _PROGRAM), root / UPDATES, root / _SCRIPT.parent):
        if folder.exists():
            yield Step(f"remove {folder}", partial(shutil.rmtree, folder))
    yield Step("write it all to the disk", os.sync)
    if live:
        yield _command("systemctl", "daemon-reload")
        yield _command("systemctl", "--no-block", "start", "getty@tty1.service")


def _remove(path: Path) -> Iterator[Step]:
    if path.is_symlink() or path.exists():
        yield Step(f"remove {path}", partial(path.unlink, missing_ok=True))


def _missing_packages() -> list[str]:
    if shutil.which("dpkg-query") is None:
        return []
    query = ["dpkg-query", "-W", "-f", "${Package} ${db:Status-Status}\n", *PACKAGES]
    listed = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    return [package for package in PACKAGES if f"{package} installed" not in listed]


def _write(path: Path, text: str, mode: int = 0o644) -> Step:
    return Step(f"write {path}", partial(write_atomically, path, text, mode))


def _link(link: Path, to: Path) -> None:
    link.parent.mkdir(parents=True, exist_ok=True)
    if not link.is_symlink():
        link.symlink_to(to)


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
