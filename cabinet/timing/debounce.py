"""Turns bouncing edges into presses that keep the time of the first contact.

Invariant: the result depends on each button's edges and limits alone, never on when the edges are delivered.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cabinet.timing.coins import CoinLine
from cabinet.timing.edges import ButtonName, Edge
from cabinet.timing.units import MS, NEVER

CLOSED_TO_PRESS_NS = 1 * MS
OPEN_TO_NOISE_NS = 5 * MS
LONGEST_BURST_NS = 20 * MS
OPEN_TO_RELEASE_NS = 15 * MS
REPEAT_WITHIN_NS = 130 * MS
BRIEFEST_HAND_NS = 5 * MS
"""A hand keeps a button down for longer than this. Interference seldom does."""


class DebounceTimes(NamedTuple):
    press_ns: int = CLOSED_TO_PRESS_NS
    noise_ns: int = OPEN_TO_NOISE_NS
    burst_ns: int = LONGEST_BURST_NS
    release_ns: int = OPEN_TO_RELEASE_NS
    repeat_ns: int = REPEAT_WITHIN_NS
    """A slap this soon after the one before is the same slap, on a contact that dropped out."""

    @property
    def wary(self) -> "DebounceTimes":
        """For a button that is not trusted: a press keeps its time, but must last as long as a hand's."""
        longer_ns = max(0, BRIEFEST_HAND_NS - self.press_ns)
        return self._replace(press_ns=self.press_ns + longer_ns, burst_ns=self.burst_ns + longer_ns)


USUAL_TIMES = DebounceTimes()
TimesOf = Callable[[ButtonName], DebounceTimes]


def usual_times(_button: ButtonName) -> DebounceTimes:
    return USUAL_TIMES


class _Contact:
    """One button: released, in a burst that may become a press, or pressed."""

    __slots__ = ("burst", "due_ns", "last", "opening", "pressed", "pressed_ns", "times", "times_of")

    def __init__(self, first: Edge, times_of: TimesOf) -> None:
        self.last = self.opening = first
        self.burst: Edge | None = None
        self.pressed = False
        self.pressed_ns = NEVER
        self.due_ns = NEVER
        self.times, self.times_of = USUAL_TIMES, times_of

    def move(self, edge: Edge) -> None:
        if self.pressed:
            was_firm = self.last.closed and edge.time_ns - self.last.time_ns >= self.times.press_ns
            if was_firm or edge.time_ns - self.opening.time_ns >= self.times.burst_ns:
                self.opening = edge
        elif self.burst is None:
            # Either direction starts a burst, because a late interrupt can label a press as a release.
            self.burst, self.times = edge, self.times_of((edge.seat, edge.button))
        self.last = edge
        self._set_timer()

    def expire(self) -> Edge | None:
        """Act on the timer. Returns the first edge of what has proved to be a press or a release."""
        burst, last, proved = self.burst, self.last, None
        if burst is None:
            if not last.closed:
                self.pressed, proved = False, self.opening._replace(closed=False)
        elif last.closed and self.due_ns - last.time_ns >= self.times.press_ns:
            self.pressed, self.pressed_ns, proved = True, burst.time_ns, burst._replace(closed=True)
        elif last.closed:
            # Chatter that runs out on a closed contact may be a finger, which will send no more edges.
            self.burst = last
            self._set_timer()
            return None
        self.burst, self.due_ns = None, NEVER
        return proved

    def _set_timer(self) -> None:
        open_ns = self.times.release_ns if self.burst is None else self.times.noise_ns
        self.due_ns = self.last.time_ns + (self.times.press_ns if self.last.closed else open_ns)
        if self.burst is not None:
            self.due_ns = min(self.due_ns, self.burst.time_ns + self.times.burst_ns)


class Debouncer:
    """Debounces every button of one source. Each button's edges must come in time order."""

    def __init__(self, times_of: TimesOf = usual_times) -> None:
        """`times_of` is asked at the start of each burst."""
        self._times_of = times_of
        self._contacts: dict[ButtonName, _Contact | CoinLine] = {}
        self.due_ns = NEVER
        """When `settle` may next have something to return."""
        self.undecided_ns = NEVER
        """The earliest time that it may yet return."""
        self.held_ns: dict[int, int] = {}
        """Since when each seat's slap button has been down, if it is."""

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
            if contact.pressed and last.closed and last.button == "slap":
                self.held_ns[last.seat] = contact.pressed_ns
            if burst is not None or (releases and contact.due_ns != NEVER):
                self.due_ns = min(self.due_ns, contact.due_ns)
                self.undecided_ns = min(self.undecided_ns, (burst or contact.opening).time_ns)
        return proved if releases else [edge for edge in proved if edge.closed]


def _run_timers(contact: _Contact | CoinLine, until_ns: int, proved: list[Edge]) -> None:
    while contact.due_ns <= until_ns and contact.due_ns != NEVER:
        if (first := contact.expire()) is not None:
            proved.append(first)
