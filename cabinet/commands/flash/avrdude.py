"""`pigasus flash`: writes the hub's firmware through avrdude."""

import shutil
import subprocess

from cabinet.pads.hub.port import NOT_FOUND, find_ports, open_port
from cabinet.support.errors import CabinetError
from cabinet.support.resources import FIRMWARE


def flash(named_port: str | None) -> str:
    """Returns the port that was flashed."""
    ports = [named_port] if named_port else find_ports()
    if not ports:
        raise CabinetError(NOT_FOUND)
    if len(ports) > 1:
        raise CabinetError(f"There is a Mega on each of {', '.join(ports)}. Choose the hub with --port.")
    if shutil.which("avrdude") is None:
        raise CabinetError("Flashing needs avrdude. Run `sudo apt install avrdude`.")
    open_port(ports[0]).close()  # Its refusals name the remedy, and avrdude's do not.
    image = f"flash:w:{FIRMWARE / 'hub.hex'}:i"
    if subprocess.run(
        ["avrdude", "-p", "atmega2560", "-c", "wiring", "-P", ports[0], "-b", "115200", "-D", "-U", image]
    ).returncode:
        raise CabinetError(
            f"avrdude could not flash {ports[0]}. Check that it is a Mega 2560, and try another cable."
        )
    return ports[0]
