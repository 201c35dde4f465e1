"""All that can happen to a game from outside."""

from cabinet.support.structs import Struct
from cabinet.timing.edges import Press, Release


class Shown(Struct, frozen=True):
    """The change that the rules made at `cue_ns` reached the players' eyes at `time_ns`."""

    time_ns: int
    cue_ns: int


class Halt(Struct, frozen=True):
    """The game stops, and takes no notice of anything until `Resume`."""

    time_ns: int


class Resume(Struct, frozen=True):
    """The game goes on. A round that was unsettled when it stopped is void."""

    time_ns: int


class OpenHands(Struct, frozen=True):
    """A halted game will go on with open hands, because a phone has been lost."""

    time_ns: int


RuleInput = Press | Release | Shown
"""What the rules are given. Stopping and going on are the same for every game."""
Input = RuleInput | Halt | Resume | OpenHands
