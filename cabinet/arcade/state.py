"""What lasts from one act to the next. Acts and scenes never hold it, because it has the seed and the service code.

Each piece is changed in one place, which its comment names. Everything else only reads it.
"""

from collections.abc import Mapping

from cabinet.arcade.credits.ledger import Ledger
from cabinet.arcade.credits.till import Till
from cabinet.arcade.events import Abandoned
from cabinet.arcade.guests import Guests
from cabinet.arcade.modes.cup.state import Cup
from cabinet.arcade.scores.records import Records
from cabinet.arcade.settings.owner import OwnerSettings
from cabinet.arcade.settings.page_status import MachineStatus, OwnerPageStatus
from cabinet.arcade.settings.settings import Settings
from cabinet.arcade.table.phones import Phones
from cabinet.arcade.table.saved_game import SavedGame
from cabinet.games.events import Event
from cabinet.support.structs import Struct, field, replace


class ArcadeState(Struct, kw_only=True):
    settings: Settings
    """The service mode changes these."""
    seed: int
    """The seed for the next game. The arcade moves it on at each deal."""
    records: Records
    """These change through their own methods."""
    phones: Phones | None
    unfinished: SavedGame | None
    """A game that was cut short. It changes through the methods below."""
    cup: Cup | None
    """The Cup that is being played, or is on offer after a power cut. `modes/cup/heats.py` changes it."""
    ledger: Ledger
    """`credits/paying.py` changes this."""
    guests: Guests = field(default_factory=Guests)
    """These change through their own methods."""
    page_status: OwnerPageStatus = field(default_factory=OwnerPageStatus)
    """The owner's page changes this, and opening the service menu resets it."""
    machine_status: MachineStatus = field(default_factory=MachineStatus)
    """`machine/menu_helper.py` changes this."""
    events: list[Event] = field(default_factory=list)
    """Anything may append an announcement, and the arcade takes them."""

    @property
    def till(self) -> Till:
        return self.ledger.till

    @property
    def owner_settings(self) -> OwnerSettings:
        """The owner's settings, with the service code blanked so that an act may hold them."""
        return replace(self.settings.owner_settings, service_code="")

    @property
    def characters(self) -> Mapping[int, int]:
        return self.guests.characters

    def remove_name(self, name: str) -> None:
        """Whoever is still at the table under that name is asked for another, so that it does not come back."""
        self.records.remove_name(name)
        self.guests.forget_names([name])

    def reset_scores(self) -> None:
        self.records.reset_scores()
        self.guests.forget_names(self.guests.names)

    def set_aside(self, saved: SavedGame) -> None:
        """That game will be offered when the cabinet next rests."""
        self.unfinished = saved

    def take_unfinished(self) -> None:
        """The game on offer, or the Cup that it was a heat of, is being played again."""
        self.unfinished = None

    def drop_unfinished(self, now_ns: int) -> None:
        if self.unfinished:
            self.unfinished = None
            self.events.append(Abandoned(now_ns))
