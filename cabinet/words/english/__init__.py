"""The English words. Every module here has a `TEXT`, from key to words, and so has every game's words.py."""

from importlib import import_module
from pkgutil import iter_modules

from cabinet.games.catalogue import installed_games

# Later tables win, so another package's game cannot reword ours, and no game can reword the cabinet.
_TABLES: list[dict[str, str]] = [
    *(spec.part("words") for spec in reversed(installed_games().loaded.values())),
    *(import_module(f"{__name__}.{module.name}").TEXT for module in iter_modules(__path__)),
]
TEXT = {key: words for table in _TABLES for key, words in table.items()}


def singular(key: str) -> str | None:
    """The text for a count of one, or None if it takes no count. It may be the same as the plural."""
    return TEXT.get(f"{key}.one", TEXT[key] if "{count" in TEXT[key] else None)
