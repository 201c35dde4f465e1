"""What the cabinet keeps about one phone."""

from secrets import token_urlsafe
from typing import Literal

from cabinet.arcade.table.phones import Handset
from cabinet.phones.punctuality import Punctuality
from cabinet.support.structs import Struct, field

Notice = Literal["missed", "not_playing", "replaced", "thrown_off", "left"]
"""Why a phone has no seat. Each is the end of a `phone.` key of the words."""


class Phone(Struct, eq=False):
    key: str = field(default_factory=lambda: token_urlsafe(16))
    """The secret with which it comes back after a sleep or a reload."""
    connection: int | None = None
    ready: bool = False
    """True once its clock is matched, on this connection."""
    seat: int = 0
    """Its seat, or 0 if it has none."""
    asked: bool = False
    """True from when a game ends, or a bot stands in, until its holder says that they are still at that pad."""
    notice: Notice | None = None
    missed_by_game: bool = False
    """True from when the game stops because it is away until it is ready again."""
    lost_link: bool = False
    """True if it was last away because its connection failed, and false if its page was hidden or reloaded."""
    last_turn: range = range(0)
    """The times of its last attempt to pair."""
    punctuality: Punctuality = field(default_factory=Punctuality)

    @property
    def handset(self) -> Handset:
        if self.connection is None:
            return "away"
        if self.asked:
            return "asked"
        return self.punctuality.complaint or ("paired" if self.ready else "joining")
