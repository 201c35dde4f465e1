"""Loads what installed packages offer through entry points. One that fails becomes a notice, never a crash."""

from collections.abc import Callable
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, Generic, NamedTuple, TypeVar

from cabinet.support.phrases import phrase

T = TypeVar("T")

all_entry_points = cache(entry_points)
"""Finding them reads every installed package, so it is done once."""


class Plugins(NamedTuple, Generic[T]):
    loaded: dict[str, T]
    failures: dict[str, str]
    """A notice for the staff, by the name of the plugin."""


def load_plugins(group: str, accept: Callable[[str, Any], T]) -> Plugins[T]:
    """`accept` is given each plugin's name and object, and may raise to reject it. Ours are loaded first."""
    plugins = Plugins[T]({}, {})
    for entry in sorted(all_entry_points().select(group=group), key=_ours_first):
        try:
            if entry.name in plugins.loaded:
                raise ValueError("another package has that name")
            plugins.loaded[entry.name] = accept(entry.name, entry.load())
        except Exception as error:  # Somebody else's code can raise anything.
            plugins.failures[entry.name] = failure(entry.name, error)
    return plugins


def failure(name: str, error: Exception) -> str:
    return phrase("The plugin {name} is not in use: {cause}", name=name, cause=f"{error!r:.120}")


def is_ours(module: str) -> bool:
    return module.startswith("cabinet.")


def _ours_first(entry: EntryPoint) -> tuple[bool, str]:
    return not is_ours(entry.module), entry.name
