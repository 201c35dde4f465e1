"""Turns bouncing edges into presses that keep the time of the first contact.

Invariant: the result depends on each button's edges and limits alone, never on when the edges are delivered.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cabinet.support.structs import replace
from cabinet.timing.coins import CoinLine
from cabinet.timing.edges import ButtonName, Edge
from cabinet.timing.units import MS, NEVER

CLOSED_TO_PRESS_NS = 1 * MS
OPEN_TO_NOISE_NS = 5 * MS
LONGEST_BURST_NS = 20 * MS
OPEN_TO_RELEASE_NS = 15 * MS
REPEAT_WITHIN_NS = 130 * MS
LONGEST_DROPOUT_NS = 80 * MS
_QUICKEST_LIFT_NS = 40 * MS
BRIEFEST_HAND_NS = 5 * MS
"""A hand keeps a button down for longer than this. Interference seldom does."""


class DebounceTimes(NamedTuple):
    press_ns: int = CLOSED_TO_PRESS_NS
    noise_ns: int = OPEN_TO_NOISE_NS
    burst_ns: int = LONGEST_BURST_NS
    release_ns: int = OPEN_TO_RELEASE_NS
    repeat_ns: int = REPEAT_WITHIN_NS
    """A slap this soon after the one before is the same slap, on a contact that dropped out."""
    dropout_ns: int = LONGEST_DROPOUT_NS
    """The longest that a contact can drop out under a hand that has been holding it down."""

    @property
    def strict(self) -> "DebounceTimes":
        """The times for a button with ghost presses. A press keeps its time, but must last as long as a hand's."""
        longer_ns = max(0, BRIEFEST_HAND_NS - self.press_ns)
        return self._replace(press_ns=self.press_ns + longer_ns, burst_ns=self.burst_ns + longer_ns)

    @property
    def for_signs(self) -> "DebounceTimes":
        """The times for New Sign, where a tap may follow a hold as fast as a hand can lift."""
        return self._replace(dropout_ns=min(self.dropout_ns, _QUICKEST_LIFT_NS))


USUAL_TIMES = DebounceTimes()
CLEAN_TIMES = DebounceTimes(dropout_ns=0)
"""For edges that come from no bare switch, such as a keyboard's or a bot's."""
TimesOf = Callable[[ButtonName], DebounceTimes]


def usual_times(_button: ButtonName) -> DebounceTimes:
    return USUAL_TIMES


def clean_times(_button: ButtonName) -> DebounceTimes:
    return CLEAN_TIMES


class HeldContact:
    """Tells a contact that drops out under a hand from a hand that lifts to tap again.

    A tapping hand is up for about as long as it is down. So the contact earns half of the time that it is closed,
    spends the time that it is open, and is released only when it has nothing left.
    """

    __slots__ = ("_earned_ns", "_times", "since_ns")

    def __init__(self, since_ns: int, times: DebounceTimes) -> None:
        self.since_ns, self._times, self._earned_ns = since_ns, times, 0

    def move(self, last: Edge, now_ns: int) -> int:
        """Note the edge that follows `last`. Returns how long the contact must now stay open to be released."""
        times, spell_ns = self._times, now_ns - last.time_ns
        earned_ns = self._earned_ns + spell_ns // 2 if last.closed else max(0, self._earned_ns - spell_ns)
        self._earned_ns = earned_ns = min(earned_ns, times.dropout_ns)
        # An earlier gap is left to `repeat_ns`, which is waived where quick taps are wanted.
        if now_ns + earned_ns - self.since_ns <= times.repeat_ns:
            return times.release_ns
        return max(earned_ns, times.release_ns)


class _Contact:
    """One button: released, in a burst that may become a press, or pressed."""

    __slots__ = ("burst", "due_ns", "hold", "last", "opening", "times", "times_of")

    def __init__(self, first: Edge, times_of: TimesOf) -> None:
        self.last = self.opening = first
        self.burst: Edge | None = None
        self.hold: HeldContact | None = None
        self.due_ns = NEVER
        self.times, self.times_of = USUAL_TIMES, times_of

    def move(self, edge: Edge) -> None:
        now_ns, last, times = edge.time_ns, self.last, self.times
        if self.hold:
            open_ns = self.hold.move(last, now_ns)
            was_firm = last.closed and now_ns - last.time_ns >= times.press_ns
            if was_firm or now_ns - self.opening.time_ns >= times.burst_ns:
                self.opening = edge
            self.due_ns = now_ns + (times.press_ns if edge.closed else open_ns)
        else:
            if self.burst is None:
                # Either direction starts a burst, because a late interrupt can label a press as a release.
                self.burst, self.times = edge, self.times_of((edge.seat, edge.button))
            self._set_burst_timer(self.burst, edge)
        self.last = edge

    def expire(self) -> Edge | None:
        """Act on the timer. Returns the first edge of what has proved to be a press or a release."""
        burst, last, proved = self.burst, self.last, None
        if burst is None:
            if not last.closed:
                self.hold, proved = None, replace(self.opening, closed=False)
        elif last.closed and self.due_ns - last.time_ns >= self.times.press_ns:
            self.hold, proved = HeldContact(burst.time_ns, self.times), replace(burst, closed=True)
        elif last.closed:
            # Chatter that runs out on a closed contact may be a finger, which will send no more edges.
            self.burst = last
            self._set_burst_timer(last, last)
            return None
        self.burst, self.due_ns = None, NEVER
        return proved

    def _set_burst_timer(self, burst: Edge, last: Edge) -> None:
        times = self.times
        wait_ns = times.press_ns if last.closed else times.noise_ns
        self.due_ns = min(last.time_ns + wait_ns, burst.time_ns + times.burst_ns)


class Debouncer:
    """Debounces every button of one source. Each button's edges must come in time order."""

    def __init__(self, times_of: TimesOf = usual_times) -> None:
        """`times_of` is called at the start of each burst."""
        self._times_of = times_of
        self._contacts: dict[ButtonName, _Contact | CoinLine] = {}
        self.due_ns = NEVER
        """When `settle` may next have something to return."""
        self.undecided_ns = NEVER
        """The earliest time that a press or release still to be returned can have."""
        self.held_ns: dict[int, int] = {}
        """For each slap button that is down, the time at which it went down."""

    def settle(self, edges: Sequence[Edge], complete_ns: int, *, releases: bool = False) -> list[Edge]:
        """Take new edges, with all before `complete_ns` now known.

        Returns the first edge of each new press as closed, and if asked, of each new release as open.
        """
        proved: list[Edge] = []
        for edge in edges:
            contact = self._contacts.get((edge.seat, edge.button))
            if contact is None:
                contact = CoinLine(edge) if edge.button == "coin" else _Contact(edge, self._times_of)
                self._contacts[edge.seat, edge.button] = contact
            if contact.due_ns <= edge.time_ns:
                _run_timers(contact, edge.time_ns, proved)
            contact.move(edge)
        self.due_ns = self.undecided_ns = NEVER
        self.held_ns = {}
        for contact in self._contacts.values():
            if contact.due_ns <= complete_ns:
                _run_timers(contact, complete_ns, proved)
            if isinstance(contact, CoinLine):
                self.due_ns = min(self.due_ns, contact.due_ns)
                continue
            burst, last = contact.burst, contact.last
            if contact.hold and last.closed and last.button == "slap":
                self.held_ns[last.seat] = contact.hold.since_ns
            if burst is not None or (releases and contact.due_ns != NEVER):
                self.due_ns = min(self.due_ns, contact.due_ns)
                self.undecided_ns = min(self.undecided_ns, (burst or contact.opening).time_ns)
        return proved if releases else [edge for edge in proved if edge.closed]


def _run_timers(contact: _Contact | CoinLine, until_ns: int, proved: list[Edge]) -> None:
    while contact.due_ns <= until_ns and contact.due_ns != NEVER:
        if (first := contact.expire()) is not None:
            proved.append(first)
