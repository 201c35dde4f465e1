"""The way in, from wherever the cabinet is: a lobby for whoever has slapped, and a pig for each of them."""

from collections.abc import Collection
from typing import Protocol, TypeVar

from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.credits import paying
from cabinet.arcade.modes.phone_checks import with_possible_hands
from cabinet.arcade.settings.owner import Party
from cabinet.arcade.state import ArcadeState
from cabinet.arcade.table.table import Table


class _Gathering(Protocol):
    @property
    def party(self) -> Party: ...


G = TypeVar("G", bound=_Gathering)


def open_lobby(state: ArcadeState, seats: Collection[int], now_ns: int) -> Lobby:
    state.guests.keep_only(())
    if state.phones:
        state.phones.unpair_all()
    party = with_possible_hands(state, Party.at(state.owner_settings)).joined_by(*seats)
    return Lobby.opened_by(party, min(seats), now_ns)


def assign_characters(state: ArcadeState, act: G, now_ns: int) -> G:
    state.guests.give_pigs(act.party.people)
    return act


def after_abandoned(state: ArcadeState, table: Table, now_ns: int) -> Lobby | None:
    """Only a pad's fault brings a refund: without its phones, a table could have played on with open hands."""
    if table.pause and table.pause.reason == "fault":
        paying.give_back(state, now_ns)
    paying.settle(state)
    return open_lobby(state, table.lineup.waiting, now_ns) if table.lineup.waiting else None
