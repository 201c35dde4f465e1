"""What can be seen of any game. The screen, the lamps and the bots get nothing else.

Invariant: a view is built up from what is in sight. It holds no hidden card, no seed and no random wait.
"""

from collections.abc import Mapping
from typing import Generic, TypeVar

from cabinet.games.deck import Cards
from cabinet.games.race import Result
from cabinet.games.showdown import Showdown
from cabinet.support.structs import Struct
from cabinet.timing.edges import Press

D = TypeVar("D")


class SeatView(Struct, frozen=True):
    letters: int = 0
    out: bool = False
    pile: int = 0
    hand_size: int = 0
    hand: Cards = ()
    """Empty while the hand is hidden. In Oink the hand is the face-up pile, and this is its top card."""
    marker: int | None = None


class View(Struct, Generic[D], frozen=True):
    stage: str
    since_ns: int
    seats: Mapping[int, SeatView]
    detail: D
    """What only this game has."""
    word: str = ""
    racers: tuple[int, ...] = ()
    slaps: tuple[Press, ...] = ()
    slap_off: bool = False
    result: Result | None = None
    verdict_ns: int = 0
    winners: tuple[int, ...] = ()
    beckons: tuple[int, ...] = ()
    """Seats whose lamps the game itself asks for."""
    any_pad: bool = False
    """Whoever presses a pad is pressing it for the game, even at a bot's seat."""
    for_the_win: bool = False
    """This slap-off, or the verdict that leads to it, settles a tie for the win."""
    taps: int = 1
    """How many presses make one call. With 0, presses are not calls, and any number of them is in order."""


def showdown_view(showdown: Showdown, seats: Mapping[int, SeatView], detail: D, word: str = "") -> View[D]:
    stage = "race"
    if showdown.result is not None:
        stage = "verdict"
    elif showdown.slap_offs:
        stage = "signal" if showdown.signalled else "get_ready"
    race = showdown.race
    return View(
        stage,
        showdown.since_ns,
        seats,
        detail,
        word,
        race.seats,
        race.slaps,
        showdown.slap_offs > 0,
        showdown.result,
        showdown.verdict_ns,
        for_the_win=showdown.for_the_win,
    )
