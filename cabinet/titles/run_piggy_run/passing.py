"""Which card each player passes, and the passes that are made before anybody looks."""

from collections.abc import Mapping
from functools import lru_cache

from cabinet.games.chance import Chance
from cabinet.games.deck import COPIES, Cards, matched_kinds, pass_cards, right_of
from cabinet.games.rulings import MOST_PASSES
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.titles.run_piggy_run.state import State


def least_held(hand: Cards) -> list[int]:
    """The places of the cards that a sensible player would pass."""
    fewest = min(counts := [*map(hand.count, hand)])
    return [place for place, count in enumerate(counts) if count == fewest]


def holders(state: State) -> tuple[int, ...]:
    return tuple(seat for seat, hand in state.hands.items() if matched_kinds(hand, COPIES))


def with_arrows(state: State) -> State:
    if state.markers and not state.assisted:  # It stays put, which is where the card received now lies.
        return state
    chance = Chance(state.setup.seed, "markers", state.deals, state.passes)
    markers = {}
    for seat, hand in state.hands.items():
        places = least_held(hand) if state.assisted else range(COPIES)
        markers[seat] = places[chance.below(len(places))]
    return replace(state, markers=markers)


def arrow_moved(state: State, press: Press) -> State:
    """The pick button moves the arrow by one card. A slap may skip cards that are no different."""
    hand, place = state.hands[press.seat], state.markers[press.seat]
    following = (place + 1) % COPIES
    if press.button == "slap" and state.assisted and state.setup.rulings.arrow_by_kind:
        kinds = list(dict.fromkeys(hand))
        following = hand.index(kinds[(kinds.index(hand[place]) + 1) % len(kinds)])
    return replace(state, markers={**state.markers, press.seat: following})


@lru_cache(maxsize=1)
def _takers(seats: tuple[int, ...]) -> Mapping[int, int]:
    return {seat: right_of(seat, seats) for seat in seats}


def passed(state: State) -> State:
    seats = state.setup.seats
    hands = pass_cards(state.hands, state.markers, _takers(seats))
    return replace(state, hands=hands, passes=state.passes + 1)


def with_early_passes(state: State) -> State:
    """A big table passes for half a minute before anybody is close. Those passes are made at the deal.

    Each pass that is left is as likely as any other to be the last, so that nobody can count to the match.
    """
    if not (state.assisted and state.setup.rulings.passes_in_sight) or (state.setup.tops and state.deals == 1):
        return state
    steps = [state]
    while not holders(steps[-1]) and len(steps) <= MOST_PASSES:
        steps.append(passed(with_arrows(steps[-1])))
    chance = Chance(state.setup.seed, "passes left", state.deals)
    while len(steps) > 1 and chance.below(state.setup.rulings.passes_in_sight + 1):
        steps.pop()
    return steps[-1]
