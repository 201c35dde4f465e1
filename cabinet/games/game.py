"""One game being played: feeds the rules their inputs and deadlines in time order, and keeps the journal."""

from collections.abc import Mapping
from typing import Any

from cabinet.games.events import Event, Paused, Resumed, Returned, StoodIn
from cabinet.games.inputs import Halt, Handicaps, Held, Input, OpenHands, Resume, StandIn, TimeUp
from cabinet.games.journal import Journal
from cabinet.games.rules import Rules
from cabinet.games.rulings import LONGEST_GAME_NS
from cabinet.games.setup import Setup
from cabinet.games.view import View
from cabinet.support.structs import replace
from cabinet.timing.units import NEVER


class Game:
    def __init__(self, setup: Setup, start_ns: int) -> None:
        self.setup = self._first_setup = setup
        self.rules: Rules[Any] = setup.spec.part("rules")
        self._start_ns = self.now_ns = start_ns
        self._inputs: list[Input] = []
        self._events: list[Event] = []
        self._view: View[Any] | None = None
        self.halted = False
        self._halted_ns = start_ns
        limit_ns = setup.limit_ns or (LONGEST_GAME_NS[setup.options.length] if setup.bounded else None)
        self._time_up_ns = NEVER if limit_ns is None else start_ns + limit_ns
        self._time_is_up = False
        self.changes = 0
        """This count goes up whenever any view may have changed."""
        self._enter(*self.rules.start(setup, start_ns))

    @property
    def ends_ns(self) -> int:
        """When a heat's time is up, or was. A pause puts it off."""
        return NEVER if self.setup.limit_ns is None else self._time_up_ns

    def advance(self, to_ns: int) -> None:
        """Act on every deadline up to that time."""
        while self.deadline_ns <= to_ns:
            if self.deadline_ns == self._time_up_ns and not self._time_is_up:
                self._time_is_up = True
                self._enter(self.rules.note(self._state, TimeUp(self._time_up_ns)), [])
            else:
                self._enter(*self.rules.step(self._state, None))
        self.now_ns = max(self.now_ns, to_ns)

    def feed(self, item: Input) -> None:
        """A deadline goes before an input at the same instant."""
        self.advance(item.time_ns)
        if self.halted != isinstance(item, Resume | OpenHands) and not isinstance(item, StandIn):
            return
        state, events = self._after(item)
        # What changes nothing is left out, so that mashing cannot swell the journal.
        if events or state != self._state or isinstance(item, OpenHands):
            self._inputs.append(item)
            self._enter(state, events)
            self.advance(item.time_ns)

    def _after(self, item: Input) -> tuple[Any, list[Event]]:
        match item:
            case Halt(time_ns):
                self.halted, self._halted_ns = True, time_ns
                return self._state, [Paused(time_ns)]
            case Resume(time_ns):
                self.halted = False
                if self._time_up_ns != NEVER and not self._time_is_up:
                    self._time_up_ns += time_ns - self._halted_ns
                state, events = self.rules.resume(self._state, time_ns)
                return state, [Resumed(time_ns), *events]
            case OpenHands():
                self.setup = replace(self.setup, options=replace(self.setup.options, hands="open"))
                return replace(self._state, setup=self.setup), []
            case Handicaps(_, delays_ns):
                self.setup = replace(self.setup, handicaps=delays_ns)
                return replace(self._state, setup=self.setup), []
            case StandIn(time_ns, seat, why):
                return self.rules.note(self._state, item), [(StoodIn if why else Returned)(time_ns, seat)]
            case Held():
                return self.rules.note(self._state, item), []
            case _:
                return self.rules.step(self._state, item)

    def take_events(self) -> list[Event]:
        """The events since the last call."""
        events, self._events = self._events, []
        return events

    @property
    def view(self) -> View[Any]:
        """What the shared screen may show."""
        if self._view is None:
            self._view = self.rules.view(self._state, None)
        return self._view

    def view_for(self, seat: int) -> View[Any]:
        return self.view if self.setup.options.hands == "open" else self.rules.view(self._state, seat)

    def cards(self) -> dict[str, list[int]]:
        return self.rules.cards(self._state)

    def scores(self) -> Mapping[int, int]:
        return self.rules.scores(self._state)

    def places(self) -> dict[int, int]:
        """Each seat's place, from 1, with the winners first. Seats that are level share the higher place."""
        scores, view = self.scores(), self.view
        merit = {
            seat: (1, 0, 0) if seat in view.winners else (0, scores.get(seat, 0), view.seats[seat].stars)
            for seat in self.setup.seats
        }
        return {seat: 1 + sum(other > own for other in merit.values()) for seat, own in merit.items()}

    def journal(self) -> Journal:
        return Journal(self._first_setup, self._start_ns, self.now_ns, tuple(self._inputs))

    def _enter(self, state: Any, events: list[Event]) -> None:
        self._state: Any = state
        self.changes += 1
        self._events += events
        self._view = None
        self.deadline_ns: int = NEVER if self.halted else self.rules.deadline(state)
        if self._time_up_ns != NEVER and not (self.halted or self._time_is_up or self.view.winners):
            self.deadline_ns = min(self.deadline_ns, self._time_up_ns)
        self.cue_ns: int | None = None if self.halted else self.rules.cue(state)


def replay(journal: Journal) -> Game:
    """The game as it stood when the journal ended, with all its events ready to be taken."""
    game = Game(journal.setup, journal.start_ns)
    for item in journal.inputs:
        game.feed(item)
    game.advance(journal.end_ns)
    return game
