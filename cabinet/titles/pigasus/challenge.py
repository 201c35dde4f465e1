"""Bluff and Challenge: the pause after a race, and the window in which a slap challenges the call."""

from cabinet.games.events import ChallengeOpen, Event
from cabinet.games.inputs import Held, RuleInput, Shown
from cabinet.games.race import seats_of
from cabinet.games.rulings import FALSE_CALL_NS, Times
from cabinet.games.showdown import Showdown
from cabinet.support.structs import Struct, replace
from cabinet.timing.edges import Press
from cabinet.timing.ties import tied_first
from cabinet.timing.units import NEVER


class Challenge(Struct, frozen=True):
    showdown: Showdown
    """The race, judged but with its letters not yet given."""
    since_ns: int
    open: bool = False
    seen_ns: int | None = None
    slaps: tuple[Press, ...] = ()
    held: frozenset[int] = frozenset()
    """Challengers whose buttons are still down, who may be asking for a pause."""
    let_go_ns: int = -NEVER

    @property
    def callers(self) -> tuple[int, ...]:
        return seats_of(tied_first(self.showdown.race.slaps))

    @property
    def challengers(self) -> tuple[int, ...]:
        return seats_of(tied_first(self.slaps))

    def deadline(self, times: Times) -> int:
        if not self.open:
            return self.since_ns + times.challenge_pause
        if self.slaps:
            return NEVER if self.held else max(self.slaps[0].time_ns + FALSE_CALL_NS, self.let_go_ns)
        return NEVER if self.seen_ns is None else self.seen_ns + times.challenge


def hold(challenge: Challenge, note: Held) -> Challenge:
    if note.down and note.seat in challenge.challengers:
        return replace(challenge, held=challenge.held | {note.seat})
    if not note.down and note.seat in challenge.held:
        return replace(challenge, held=challenge.held - {note.seat}, let_go_ns=note.time_ns)
    return challenge


def step(challenge: Challenge, item: RuleInput) -> tuple[Challenge, list[Event]]:
    if isinstance(item, Shown):
        return replace(challenge, seen_ns=item.time_ns), [ChallengeOpen(item.time_ns)]
    if not isinstance(item, Press) or item.button != "slap" or challenge.seen_ns is None:
        return challenge, []
    barred = challenge.callers + seats_of(challenge.slaps)
    return challenge if item.seat in barred else replace(challenge, slaps=(*challenge.slaps, item)), []
