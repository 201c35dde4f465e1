"""`pigasus flash`."""

from pathlib import Path

import click

from cabinet.commands.flash.avrdude import flash
from cabinet.commands.options import config_option, port_option
from cabinet.config.reading import load_config


@click.command("flash")
@port_option
@config_option
def command(port: str | None, config: Path | None) -> None:
    """Write the hub's firmware to an Arduino Mega 2560."""
    click.echo(f"The hub on {flash(port or load_config(config).hub.port)} is ready. Try: pigasus pads --pads hub")
