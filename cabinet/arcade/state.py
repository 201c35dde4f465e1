"""What lasts from one act to the next. Acts and scenes never hold it, for it has the seed and the service code."""

from collections.abc import Collection, Mapping

from cabinet.arcade.credits.ledger import Ledger
from cabinet.arcade.credits.till import Till
from cabinet.arcade.cup.state import Cup
from cabinet.arcade.events import Abandoned
from cabinet.arcade.scores.records import Records
from cabinet.arcade.settings.owner import Choice, OwnerSettings
from cabinet.arcade.settings.page_status import OwnerPageStatus
from cabinet.arcade.settings.settings import Settings
from cabinet.arcade.table.memory import Memory
from cabinet.arcade.table.phones import Phones
from cabinet.arcade.table.saved_game import SavedGame
from cabinet.games.events import Event
from cabinet.support.structs import Struct, field, replace


class ArcadeState(Struct):
    settings: Settings
    seed: int
    """That of the next game."""
    records: Records | None = None
    phones: Phones | None = None
    unfinished: SavedGame | None = None
    characters: Mapping[int, int] = field(default_factory=dict)
    """Which pig each person's seat plays as. It is replaced, never changed in place."""
    taught: set[tuple[int, Choice]] = field(default_factory=set)
    """Each seat, with each game that it has had a practice race for."""
    names: dict[int, str] = field(default_factory=dict)
    """How each seat has signed, so that nobody signs twice in an evening."""
    events: list[Event] = field(default_factory=list)
    """What has been announced, and not yet taken."""
    cup: Cup | None = None
    """The one that is being played, or is on offer after a power cut."""
    memory: Memory = field(default_factory=Memory)
    ledger: Ledger = field(default_factory=Ledger)
    page_status: OwnerPageStatus = field(default_factory=OwnerPageStatus)

    @property
    def till(self) -> Till:
        return self.ledger.till

    @property
    def owner_settings(self) -> OwnerSettings:
        """As an act may hold it."""
        return replace(self.settings.owner_settings, service_code="")

    def keep_only(self, people: Collection[int]) -> None:
        """The other seats' players have gone, and whoever takes their pads is somebody new."""
        if not self.characters.keys() & people:
            self.memory = Memory()
        self.memory.auto_handicap.keep_only(people)
        self.characters = {seat: pig for seat, pig in self.characters.items() if seat in people}
        self.taught = {(seat, choice) for seat, choice in self.taught if seat in people}
        self.names = {seat: name for seat, name in self.names.items() if seat in people}

    def drop_unfinished(self, now_ns: int) -> None:
        if self.unfinished:
            self.unfinished = None
            self.events.append(Abandoned(now_ns))
