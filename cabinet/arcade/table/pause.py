"""A game that has been stopped, and what starts it again."""

from collections.abc import Iterable, Set
from typing import Literal

from cabinet.arcade.table.ballot import Ballot
from cabinet.arcade.table.phones import Invitation
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import Fault
from cabinet.timing.units import MS, NEVER, SECOND

Reason = Literal["asked", "anyone", "fault", "phone"]

HOLD_TO_PAUSE_NS = 2 * SECOND
MOST_PAUSES = 3
"""Each player may pause a game this many times, so that nobody can keep the others waiting."""
COUNTDOWN_NS = 3 * SECOND
_FOR_A_NEWCOMER_NS: dict[Reason, int] = {"asked": 15 * SECOND, "anyone": 6 * SECOND, "phone": 30 * SECOND}
"""For how long a pause goes on once a newcomer wants the cabinet."""

_GIVE_UP_NS: dict[Reason, int] = {
    "asked": 180 * SECOND,
    "anyone": 12 * SECOND,
    "fault": 300 * SECOND,
    "phone": 180 * SECOND,
}
"""For how long a pause goes on if nobody answers."""
_IGNORES_SLAPS_NS: dict[Reason, int] = {"asked": 700 * MS, "anyone": 0, "fault": 10 * SECOND, "phone": 6 * SECOND}


class Pause(Struct, frozen=True):
    reason: Reason
    since_ns: int
    seats: tuple[int, ...] = ()
    """Who asked, or whose pads or phones have the fault."""
    message: str = ""
    """What the fault is."""
    resumes_ns: int = NEVER
    """When play goes on, once the countdown has begun."""
    leaving: tuple[int, ...] = ()
    """Who has held their button again, to end the game."""
    enough: int = 0
    """How many of those it takes. With 0, this pause cannot end the game."""
    wanted_ns: int = NEVER
    """When somebody who is not playing first asked for the cabinet."""
    patient_ns: int = -NEVER
    """Until when the table waits for phones that are pairing, and is asked nothing."""
    invitation: Invitation = field(default_factory=Invitation)
    ballot: Ballot | None = None
    """What the table can do about phones that are lost."""

    @property
    def for_a_fault(self) -> bool:
        return self.reason in ("fault", "phone")

    @property
    def listens_ns(self) -> int:
        """From when a slap starts the countdown, or votes. After a pad's fault, bots then stand in."""
        return self.since_ns + _IGNORES_SLAPS_NS[self.reason] if self.patient_ns == -NEVER else self.patient_ns

    @property
    def gives_up_ns(self) -> int:
        """When the game is abandoned, if the countdown has not begun."""
        usual_ns = max(self.since_ns, self.patient_ns) + _GIVE_UP_NS[self.reason]
        return min(usual_ns, max(self.wanted_ns, self.patient_ns) + _FOR_A_NEWCOMER_NS.get(self.reason, NEVER))

    @property
    def counting(self) -> bool:
        return self.resumes_ns != NEVER

    @property
    def due_ns(self) -> int:
        if self.counting:
            return self.resumes_ns
        return self.ballot.closes_ns if self.ballot and self.ballot.votes else self.gives_up_ns

    def counted_down(self, now_ns: int) -> "Pause":
        return self if self.counting else replace(self, resumes_ns=now_ns + COUNTDOWN_NS)


def for_faults(faults: Iterable[Fault], playing: Set[int], now_ns: int) -> Pause | None:
    """The pause that these faults call for, if they affect anybody who is playing. Pads come before phones."""
    touching = [fault for fault in faults if fault.seats & playing]
    if not touching:
        return None
    worst = min(touching, key=lambda fault: fault.phone)
    seats = {seat for fault in touching if fault.phone == worst.phone for seat in fault.seats & playing}
    return Pause("phone" if worst.phone else "fault", now_ns, tuple(sorted(seats)), worst.message)
