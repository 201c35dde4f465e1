"""`pigasus restore`."""

from pathlib import Path

import click

from cabinet.backup.archive import read_backup
from cabinet.backup.restoring import carry_out, stage_restore
from cabinet.commands.backup import config_for
from cabinet.commands.options import PATH, config_option, data_dir_option
from cabinet.config.reading import config_path
from cabinet.storage.lock import sole_use
from cabinet.support.errors import CabinetError
from cabinet.support.files import open_bytes


@click.command("restore")
@click.argument("file", type=PATH)
@data_dir_option
@config_option
def command(file: Path, data_dir: Path, config: Path | None) -> None:
    """Put the backup in FILE in place of the config, logo, packs, games, scores and takings, which are kept."""
    config = config_for(config, data_dir)
    with open_bytes(file, "backup") as opened:
        try:
            backup = read_backup(opened)
        except CabinetError as error:
            raise CabinetError(f"{file}: {error} Nothing has been changed.") from None
        with sole_use(data_dir, "Stop it first, or restore from the owner's page."):
            stage_restore(opened, data_dir)
            kept = carry_out(config, data_dir)
    settings = "" if backup.config is None else f", and the config to {config_path(config)}"
    click.echo(f"Restored {backup.plays:,} plays to {data_dir}{settings}.")
    if kept:
        click.echo(f"What was there is kept in {kept}.")
