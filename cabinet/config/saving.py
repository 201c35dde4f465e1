"""Changes the owner's config without losing its comments, and keeps the last good one for a kiosk."""

from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Any

from cabinet.arcade.settings import Settings
from cabinet.config.reading import FORMAT_VERSION, config_path, config_text, folded_key, read_config
from cabinet.config.whole import Config
from cabinet.support.errors import CabinetError
from cabinet.support.files import write_atomically

LAST_GOOD = "last-good-config.toml"

Changes = Mapping[tuple[str, ...], object]
"""New values by section and key. None removes a key."""


def changes_between(before: Settings, after: Settings) -> Changes:
    was = before.as_config()
    return {key: value for key, value in after.as_config().items() if value != was[key]}


def change_config(named: Path | None, changes: Changes) -> None:
    """The file is replaced whole or not at all, and only by one that reads."""
    import tomlkit  # Not at start-up, which is waited for.
    from tomlkit.exceptions import TOMLKitError

    path = config_path(named)
    try:
        document = tomlkit.parse(config_text(named) or f"version = {FORMAT_VERSION}\n")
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
        write_atomically(path, text)
    except (OSError, TOMLKitError, ValueError, TypeError, AttributeError) as error:
        raise CabinetError(
            f"The settings could not be saved in {path}: {getattr(error, 'strerror', None) or error}"
        ) from None


def load_for_kiosk(named: Path | None, data_dir: Path) -> tuple[Config, str]:
    """A kiosk always starts. With the config comes what the staff should know, if anything."""
    last_good = data_dir / LAST_GOOD
    try:
        text = config_text(named)
        config = read_config(text)
    except CabinetError as error:
        try:
            config, standby = read_config(config_text(last_good)), "the last good one is in use"
        except CabinetError:
            config, standby = Config(), "the defaults are in use"
        return config, f"The config is broken, so {standby}: {error}"
    try:
        if not last_good.exists() or last_good.read_bytes() != text.encode():
            write_atomically(last_good, text)
    except OSError as error:
        return config, f"No copy of the config can be kept: {error.strerror}."
    return config, ""


def _as_typed(table: Mapping[str, Any], name: str) -> str:
    return next((typed for typed in table if folded_key(typed) == name), name)
