"""A party of modelled guests walks up and plays, and what came of it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cabinet.arcade.cup.state import Cup
from cabinet.config.whole import Config
from cabinet.people.guest import Guest
from cabinet.people.room import Room
from cabinet.timing.units import SECOND

LONGEST_VISIT_NS = 3600 * SECOND
_LIVE = ("up", "wait", "news", "race")
"""The stages in which cards are in sight and a slap counts."""


class Outcome(NamedTuple):
    seconds: float
    live_share: float
    places: dict[int, int]
    """By seat. Empty if the game was given up."""
    counts: Counter[str]
    """Of each kind of event."""

    @property
    def winners(self) -> list[int]:
        return [seat for seat, place in self.places.items() if place == 1]

    @property
    def last(self) -> list[int]:
        return [seat for seat, place in self.places.items() if place == max(self.places.values())]


def party_of(kinds: Sequence[str], wants: Sequence[str] = ()) -> list[Guest]:
    return [Guest(kind, seat, tuple(wants)) for seat, kind in enumerate(kinds, start=1)]


def next_game(room: Room) -> Outcome:
    """From its deal to its end."""
    limit_ns, arcade = room.now_ns + LONGEST_VISIT_NS, room.cabinet.arcade
    room.run_until(lambda event: event.kind == "act" and event.act == "play", limit_ns)
    table, start_ns, live_ns = arcade.table, room.now_ns, 0
    while table and arcade.table is table and not table.game.view.winners and room.now_ns < limit_ns:
        before_ns, live = room.now_ns, table.game.view.stage in _LIVE and not table.pause
        room.step(limit_ns)
        live_ns += live * (room.now_ns - before_ns)
    length_ns = max(1, room.now_ns - start_ns)
    places = table.game.places() if table and table.game.view.winners else {}
    counts = Counter(event.kind for event in (table.history if table else ()))
    return Outcome(length_ns / SECOND, live_ns / length_ns, places, counts)


def first_game(kinds: Sequence[str], config: Config, wants: Sequence[str], seed: int) -> Outcome:
    return next_game(Room(party_of(kinds, wants), config, seed))


def whole_cup(room: Room) -> Cup | None:
    """As it stood at its ceremony, or None if it had none within the longest visit."""
    if room.run_until(lambda event: event.kind == "champion", room.now_ns + LONGEST_VISIT_NS) is None:
        return None
    return room.cabinet.arcade.venue.cup
