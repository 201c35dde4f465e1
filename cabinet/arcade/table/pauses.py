"""The state machine of a game's pauses. It decides, and the table carries out the effects that it returns.

    state      on                                        becomes    effect
    playing    a long hold, or nobody answering          resting    Stop
    any        a pad or a phone of a player fails        faulted    Stop
    resting    a player's slap, or a move to a free pad  counting
    resting    enough players hold again                 abandoned  GiveUp
    faulted    the fault clears, or its player moves     counting, or resting if that was interrupted
    faulted    a player's slap, or a vote for a bot      counting   SeatBots
    faulted    a vote for open hands                     counting   ShowHands
    counting   the countdown ends                        playing    GoOn
    waiting    nobody answers in time                    abandoned  GiveUp

"Waiting" is resting or faulted.
"""

from collections.abc import Set
from math import ceil
from typing import NamedTuple

from cabinet.arcade.table.pause import Pause, for_faults
from cabinet.arcade.table.private_hands import PrivateHands
from cabinet.support.structs import replace
from cabinet.timing.edges import Fault, Press
from cabinet.timing.units import NEVER


class Stop(NamedTuple):
    time_ns: int


class GoOn(NamedTuple):
    time_ns: int


class GiveUp(NamedTuple):
    time_ns: int


class ShowHands(NamedTuple):
    time_ns: int


class SeatBots(NamedTuple):
    time_ns: int
    seats: tuple[int, ...]


Effect = Stop | GoOn | GiveUp | ShowHands | SeatBots | None


class Pauses:
    def __init__(self, private: PrivateHands | None) -> None:
        self.current: Pause | None = None
        self.asked_by: int | None = None
        """A seat that has asked for a pause, which begins once the race in hand is settled."""
        self.private = private
        """Set while the hands are on phones."""
        self._interrupted: Pause | None = None
        """A rest that a fault has interrupted, and that goes on when the fault clears."""

    def begin(self, pause: Pause) -> Effect:
        self.current, self.asked_by = pause, None
        return Stop(pause.since_ns)

    def grant(self, players: int, now_ns: int) -> Effect:
        """Begins the pause that was asked for. `players` is how many are playing for themselves."""
        return self.begin(self._asked(players, now_ns))

    def on_faults(self, faults: list[Fault], playing: Set[int], players: int, now_ns: int) -> Effect:
        """`playing` are the seats that cannot do without their pads."""
        pause = self.current
        resting = pause is not None and not (pause.for_a_fault or pause.counting)
        # While the table is taking a break, its phones may sleep.
        faults = [fault for fault in faults if not fault.phone or (self.private and not resting)]
        if stop := for_faults(faults, playing, now_ns):
            if resting:
                self._interrupted = pause
            elif self.asked_by is not None:
                self._interrupted = self._asked(players, now_ns)
            elif pause and pause.reason == stop.reason and not pause.counting:
                stop = replace(pause, seats=stop.seats, message=stop.message)
            if self.private and stop.reason == "phone":
                stop = self.private.waiting(stop, playing, now_ns)
            return self.begin(stop)
        if pause and pause.for_a_fault and not pause.counting:
            rest, self._interrupted = self._interrupted, None
            self.current = replace(rest, since_ns=now_ns, wanted_ns=NEVER) if rest else pause.counted_down(now_ns)
        return None

    def on_player(self, pause: Pause, slap: Press) -> Effect:
        if self.private and pause.reason == "phone" and not pause.counting:
            self.current = self.private.slapped(pause, slap)
            return None
        if pause.counting or slap.time_ns < pause.listens_ns:
            return None
        self.current = pause.counted_down(slap.time_ns)
        return SeatBots(slap.time_ns, pause.seats) if pause.for_a_fault else None

    def on_newcomer(self, pause: Pause, slap: Press) -> None:
        """A newcomer cannot answer for the players, but shortens the wait for them."""
        self.current = replace(pause, wanted_ns=min(pause.wanted_ns, slap.time_ns))

    def on_move(self, seat: int, now_ns: int) -> None:
        """That seat has a new pad. The old one looked like a hold when it stuck, but nobody wanted a rest."""
        if self.asked_by == seat:
            self.asked_by = None
        if self._interrupted and self._interrupted.seats == (seat,):
            self._interrupted = None
        if self.current and not self.current.for_a_fault:
            self.current = self.current.counted_down(now_ns)

    def on_long_hold(self, pause: Pause, seat: int, now_ns: int) -> Effect:
        self.current = replace(pause, leaving=tuple(sorted({*pause.leaving, seat})), resumes_ns=NEVER)
        return GiveUp(now_ns) if len(self.current.leaving) >= pause.enough else None

    def on_deadline(self, pause: Pause, now_ns: int) -> Effect:
        if pause.counting:
            self.current = self._interrupted = None
            if self.private:
                self.private.going_on()
            return GoOn(now_ns)
        if not (self.private and pause.ballot and pause.ballot.votes):
            return GiveUp(now_ns)
        choice, self.current = self.private.voted(pause, now_ns)
        if choice == "open":
            self.private.going_on()
            self.private = None
            return ShowHands(now_ns)
        return SeatBots(now_ns, pause.seats) if choice == "bot" else None

    def _asked(self, players: int, now_ns: int) -> Pause:
        assert self.asked_by is not None
        return Pause("asked", now_ns, (self.asked_by,), enough=ceil(players / 2) or 1)
