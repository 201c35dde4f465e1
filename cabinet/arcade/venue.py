"""What lasts from one act to the next. Acts and scenes never hold it, for it has the seed and the service code."""

from collections.abc import Mapping

from cabinet.arcade.events import Abandoned
from cabinet.arcade.house import House
from cabinet.arcade.phones import Phones
from cabinet.arcade.records import Records
from cabinet.arcade.saved_game import SavedGame
from cabinet.arcade.settings import Settings
from cabinet.games.events import Event
from cabinet.support.structs import Struct, field, replace


class Venue(Struct):
    settings: Settings
    seed: int
    """That of the next game."""
    records: Records | None = None
    phones: Phones | None = None
    unfinished: SavedGame | None = None
    characters: Mapping[int, int] = field(default_factory=dict)
    """Which pig each person's seat plays as. It is replaced, never changed in place."""
    events: list[Event] = field(default_factory=list)
    """What has been announced, and not yet taken."""

    @property
    def house(self) -> House:
        """As an act may hold it."""
        return replace(self.settings.house, service_code="")

    def drop_unfinished(self, now_ns: int) -> None:
        if self.unfinished:
            self.unfinished = None
            self.events.append(Abandoned(now_ns))
