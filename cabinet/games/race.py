"""A race of slaps, and its judgement.

Invariant: only times and tolerances decide. Renumbering the seats renumbers the result.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, get_args

from cabinet.games.rulings import CLOSE_RACE_NS, FALSE_CALL_NS, TOO_EARLY_NS
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.edges import Press
from cabinet.timing.ties import tied_first, tied_last
from cabinet.timing.units import NEVER

FalseCall = Literal["too_early", "cards_down", "no_match"]
FALSE_CALLS: tuple[FalseCall, ...] = get_args(FalseCall)
Outcome = Literal["last", "no_slap", "not_first", "bluff"] | FalseCall


class Race(Struct, frozen=True):
    seats: tuple[int, ...]
    shown_ns: int | None
    """When the cards or the signal came up. None if they have not."""
    hidden_ns: int = NEVER
    """From this time a slap is no longer an answer to them."""
    callers: tuple[int, ...] = ()
    """The seats that have something to call."""
    slaps: tuple[Press, ...] = ()
    handicaps: Mapping[int, int] = field(default_factory=dict)


class Result(Struct, frozen=True):
    outcome: Outcome
    slaps: tuple[Press, ...]
    """The slaps, with their true times."""
    ranked: tuple[Press, ...]
    """The slaps with handicaps added, in the order that was judged."""
    shown_ns: int | None
    losers: tuple[int, ...] = ()
    """The seats that lost the race."""
    slap_off: tuple[int, ...] = ()
    """If there are no losers yet, these seats race again."""
    by_lot: bool = False
    """True when slap-offs have failed to settle it. Nobody then takes a letter, and a winner is drawn by lot."""

    @property
    def close(self) -> bool:
        """Whether the last place was so nearly somebody else's that it is worth seeing again."""
        return self.outcome == "last" and self.ranked[-1].time_ns - self.ranked[-2].time_ns < CLOSE_RACE_NS


def handicapped(slaps: Sequence[Press], handicaps: Mapping[int, int]) -> tuple[Press, ...]:
    """Handicaps change who beat whom. They never make a call good or false."""
    if not handicaps:
        return tuple(slaps)
    later = (replace(slap, time_ns=slap.time_ns + handicaps.get(slap.seat, 0)) for slap in slaps)
    return tuple(sorted(later, key=lambda slap: slap.time_ns))


def with_slap(race: Race, slap: Press) -> Race:
    """Only a racer's first slap counts."""
    if slap.seat not in race.seats or any(earlier.seat == slap.seat for earlier in race.slaps):
        return race
    return replace(race, slaps=(*race.slaps, slap))


def fault(race: Race, slap: Press) -> FalseCall | None:
    """Why this slap could not be a good call. A slap too near a limit to tell has the benefit of the doubt."""
    if slap.time_ns - slap.tolerance_ns >= race.hidden_ns:
        return "cards_down"
    if race.shown_ns is None or slap.time_ns + slap.tolerance_ns < race.shown_ns + TOO_EARLY_NS:
        return "too_early"
    return None if slap.seat in race.callers else "no_match"


def false_call(race: Race) -> FalseCall | None:
    """A tied call is good if any of the tied callers could make it."""
    faults = [fault(race, slap) for slap in tied_first(race.slaps)]
    return faults[0] if faults and all(faults) else None


def closes_ns(race: Race, limit_ns: int) -> int:
    """When the race ends unless another slap comes."""
    if not race.slaps:
        return NEVER if race.shown_ns is None else race.shown_ns + limit_ns
    if len(race.slaps) == len(race.seats):
        return race.slaps[-1].time_ns
    return race.slaps[0].time_ns + (FALSE_CALL_NS if false_call(race) else limit_ns)


def judge(race: Race) -> Result:
    ranked = handicapped(race.slaps, race.handicaps)
    if why := false_call(race):
        return Result(why, race.slaps, race.slaps, race.shown_ns, losers=seats_of(tied_first(race.slaps)))
    if absent := tuple(seat for seat in race.seats if seat not in seats_of(race.slaps)):
        return Result("no_slap", race.slaps, ranked, race.shown_ns, losers=absent)
    last = seats_of(tied_last(ranked))
    if len(last) > 1:
        return Result("last", race.slaps, ranked, race.shown_ns, slap_off=last)
    return Result("last", race.slaps, ranked, race.shown_ns, losers=last)


def seats_of(slaps: Sequence[Press]) -> tuple[int, ...]:
    return tuple(sorted(slap.seat for slap in slaps))
