"""One modelled guest. They play with a bot's mind, and work the rest of the cabinet with slaps as anybody would."""

from collections.abc import Callable, Iterator
from typing import Any

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.play import Play
from cabinet.support.structs import Struct
from cabinet.timing.units import MS, NEVER

_NOTICE_NS = 900 * MS


class Guest(Struct):
    kind: str
    """One of `BOT_KINDS`."""
    seat: int
    wants: tuple[str, ...] = ()
    """What they vote for, wherever it is offered."""
    arrives_ns: int = 0
    leaves_ns: int = NEVER
    drums: range = range(0)
    """The times at which they slap whatever is showing."""
    character: int | None = None
    """In a big party, once they have signed in."""

    def here(self, now_ns: int) -> bool:
        return self.arrives_ns <= now_ns < self.leaves_ns


def _walk_up(guest: Guest, act: Attract | Offer) -> Iterator[int]:
    yield act.since_ns + _NOTICE_NS


def _vote(guest: Guest, lobby: Lobby) -> Iterator[int]:
    if guest.seat not in lobby.party.people:
        yield lobby.opened_ns + _NOTICE_NS
    elif (want := next(filter(lobby.choices.__contains__, guest.wants), None)) and lobby.votes[guest.seat] != want:
        vote = lobby.moved.get(guest.seat)
        yield vote.since_ns + 300 * MS if vote else max(lobby.since_ns, lobby.joined_ns[guest.seat]) + _NOTICE_NS


def _practise(guest: Guest, lesson: Lesson) -> Iterator[int]:
    if guest.seat not in (slap.seat for slap in lesson.race):
        yield lesson.match_ns + _NOTICE_NS


def _play_again(guest: Guest, awards: Awards) -> Iterator[int]:
    if guest.seat not in awards.answered:
        yield awards.rematch_ns + _NOTICE_NS


def _at_the_table(guest: Guest, play: Play) -> Iterator[int]:
    playing = guest.seat in play.view.seats and guest.seat not in play.bots
    if not playing:
        if guest.seat not in play.waiting:
            yield guest.arrives_ns
    elif play.pause and not play.pause.counting:
        yield play.pause.listens_ns + _NOTICE_NS
    elif guest.seat in play.stand_ins and guest.seat not in play.cooling and play.view.stage == "verdict":
        yield play.view.since_ns + _NOTICE_NS


HABITS: dict[type, Callable[[Guest, Any], Iterator[int]]] = {
    Attract: _walk_up,
    Offer: _walk_up,
    Lobby: _vote,
    Lesson: _practise,
    Awards: _play_again,
    Play: _at_the_table,
}
"""When a guest would next slap at each act, races aside. They let any other act go by."""


def next_slap_ns(guest: Guest, showing: object) -> int:
    habit = next((HABITS[kind] for kind in type(showing).__mro__ if kind in HABITS), None)
    return min(habit(guest, showing), default=NEVER) if habit else NEVER
