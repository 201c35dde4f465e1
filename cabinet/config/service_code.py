"""The service code. A cabinet whose config names none has one of its own, which it keeps in its data folder.

That file always holds the code that was last in force. So a config that names none, from a backup or from the card,
leaves the code as it was.
"""

import logging
import secrets
from contextlib import suppress
from pathlib import Path

from cabinet.arcade.settings.sections import PUBLISHED_CODE, ServiceSection
from cabinet.config.reading import load_config, read_section
from cabinet.config.saving import change_config
from cabinet.config.schema import Config
from cabinet.support.errors import CabinetError
from cabinet.support.files import open_text, write_atomically
from cabinet.support.phrases import phrase
from cabinet.support.structs import replace

log = logging.getLogger(__name__)

CODE_FILE = "service-code"

_LENGTH, _DIGITS = 5, "123456"
"""A digit is tapped out, so high ones are tiresome."""
_FEWEST_DIFFERENT = 3


def with_code(config: Config, data_dir: Path) -> Config:
    """The same config, with the code that is in force."""
    return replace(config, service=ServiceSection(code_in_force(config, data_dir)))


def code_in_force(config: Config, data_dir: Path) -> str:
    """It makes and keeps one if there is none. An empty one means that only a service button opens the menu."""
    code = config.service.code
    if code is None:
        code = kept_code(data_dir) or _new_code()
    keep_code(code, data_dir)
    return code


def reset_code(config_path: Path | None, data_dir: Path, wanted: str | None) -> str:
    """Sets the `wanted` code, or else a new one of the cabinet's own, and changes nothing else. Returns it."""
    code = checked_code(wanted) if wanted else _new_code()
    if load_config(config_path).service.code is not None:
        change_config(config_path, {("service", "code"): None})
    try:
        write_atomically(data_dir / CODE_FILE, code + "\n", 0o600)
    except OSError as error:
        raise CabinetError(phrase("The code could not be saved: {cause}.", cause=error.strerror)) from None
    return code


def keep_present_code(config_path: Path | None, data_dir: Path) -> None:
    """Call this before replacing a config, so that its code stays if the new one names none."""
    with suppress(CabinetError):
        keep_code(load_config(config_path).service.code or "", data_dir)


def checked_code(typed: str) -> str:
    if (code := read_section(ServiceSection, "service", {"code": typed.strip()}).code) == PUBLISHED_CODE:
        raise CabinetError(
            phrase("That code was printed in an old manual, so anybody may know it. Choose another.")
        )
    return code or ""


def kept_code(data_dir: Path) -> str:
    """The code that was last in force, or nothing if there is none that can be read."""
    with suppress(CabinetError):
        return checked_code(open_text(data_dir / CODE_FILE, "service code", 1024).read())
    return ""


def keep_code(code: str, data_dir: Path) -> None:
    if code and code != kept_code(data_dir):
        try:
            write_atomically(data_dir / CODE_FILE, code + "\n", 0o600)
        except OSError as error:
            log.warning("The service code could not be kept in %s: %s", data_dir, error.strerror)


def _new_code() -> str:
    while True:
        code = "".join(secrets.choice(_DIGITS) for _ in range(_LENGTH))
        # A child who drums on one pad taps out much the same digit every time.
        if len(set(code)) >= _FEWEST_DIFFERENT:
            return code
