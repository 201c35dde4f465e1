"""A game of Run Piggy Run at one instant.

Invariant: every player holds five cards, and the deck is five of a kind for each player.
"""

from collections.abc import Mapping
from typing import Literal

from cabinet.games.deck import Cards
from cabinet.games.events import Event
from cabinet.games.hosting import Hosting
from cabinet.games.letters import Tally
from cabinet.games.rulings import SHORT_WORD_FROM
from cabinet.games.setup import Setup
from cabinet.games.showdown import Showdown
from cabinet.support.structs import Struct


class Beat(Struct, frozen=True):
    """`up` is the call window, and `wait` what is left of the time to call five alike."""

    stage: Literal["deal", "up", "wait", "chant", "down", "stuck", "swap"]
    cue_ns: int
    length_ns: int
    seen_ns: int | None


class Lap(Struct, frozen=True):
    pads: tuple[int, ...]
    """The pads that are still to be slapped, ending with the Piggy's own."""
    started_ns: int
    since_ns: int


class Over(Struct, frozen=True):
    since_ns: int
    lap_ns: int | None


class State(Struct, frozen=True, kw_only=True):
    setup: Setup
    phase: Beat | Showdown | Lap | Over
    dealer: int
    tally: Tally
    hands: Mapping[int, Cards]
    markers: Mapping[int, int]
    shown_ns: int | None = None
    deals: int = 1
    passes: int = 0
    hosting: Hosting = Hosting()
    best: tuple[int, ...] = ()
    """Where there is to be one winner, this is set as soon as they are known."""

    @property
    def assisted(self) -> bool:
        options = self.setup.options
        return options.length == "quick" if options.assist is None else options.assist

    @property
    def live_chant(self) -> bool:
        return self.assisted and self.setup.rulings.live_chant

    @property
    def piggies(self) -> tuple[int, ...]:
        return tuple(seat for seat, count in self.tally.letters.items() if count == len(self.tally.word))

    @property
    def runners(self) -> tuple[int, ...]:
        """Those who have earned the lap, which the first of them runs. If time ran out, it is whoever is last."""
        if self.piggies or not self.setup.rulings.loser_runs:
            return self.piggies
        losers = [seat for seat in self.setup.seats if seat not in self.best]
        return tuple(sorted(losers, key=lambda seat: (self.tally.merit(seat), seat not in self.tally.takers))[:1])

    @property
    def winners(self) -> tuple[int, ...]:
        return self.best or tuple(seat for seat in self.setup.seats if seat not in self.piggies)


Step = tuple[State, list[Event]]


def word_for(setup: Setup) -> str:
    whole_heat = setup.limit_ns and setup.rulings.loser_runs
    short = setup.options.length == "quick" and len(setup.seats) >= SHORT_WORD_FROM and not whole_heat
    return "PIG" if short else "PIGGY"


def cards(state: State) -> dict[str, list[int]]:
    return {f"hand:{seat}": list(hand) for seat, hand in state.hands.items()}
