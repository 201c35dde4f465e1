"""The cards in a game of Oink, and the ways they move.

Invariant: every move keeps the whole deck on the table.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from cabinet.games.chance import Chance
from cabinet.games.deck import COPIES, Cards
from cabinet.support.structs import Struct


class Piles(Struct, frozen=True):
    down: Mapping[int, Cards]
    up: Mapping[int, Cards]
    pen: Cards = ()

    def count(self, seat: int) -> int:
        return len(self.down[seat]) + len(self.up[seat])

    @property
    def holders(self) -> tuple[int, ...]:
        return tuple(seat for seat, pile in self.down.items() if pile or self.up[seat])

    @property
    def tops(self) -> dict[int, int]:
        return {seat: pile[0] for seat, pile in self.up.items() if pile}


def matches(tops: Mapping[int, int]) -> list[tuple[int, ...]]:
    """The groups of seats that show the same card, in order of kind."""
    seats_by_kind = defaultdict(list)
    for seat, kind in tops.items():
        seats_by_kind[kind].append(seat)
    return [tuple(seats) for _, seats in sorted(seats_by_kind.items()) if len(seats) > 1]


def flip(piles: Piles, seat: int, chance: Chance) -> Piles:
    piles = _turned_over_if_empty(piles, seat, chance)
    card, *rest = piles.down[seat]
    return Piles({**piles.down, seat: tuple(rest)}, {**piles.up, seat: (card, *piles.up[seat])}, piles.pen)


def capture(piles: Piles, seat: int, group: Sequence[int]) -> Piles:
    won = tuple(card for other in group if other != seat for card in piles.up[other])
    return Piles(piles.down, {**piles.up, **dict.fromkeys(group, ()), seat: piles.up[seat] + won}, piles.pen)


def take_pen(piles: Piles, seat: int) -> Piles:
    return Piles(piles.down, {**piles.up, seat: piles.up[seat] + piles.pen}, ())


def to_pen(piles: Piles, group: Sequence[int]) -> Piles:
    pen = tuple(card for seat in group for card in piles.up[seat]) + piles.pen
    # Nobody could ever match a top card whose four fellows are all beneath it.
    cut = next((depth for depth, kind in enumerate(pen) if pen.count(kind) < COPIES), 0)
    return Piles(piles.down, {**piles.up, **dict.fromkeys(group, ())}, pen[cut:] + pen[:cut])


def pay(piles: Piles, seat: int, takers: Sequence[int], chance: Chance) -> Piles:
    for taker in takers:
        piles = _turned_over_if_empty(piles, seat, chance)
        down = {**piles.down, seat: piles.down[seat][1:], taker: piles.down[taker] + piles.down[seat][:1]}
        piles = Piles(down, piles.up, piles.pen)
    return piles


def shuffle_each(piles: Piles, chance: Chance) -> Piles:
    down = {seat: tuple(chance.shuffled(pile + piles.up[seat])) for seat, pile in piles.down.items()}
    return Piles(down, dict.fromkeys(down, ()), piles.pen)


def _turned_over_if_empty(piles: Piles, seat: int, chance: Chance) -> Piles:
    """The pile is shuffled as it is turned over, because otherwise about one game in ten cycles for ever."""
    if piles.down[seat]:
        return piles
    return Piles({**piles.down, seat: tuple(chance.shuffled(piles.up[seat]))}, {**piles.up, seat: ()}, piles.pen)
