"""The players' own reaction times in a game's fair races."""

from collections.abc import Iterator, Sequence

from cabinet.arcade.scores.boards import Best
from cabinet.games.events import Capture, Event, Judged, Penalty, PigPen, Returned, StoodIn
from cabinet.games.race import FALSE_CALLS, Result
from cabinet.games.rulings import TOO_EARLY_NS
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.units import MS, NEVER

QUICKEST_HAND_NS = 180 * MS
"""Nobody looks at cards and answers sooner, so a slap before this was a lucky guess."""
FEWEST_REACTIONS = 4
"""A game counts for a board only if the player had this many fair reactions."""


def fair_races(events: Sequence[Event]) -> Iterator[Result]:
    """The races that began with a good call or a signal."""
    for event in events:
        if isinstance(event, Judged | Capture | PigPen) and event.result.outcome not in FALSE_CALLS:
            yield event.result


def reactions(events: Sequence[Event]) -> Iterator[Press]:
    """Every slap of a fair race but a stand-in's, with its true time since the cards came up as `time_ns`."""
    away_ns: dict[int, range] = {}
    for event in events:
        if isinstance(event, StoodIn):
            away_ns[event.seat] = range(event.time_ns, NEVER)
        elif isinstance(event, Returned):
            away_ns[event.seat] = range(away_ns[event.seat].start, event.time_ns)
        for result in fair_races([event]):
            for slap in result.slaps:
                own = slap.time_ns not in away_ns.get(slap.seat, ())
                if own and result.shown_ns is not None and slap.time_ns - result.shown_ns >= TOO_EARLY_NS:
                    yield replace(slap, time_ns=slap.time_ns - result.shown_ns)


def personal_bests(events: Sequence[Event], people: Sequence[int], game: str) -> dict[int, Best]:
    """Each person's middle reaction of the game, as yet unsigned. Guesses and false calls count as the slowest."""
    false_calls = [seat for event in events for seat in _false_callers(event)]
    slaps, bests = sorted(reactions(events), key=lambda slap: slap.time_ns), {}
    for seat in people:
        own = [slap for slap in slaps if slap.seat == seat]
        fair = [slap for slap in own if slap.time_ns >= QUICKEST_HAND_NS]
        middle = (len(own) + false_calls.count(seat)) // 2
        if len(fair) >= FEWEST_REACTIONS and middle < len(fair):
            bests[seat] = Best("", game, fair[middle].time_ns, fair[middle].precision_ns, reactions=len(fair))
    return bests


def _false_callers(event: Event) -> tuple[int, ...]:
    if isinstance(event, Penalty):
        return (event.seat,)
    return event.result.losers if isinstance(event, Judged) and event.result.outcome in FALSE_CALLS else ()
