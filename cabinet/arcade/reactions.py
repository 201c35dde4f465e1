"""The players' own reaction times in a game's fair races."""

from collections.abc import Iterator, Sequence

from cabinet.arcade.events import Returned, StoodIn
from cabinet.games.events import Capture, Event, Judged, PigPen
from cabinet.games.race import FALSE_CALLS, Result
from cabinet.games.rulings import TOO_EARLY_NS
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.units import NEVER


def fair_races(events: Sequence[Event]) -> Iterator[Result]:
    """Those that began with a good call or a signal."""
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
