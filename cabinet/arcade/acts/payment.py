"""A party has chosen what to play, and there are too few credits for it."""

from collections.abc import Iterable

from cabinet.arcade.settings.owner import Party
from cabinet.support.structs import Struct, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import SECOND

WAIT_NS = 25 * SECOND
"""The wait starts again with each coin, and is long enough to find another."""


class Payment(Struct, frozen=True):
    party: Party
    credits: int
    since_ns: int
    due_ns: int
    done: bool = False

    @property
    def price(self) -> int:
        return self.party.owner_settings.prices.of(self.party.mode)

    def lit(self, now_ns: int) -> Iterable[int]:
        return self.party.people

    def step(self, press: Press | None) -> "Payment":
        if press is None:
            return replace(self, done=True)
        return replace(self, party=self.party.joined_by(press.seat)) if press.button == "slap" else self

    def counting(self, credits: int, now_ns: int) -> "Payment":
        if credits == self.credits:
            return self
        return replace(self, credits=credits, due_ns=now_ns + WAIT_NS, done=credits >= self.price)
