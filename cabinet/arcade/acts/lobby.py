"""Taking seats and voting on the game. A slap joins, and further slaps move that player's one vote.

Invariant: every question closes in a bounded time, and slapping more never counts for more.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple

from cabinet.arcade.blinking import blink
from cabinet.arcade.house import Choice, Party, choice_of, choices_for
from cabinet.games.setup import BOXES
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, SECOND

Question = Literal["game", "twist", "length", "pace"]

PLAIN, MORE = "plain", "more"
"""Two of the twists. The others are variants, joined by "+". `MORE` brings up length and pace."""
HANDICAPS_NS = (0, 100 * MS, 200 * MS, 400 * MS)

_FIXED_CHOICES = {"length": ("quick", "classic"), "pace": ("gentle", "normal", "frantic")}
_SETTLE_NS = 700 * MS
"""A slap this soon after joining, or after a new question, was not meant as a vote on it."""
_AFTER_VOTE_NS = 2500 * MS


class _Waits(NamedTuple):
    least_ns: int
    most_ns: int


_GAME_WAITS = _Waits(6 * SECOND, 8 * SECOND)
_OTHER_WAITS = _Waits(4 * SECOND, 6 * SECOND)


class Vote(NamedTuple):
    choice: str
    since_ns: int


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
    """Those who have not moved their vote are for the usual choice."""
    asked_more: bool = False
    done: bool = False

    @staticmethod
    def opened_by(party: Party, seat: int, now_ns: int) -> "Lobby":
        return Lobby(party.joined_by(seat), now_ns, "game", now_ns, now_ns + _GAME_WAITS.least_ns, {seat: now_ns})

    @property
    def choices(self) -> tuple[str, ...]:
        """Never a game that this many cannot play, or another game's variant."""
        party = self.party
        if self.question == "game":
            players = max(party.house.fill_to, len(party.people))
            offered = {game for game in party.house.games if BOXES[game].fewest_players <= players}
            return tuple(game for game in BOXES if game in offered or game == party.game)
        if self.question == "twist":
            return (*map(_twist, choices_for(party.game)), *(() if self.asked_more else (MORE,)))
        return _FIXED_CHOICES[self.question]

    @property
    def votes(self) -> dict[int, str]:
        return {seat: self._vote(seat).choice for seat in self.party.people}

    @property
    def leading(self) -> str:
        """The most votes win. A draw goes to the vote that has stood longest, which is never a masher's."""
        tally = Counter(self.votes.values())
        return min(map(self._vote, self.party.people), key=lambda vote: (-tally[vote.choice], vote.since_ns)).choice

    def lit(self, now_ns: int) -> Iterable[int]:
        return (*self.party.people, *blink(self.party.house.pads, now_ns - self.opened_ns))

    def step(self, press: Press | None) -> "Lobby":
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
            choices = self.choices
            choice = choices[(choices.index(self._vote(seat).choice) + 1) % len(choices)]
            lobby = replace(self, moved={**self.moved, seat: Vote(choice, now_ns)})
        else:
            return self
        waits = _GAME_WAITS if self.question == "game" else _OTHER_WAITS
        return replace(lobby, due_ns=min(max(self.due_ns, now_ns + _AFTER_VOTE_NS), self.since_ns + waits.most_ns))

    def _vote(self, seat: int) -> Vote:
        party = self.party
        usual = {
            "game": party.game,
            "twist": _twist(choice_of(party.game, party.options)),
            "length": party.options.length,
            "pace": party.options.pace,
        }
        return self.moved.get(seat, Vote(usual[self.question], self.since_ns))

    def _close(self) -> "Lobby":
        party, answer = self.party, self.leading
        match self.question:
            case "game":
                return self._ask("twist", party if answer == party.game else party.set_on(Choice(answer)))
            case "twist" if answer == MORE:
                return replace(self._ask("length", party), asked_more=True)
            case "twist":
                choice = next(choice for choice in choices_for(party.game) if _twist(choice) == answer)
                return replace(self, party=party.set_on(choice), done=True)
        settled: dict[str, Any] = {self.question: answer}
        party = replace(party, options=replace(party.options, **settled))
        lobby = self._ask("pace" if self.question == "length" else "twist", party)
        return replace(lobby, done=len(lobby.choices) == 1)

    def _ask(self, question: Question, party: Party) -> "Lobby":
        due_ns = self.due_ns + _OTHER_WAITS.least_ns
        return replace(self, party=party, question=question, since_ns=self.due_ns, due_ns=due_ns, moved={})


def _twist(choice: Choice) -> str:
    return "+".join(choice.variants) or PLAIN
