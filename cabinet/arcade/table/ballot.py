"""The table's vote on what to do about players who have no working phone."""

from collections import Counter
from collections.abc import Mapping
from typing import Literal

from cabinet.support.structs import Struct, field, replace
from cabinet.timing.units import NEVER, SECOND

BallotChoice = Literal["open", "without", "bot", "wait"]

_TO_OBJECT_NS = 5 * SECOND
_LONGEST_NS = 20 * SECOND


class Ballot(Struct, frozen=True):
    """A first slap votes for the first choice, and each further slap for the next."""

    choices: tuple[BallotChoice, ...]
    opened_ns: int = NEVER
    closes_ns: int = NEVER
    """If it is not set, the first slap sets it."""
    quorum: int = 0
    """How many votes it takes to open the hands."""
    votes: Mapping[int, BallotChoice] = field(default_factory=dict)

    @property
    def leading(self) -> BallotChoice:
        """With no votes it is the first choice. A tie goes to waiting, and then to the earlier choice."""
        if not self.votes:
            return self.choices[0]
        count = Counter(self.votes.values())
        if count["open"] < self.quorum:
            del count["open"]
        order: tuple[BallotChoice, ...] = ("wait", *self.choices)
        return max(order, key=count.__getitem__)

    def slapped(self, seat: int, now_ns: int) -> "Ballot":
        place = self.choices.index(self.votes[seat]) + 1 if seat in self.votes else 0
        opened_ns = min(self.opened_ns, now_ns)
        closes_ns = now_ns + _TO_OBJECT_NS if len(self.choices) > 1 else now_ns
        return replace(
            self,
            opened_ns=opened_ns,
            closes_ns=min(closes_ns, opened_ns + _LONGEST_NS),
            votes={**self.votes, seat: self.choices[place % len(self.choices)]},
        )
