"""`make update`: builds the one file that updates a cabinet's card. See docs/updates.md."""

import sys
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import click
import msgspec
from disk import run
from packaging.utils import parse_wheel_filename
from wheels import PIP, PROJECT, for_machine

from cabinet.kiosk.update import MANIFEST, SYSTEM, Manifest
from cabinet.support.errors import CabinetError

PLATFORMS = ("aarch64-3.11", "aarch64-3.13")
"""Raspberry Pi OS Bookworm and Trixie. One file serves both, so an owner need not know which a card has."""


@click.command()
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--platform", "platforms", multiple=True, default=PLATFORMS, help="A machine and a Python version.")
@click.option("--with", "plugins", multiple=True, help="A plugin's folder or wheel, to go in as well.")
def main(out: Path, platforms: tuple[str, ...], plugins: tuple[str, ...]) -> None:
    """Make OUT, an update that holds this program and its libraries."""
    try:
        build(out.resolve(), platforms, plugins)
    except (CabinetError, OSError) as error:
        click.echo(f"No update was made. {error}", err=True)
        sys.exit(2)
    click.echo(f"Copy {out} ({out.stat().st_size // 1_000_000} MB) to the card's boot partition, and switch on.")


def build(out: Path, platforms: Sequence[str], plugins: Sequence[str]) -> None:
    """`out` appears whole or not at all."""
    if out.suffix.lower() != ".update":
        raise CabinetError("Its name must end in .update, or a cabinet will not find it.")
    with TemporaryDirectory(prefix=".pigasus-update-", dir=out.parent) as name:
        scratch = Path(name)
        run(*PIP, "wheel", "--no-deps", "--wheel-dir", scratch / "own", PROJECT, *plugins)
        wheels = {}
        for platform in platforms:
            machine, _, python = platform.partition("-")
            run(*PIP, "download", "--no-deps", "--dest", scratch / platform, *for_machine(python, machine))
            wheels[platform] = [*sorted(scratch.glob(f"{platform}/*.whl")), *sorted(scratch.glob("own/*.whl"))]
        version = parse_wheel_filename(next(scratch.glob("own/pigasus_cabinet-*.whl")).name)[1]
        pack(scratch / out.name, str(version), wheels)
        (scratch / out.name).replace(out)


def pack(path: Path, version: str, wheels: dict[str, list[Path]]) -> None:
    """A wheel that serves several platforms goes in once."""
    names = {platform: [wheel.name for wheel in needed] for platform, needed in wheels.items()}
    with ZipFile(path, "w") as archive:
        manifest = Manifest(SYSTEM, version, datetime.now(UTC).isoformat(), names)
        archive.writestr(MANIFEST, msgspec.json.encode(manifest))
        for name, wheel in {wheel.name: wheel for needed in wheels.values() for wheel in needed}.items():
            archive.write(wheel, name)


if __name__ == "__main__":
    main()
