"""Counts who stays for another game. A Cup counts as one game, since nobody is asked between its heats."""

from collections.abc import Collection, Iterable

from cabinet.arcade.events import Entered
from cabinet.arcade.modes.cup.state import Cup
from cabinet.games.events import Event


class Regulars:
    """Whoever plays at a pad in two games running, with no attract mode between, is taken to be one person."""

    def __init__(self) -> None:
        self._last: set[int] = set()

    def watch(self, events: Iterable[Event]) -> None:
        if any(isinstance(event, Entered) and event.act == "attract" for event in events):
            self._last = set()

    def count(self, people: Collection[int], cup: Cup | None) -> tuple[int, int]:
        """Returns how many people have now finished a game, and how many had stayed on from the one before."""
        stayed, self._last = len(self._last.intersection(people)), set(people)
        if cup is None:
            return len(people), stayed
        if cup.champion is None:
            self._last = set()
            return 0, stayed
        self._last = {seat for seat, entrant in cup.seated.items() if not entrant.bot}
        return sum(not entrant.bot for entrant in cup.ranked), stayed
