"""Options that several commands take."""

from collections.abc import Callable
from pathlib import Path

import click
from platformdirs import user_data_path

from cabinet.config.pads import PadsName
from cabinet.config.schema import Config
from cabinet.pads.catalogue import SOURCE_NAMES
from cabinet.support.errors import CabinetError
from cabinet.support.structs import replace

# Whether a file can be read is left to the code that reads it, which knows the remedy.
PATH = click.Path(path_type=Path, readable=False)

config_option = click.option("--config", type=PATH, metavar="FILE", help="A TOML config: see config.example.toml.")
port_option = click.option("--port", metavar="DEVICE", help="The hub's serial port. [default: found by its USB id]")
data_dir_option = click.option(
    "--data-dir",
    type=PATH,
    metavar="DIR",
    default=lambda: user_data_path("pigasus"),
    help="Where games, scores and the log are kept.",
)
_pads_option = click.option(
    "--pads",
    multiple=True,
    type=click.Choice(SOURCE_NAMES, case_sensitive=False),
    help="Where presses come from. Repeat it to use several. [default: gpio on a Pi, else keyboard]",
)


def with_port(pads: tuple[PadsName, ...], port: str | None, config: Config) -> tuple[tuple[PadsName, ...], Config]:
    """--port names the hub's port, and with no pads named anywhere it asks for the hub."""
    if port is None:
        return pads, config
    pads = pads or (config.table.pads if "hub" in config.table.pads else ("hub",))
    if "hub" not in pads:
        raise CabinetError("--port is for the serial hub. Add --pads hub, or leave it out.")
    return pads, replace(config, hub=replace(config.hub, port=port))


def device_options(command: Callable[..., None]) -> Callable[..., None]:
    return _pads_option(port_option(config_option(command)))
