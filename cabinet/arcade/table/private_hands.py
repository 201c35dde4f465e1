"""A game whose hands are on phones: when its cards turn up, and how it waits for phones that are lost."""

from collections.abc import Collection
from typing import Any

from cabinet.arcade.table.ballot import Ballot, BallotChoice
from cabinet.arcade.table.pause import Pause
from cabinet.arcade.table.phones import LONGEST_WAIT_NS, Phones
from cabinet.games.view import View
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.units import NEVER, SECOND

_TO_PAIR_AGAIN_NS = 45 * SECOND
"""The time that everybody has to pair again after a power cut."""
_AFTER_ACTIVITY_NS = 20 * SECOND
_TO_READ_NS = 1 * SECOND


class PrivateHands:
    def __init__(self, phones: Phones) -> None:
        self.phones = phones
        self.resumed = False
        """True from when a saved game is loaded until play goes on."""
        self._sent_ns = self._reveal_ns = -NEVER

    def reveal_ns(self, view: View[Any], seats: Collection[int]) -> int | None:
        """When the hands that have been sent turn up, or turned up. Once it is given, it stands."""
        if view.stage != "up":
            return None
        if view.since_ns != self._sent_ns:
            self._sent_ns, self._reveal_ns = view.since_ns, view.since_ns + self.phones.lead_ns(seats)
        return self._reveal_ns

    def waiting(self, pause: Pause, playing: Collection[int], now_ns: int) -> Pause:
        """Brings the code and the vote of a pause for lost phones up to date. `playing` are the voters."""
        invitation, old, ballot = self.phones.invitation, pause.ballot, self._ballot(pause.seats, playing)
        if old is None:
            # Waiting does not help if phones are switched off, or keep failing, so the vote opens at once.
            if len(ballot.choices) == 1 or self._all_unreliable(pause.seats):
                pause = replace(pause, patient_ns=now_ns + _TO_READ_NS)
            elif self.resumed:
                pause = replace(pause, patient_ns=now_ns + _TO_PAIR_AGAIN_NS)
        elif (
            invitation.activity_count != pause.invitation.activity_count
            and now_ns < pause.since_ns + LONGEST_WAIT_NS
        ):
            pause = _more_time(pause, now_ns)
        elif old.choices == ballot.choices:
            ballot = replace(old, quorum=ballot.quorum)
        return replace(pause, invitation=invitation, ballot=ballot)

    def slapped(self, pause: Pause, slap: Press) -> Pause:
        """A slap is a vote, unless it may be the answer to a phone's cue."""
        if pause.ballot and slap.time_ns >= pause.listens_ns and not self.phones.is_cued(slap.seat):
            return replace(pause, ballot=pause.ballot.slapped(slap.seat, slap.time_ns), wanted_ns=NEVER)
        return pause

    def voted(self, pause: Pause, now_ns: int) -> tuple[BallotChoice, Pause]:
        """What the table chose, and the pause that follows."""
        assert pause.ballot is not None
        self.phones.forgive()
        choice = pause.ballot.leading
        return choice, _more_time(pause, now_ns) if choice == "wait" else pause.counted_down(now_ns)

    def going_on(self) -> None:
        self.resumed = False

    def _ballot(self, lost: Collection[int], playing: Collection[int]) -> Ballot:
        if self.phones.trouble == "off":
            return Ballot(("open",))
        if set(playing) <= set(lost):
            return Ballot(("open", "wait"))
        # A bot gives the seat back at a slap, but hands cannot be hidden again.
        return Ballot(("bot", "open", "wait"), quorum=len(playing) // 2 + 1)

    def _all_unreliable(self, seats: Collection[int]) -> bool:
        return all(self.phones.handsets.get(seat) in ("slow", "restless") for seat in seats)


def _more_time(pause: Pause, now_ns: int) -> Pause:
    ballot = pause.ballot and Ballot(pause.ballot.choices, quorum=pause.ballot.quorum)
    return replace(pause, patient_ns=max(pause.listens_ns, now_ns + _AFTER_ACTIVITY_NS), ballot=ballot)
