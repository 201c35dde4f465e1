"""A party of modelled guests walks up and plays, and what came of it."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cabinet.arcade.modes.cup.state import Cup
from cabinet.config.schema import Config
from cabinet.people.guest import Guest
from cabinet.people.room import Room
from cabinet.timing.units import SECOND

LONGEST_VISIT_NS = 3600 * SECOND


class Outcome(NamedTuple):
    seconds: float
    live_share: float
    places: dict[int, int]
    """Each seat's place. It is empty if the game was given up."""
    counts: Counter[str]
    """How many events of each kind there were."""

    @property
    def winners(self) -> list[int]:
        return [seat for seat, place in self.places.items() if place == 1]

    @property
    def last(self) -> list[int]:
        return [seat for seat, place in self.places.items() if place == max(self.places.values())]


def party_of(kinds: Sequence[str], wants: Sequence[str] = ()) -> list[Guest]:
    return [Guest(kind, seat, tuple(wants)) for seat, kind in enumerate(kinds, start=1)]


def next_game(room: Room) -> Outcome:
    """Plays the next game, and times it from its deal to its end."""
    limit_ns, arcade = room.now_ns + LONGEST_VISIT_NS, room.cabinet.arcade
    room.run_until(lambda event: event.kind == "act" and event.act == "play", limit_ns)
    table = arcade.table
    timed = _timed(room, lambda: not table or arcade.table is not table or bool(table.game.view.winners))
    return timed._replace(places=table.game.places() if table and table.game.view.winners else {})


def next_cup(room: Room) -> Outcome:
    """Plays the next Cup, and times it from its first call-up to its champion."""
    state = room.cabinet.arcade.state
    room.run_until(lambda event: event.kind == "act" and event.act == "call_up", room.now_ns + LONGEST_VISIT_NS)
    timed = _timed(room, lambda: state.cup is None or state.cup.champion is not None)
    ranked = enumerate(state.cup.ranked if state.cup and state.cup.champion is not None else (), start=1)
    return timed._replace(places={one.seat: place for place, one in ranked})


def _timed(room: Room, over: Callable[[], bool]) -> Outcome:
    start_ns, live_ns, counts = room.now_ns, 0, Counter[str]()
    while not over() and room.now_ns < start_ns + LONGEST_VISIT_NS:
        before_ns, table = room.now_ns, room.cabinet.arcade.table
        live = table is not None and table.game.view.live and not table.pause
        counts.update(event.kind for event in room.step(start_ns + LONGEST_VISIT_NS))
        live_ns += live * (room.now_ns - before_ns)
    length_ns = max(1, room.now_ns - start_ns)
    return Outcome(length_ns / SECOND, live_ns / length_ns, {}, counts)


def first_game(kinds: Sequence[str], config: Config, wants: Sequence[str], seed: int) -> Outcome:
    return next_game(Room(party_of(kinds, wants), config, seed))


def whole_cup(room: Room) -> Cup | None:
    """The next Cup as it stood at its ceremony, or None if it had none within the longest visit."""
    if room.run_until(lambda event: event.kind == "champion", room.now_ns + LONGEST_VISIT_NS) is None:
        return None
    return room.cabinet.arcade.state.cup
