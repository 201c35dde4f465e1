"""Changes the owner's config without losing its comments, and keeps the last good one for a kiosk."""

import re
import secrets
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from cabinet.arcade.settings.sections import Sections
from cabinet.config.reading import FORMAT_VERSION, config_path, config_text, folded_key, read_config
from cabinet.config.schema import Config
from cabinet.support.errors import CabinetError
from cabinet.support.files import write_atomically
from cabinet.support.phrases import phrase
from cabinet.support.structs import asdict

LAST_GOOD = "last-good-config.toml"
_PASSWORD_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
"""Letters and digits that cannot be mistaken for each other."""

Changes = Mapping[tuple[str, ...], object]
"""New values by section and key. None removes a key."""


def changes_between(before: Sections, after: Sections) -> Changes:
    return {
        (section, key): value
        for section in Sections.__struct_fields__
        for key, value in asdict(getattr(after, section)).items()
        if value != getattr(getattr(before, section), key)
    }


def change_config(named: Path | None, changes: Changes) -> str:
    """The file is replaced whole or not at all, and only by one that reads. Returns its new text."""
    import tomlkit  # Few runs save a setting, and it would slow every start.
    from tomlkit.exceptions import TOMLKitError

    path = config_path(named)
    try:
        read_config(before := config_text(named))  # tomlkit has no limits of its own.
        document = tomlkit.parse(before or f"version = {FORMAT_VERSION}\n")
        for (*sections, key), value in changes.items():
            table: MutableMapping[str, Any] = document
            for depth, section in enumerate(sections, start=1):
                table = table.setdefault(_as_typed(table, section), tomlkit.table(depth < len(sections)))
            if value is None:
                table.pop(_as_typed(table, key), None)
            else:
                table[_as_typed(table, key)] = value
        text = tomlkit.dumps(document)
        read_config(text)
        if text != before:
            write_atomically(path, text)
    except (OSError, TOMLKitError, ValueError, TypeError, AttributeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise CabinetError(
            phrase("The settings could not be saved in {path}: {cause}", path=path, cause=cause)
        ) from None
    return text


def new_wifi_password() -> str:
    return "".join(secrets.choice(_PASSWORD_LETTERS) for _ in range(12))


def load_for_kiosk(named: Path | None, data_dir: Path) -> tuple[Config, str]:
    """A kiosk always starts. Returns the config, and a notice for the staff if there is one."""
    try:
        text = config_text(named)
        if _sets_nothing(text) and config_path(named).exists() and (good := _last_good(data_dir)):
            # Put back, or the next setting to be saved would make a config of that one line.
            with suppress(OSError):
                write_atomically(config_path(named), good)
            return read_config(good), phrase("The config was found empty, so the last good one is in use.")
        config = read_config(text)
    except CabinetError as error:
        if good := _last_good(data_dir):
            return read_config(good), phrase(
                "The config is broken, so the last good one is in use: {cause}", cause=error
            )
        return read_config(""), phrase("The config is broken, so the defaults are in use: {cause}", cause=error)
    try:
        keep_as_last_good(text, data_dir)
    except OSError as error:
        return config, phrase("No copy of the config can be kept: {cause}.", cause=error.strerror)
    return config, ""


def keep_as_last_good(text: str, data_dir: Path) -> None:
    kept = data_dir / LAST_GOOD
    if not _sets_nothing(text) and not (kept.exists() and kept.read_bytes() == text.encode()):
        write_atomically(kept, text)


def _last_good(data_dir: Path) -> str:
    """The text of the last good config, or nothing if there is none that reads."""
    try:
        read_config(text := config_text(data_dir / LAST_GOOD))
    except CabinetError:
        return ""
    return "" if _sets_nothing(text) else text


def _sets_nothing(text: str) -> bool:
    """A power cut can leave a file empty, full of zeros, or cut off in its opening comments."""
    return not re.sub("#.*|\0", "", text).strip()


def _as_typed(table: Mapping[str, Any], name: str) -> str:
    return next((typed for typed in table if folded_key(typed) == name), name)
