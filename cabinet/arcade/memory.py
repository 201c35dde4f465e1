"""What the cabinet has learnt about the people who are at it now."""

from cabinet.arcade.bots.level import BotLevel
from cabinet.arcade.evening_up import EvenUp
from cabinet.support.structs import Struct, field


class Memory(Struct):
    level: BotLevel = field(default_factory=BotLevel)
    even_up: EvenUp = field(default_factory=EvenUp)
    tips: set[str] = field(default_factory=set)
    """Those that have been given."""
