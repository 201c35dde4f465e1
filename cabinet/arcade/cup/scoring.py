"""What a finished heat does to a Cup."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from cabinet.arcade.cup.state import CloseRace, Cup, Entrant, Heat
from cabinet.arcade.scores.reactions import fair_races
from cabinet.games.events import Event
from cabinet.support.structs import replace
from cabinet.timing.ties import clearly_before

WORTHS = (1, 1, 1, 2, 2, 3)
FIRST_POINTS, LAST_POINTS = 10, 1
MOST_NO_SHOWS = 2
"""In a row. After that, a guest is taken to have gone home."""


def worths_for(turns: int) -> tuple[int, ...]:
    """However few turns there are, the last counts for most."""
    return WORTHS if turns >= len(WORTHS) else (*[1] * (turns - 1), 2)


def points_for(seat: int, places: Mapping[int, int]) -> int:
    """By the share of the others beaten, so that a small heat is worth as much as a large one."""
    others = [place for other, place in places.items() if other != seat]
    beaten = sum(1 if place > places[seat] else 0.5 if place == places[seat] else 0 for place in others)
    return LAST_POINTS + round((FIRST_POINTS - LAST_POINTS) * beaten / len(others))


def after_heat(cup: Cup, heat: Heat, gone: Collection[int], history: Sequence[Event]) -> Cup:
    """`gone` are the seats that bots had taken over by the end. They score nothing."""
    races = [*_close_races(heat, history), *([cup.closest] if cup.closest else [])]
    closest = min(races, key=lambda race: race.margin_ns, default=None)
    scored = replace(cup, heats=(*cup.heats, heat), chosen=None, closest=closest)
    if heat.final:
        return replace(scored, champion=heat.seats[min(heat.seats, key=heat.places.__getitem__)])
    seats = {character: seat for seat, character in heat.seats.items()}

    def moved_on(entrant: Entrant) -> Entrant:
        if (seat := seats.get(entrant.character)) is None:
            return replace(entrant, waited=entrant.waited + 1)
        gain = 0 if seat in gone else cup.worth * points_for(seat, heat.places)
        return replace(_had_a_turn(entrant, gain), no_shows=0, here=cup.big or seat not in gone)

    return scored.with_changed(map(moved_on, cup.entrants))


def passed_over(cup: Cup, characters: Collection[int]) -> Cup:
    """They were called and did not come. They lose that turn, or their place in the final."""

    def absent(entrant: Entrant) -> Entrant:
        here = entrant.no_shows + 1 < MOST_NO_SHOWS and not cup.at_the_final
        # The heat that they miss is still to be counted.
        return replace(_had_a_turn(entrant, 0), waited=-1, no_shows=entrant.no_shows + 1, here=here)

    return cup.with_changed(absent(cup.entrant(character)) for character in characters)


def _had_a_turn(entrant: Entrant, gain: int) -> Entrant:
    return replace(
        entrant, points=entrant.points + gain, gains=(*entrant.gains, gain), turns=entrant.turns + 1, waited=0
    )


def _close_races(heat: Heat, history: Sequence[Event]) -> Iterator[CloseRace]:
    """The two slaps that settled each race: the last two or, where the first wins, the first two."""
    for result in fair_races(history):
        pair = result.ranked[-2:] if result.outcome == "last" else result.ranked[:2]
        if len(pair) == 2 and clearly_before(*pair):
            yield CloseRace(pair, (heat.seats.get(pair[0].seat), heat.seats.get(pair[1].seat)))
