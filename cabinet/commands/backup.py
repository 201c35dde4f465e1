"""`pigasus backup`."""

import os
from pathlib import Path

import click

from cabinet.backup.archive import CONFIG, MANIFEST, make_backup
from cabinet.backup.restoring import PRIVATE
from cabinet.commands.options import PATH, config_option, data_dir_option
from cabinet.config.reading import config_path
from cabinet.support.errors import CabinetError
from cabinet.support.files import replacing


@click.command("backup")
@click.argument("file", type=PATH)
@data_dir_option
@config_option
def command(file: Path, data_dir: Path, config: Path | None) -> None:
    """Save the config, logo, packs, games, scores and takings in FILE, a zip. The cabinet may be running."""
    config = config_for(config, data_dir)
    try:
        if not (data_dir.is_dir() or config_path(config).exists()):
            raise CabinetError(f"There is nothing to back up: {data_dir} does not exist. Check --data-dir.")
        if not file.absolute().parent.is_dir():
            raise CabinetError(f"There is no folder {file.parent}. Is the disk plugged in?")
        if file.exists() and not _may_replace(file):
            raise CabinetError(f"{file} is there already, and is not a backup. Choose another name.")
        with replacing(file, PRIVATE) as opened:
            backup = make_backup(config, data_dir, opened)
    except OSError as error:
        raise CabinetError(f"Cannot write {file}: {error.strerror}. Choose another place.") from None
    click.echo(f"Backed up {backup.plays:,} plays from {data_dir} in {file}.")


def config_for(named: Path | None, data_dir: Path) -> Path | None:
    """A kiosk keeps its config in its data folder."""
    return named or (data_dir / CONFIG if os.path.exists(data_dir / CONFIG) else None)  # noqa: PTH110


def _may_replace(file: Path) -> bool:
    """Only an empty file or an earlier backup is replaced, so that a slip of the keyboard costs nothing."""
    if not file.is_file():
        return False
    with file.open("rb") as old:
        start = old.read(100)
    return not start or MANIFEST.encode() in start
