"""Something to be proud of, or teased for, after a game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from cabinet.arcade.scores.reactions import QUICKEST_HAND_NS, fair_races, reactions
from cabinet.games.events import Capture, Challenged, Event, Judged, LapRun, Penalty, Piggy
from cabinet.games.race import FALSE_CALLS, seats_of
from cabinet.support.structs import replace
from cabinet.timing.ties import tied_first, tolerance_between
from cabinet.timing.units import SECOND

Title = Literal[
    "quickest", "shave", "lap", "sharp_eyes", "haul", "detective", "jumpy", "snoozer", "score", "spotted"
]

MOST_AWARDS = 4


class Award(NamedTuple):
    title: Title
    seats: tuple[int, ...]
    """All who cannot be told apart share it."""
    amount: int
    """It is a time in nanoseconds for the first three titles, and otherwise a count."""
    tolerance_ns: int = 0


def give_awards(events: Sequence[Event], people: Sequence[int]) -> tuple[Award, ...]:
    """Only people get them, and those who have none yet come first."""
    earned = [*_timed(events, people), *_counted(events, people)]
    given: list[Award] = []
    while earned and len(given) < MOST_AWARDS:
        honoured = {seat for award in given for seat in award.seats}
        given.append(next((award for award in earned if not honoured.issuperset(award.seats)), earned[0]))
        earned.remove(given[-1])
    return tuple(given)


def _timed(events: Sequence[Event], people: Sequence[int]) -> Iterator[Award]:
    quickest = sorted(
        (slap for slap in reactions(events) if slap.seat in people and slap.time_ns >= QUICKEST_HAND_NS),
        key=lambda slap: slap.time_ns,
    )
    shaves = [
        replace(saved, time_ns=last.time_ns - saved.time_ns, tolerance_ns=tolerance_between(saved, last))
        for result in fair_races(events)
        if result.outcome == "last" and result.losers
        for saved, last in [result.ranked[-2:]]
        if saved.seat in people
    ]
    titles: tuple[Title, ...] = ("quickest", "shave")
    for title, times in zip(titles, (quickest, shaves), strict=True):
        if best := tied_first(sorted(times, key=lambda slap: slap.time_ns)[: len(people)]):
            yield Award(title, tuple(sorted(set(seats_of(best)))), best[0].time_ns, best[0].tolerance_ns)
    piggies = [event.seats[0] for event in events if isinstance(event, Piggy)]
    for event in events:
        if isinstance(event, LapRun) and piggies[0] in people:
            yield Award("lap", (piggies[0],), event.lap_ns, SECOND // 100)


def _counted(events: Sequence[Event], people: Sequence[int]) -> Iterator[Award]:
    counts: dict[Title, Counter[int]] = {
        "sharp_eyes": Counter(
            seat for result in fair_races(events) for seat in seats_of(tied_first(result.ranked))
        ),
        "haul": Counter(),
        "detective": Counter(),
        "jumpy": Counter(),
        "snoozer": Counter(),
    }
    for event in events:
        match event:
            case Capture(seat=seat, count=count):
                counts["haul"][seat] = max(counts["haul"][seat], count)
            case Challenged(seats=seats, caught=True):
                counts["detective"].update(seats)
            case Penalty(seat=seat):
                counts["jumpy"][seat] += 1
            case Judged(result=result) if result.outcome in (*FALSE_CALLS, "no_slap"):
                counts["snoozer" if result.outcome == "no_slap" else "jumpy"].update(result.losers)
    for title, count_of in counts.items():
        if most := max((count_of[seat] for seat in people), default=0):
            yield Award(title, tuple(seat for seat in people if count_of[seat] == most), most)
