"""A short lesson: cards with no match, then a match, and a practice slap. It ends once everyone has slapped."""

from collections.abc import Iterable, Mapping

from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.blinking import blink
from cabinet.arcade.house import Party
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, SECOND

FIRST_DEAL_BY_NS = 19_500 * MS
"""From the first slap. The lesson takes up what the lobby has left of this."""

_SHORTEST_NS, _LONGEST_NS = 5500 * MS, 9 * SECOND
_MATCH_AFTER_NS = 2500 * MS
_SETTLE_NS = 500 * MS
_APPLAUSE_NS = 1200 * MS


class Lesson(Struct, frozen=True):
    party: Party
    since_ns: int
    due_ns: int
    slaps: Mapping[int, Press] = field(default_factory=dict)
    """Each player's try. One before `match_ns` is too early: it asks to skip, and may be made again."""
    done: bool = False

    @staticmethod
    def after(lobby: Lobby, now_ns: int) -> "Lesson":
        left_ns = lobby.opened_ns + FIRST_DEAL_BY_NS - now_ns
        return Lesson(lobby.party, now_ns, now_ns + min(_LONGEST_NS, max(_SHORTEST_NS, left_ns)))

    @staticmethod
    def unhurried(party: Party, now_ns: int) -> "Lesson":
        return Lesson(party, now_ns, now_ns + _LONGEST_NS)

    @property
    def match_ns(self) -> int:
        """When the example turns into a match."""
        return self.since_ns + _MATCH_AFTER_NS

    def lit(self, now_ns: int) -> Iterable[int]:
        return (*self.slaps, *blink(self.party.people, now_ns - self.match_ns)) if now_ns >= self.match_ns else ()

    def step(self, press: Press | None) -> "Lesson":
        if press is None:
            return replace(self, done=True)
        if press.button != "slap":
            return self
        if press.seat not in self.party.people:
            return replace(self, party=self.party.joined_by(press.seat))
        tried = self.slaps.get(press.seat)
        if press.time_ns < self.since_ns + _SETTLE_NS or (tried and tried.time_ns >= self.match_ns):
            return self
        slaps = {**self.slaps, press.seat: press}
        everyone = len(slaps) == len(self.party.people)
        return replace(
            self, slaps=slaps, due_ns=min(self.due_ns, press.time_ns + _APPLAUSE_NS) if everyone else self.due_ns
        )
