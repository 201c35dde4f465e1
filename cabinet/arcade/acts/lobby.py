"""Taking seats and voting on the game. A slap joins, and further slaps move that player's one vote.

Invariant: every question closes in a bounded time, only votes cast count, and slapping more never counts for more.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

from cabinet.arcade.acts.questions import POLLS, WITH_A_TWIST
from cabinet.arcade.seats.blinking import blink
from cabinet.arcade.settings.owner import Party
from cabinet.arcade.table.drumming import ECHO_NS
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, SECOND

Question = str
"""A question is named by its key in `POLLS`."""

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


class Lobby(Struct, frozen=True, kw_only=True):
    party: Party
    opened_ns: int
    question: Question
    since_ns: int
    """When the question was put."""
    due_ns: int
    """When it closes, unless somebody votes."""
    joined_ns: Mapping[int, int] = field(default_factory=dict)
    moved: Mapping[int, Vote] = field(default_factory=dict)
    done: bool = False
    drummers: frozenset[int] = frozenset()
    """The seats whose votes on an earlier question were only drumming."""

    @staticmethod
    def opened_by(party: Party, seat: int, now_ns: int) -> "Lobby":
        party = party.joined_by(seat)
        due_ns = now_ns + _GAME_WAITS.least_ns
        joined_ns = dict.fromkeys(party.people, now_ns)
        return Lobby(
            party=party, opened_ns=now_ns, question="game", since_ns=now_ns, due_ns=due_ns, joined_ns=joined_ns
        )

    @property
    def choices(self) -> tuple[str, ...]:
        return POLLS[self.question].choices(self.party)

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
        """The votes that count. One that has gone all the way round, and still moves at the close, does not."""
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
        if press.button != "slap":
            return self
        if seat not in party.people:
            lobby = replace(self, party=party.joined_by(seat), joined_ns={**self.joined_ns, seat: now_ns})
            return lobby._open_after(now_ns)
        echo = seat in self.moved and now_ns - self.moved[seat].since_ns < ECHO_NS
        if echo or now_ns - max(self.since_ns, self.joined_ns[seat]) < _SETTLE_NS:
            return self
        return self._moved(seat, now_ns)._open_after(now_ns)

    def _choice_of(self, seat: int) -> str:
        vote = self.moved.get(seat)
        return vote.choice if vote and vote.choice in self.choices else self.usual

    def _moved(self, seat: int, now_ns: int) -> Self:
        choices, moves = self.choices, self.moved[seat].moves if seat in self.moved else 0
        choice = choices[(choices.index(self._choice_of(seat)) + 1) % len(choices)]
        return replace(self, moved={**self.moved, seat: Vote(choice, now_ns, moves + 1)})

    def _open_after(self, touched_ns: int) -> Self:
        least_ns, most_ns = self.waits
        wait_ns = min(max(least_ns, touched_ns + _AFTER_VOTE_NS - self.since_ns), most_ns)
        return replace(self, due_ns=self.since_ns + wait_ns)

    def _close(self) -> Self:
        answer, lobby = self.leading, replace(self, drummers=frozenset(self.moved.keys() - self.cast.keys()))
        lobby = replace(lobby, party=POLLS[self.question].settle(self.party, answer))
        if answer == WITH_A_TWIST:
            return lobby._ask("twist")
        if len(self.party.people) == 1:
            return replace(lobby, party=replace(lobby.party, mixed_ages=False), done=True)
        return lobby._ask("ages") if self.question != "ages" and self._ages_unknown else replace(lobby, done=True)

    @property
    def _ages_unknown(self) -> bool:
        return True

    def _ask(self, question: Question) -> Self:
        due_ns = self.due_ns + _OTHER_WAITS.least_ns
        return replace(self, question=question, since_ns=self.due_ns, due_ns=due_ns, moved={})
