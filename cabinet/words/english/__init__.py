"""The English words. Every module here has a `TEXT`, from key to words, and is found without being listed."""

from importlib import import_module
from pkgutil import iter_modules

TEXT: dict[str, str] = {
    key: words
    for module in iter_modules(__path__)
    for key, words in import_module(f"{__name__}.{module.name}").TEXT.items()
}


def singular(key: str) -> str | None:
    """The text for a count of one, or None if it takes no count. It may be the same as the plural."""
    return TEXT.get(f"{key}.one", TEXT[key] if "{count" in TEXT[key] else None)
