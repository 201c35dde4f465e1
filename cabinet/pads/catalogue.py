"""Finds the sources of presses through the entry point `pigasus.sources`. Ours are found in the same way."""

from functools import cache

from cabinet.pads.settings import SourceContext
from cabinet.pads.sources import Pads, PadSource
from cabinet.support.errors import CabinetError
from cabinet.support.plugins import Plugins, all_entry_points, failure, is_ours, load_plugins

_GROUP = "pigasus.sources"

SOURCE_NAMES = tuple(sorted(all_entry_points().select(group=_GROUP).names))
"""Every name that `--pads` and the config accept. Listing them loads no driver, so a broken one is listed too."""


def pad_sources() -> dict[str, PadSource]:
    return _installed().loaded


def failed_sources() -> dict[str, str]:
    """A notice for each source that could not be loaded, by its name."""
    return _installed().failures


def open_source(name: str, context: SourceContext) -> Pads:
    open_pads = pad_sources()[name].open
    try:
        return open_pads(context)
    except Exception as error:  # Somebody else's code can raise anything.
        if isinstance(error, CabinetError) or is_ours(open_pads.__module__):
            raise
        raise CabinetError(failure(name, error)) from error


@cache
def _installed() -> Plugins[PadSource]:
    return load_plugins(_GROUP, _accept)


def _accept(name: str, source: object) -> PadSource:
    if not isinstance(source, PadSource):
        raise TypeError("its entry point must name a PadSource")
    if name != name.lower():
        raise ValueError("its name must be in lower case")
    return source
