"""`pigasus pads`."""

from pathlib import Path

import click

from cabinet.commands.options import PATH, device_options, with_port
from cabinet.commands.pads.printer import show_trace
from cabinet.config.pads import PadsName
from cabinet.config.reading import load_config
from cabinet.support.errors import CabinetError


@click.command("pads")
@device_options
@click.option("--record", type=PATH, metavar="FILE", help="Save the raw edges as a trace.")
@click.option("--trace", type=PATH, metavar="FILE", help="Read a trace, or what gpiomon printed, not live pads.")
@click.option("--json", "as_json", is_flag=True, help="Print each press as a line of JSON.")
@click.option("--calibrate", is_flag=True, help="Suggest debounce times, and measure the inputs' skew.")
def command(
    pads: tuple[PadsName, ...],
    port: str | None,
    config: Path | None,
    record: Path | None,
    trace: Path | None,
    as_json: bool,
    calibrate: bool,
) -> None:
    """Show presses as they come."""
    pads, settings = with_port(pads, port, load_config(config))
    if trace is None:
        from cabinet.commands.pads.monitor import show_live  # Reading a trace needs none of the drivers.

        show_live(pads, settings, record, as_json=as_json, calibrate=calibrate)
    elif pads:
        raise CabinetError("--trace reads a file and --pads reads live buttons. Choose one.")
    else:
        show_trace(trace, record, as_json=as_json, calibrate=calibrate, config=settings)
