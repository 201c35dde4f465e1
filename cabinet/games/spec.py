"""The one record that describes a game. See docs/extending.md."""

from importlib import import_module
from importlib.resources import files
from importlib.resources.abc import Traversable
from importlib.util import find_spec
from typing import Any

from cabinet.support.structs import Struct
from cabinet.timing.edges import SEATS

PARTS = {"rules": "RULES", "bot": "BOT", "screen": "SCREEN", "sounds": "SOUNDS", "words": "TEXT"}
"""The modules in a game's folder, and the name that each defines."""
OPTIONAL_PARTS = {"phone": "prompt"}


class GameSpec(Struct, frozen=True, kw_only=True):
    package: str
    """The game's folder, as a Python package."""
    fewest_players: int = 2
    most_players: int = len(SEATS)
    variants: tuple[str, ...] = ()
    twists: tuple[str, ...] = ()
    """The names in `TWISTS` that its rules play, besides its variants."""
    plays_for_lives: bool = False
    """True when it can be a Cup's final: its rules honour `Setup.lives`, and go on until one player is left."""
    has_hands: bool = True
    """True when each player holds cards that could be kept secret on a phone."""
    everyone_races: bool = True
    """True when a seat that does not slap loses, so that a bot must stand in for an absent player."""
    listed: bool = True
    """True when the lobby, the service menu and attract mode offer it as a game."""
    order: int = 100
    """Games are offered from the lowest to the highest."""
    figures: tuple[str, ...] = ()
    """The special figures that `pigasus simulate` prints for it."""

    def part(self, module: str) -> Any:
        """Each part is imported by the layer that uses it, so the rules and the bot load without pygame."""
        return getattr(import_module(f"{self.package}.{module}"), (PARTS | OPTIONAL_PARTS)[module])

    def has_part(self, module: str) -> bool:
        return find_spec(f"{self.package}.{module}") is not None

    @property
    def folder(self) -> Traversable:
        return files(self.package)
