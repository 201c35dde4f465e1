"""`pigasus play`."""

import logging
import secrets
from pathlib import Path

import click

from cabinet.backup.pending import is_pending
from cabinet.commands.logs import keep_log
from cabinet.commands.options import data_dir_option, device_options, with_port
from cabinet.config.pads import PadsName
from cabinet.config.reading import load_config
from cabinet.kiosk.notify import POWER_OFF_STATUS
from cabinet.machine.boot_config import kiosk_config
from cabinet.machine.launch import Launch
from cabinet.machine.real_time import play
from cabinet.machine.signals import stop_requests
from cabinet.storage.lock import sole_use
from cabinet.support.structs import replace

log = logging.getLogger(__name__)


@click.command("play")
@device_options
@data_dir_option
@click.option(
    "--kiosk", is_flag=True, help="Fill the screen, wait for it and the pads, and start whatever is wrong."
)
@click.option("--headless", is_flag=True, help="Run without a screen or sound.")
@click.option("--phones", is_flag=True, help="Deal private hands to phones on this machine's network.")
@click.option("--seed", type=int, help="Deal the same cards every time.")
@click.option("--json", "as_json", is_flag=True, help="Print each game event as a line of JSON.")
def command(
    pads: tuple[PadsName, ...],
    port: str | None,
    config: Path | None,
    data_dir: Path,
    kiosk: bool,
    headless: bool,
    seed: int | None,
    as_json: bool,
    phones: bool = False,
) -> None:
    """Run the cabinet."""
    ending: str | None = "restart"
    click.get_current_context().with_resource(sole_use(data_dir))
    keep_log(data_dir)
    with stop_requests(survive_hangup=True) as stopping:
        while ending == "restart":
            restored = _restore_if_asked(config, data_dir)
            loaded, notice = kiosk_config(config, data_dir) if kiosk else (load_config(config), "")
            if notice := notice or restored:
                log.warning("%s", notice)
            names, settings = with_port(pads, port, loaded)
            if phones:
                listening = replace(settings.phones, enabled=True, address="auto")
                settings = replace(settings, phones=listening, rules=replace(settings.rules, hands="private"))
            launch = Launch(
                names, config, data_dir, secrets.randbits(62) if seed is None else seed, headless, kiosk, as_json
            )
            ending = play(launch, settings, stopping, notice)
    if ending == "shut_down" and kiosk:
        click.get_current_context().exit(POWER_OFF_STATUS)


def _restore_if_asked(config: Path | None, data_dir: Path) -> str:
    if not is_pending(data_dir):
        return ""
    from cabinet.backup.restoring import finish_restore  # Not at every start, which is waited for.

    return finish_restore(config, data_dir)
