"""After a game: the winners and the awards. Once they have had a good look, a slap opens the roll call."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Self

from cabinet.arcade.scores.boards import Rank
from cabinet.arcade.scores.honours import Award
from cabinet.arcade.seats.blinking import blink
from cabinet.arcade.settings.owner import Party
from cabinet.arcade.table.play import Play
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import SECOND

_INVITE_NS = 11 * SECOND


class Awards(Struct, frozen=True, kw_only=True):
    LOOK_NS: ClassVar[int] = 3 * SECOND

    party: Party
    """The people who played, or are waiting to. Its `wins` are the table's running score."""
    play: Play
    """The game as it ended."""
    awards: tuple[Award, ...]
    since_ns: int
    rematch: bool = False
    done: bool = False
    answered: tuple[int, ...] = ()
    """Those who have slapped. One who does so during the look need not slap again."""
    placed: Mapping[int, Rank] = field(default_factory=dict)
    """The rank of each seat whose score has gone on a board."""

    @property
    def rematch_ns(self) -> int:
        return self.since_ns + self.LOOK_NS

    @property
    def due_ns(self) -> int:
        return self.rematch_ns + (0 if self.answered else _INVITE_NS)

    def lit(self, now_ns: int) -> Iterable[int]:
        if now_ns < self.rematch_ns:
            return self.play.view.winners
        return blink(self.party.owner_settings.pads, now_ns - self.rematch_ns)

    def step(self, press: Press | None) -> Self:
        if press is None:
            return replace(self, rematch=bool(self.answered), done=True)
        if press.button != "slap":
            return self
        rematch = press.time_ns >= self.rematch_ns
        return replace(self, answered=tuple(sorted({*self.answered, press.seat})), rematch=rematch, done=rematch)
