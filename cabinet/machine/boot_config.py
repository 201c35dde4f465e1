"""Takes up a config that the owner has dropped on the card's boot partition, from any laptop.

Each version of that file is taken once, so what is later set in the service menu stands until the file changes.
"""

import logging
import os
from pathlib import Path

from cabinet.config.reading import config_text, read_config
from cabinet.config.saving import load_for_kiosk
from cabinet.config.schema import Config
from cabinet.support.errors import CabinetError
from cabinet.support.files import write_atomically
from cabinet.support.phrases import phrase

log = logging.getLogger(__name__)

TAKEN, REPLACED = "boot-config-taken.toml", "config-before-boot-config.toml"

_NAMES = ("config.toml", "config.toml.txt")
"""Notepad and TextEdit add an ending, and then hide it. config.txt is the Pi's own."""


def kiosk_config(named: Path | None, data_dir: Path) -> tuple[Config, str]:
    """With the config comes what the staff should know, if anything. The unit names the boot partition."""
    boot = os.environ.get("PIGASUS_BOOT_FOLDER")
    refusal = take_boot_config(Path(boot), named, data_dir) if boot and named else ""
    config, notice = load_for_kiosk(named, data_dir)
    return config, notice or refusal


def take_boot_config(boot: Path, config: Path, data_dir: Path) -> str:
    """Returns what the staff should know, if anything. A file that does not read changes nothing."""
    try:
        dropped = sorted(path for path in boot.glob("*") if path.name.lower() in _NAMES)
        if not dropped:
            return ""
        text, taken = config_text(dropped[0]), data_dir / TAKEN
        if taken.exists() and config_text(taken) == text:
            return ""
        read_config(text)
        # The second test is for a power cut that came before the last line here.
        if config.exists() and (present := config_text(config)) != text:
            write_atomically(data_dir / REPLACED, present)
        write_atomically(config, text)
        write_atomically(taken, text)
    except (CabinetError, OSError) as error:
        return phrase("The config.toml on the card is not in use: {cause}", cause=error)
    log.info("Took the config from %s", dropped[0])
    return ""
