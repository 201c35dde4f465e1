"""The games that are installed, found through the entry point `pigasus.games`."""

from collections.abc import Mapping
from functools import cache

from cabinet.games.spec import OPTIONAL_PARTS, PARTS, GameSpec
from cabinet.support.errors import CabinetError, suggest
from cabinet.support.plugins import Plugins, failure, is_ours, load_plugins


@cache
def installed_games() -> Plugins[GameSpec]:
    """Each game's record. This imports none of a game's parts, so it is safe while other modules are loading."""
    found = load_plugins("pigasus.games", _accept)
    return found._replace(loaded=dict(sorted(found.loaded.items(), key=lambda item: item[1].order)))


def games() -> Mapping[str, GameSpec]:
    """The games that can be played. This imports other packages' games, so do not call it at import time."""
    return _checked().loaded


@cache
def listed_games() -> Mapping[str, GameSpec]:
    """The games that guests choose among."""
    return {name: spec for name, spec in games().items() if spec.listed}


def failed_games() -> Mapping[str, str]:
    """A notice for each game that is installed but cannot be loaded."""
    return _checked().failures


def spec_of(game: str) -> GameSpec:
    if game not in games():
        raise CabinetError(
            failed_games().get(game) or f'There is no game "{game}". {suggest(str(game), listed_games())}'
        )
    return games()[game]


def _accept(name: str, spec: object) -> GameSpec:
    if not isinstance(spec, GameSpec):
        raise TypeError("its entry point is not a GameSpec")
    if f"game.{name}" not in spec.part("words"):
        raise LookupError(f"its words have no game.{name}")
    return spec


@cache
def _checked() -> Plugins[GameSpec]:
    """Another package's game is imported whole now, so that it cannot fail later in front of the guests."""
    working, failures = dict(installed_games().loaded), dict(installed_games().failures)
    for name, spec in installed_games().loaded.items():
        try:
            for part in () if is_ours(spec.package) else (*PARTS, *filter(spec.has_part, OPTIONAL_PARTS)):
                spec.part(part)
            if not (spec.folder / "art" / "icon.svg").is_file():
                raise FileNotFoundError("it has no art/icon.svg")
        except Exception as error:  # Somebody else's code can raise anything.
            del working[name]
            failures[name] = failure(name, error)
    return Plugins(working, failures)
