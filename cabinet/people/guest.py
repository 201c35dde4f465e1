"""One modelled guest. They play with a bot's mind, and work the rest of the cabinet with slaps as anybody would."""

from collections.abc import Callable, Iterator
from typing import Any

from cabinet.arcade.acts.attract import Attract
from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.call_up import CallUp
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.offer import Offer
from cabinet.arcade.acts.questions import WITH_A_TWIST
from cabinet.arcade.acts.standings import Standings
from cabinet.arcade.table.play import Play
from cabinet.games.options import VARIANTS
from cabinet.support.structs import Struct
from cabinet.timing.units import MS, NEVER, SECOND

_NOTICE_NS = 900 * MS


class Guest(Struct):
    kind: str
    """One of `BOT_KINDS`."""
    seat: int
    """Guests with the same seat are a team, and take turns in the order in which the room lists them."""
    wants: tuple[str, ...] = ()
    """What they vote for, wherever it is offered."""
    arrives_ns: int = 0
    leaves_ns: int = NEVER
    drums: range = range(0)
    """The times at which they slap whatever is showing."""
    pretends: tuple[str, int] = ("", 0)
    """A kind that they play like, and for how many seconds from the start of each game."""

    def kind_after(self, played_ns: int) -> str:
        kind, seconds = self.pretends
        return kind if played_ns < seconds * SECOND else self.kind

    def here(self, now_ns: int) -> bool:
        return self.arrives_ns <= now_ns < self.leaves_ns


def _walk_up(guest: Guest, act: Attract | Offer) -> Iterator[int]:
    yield act.since_ns + _NOTICE_NS


def _vote(guest: Guest, lobby: Lobby) -> Iterator[int]:
    wants = (*guest.wants, WITH_A_TWIST) if VARIANTS.keys() & guest.wants else guest.wants
    if guest.seat not in lobby.party.people:
        yield lobby.opened_ns + _NOTICE_NS
    elif (want := next(filter(lobby.choices.__contains__, wants), None)) and lobby.votes[guest.seat] != want:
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
        if guest.seat not in play.waiting and play.ends_ns == NEVER:
            yield guest.arrives_ns
    elif play.pause and not play.pause.counting:
        yield play.pause.listens_ns + _NOTICE_NS
    elif guest.seat in play.stand_ins and guest.seat not in play.cooling and play.view.result:
        yield play.view.since_ns + _NOTICE_NS


def _come(guest: Guest, call: CallUp) -> Iterator[int]:
    if guest.seat in call.awaited or not (guest.seat in (*call.cup.people, *call.came) or call.heat.final):
        yield call.since_ns + 2 * _NOTICE_NS


def _join_in(guest: Guest, standings: Standings) -> Iterator[int]:
    if guest.seat not in (*standings.cup.people, *standings.knocked):
        yield standings.since_ns + _NOTICE_NS


HABITS: dict[type, Callable[[Guest, Any], Iterator[int]]] = {
    Attract: _walk_up,
    Offer: _walk_up,
    Lobby: _vote,
    Lesson: _practise,
    Awards: _play_again,
    CallUp: _come,
    Standings: _join_in,
    Play: _at_the_table,
}
"""When a guest would next slap at each act, races aside. They let any other act go by."""


def next_slap_ns(guest: Guest, showing: object) -> int:
    habit = next((HABITS[kind] for kind in type(showing).__mro__ if kind in HABITS), None)
    return min(habit(guest, showing), default=NEVER) if habit else NEVER
