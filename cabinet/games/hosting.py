"""What every game keeps in mind about its guests: who is away, how long they need to look, and if time is up."""

from collections.abc import Mapping

from cabinet.games.inputs import Note, StandIn, TimeUp
from cabinet.games.rulings import Times
from cabinet.games.setup import Setup
from cabinet.support.structs import Struct, replace

_PROMPT_CALLS_A_STEP = 8


class Hosting(Struct, frozen=True):
    away: frozenset[int] = frozenset()
    """The seats of people for whom a bot is standing in."""
    time_up: bool = False
    patience_ns: int = 0
    """This is added to the time for which cards stay up."""

    def noting(self, note: Note) -> "Hosting":
        match note:
            case StandIn(_, seat, why):
                return replace(self, away=self.away | {seat} if why else self.away - {seat})
            case TimeUp():
                return replace(self, time_up=True)
            case _:
                return self

    def after_call(self, times: Times, *, late: bool) -> "Hosting":
        step_ns = times.patience_step if late else -times.patience_step // _PROMPT_CALLS_A_STEP
        return replace(self, patience_ns=max(0, min(times.patience_most, self.patience_ns + step_ns)))

    def leaders(self, setup: Setup, scores: Mapping[int, int]) -> tuple[int, ...]:
        """The seats with the highest score, among those that may win."""
        here = {seat: score for seat, score in scores.items() if not (setup.one_winner and seat in self.away)}
        here = here or dict(scores)
        return tuple(seat for seat, score in here.items() if score == max(here.values()))

    def spared(self, setup: Setup) -> frozenset[int]:
        """The stand-ins, who may not end a game that two or more others are still playing."""
        others = set(setup.seats) - self.away
        return self.away if setup.rulings.spares_stand_ins and len(others) > 1 else frozenset()

    def with_partners(self, setup: Setup, winners: tuple[int, ...]) -> tuple[int, ...]:
        """A partner shares the win, unless a bot is playing for them."""
        return tuple(seat for seat in setup.with_partners(winners) if seat in winners or seat not in self.away)
