"""`pigasus doctor`."""

import json
import logging
from pathlib import Path

import click

from cabinet.commands.doctor.checks import examine
from cabinet.commands.options import data_dir_option, device_options, with_port
from cabinet.config.pads import PadsName
from cabinet.config.reading import load_config
from cabinet.config.service_code import CODE_FILE, code_in_force, kept_code
from cabinet.support.errors import CabinetError

_COLOURS = {"ok": "green", "fault": "red", "unused": None}


@click.command("doctor")
@device_options
@data_dir_option
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
@click.option("--code", "tell_code", is_flag=True, help="Only print the service code.")
def command(
    pads: tuple[PadsName, ...],
    port: str | None,
    config: Path | None,
    data_dir: Path,
    as_json: bool,
    tell_code: bool,
) -> None:
    """Check the config, display, sound, pads, lamps, storage, power and phones. It exits 1 on any fault."""
    if tell_code:
        click.echo(_code(config, data_dir))
        return
    logging.getLogger("cabinet").setLevel(logging.ERROR)
    findings = list(examine(pads, config, data_dir, lambda loaded: with_port(pads, port, loaded)[1]))
    if as_json:
        click.echo(json.dumps([finding._asdict() for finding in findings]))
    for check, state, detail in () if as_json else findings:
        click.echo(f"{check:9}{click.style(f'{state:8}', _COLOURS[state])}{detail}")
    click.get_current_context().exit(any(finding.state == "fault" for finding in findings))


def _code(config_path: Path | None, data_dir: Path) -> str:
    config = load_config(config_path)
    code = code_in_force(config, data_dir)
    if config.service.code is None and code != kept_code(data_dir):
        raise CabinetError(f"The code is in {data_dir / CODE_FILE}, which is closed to you. Run this with sudo.")
    return code or "There is no code. Only the service button opens the menu."
