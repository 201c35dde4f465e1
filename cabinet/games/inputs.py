"""All that can happen to a game from outside."""

from typing import Literal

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


class Held(Struct, frozen=True):
    """The slap that a seat has just made may turn out to ask for a pause or, if not `down`, did not."""

    time_ns: int
    seat: int
    down: bool


Absence = Literal["away", "cooling", "fault"]


class StandIn(Struct, frozen=True):
    """A bot takes a person's seat for that reason or, with None, gives it back."""

    time_ns: int
    seat: int
    why: Absence | None


class Handicaps(Struct, frozen=True):
    """These replace the handicaps, from the next race on."""

    time_ns: int
    delays_ns: dict[int, int]


class TimeUp(Struct, frozen=True):
    """A heat has had its time. It follows from the set-up, so no journal holds it."""

    time_ns: int


RuleInput = Press | Release | Shown
"""What every game's rules are given. Stopping and going on are the same for every game."""
Note = Held | StandIn | TimeUp
"""What a game's rules are given if they have a use for it."""
Input = RuleInput | Halt | Resume | OpenHands | Held | StandIn | Handicaps
