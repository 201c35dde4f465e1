"""Taking seats and voting on the game. A slap joins, and further slaps move that player's one vote.

Invariant: every question closes in a bounded time, only votes cast count, and slapping more never counts for more.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from cabinet.arcade.acts.questions import FURTHER, MORE, POLLS
from cabinet.arcade.seats.blinking import blink
from cabinet.arcade.settings.owner import Party
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, SECOND

Question = str
"""One of `POLLS`."""
HANDICAPS_NS = (0, 100 * MS, 200 * MS, 400 * MS)

_SETTLE_NS = 700 * MS
"""A slap this soon after joining, or after a new question, was not meant as a vote on it."""
_AFTER_VOTE_NS = 2500 * MS
_RESTED_NS = 2 * SECOND


class Waits(NamedTuple):
    least_ns: int
    most_ns: int


_GAME_WAITS = Waits(6 * SECOND, 8 * SECOND)
_OTHER_WAITS = Waits(4 * SECOND, 6 * SECOND)


class Vote(NamedTuple):
    choice: str
    since_ns: int
    moves: int = 1


class Lobby(Struct, frozen=True):
    party: Party
    opened_ns: int
    question: Question
    since_ns: int
    """When the question was put."""
    due_ns: int
    """When it closes, unless somebody votes."""
    joined_ns: Mapping[int, int] = field(default_factory=dict)
    moved: Mapping[int, Vote] = field(default_factory=dict)
    asked_more: bool = False
    done: bool = False
    drummers: frozenset[int] = frozenset()
    """Seats whose votes on an earlier question were drumming."""

    @staticmethod
    def opened_by(party: Party, seat: int, now_ns: int) -> "Lobby":
        party = party.joined_by(seat)
        due_ns = now_ns + _GAME_WAITS.least_ns
        return Lobby(party, now_ns, "game", now_ns, due_ns, dict.fromkeys(party.people, now_ns))

    @property
    def choices(self) -> tuple[str, ...]:
        choices = POLLS[self.question].choices(self.party)
        return (*choices, MORE) if self.question == "twist" and not self.asked_more else choices

    @property
    def usual(self) -> str:
        """What stands if nobody votes, and where each vote starts from."""
        return POLLS[self.question].usual(self.party)

    @property
    def votes(self) -> dict[int, str]:
        """Where everybody's vote is, cast or not."""
        return {seat: self._choice_of(seat) for seat in self.party.people}

    @property
    def cast(self) -> dict[int, Vote]:
        """Those that count. One that has been all the way round, and is still moving at the close, is drumming."""
        choices = self.choices
        return {
            seat: vote
            for seat, vote in self.moved.items()
            if vote.choice in choices
            and (
                self.due_ns - vote.since_ns > _RESTED_NS
                or (vote.moves < len(choices) and seat not in self.drummers)
            )
        }

    @property
    def leading(self) -> str:
        """The most votes win. A draw goes to the vote that has stood longest."""
        cast = self.cast.values()
        tally = Counter(vote.choice for vote in cast)
        return min(cast, key=lambda vote: (-tally[vote.choice], vote.since_ns)).choice if cast else self.usual

    @property
    def waits(self) -> Waits:
        return _GAME_WAITS if self.question == "game" else _OTHER_WAITS

    def lit(self, now_ns: int) -> Iterable[int]:
        return (*self.party.people, *blink(self.party.owner_settings.pads, now_ns - self.opened_ns))

    def step(self, press: Press | None) -> Self:
        if press is None:
            return self._close()
        seat, now_ns, party = press.seat, press.time_ns, self.party
        if seat not in party.people:
            if press.button != "slap":
                return self
            lobby = replace(self, party=party.joined_by(seat), joined_ns={**self.joined_ns, seat: now_ns})
        elif press.button == "pick":
            more = (step for step in HANDICAPS_NS if step > party.handicaps.get(seat, 0))
            lobby = replace(self, party=replace(party, handicaps={**party.handicaps, seat: next(more, 0)}))
        elif now_ns - max(self.since_ns, self.joined_ns[seat]) >= _SETTLE_NS:
            lobby = self._moved(seat, 1, now_ns)
        else:
            return self
        return lobby._open_after(now_ns)

    def held(self, press: Press, now_ns: int) -> Self:
        """That slap has turned out to be a hold, so it was no vote and keeps nobody waiting."""
        vote = self.moved.get(press.seat)
        if vote is None or vote.since_ns != press.time_ns:
            return self
        lobby = self._moved(press.seat, -1, self.since_ns)
        votes_ns = (vote.since_ns for vote in lobby.moved.values())
        lobby = lobby._open_after(max((*self.joined_ns.values(), *votes_ns)))
        return replace(lobby, due_ns=max(lobby.due_ns, now_ns))

    def _choice_of(self, seat: int) -> str:
        vote = self.moved.get(seat)
        return vote.choice if vote and vote.choice in self.choices else self.usual

    def _moved(self, seat: int, by: int, now_ns: int) -> Self:
        choices, moved = self.choices, dict(self.moved)
        choice = choices[(choices.index(self._choice_of(seat)) + by) % len(choices)]
        if moves := (moved.pop(seat).moves if seat in moved else 0) + by:
            moved[seat] = Vote(choice, now_ns, moves)
        return replace(self, moved=moved)

    def _open_after(self, touched_ns: int) -> Self:
        least_ns, most_ns = self.waits
        wait_ns = min(max(least_ns, touched_ns + _AFTER_VOTE_NS - self.since_ns), most_ns)
        return replace(self, due_ns=self.since_ns + wait_ns)

    def _close(self) -> Self:
        answer, lobby = self.leading, replace(self, drummers=frozenset(self.moved.keys() - self.cast.keys()))
        if answer == MORE:
            return replace(lobby, asked_more=True)._ask([*FURTHER, "twist"])
        lobby = replace(lobby, party=POLLS[self.question].settle(self.party, answer))
        if self.question == "twist" or lobby.party.mode:
            return replace(lobby, done=True)
        further = list(FURTHER)
        return lobby._ask([*further[further.index(self.question) + 1 :], "twist"] if self.asked_more else ["twist"])

    def _ask(self, questions: list[Question]) -> Self:
        """The first of these that has any choices."""
        question = next(question for question in questions if POLLS[question].choices(self.party))
        due_ns = self.due_ns + _OTHER_WAITS.least_ns
        return replace(self, question=question, since_ns=self.due_ns, due_ns=due_ns, moved={})
