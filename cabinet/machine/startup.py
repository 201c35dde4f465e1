"""What is done before each start, in `pigasus play` and in the simulated cabinet alike."""

import logging
from pathlib import Path

from cabinet.backup.waiting import restore_is_waiting
from cabinet.config.reading import load_config
from cabinet.config.saving import load_for_kiosk
from cabinet.config.schema import Config
from cabinet.config.service_code import with_code

log = logging.getLogger(__name__)


def prepare_start(config_path: Path | None, data_dir: Path, *, kiosk: bool) -> tuple[Config, str]:
    """Finishes a restore that is waiting. Returns the config, and a notice for the staff if there is one."""
    restored = ""
    if restore_is_waiting(data_dir):
        from cabinet.backup.restoring import finish_restore  # It is slow to import, and seldom needed.

        restored = finish_restore(config_path, data_dir)
    config, notice = load_for_kiosk(config_path, data_dir) if kiosk else (load_config(config_path), "")
    if notice := notice or restored:
        log.warning("%s", notice)
    return with_code(config, data_dir), notice
