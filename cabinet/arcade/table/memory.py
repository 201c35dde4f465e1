"""What the cabinet has learnt about the people who are at it now."""

from cabinet.arcade.bots.level import BotLevel
from cabinet.arcade.table.auto_handicap import AutoHandicap
from cabinet.support.structs import Struct, field


class Memory(Struct):
    level: BotLevel = field(default_factory=BotLevel)
    auto_handicap: AutoHandicap = field(default_factory=AutoHandicap)
    tips: set[str] = field(default_factory=set)
    """The tips that have been given."""
