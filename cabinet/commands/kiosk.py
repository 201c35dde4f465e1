"""`pigasus kiosk`."""

import logging
import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import click

from cabinet.commands.options import PATH
from cabinet.config.reading import config_text, load_config
from cabinet.config.saving import LAST_GOOD
from cabinet.config.schema import Config
from cabinet.config.service_code import code_in_force
from cabinet.kiosk.hotspot import run_command
from cabinet.kiosk.install import DATA, Step, install_steps, uninstall_steps
from cabinet.kiosk.update import take_update
from cabinet.kiosk.wifi import Wifi
from cabinet.machine.board_clock import start_board_clock
from cabinet.machine.wifi import keep_wifi
from cabinet.support.errors import CabinetError
from cabinet.support.phrases import phrase
from cabinet.words import translated
from cabinet.words.choice import speaking

log = logging.getLogger(__name__)


def _options(function: Callable[..., None]) -> Callable[..., None]:
    root = click.option("--root", type=PATH, default="/", metavar="DIR", help="Work on the system mounted there.")
    return root(click.option("--dry-run", is_flag=True, help="Only say what would be done.")(function))


@click.group("kiosk")
def command() -> None:
    """Make this machine boot into the cabinet, or stop it doing so."""


@command.command()
@_options
@click.option("--config", type=PATH, metavar="FILE", help="The config to start from, if the kiosk has none yet.")
def install(root: Path, dry_run: bool, config: Path | None) -> None:
    """Install or upgrade the kiosk. The owner's config and data are never overwritten."""
    if config:
        load_config(config)
    root = root.resolve()
    _run_steps(
        install_steps(root, config_text(config) if config else None, booted=_booted()), root, dry_run=dry_run
    )
    if not dry_run:
        click.echo(f"Reboot to start the cabinet. Its config and data are in {root / DATA}.")
        click.echo("To log in while it runs, plug in a keyboard and press Ctrl-Alt-F2. Ctrl-Alt-F1 goes back.")
        if root == Path("/") and _booted():  # An image must not hold a code, or every card would share it.
            click.echo(_about_the_code("/" / DATA))
        if root != Path("/"):
            click.echo("A new Raspberry Pi OS will not ask for a user. Give it one in userconf.txt on the card.")


@command.command()
@_options
def uninstall(root: Path, dry_run: bool) -> None:
    """Remove the kiosk, and leave its config and data."""
    _run_steps(uninstall_steps(root := root.resolve(), booted=_booted()), root, dry_run=dry_run)
    click.echo(f"The config and data stay in {root / DATA}.")


@command.command()
@click.option("--config", type=PATH, default="/" / DATA / "config.toml", metavar="FILE", help="The kiosk's config.")
def hotspot(config: Path) -> None:
    """Set the Wi-Fi up as the config says. The kiosk does this at boot, and when its config changes."""
    if os.geteuid() != 0:
        raise CabinetError("This changes the network. Run it with sudo.")
    keep_wifi(lambda: _config_in_use(config).phones, Wifi(Path("/"), run_command))


@command.command()
@click.option("--root", type=PATH, default="/", metavar="DIR", help="Work on the system mounted there.")
def update(root: Path) -> None:
    """Install the update that is on the boot partition, if it is new. The kiosk does this at boot."""
    if root == Path("/") and os.geteuid() != 0:
        raise CabinetError("This changes the system. Run it with sudo.")
    language = "en"
    with suppress(CabinetError):
        language = load_config(root / DATA / "config.toml").screen.language
    wait = phrase("The cabinet is being updated. This takes a few minutes.")
    with speaking(language):
        if outcome := take_update(root / "boot/firmware", root.resolve(), lambda: click.echo(translated(wait))):
            log.info("%s", outcome.message)


@command.command()
@click.option("--data-dir", type=PATH, default="/" / DATA, metavar="DIR", help="The kiosk's data folder.")
def code(data_dir: Path) -> None:
    """Print the code that opens the kiosk's service menu."""
    if not os.access(data_dir, os.W_OK):
        raise CabinetError(f"Cannot use {data_dir}. Run this with sudo, on a machine where the kiosk is installed.")
    click.echo(_about_the_code(data_dir))


@command.command()
@click.option("--config", type=PATH, default="/" / DATA / "config.toml", metavar="FILE", help="The kiosk's config.")
def board(config: Path) -> None:
    """Start the circuit board's clock, if there is a board. The kiosk does this at boot."""
    if _config_in_use(config).gpio.board:
        start_board_clock()


def _about_the_code(data_dir: Path) -> str:
    config = Config()  # The cabinet runs on the defaults if it has no config that it can read.
    with suppress(CabinetError):
        config = _config_in_use(data_dir / "config.toml")
    if in_force := code_in_force(config, data_dir):
        return f"The service code is {in_force}."
    return "The service code is turned off. The service button opens the menu."


def _config_in_use(config: Path) -> Config:
    try:
        return load_config(config)
    except CabinetError:
        if not (last_good := config.with_name(LAST_GOOD)).exists():
            raise
        return load_config(last_good)  # The cabinet itself runs on that one too.


def _booted() -> bool:
    return Path("/run/systemd/system").is_dir()


def _run_steps(steps: Iterable[Step], root: Path, *, dry_run: bool) -> None:
    if root == Path("/") and not dry_run and os.geteuid() != 0:
        raise CabinetError("This changes the system. Run it with sudo, or look first with --dry-run.")
    for step in list(steps):
        click.echo(f"would {step.description}" if dry_run else step.description)
        try:
            if not dry_run:
                step.run()
        except OSError as error:
            raise CabinetError(
                f"Could not {step.description}: {error.strerror}. Put that right, and run this again."
            ) from None
