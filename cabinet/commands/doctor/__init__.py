"""`pigasus doctor`."""

import json
import logging
from pathlib import Path

import click

from cabinet.commands.doctor.checks import examine
from cabinet.commands.options import data_dir_option, device_options, with_port
from cabinet.config.pads import PadsName

_COLOURS = {"ok": "green", "fault": "red", "unused": None}


@click.command("doctor")
@device_options
@data_dir_option
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
def command(
    pads: tuple[PadsName, ...], port: str | None, config: Path | None, data_dir: Path, as_json: bool
) -> None:
    """Check the config, display, sound, pads, lamps, storage, power and phones. It exits 1 on any fault."""
    logging.getLogger("cabinet").setLevel(logging.ERROR)
    findings = list(examine(pads, config, data_dir, lambda loaded: with_port(pads, port, loaded)[1]))
    if as_json:
        click.echo(json.dumps([finding._asdict() for finding in findings]))
    for check, state, detail in () if as_json else findings:
        click.echo(f"{check:9}{click.style(f'{state:8}', _COLOURS[state])}{detail}")
    click.get_current_context().exit(any(finding.state == "fault" for finding in findings))
