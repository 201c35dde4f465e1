"""Before a game with private hands: each player scans a code, and confirms with a slap on their own pad."""

from collections.abc import Iterable, Mapping

from cabinet.arcade.blinking import blink
from cabinet.arcade.house import Party
from cabinet.arcade.phones import Handset
from cabinet.support.structs import Struct, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import SECOND

_LONGEST_NS = 90 * SECOND
_SETTLE_NS = 2 * SECOND


class Pairing(Struct, frozen=True):
    party: Party
    handsets: Mapping[int, Handset]
    since_ns: int
    changed_ns: int
    taught: bool
    """Whether the lesson is behind them."""
    without: frozenset[int] = frozenset()
    """Those who have slapped to say that they have no phone."""
    done: bool = False

    @property
    def unpaired(self) -> set[int]:
        return {seat for seat in self.party.people if self.handsets.get(seat, Handset()).state != "paired"}

    @property
    def due_ns(self) -> int:
        waiting = self.unpaired - self.without
        last_ns = self.since_ns + _LONGEST_NS
        return last_ns if waiting else min(last_ns, self.changed_ns + _SETTLE_NS)

    def seeing(self, handsets: Mapping[int, Handset], now_ns: int) -> "Pairing":
        without = frozenset(seat for seat in self.without if handsets.get(seat, Handset()).state != "scanned")
        return replace(self, handsets=handsets, changed_ns=now_ns, without=without)

    def lit(self, now_ns: int) -> Iterable[int]:
        scanned = (seat for seat, handset in self.handsets.items() if handset.state == "scanned")
        paired = (seat for seat, handset in self.handsets.items() if handset.state == "paired")
        return (*paired, *blink(scanned, now_ns - self.since_ns))

    def step(self, press: Press | None) -> "Pairing":
        """Unless everyone has a phone, everyone plays with open hands."""
        if press is None:
            return replace(self, party=self.party.with_open_hands() if self.unpaired else self.party, done=True)
        if press.button != "slap" or press.time_ns < self.since_ns + _SETTLE_NS:
            return self
        if press.seat not in self.party.people:
            return replace(self, party=self.party.joined_by(press.seat))
        if self.handsets.get(press.seat, Handset()).state in ("scanned", "paired"):
            return self
        return replace(self, without=self.without ^ {press.seat}, changed_ns=press.time_ns)
