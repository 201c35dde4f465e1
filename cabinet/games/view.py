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
    """The place in the hand of the card that will be passed."""
    shields: int = 0
    lives: int | None = None
    """In a final, how many more races this seat can lose. Its letters then say the same thing."""
    stars: int = 0
    """In a heat, what this seat has won by being first. Stars rank players who are level on letters."""
    partner: int | None = None
    backs: int | None = None
    """In a final, the seat that this one is cheering for, once it is out."""


class View(Struct, Generic[D], frozen=True):
    stage: str
    """Shared code knows "deal", "down", "up", "swap", "over" and a showdown's stages. The rest are the game's."""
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
    still_live: bool = False
    """True in a stage of the game's own in which the cards are in sight and a slap acts on them."""
    reads_releases: bool = False
    """True when the length of a press matters to the game."""
    twist: str = ""
    golden: Cards = ()
    """The kinds whose pairs cost two letters."""
    wolf: bool = False
    """True when the wolf was among the cards last shown, so that any call is false."""
    dare: str = ""
    """What players must do before they slap. While the dealer is picking, it is the dare on offer."""
    takers: tuple[int, ...] = ()
    """At a verdict, the seats that take letters, once for each letter."""
    shielded: tuple[int, ...] = ()
    """At a verdict, the seats whose shields have cancelled a letter."""
    relieved: tuple[int, ...] = ()
    """At a verdict, the seats that have got rid of a letter."""

    @property
    def live(self) -> bool:
        """Whether the cards are in sight and a slap counts."""
        return self.still_live or self.stage in ("up", "race")

    @property
    def racing(self) -> bool:
        """Whether a call or a signal has begun a race that is still open."""
        return self.stage in ("race", "signal")

    @property
    def may_pause(self) -> bool:
        """Whether a pause that began together with this stage would cut no race short."""
        return self.stage in ("deal", "down", "up", "get_ready", "swap")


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
        word=word,
        racers=race.seats,
        slaps=race.slaps,
        slap_off=showdown.slap_offs > 0,
        result=showdown.result,
        verdict_ns=showdown.verdict_ns,
        for_the_win=showdown.for_the_win,
    )
