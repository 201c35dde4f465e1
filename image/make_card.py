"""`make image`: turns an official Raspberry Pi OS Lite image into a card that just plays. See docs/kiosk.md."""

import lzma
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from disk import MIB, SECTOR, Partition, pack, partitions, run, unpack
from imager import manifest, settings_format
from read_only import command_line, forget_secrets, make_read_only
from wheels import PIP, PROJECT, for_machine

from cabinet.config.reading import config_text, load_config
from cabinet.kiosk.hotspot import FIRMWARE_CHOICE, MINIMAL_FIRMWARE
from cabinet.kiosk.install import DATA
from cabinet.support.errors import CabinetError

HERE = Path(__file__).resolve().parent

_TOOLS = {
    "sfdisk": "fdisk",
    "debugfs": "e2fsprogs",
    "mke2fs": "e2fsprogs",
    "mcopy": "mtools",
    "unshare": "util-linux",
}
CHOOSE_FIRMWARE = """update-alternatives --set "$1" "$(update-alternatives --list "$1" | grep -F "/$2")" ||
    echo "The hotspot keeps its usual firmware, which holds 7 to 10 phones." """
_MANIFEST = ".rpi-imager-manifest"
_ELF_AARCH64 = b"\xb7\x00"
_WANTED = "Give the 64-bit Raspberry Pi OS Lite (Bookworm or Trixie), as .img or .img.xz."
_LEAST_FREE = 8_000 * MIB
_DATA_SIZE = 256 * MIB
_ALIGNMENT = 4 * MIB


@click.command()
@click.argument("base", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--config", type=click.Path(path_type=Path), help="The config that the cabinet starts from.")
@click.option("--with", "plugins", multiple=True, help="A plugin's folder or wheel, to go in as well.")
def main(base: Path, out: Path, config: Path | None, plugins: tuple[str, ...]) -> None:
    """Make OUT, an image for a cabinet's card, from BASE, the official Raspberry Pi OS Lite (64-bit)."""
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    os.umask(0o022)
    try:
        build(base.resolve(), out.resolve(), config, plugins)
    except (CabinetError, OSError) as error:
        click.echo(f"No image was made. {error}", err=True)
        sys.exit(2)
    click.echo(f"Flash {out} to a card of 8 GB or more.")
    click.echo(f"To be offered Raspberry Pi Imager's settings, open {out.with_suffix(_MANIFEST)} with it.")


def build(base: Path, out: Path, config: Path | None, plugins: Sequence[str]) -> None:
    """`out` appears whole or not at all."""
    if config:
        load_config(config)
    _check_machine(base, out)
    with TemporaryDirectory(prefix=".pigasus-image-", dir=out.parent) as scratch:
        card, root = Path(scratch, "card.img"), Path(scratch, "root")
        click.echo(f"Unpacking {base.name}")
        boot, system = _open_base(base, card)
        unpack(system, root)
        python = _python_of(root)
        click.echo("Installing the cabinet. Under emulation this takes many minutes.")
        _install(root, python, config_text(config) if config else None, plugins)
        make_read_only(root)
        forget_secrets(root)
        click.echo("Writing the partitions")
        _write_boot(boot, root)
        _write_system_and_data(system, root)
        (listing := Path(scratch, "manifest")).write_text(manifest(card, out, settings_format(root)))
        for made, place in ((card, out), (listing, out.with_suffix(_MANIFEST))):
            if "SUDO_UID" in os.environ:
                os.chown(made, int(os.environ["SUDO_UID"]), int(os.environ["SUDO_GID"]))
            made.replace(place)


def _check_machine(base: Path, out: Path) -> None:
    if out == base:
        raise CabinetError("The new image would replace the one it is made from. Give it another name.")
    if sys.platform != "linux" or os.geteuid() != 0:
        raise CabinetError("It takes Linux, and root, to keep the owners of the system's files.")
    if missing := {package for tool, package in _TOOLS.items() if not shutil.which(tool)}:
        raise CabinetError(f"Run `sudo apt install {' '.join(sorted(missing))}`.")
    if shutil.disk_usage(out.parent).free < _LEAST_FREE:
        raise CabinetError(f"It takes {_LEAST_FREE // MIB // 1000} GB of free space in {out.parent}.")
    if (trial := subprocess.run([HERE / "emulated", "true"], capture_output=True, text=True)).returncode:
        raise CabinetError(f"This machine cannot run the image's programs. {trial.stderr.strip()}")


def _open_base(base: Path, card: Path) -> tuple[Partition, Partition]:
    try:
        if base.suffix.lower() == ".xz":
            with lzma.open(base) as packed, card.open("wb") as plain:
                shutil.copyfileobj(packed, plain, MIB)
        else:
            run("cp", "--sparse=always", "--no-preserve=mode", base, card)
        found = partitions(card)
    except (lzma.LZMAError, EOFError) as error:
        raise CabinetError(f"{base} cannot be unpacked: {error}. Download it again.") from None
    except CabinetError as error:
        raise CabinetError(f"{base} cannot be read as a disk image ({error}). {_WANTED}") from None
    if [partition.kind for partition in found] != ["c", "83"]:
        raise CabinetError(f"{base} does not have just a boot partition and a system. {_WANTED}")
    if card.stat().st_size < found[1].end:
        raise CabinetError(f"{base} is cut short. Download it again.")
    return found[0], found[1]


def _python_of(root: Path) -> str:
    """Checks that the system will do, and returns its version of Python."""
    program = root / "usr/bin/env"
    if not program.exists() or program.read_bytes()[18:20] != _ELF_AARCH64:
        raise CabinetError(f"The image holds no 64-bit Arm system. {_WANTED}")
    link = root / "usr/bin/python3"
    version = link.readlink().name.removeprefix("python") if link.is_symlink() else "0"
    if tuple(map(int, version.split("."))) < (3, 11):
        raise CabinetError(f"The image has no Python 3.11 or later. {_WANTED}")
    if (root / "etc/systemd/system/display-manager.service").is_symlink():
        raise CabinetError(f"The image has a desktop, which would take the screen. {_WANTED}")
    return version


def _install(root: Path, python: str, config: str | None, plugins: Sequence[str]) -> None:
    """Runs `pigasus kiosk install` inside the system."""
    program = root / "tmp/pigasus"
    into = ("install", "--no-deps", "--no-compile", "--ignore-requires-python", "--upgrade", "--target", program)
    run(*PIP, *into, *for_machine(python, "aarch64"))
    run(*PIP, *into, PROJECT, *plugins)
    options = []
    if config is not None:
        (program / "config.toml").write_text(config, encoding="utf-8")
        options = ["--config", "/tmp/pigasus/config.toml"]
    with _online(root):
        _inside(root, "env", "PYTHONPATH=/tmp/pigasus", "python3", "-m", "cabinet", "kiosk", "install", *options)
    _inside(root, "sh", "-c", CHOOSE_FIRMWARE, "-", FIRMWARE_CHOICE, MINIMAL_FIRMWARE)
    shutil.rmtree(program)
    for path in (*root.glob("var/cache/apt/**/*.deb"), *root.glob("var/cache/apt/*.bin")):
        path.unlink()


@contextmanager
def _online(root: Path) -> Iterator[None]:
    """Inside this block the system finds hosts as this machine does, and no package starts a service."""
    lent = {name: Path("/", name).read_bytes() for name in ("etc/resolv.conf", "etc/hosts")}
    lent["usr/sbin/policy-rc.d"] = b"#!/bin/sh\nexit 101\n"
    own = {root / name: root / f"{name}.own" for name in lent if os.path.lexists(root / name)}
    for path, aside in own.items():
        path.rename(aside)
    for name, content in lent.items():
        (root / name).write_bytes(content)
        (root / name).chmod(0o755)
    yield
    for name in lent:
        (root / name).unlink()
    for path, aside in own.items():
        aside.rename(path)


def _inside(root: Path, *command: str) -> None:
    if subprocess.run([HERE / "emulated", HERE / "enter", root, *command]).returncode:
        raise CabinetError("Installing inside the image failed, as is said above.")


def _write_boot(boot: Partition, root: Path) -> None:
    """The config goes there as an example, since a file named config.toml would be taken up at boot."""
    line = command_line(run("mtype", "-i", boot.for_mtools, "::cmdline.txt"))
    example = (root / DATA / "config.toml").read_text(encoding="utf-8")
    for name, text in {"cmdline.txt": line, "config.example.toml": example}.items():
        run("mcopy", "-o", "-i", boot.for_mtools, "-", f"::{name}", text=text)


def _write_system_and_data(old: Partition, root: Path) -> None:
    """The disk's id stays, since the command line and fstab name the partitions by it."""
    used = int(run("du", "-sB1", root).split()[0])
    system = old._replace(size=-(-(used * 11 // 10 + 128 * MIB) // _ALIGNMENT) * _ALIGNMENT)
    data = system._replace(start=system.end, size=_DATA_SIZE)
    os.truncate(card := old.image, system.start)
    os.truncate(card, data.end)
    run("sfdisk", "-q", "-N", 2, card, text=f",{system.size // SECTOR}\n")
    run("sfdisk", "-q", "-N", 3, card, text=f"{data.start // SECTOR},{data.size // SECTOR},83\n")
    pack(root, system, "rootfs", "-O", "^has_journal", "-m", "0")
    # With this mark, the kernel refuses even a script that asks to write.
    run("debugfs", "-w", "-R", "feature read-only", f"{card}?offset={system.start}")
    (first := root.with_name("data")).mkdir()
    run("cp", "-a", root / DATA, first / "pigasus")
    pack(first, data, "pigasus", "-i", "65536")


if __name__ == "__main__":
    main()
