"""The way in, from wherever the cabinet is: a lobby for whoever has slapped, and a pig for each of them."""

from collections.abc import Collection
from typing import Protocol, TypeVar

from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.characters import dressed
from cabinet.arcade.house import Party
from cabinet.arcade.table import Table
from cabinet.arcade.venue import Venue
from cabinet.arcade.ways import paying
from cabinet.arcade.ways.phone_checks import with_possible_hands


class _Gathering(Protocol):
    @property
    def party(self) -> Party: ...


G = TypeVar("G", bound=_Gathering)


def open_lobby(venue: Venue, seats: Collection[int], now_ns: int) -> Lobby:
    venue.keep_only(())
    if venue.phones:
        venue.phones.end_sitting()
    party = with_possible_hands(venue, Party.at(venue.house)).joined_by(*seats)
    return Lobby.opened_by(party, min(seats), now_ns)


def dress(venue: Venue, act: G, now_ns: int) -> G:
    venue.characters = dressed(venue.characters, act.party.people)
    return act


def after_abandoned(venue: Venue, table: Table, now_ns: int) -> Lobby | None:
    """A game that a fault has ended is given back. Whoever was waiting gets the lobby."""
    if table.pause and table.pause.for_a_fault:
        paying.give_back(venue, now_ns)
    paying.settle(venue)
    return open_lobby(venue, table.waiting, now_ns) if table.waiting else None
