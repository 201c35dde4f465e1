"""One game being played: feeds the rules their inputs and deadlines in time order, and keeps the journal."""

from typing import Any

from cabinet.games.catalogue import GAMES
from cabinet.games.events import Event, Paused, Resumed
from cabinet.games.inputs import Halt, Input, OpenHands, Resume
from cabinet.games.journal import Journal
from cabinet.games.setup import Setup
from cabinet.games.view import View
from cabinet.support.structs import replace
from cabinet.timing.units import NEVER


class Game:
    def __init__(self, setup: Setup, start_ns: int) -> None:
        self.setup = self._first_setup = setup
        self._rules = GAMES[setup.game]
        self._start_ns = self.now_ns = start_ns
        self._inputs: list[Input] = []
        self._events: list[Event] = []
        self._view: View[Any] | None = None
        self.halted = False
        self.changes = 0
        """Goes up whenever any view may have changed."""
        self._enter(*self._rules.start(setup, start_ns))

    def advance(self, to_ns: int) -> None:
        """Act on every deadline up to that time."""
        while self.deadline_ns <= to_ns:
            self._enter(*self._rules.step(self._state, None))
        self.now_ns = max(self.now_ns, to_ns)

    def feed(self, item: Input) -> None:
        """A deadline goes before an input at the same instant."""
        self.advance(item.time_ns)
        # What changes nothing is left out, so that mashing cannot swell the journal.
        if self.halted != isinstance(item, Resume | OpenHands):
            return
        events: list[Event]
        if isinstance(item, Halt):
            state, events = self._state, [Paused(item.time_ns)]
        elif isinstance(item, OpenHands):
            self.setup = replace(self.setup, options=replace(self.setup.options, hands="open"))
            state, events = replace(self._state, setup=self.setup), []
        elif isinstance(item, Resume):
            state, events = self._rules.resume(self._state, item.time_ns)
            events = [Resumed(item.time_ns), *events]
        else:
            state, events = self._rules.step(self._state, item)
            if state == self._state:
                return
        self.halted = isinstance(item, Halt | OpenHands)
        self._inputs.append(item)
        self._enter(state, events)
        self.advance(item.time_ns)

    def take_events(self) -> list[Event]:
        """The events since the last call."""
        events, self._events = self._events, []
        return events

    @property
    def view(self) -> View[Any]:
        """The shared screen's."""
        if self._view is None:
            self._view = self._rules.view(self._state, None)
        return self._view

    def view_for(self, seat: int) -> View[Any]:
        return self.view if self.setup.options.hands == "open" else self._rules.view(self._state, seat)

    def cards(self) -> dict[str, list[int]]:
        return self._rules.cards(self._state)

    def journal(self) -> Journal:
        return Journal(self._first_setup, self._start_ns, self.now_ns, tuple(self._inputs))

    def _enter(self, state: Any, events: list[Event]) -> None:
        self._state: Any = state
        self.changes += 1
        self._events += events
        self.deadline_ns: int = NEVER if self.halted else self._rules.deadline(state)
        self.cue_ns: int | None = None if self.halted else self._rules.cue(state)
        self._view = None


def replay(journal: Journal) -> Game:
    """The game as it stood when the journal ended, with all its events ready to be taken."""
    game = Game(journal.setup, journal.start_ns)
    for item in journal.inputs:
        game.feed(item)
    game.advance(journal.end_ns)
    return game
