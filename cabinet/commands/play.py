"""`pigasus play`."""

import secrets
import sys
from contextlib import closing
from pathlib import Path

import click

from cabinet.arcade.scene import Listener
from cabinet.commands.logs import keep_log, unblocked_log
from cabinet.commands.options import PATH, data_dir_option, device_options, with_port
from cabinet.config.pads import PadsName
from cabinet.kiosk.notify import POWER_OFF_STATUS
from cabinet.machine.event_log import JsonEvents
from cabinet.machine.launch import Ending, Launch
from cabinet.machine.real_time import play
from cabinet.machine.script.reading import steps_from, steps_in_file
from cabinet.machine.script.runner import Script
from cabinet.machine.signals import stop_requests
from cabinet.machine.startup import prepare_start
from cabinet.storage.lock import sole_use
from cabinet.support.output import BackgroundOutput
from cabinet.support.structs import replace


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
@click.option(
    "--script",
    "script_path",
    type=PATH,
    metavar="FILE",
    help="Press simulated pins as FILE says, then stop. - is standard input.",
)
def command(
    pads: tuple[PadsName, ...],
    port: str | None,
    config: Path | None,
    data_dir: Path,
    kiosk: bool,
    headless: bool,
    seed: int | None,
    as_json: bool,
    phones: bool,
    script_path: Path | None,
) -> None:
    """Run the cabinet."""
    context, script = click.get_current_context(), _open_script(script_path)
    context.with_resource(sole_use(data_dir))
    keep_log(data_dir)
    context.with_resource(unblocked_log())
    listeners: list[Listener] = (
        [JsonEvents(context.with_resource(closing(BackgroundOutput(sys.stdout))))] if as_json else []
    )
    if kiosk:
        from cabinet.machine.boot_partition.reading import read_boot_partition  # Only a kiosk has one.

        listeners.append(read_boot_partition(config, data_dir))
    ending: Ending | None = "restart"
    with stop_requests(survive_hangup=True) as signalled:
        while ending == "restart":
            loaded, notice = prepare_start(config, data_dir, kiosk=kiosk)
            names, settings = with_port(pads, port, loaded)
            if phones:
                listening = replace(settings.phones, enabled=True, address="auto")
                settings = replace(settings, phones=listening, rules=replace(settings.rules, hands="private"))
            launch = Launch(
                pads=(*names, "sim") if script else names,
                config_path=config,
                data_dir=data_dir,
                seed=secrets.randbits(62) if seed is None else seed,
                headless=headless,
                kiosk=kiosk,
                plugins=True,
            )
            ending = play(
                launch, settings, lambda: signalled() or bool(script and script.finished), notice, script, listeners
            )
    if ending == "shut_down" and kiosk:
        context.exit(POWER_OFF_STATUS)


def _open_script(path: Path | None) -> Script | None:
    if path is None:
        return None
    return Script(steps_from(sys.stdin.buffer) if str(path) == "-" else steps_in_file(path))
