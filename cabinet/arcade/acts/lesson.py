"""A free practice race: cards that only look like a match, then a match, then what the race would have cost.

A player who knows the game skips it by slapping twice before the match.
"""

from collections.abc import Iterable, Mapping

from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.seats.blinking import blink
from cabinet.arcade.settings.owner import Party
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, SECOND

FIRST_DEAL_BY_NS = 19_500 * MS
"""The first deal comes this soon after the first slap. The lesson has what the lobby leaves of it."""

_SHORTEST_NS, _LONGEST_NS = 5500 * MS, 9 * SECOND
_MATCH_AFTER_NS = 2500 * MS
_SETTLE_NS = 500 * MS
_RESULT_NS = 1800 * MS


class Lesson(Struct, frozen=True):
    party: Party
    since_ns: int
    due_ns: int
    slaps: Mapping[int, Press] = field(default_factory=dict)
    """Each player's try. One before `match_ns` fell for the decoy, and may be made again."""
    skipped: frozenset[int] = frozenset()
    open_to_all: bool = True
    """True when a slap on a free pad joins the party."""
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

    @property
    def race(self) -> tuple[Press, ...]:
        """The slaps at the match, in order."""
        slaps = (slap for slap in self.slaps.values() if slap.time_ns >= self.match_ns)
        return tuple(sorted(slaps, key=lambda slap: slap.time_ns))

    @property
    def finished(self) -> bool:
        return self.skipped.union(slap.seat for slap in self.race).issuperset(self.party.people)

    def lit(self, now_ns: int) -> Iterable[int]:
        if now_ns < self.match_ns:
            return ()
        return (*(slap.seat for slap in self.race), *blink(self.party.people, now_ns - self.match_ns))

    def step(self, press: Press | None) -> "Lesson":
        if press is None:
            return replace(self, done=True)
        if press.button != "slap":
            return self
        if press.seat not in self.party.people:
            return replace(self, party=self.party.joined_by(press.seat)) if self.open_to_all else self
        tried = self.slaps.get(press.seat)
        if press.time_ns < self.since_ns + _SETTLE_NS or (tried and tried.time_ns >= self.match_ns):
            return self
        skips = tried and press.time_ns < self.match_ns
        skipped = self.skipped | {press.seat} if skips else self.skipped
        lesson = replace(self, slaps={**self.slaps, press.seat: press}, skipped=skipped)
        due_ns = press.time_ns + (_RESULT_NS if lesson.race else _SETTLE_NS)
        return replace(lesson, due_ns=min(self.due_ns, due_ns)) if lesson.finished else lesson
