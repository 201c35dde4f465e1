"""The score of a game in which losers spell out a word: letters, shields, stars, and the twists that change them.

Invariant: only the loser of a race can finish the word. A twist's extra letters stop one short of that.
"""

from collections.abc import Collection, Mapping
from typing import TypeVar

from cabinet.games.events import Event, Letter, LetterBack, Shielded
from cabinet.games.hosting import Hosting
from cabinet.games.race import Result, seats_of
from cabinet.games.rulings import RACES_A_TURN, SECOND_STAR_FROM
from cabinet.games.setup import Setup
from cabinet.games.view import SeatView, View
from cabinet.support.structs import Struct, replace
from cabinet.timing.ties import tied_first, tied_last

D = TypeVar("D")
_STARS_A_LETTER = 1000
"""No number of stars makes up for a letter."""


class Tally(Struct, frozen=True, kw_only=True):
    word: str
    letters: Mapping[int, int]
    shields: Mapping[int, int]
    stars: Mapping[int, int]
    races: int = 0
    """The races since the teams last swapped."""
    takers: tuple[int, ...] = ()
    """The seats that took letters in the latest race, once for each letter."""
    shielded: tuple[int, ...] = ()
    relieved: tuple[int, ...] = ()

    @staticmethod
    def at_start(setup: Setup, word: str) -> "Tally":
        """In a final, a player starts with as much of the word as leaves them their lives."""
        letters = {seat: len(word) - setup.lives.get(seat, len(word)) for seat in setup.seats}
        return Tally(word=word, letters=letters, shields=setup.shields, stars=dict.fromkeys(setup.seats, 0))

    def for_new_race(self) -> "Tally":
        return replace(self, takers=(), shielded=(), relieved=())

    def merit(self, seat: int) -> int:
        return self.stars[seat] - _STARS_A_LETTER * self.letters[seat]

    def on_last_letter(self, seats: tuple[int, ...]) -> tuple[int, ...]:
        """`seats` if one more letter each would finish them all, and otherwise nobody."""
        return seats if all(self.letters[seat] == len(self.word) - 1 for seat in seats) else ()

    def swap_due(self, setup: Setup) -> bool:
        return setup.teams and self.races >= RACES_A_TURN

    def seat_view(self, setup: Setup, seat: int) -> SeatView:
        return SeatView(
            letters=self.letters[seat],
            shields=self.shields.get(seat, 0),
            lives=len(self.word) - self.letters[seat] if setup.lives else None,
            stars=self.stars[seat],
            partner=next((other for other in setup.with_partners([seat]) if other != seat), None),
        )

    def shown_in(self, view: View[D]) -> View[D]:
        """Adds what the latest race cost to the view of its verdict."""
        if view.result is None or view.for_the_win:
            return view
        return replace(view, takers=self.takers, shielded=self.shielded, relieved=self.relieved)


Scored = tuple[Tally, list[Event]]


def reward_first(tally: Tally, setup: Setup, result: Result, now_ns: int) -> Scored:
    """Counts a race, and gives the first hand whatever it has won. A false call wins nothing."""
    tally = replace(tally, races=tally.races + 1)
    if result.outcome not in ("last", "no_slap"):
        return tally, []
    first = seats_of(tied_first(result.ranked))
    if setup.rulings.stars and setup.limit_ns and not setup.lives:
        starred = setup.with_partners(first)
        if len(setup.seats) >= SECOND_STAR_FROM:
            second = seats_of(tied_first([slap for slap in result.ranked if slap.seat not in first]))
            starred = (*starred, *starred, *setup.with_partners(second))
        tally = replace(tally, stars={seat: stars + starred.count(seat) for seat, stars in tally.stars.items()})
    if setup.twist == "armour":
        return replace(tally, shields={**tally.shields, **dict.fromkeys(first, 1)}), []
    if setup.twist == "payback":
        relieved = tuple(seat for seat in first if tally.letters[seat])
        letters = {seat: count - (seat in relieved) for seat, count in tally.letters.items()}
        events: list[Event] = [LetterBack(now_ns, seat, tally.word[: letters[seat]]) for seat in relieved]
        return replace(tally, letters=letters, relieved=relieved), events
    return tally, []


def extra_losers(setup: Setup, result: Result) -> tuple[int, ...]:
    """Under Double Trouble, the last hand but one loses too, if it can be told from the hand before it."""
    if setup.twist != "double_trouble" or result.outcome != "last" or not result.losers:
        return ()
    last_but_one = seats_of(tied_last(result.ranked[:-1]))
    return last_but_one if len(last_but_one) == 1 else ()


def give(
    tally: Tally,
    setup: Setup,
    losers: tuple[int, ...],
    now_ns: int,
    *,
    extra: tuple[int, ...] = (),
    spared: Collection[int] = (),
) -> Scored:
    """Gives a letter to each of `losers` and `extra`, and to partners. The `spared` cannot finish the word."""
    letters, shields, word = dict(tally.letters), dict(tally.shields), tally.word
    events: list[Event] = []

    def take(seat: int, *, may_finish: bool) -> None:
        if letters[seat] + 1 < len(word) + may_finish:
            letters[seat] += 1
            events.append(Letter(now_ns, seat, word[: letters[seat]]))

    for index, seat in enumerate((*losers, *extra)):
        if shields.get(seat):
            shields[seat] -= 1
            events.append(Shielded(now_ns, seat))
            continue
        take(seat, may_finish=index < len(losers) and seat not in spared)
        for partner in set(setup.with_partners([seat])) - {seat, *losers}:
            take(partner, may_finish=False)
    takers = tuple(event.seat for event in events if isinstance(event, Letter))
    shielded = tuple(event.seat for event in events if isinstance(event, Shielded))
    return replace(
        tally, letters=letters, shields=shields, takers=tally.takers + takers, shielded=tally.shielded + shielded
    ), events


def leaders(tally: Tally, setup: Setup, hosting: Hosting, seats: Collection[int]) -> tuple[int, ...]:
    """Those of `seats` who stand highest and may win, with their partners."""
    return hosting.with_partners(setup, hosting.leaders(setup, {seat: tally.merit(seat) for seat in seats}))
