"""The 55 cards, and dealing them."""

from collections import Counter
from collections.abc import Mapping, Sequence

from cabinet.games.chance import Chance
from cabinet.support.errors import CabinetError

KINDS = range(11)
COPIES = 5
DECK = tuple(kind for kind in KINDS for _ in range(COPIES))
WOLF = len(KINDS)
"""The wolf is not in the deck. Under its twist, it is shown in place of a card."""

Cards = tuple[int, ...]
"""A pile or a hand, with its top card first."""


def left_of(seat: int, seats: Sequence[int]) -> int:
    """The next of `seats` clockwise. `seat` itself need not be among them."""
    return min((other for other in seats if other > seat), default=min(seats))


def right_of(seat: int, seats: Sequence[int]) -> int:
    return max((other for other in seats if other < seat), default=max(seats))


def clockwise_from(seat: int, seats: Sequence[int]) -> list[int]:
    """`seats`, starting left of `seat` and ending with it, if it is among them."""
    return sorted(seats, key=lambda other: (other <= seat, other))


def matched_kinds(hand: Cards, alike: int = 2) -> frozenset[int]:
    return frozenset(kind for kind in hand if hand.count(kind) >= alike)


def pass_cards(
    hands: Mapping[int, Cards], markers: Mapping[int, int], takers: Mapping[int, int]
) -> dict[int, Cards]:
    """The card received takes the place of the card given, so the rest stay where the eye left them."""
    passed = dict(hands)
    for giver, taker in takers.items():
        place = markers[taker]
        passed[taker] = (*hands[taker][:place], hands[giver][markers[giver]], *hands[taker][place + 1 :])
    return passed


def deal(
    cards: Sequence[int], seats: Sequence[int], dealer: int, chance: Chance, tops: Mapping[int, Cards]
) -> dict[int, Cards]:
    """Shuffle and deal every card, starting left of the dealer. `tops` fixes the top cards of some piles."""
    wanted = Counter(kind for top in tops.values() for kind in top)
    for kind, copies in wanted.items():
        if type(kind) is not int or kind not in KINDS:
            raise CabinetError(f"piles: {kind!r} is not a card. Cards are the numbers 0 to {KINDS[-1]}.")
        if copies > COPIES:
            raise CabinetError(f"piles: card {kind} is used {copies} times, but the deck has {COPIES}.")
    rest = chance.shuffled(sorted((Counter(cards) - wanted).elements()))

    first = seats.index(left_of(dealer, seats))
    piles = {}
    for place, seat in enumerate(seats):
        size = len(range((place - first) % len(seats), len(cards), len(seats)))
        top = tops.get(seat, ())
        if len(top) > size:
            raise CabinetError(f"piles: seat {seat} is dealt {size} cards, so it cannot have {len(top)}.")
        piles[seat] = (*top, *(rest.pop() for _ in range(size - len(top))))
    return piles
