"""Before a game with private hands, the table waits for each player to pair a phone.

If anybody is left without one, the table votes on what to do.
"""

from collections.abc import Iterable, Mapping

from cabinet.arcade.seats.blinking import blink
from cabinet.arcade.settings.owner import Party
from cabinet.arcade.table.ballot import Ballot, BallotChoice
from cabinet.arcade.table.phones import LONGEST_WAIT_NS, Handset, Invitation
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, NEVER, SECOND

NO_PHONE_HOLD_NS = 2 * SECOND
"""A pad that is held for this long has no phone."""

_AT_FIRST_NS = 90 * SECOND
_AFTER_ACTIVITY_NS = 45 * SECOND
_SETTLE_NS = 500 * MS
_VOTE_NS = 10 * SECOND
_IGNORE_SLAPS_NS, _IGNORE_VOTES_NS = 2 * SECOND, 700 * MS
"""Slaps this soon after the act or its vote opens were meant for the screen before."""


class Pairing(Struct, frozen=True):
    party: Party
    handsets: Mapping[int, Handset]
    since_ns: int
    changed_ns: int
    taught: bool
    """True if the players have had their lesson."""
    without: frozenset[int] = frozenset()
    """The seats that have held their button to say that they have no phone."""
    done: bool = False
    invitation: Invitation = field(default_factory=Invitation)
    active_ns: int = -NEVER
    """When somebody last did something that earns the table more time."""
    ballot: Ballot | None = None

    @property
    def unpaired(self) -> set[int]:
        return {seat for seat in self.party.people if self.handsets.get(seat) != "paired"}

    @property
    def ends_ns(self) -> int:
        """When the table stops waiting for the rest."""
        return max(self.since_ns + _AT_FIRST_NS, self.active_ns + _AFTER_ACTIVITY_NS)

    @property
    def due_ns(self) -> int:
        if self.ballot:
            return self.ballot.closes_ns
        return (
            self.ends_ns if self.unpaired - self.without or self.invitation.busy else self.changed_ns + _SETTLE_NS
        )

    def updated(self, handsets: Mapping[int, Handset], invitation: Invitation, now_ns: int) -> "Pairing":
        without = frozenset(seat for seat in self.without if handsets.get(seat) not in ("joining", "paired"))
        new = replace(self, handsets=handsets, without=without, invitation=invitation, changed_ns=now_ns)
        if not new.unpaired:
            new = replace(new, ballot=None)
        elif not self.unpaired:  # A phone has gone at the last moment, perhaps after the time was up.
            new = replace(new, active_ns=now_ns)
        if (
            invitation.activity_count != self.invitation.activity_count
            and now_ns <= self.since_ns + LONGEST_WAIT_NS
        ):
            new = replace(new, active_ns=now_ns, ballot=None)
        return new

    def held(self, press: Press, now_ns: int) -> "Pairing":
        long_enough = now_ns - press.time_ns >= NO_PHONE_HOLD_NS
        if self.ballot or not long_enough or press.seat not in self.unpaired - self.without:
            return self
        return replace(self, without=self.without | {press.seat}, changed_ns=now_ns)

    def lit(self, now_ns: int) -> Iterable[int]:
        if self.ballot:
            return blink(self.party.people, now_ns - self.ballot.opened_ns)
        return set(self.party.people) - self.unpaired

    def step(self, press: Press | None) -> "Pairing":
        if press is None:
            return self._go_on(self.ballot.leading) if self.ballot else self._stop_waiting()
        if press.button != "slap" or press.time_ns < self.since_ns + _IGNORE_SLAPS_NS:
            return self
        if press.seat not in self.party.people:
            return replace(self, party=self.party.joined_by(press.seat), active_ns=press.time_ns, ballot=None)
        if self.ballot and press.time_ns >= self.ballot.opened_ns + _IGNORE_VOTES_NS:
            return replace(self, ballot=self.ballot.slapped(press.seat, press.time_ns))
        return self

    def _stop_waiting(self) -> "Pairing":
        people, now_ns = set(self.party.people), self.due_ns
        if not self.unpaired:
            return replace(self, done=True)
        if self.without >= people:
            return self._go_on("open")
        choices: tuple[BallotChoice, ...] = (
            ("open", "without", "wait") if people - self.unpaired else ("open", "wait")
        )
        return replace(self, ballot=Ballot(choices, now_ns, now_ns + _VOTE_NS))

    def _go_on(self, choice: BallotChoice) -> "Pairing":
        paired = tuple(seat for seat in self.party.people if seat not in self.unpaired)
        if choice == "wait":
            return replace(self, ballot=None, without=frozenset(), active_ns=self.due_ns)
        if choice == "without" and paired:
            return replace(self, party=replace(self.party, people=paired), done=True)
        return replace(self, party=self.party.with_open_hands(), done=True)
