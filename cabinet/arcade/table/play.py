"""A game in play, as the screen, the lamps and the speaker are told it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cabinet.arcade.scores.remembered import Ghost
from cabinet.arcade.table.pause import Pause
from cabinet.arcade.table.phones import Handset
from cabinet.games.options import Options
from cabinet.games.rulings import SPRINT, Times
from cabinet.games.view import View
from cabinet.support.structs import Struct, field
from cabinet.timing.units import NEVER, SECOND


class Tip(NamedTuple):
    """One line about a rule that has just bitten for the first time. Its words are `tip.NAME`."""

    name: str
    since_ns: int
    until_ns: int


class Play(Struct, frozen=True, kw_only=True):
    game: str
    options: Options
    handicaps: Mapping[int, int]
    view: View[Any]
    bots: tuple[int, ...] = ()
    stand_ins: tuple[int, ...] = ()
    """People's seats that a bot plays until their next slap."""
    waiting: tuple[int, ...] = ()
    """Latecomers, who play in the next game."""
    holding_ns: Mapping[int, int] = field(default_factory=dict)
    """Since when each player who may ask for a pause has held their button."""
    pause_asked_by: int | None = None
    """The pause begins once the race in hand is settled."""
    pause: Pause | None = None
    free_pads: tuple[int, ...] = ()
    """While a pad has failed, the working ones that its player could move to."""
    rematch_ns: int = NEVER
    """From when a slap starts a rematch, at a table with no awards to follow."""
    handsets: Mapping[int, Handset] = field(default_factory=dict)
    """It is empty unless the hands are on phones."""
    tip: Tip | None = None
    cooling: Mapping[int, range] = field(default_factory=dict)
    """Pads that are ignored for drumming, each with the time from its latest slap until it is heard again."""
    mixed_ages: bool = False
    """Whether the handicaps are setting themselves."""
    ends_ns: int = NEVER
    """When a heat's time is up. After that, the race in hand is its last."""
    times: Times = field(default_factory=Times)
    """The times of the rules that this game is played under."""
    teams: bool = False
    ghost: Ghost | None = None
    """In the sprint, the best run so far."""

    def ghost_points(self, now_ns: int) -> int | None:
        """The score that the best run had at this point in its minute."""
        played_ns = (self.pause.since_ns if self.pause else now_ns) - self.ends_ns + SPRINT.seconds * SECOND
        return self.ghost.points_after(played_ns) if self.ghost else None
