"""What a finished heat does to a Cup."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from cabinet.arcade.modes.cup.state import DUEL_HEATS, DUEL_WINS, CloseRace, Cup, Entrant, Heat
from cabinet.arcade.scores.reactions import fair_races
from cabinet.games.events import Event
from cabinet.support.structs import replace
from cabinet.timing.ties import clearly_before

FIRST_POINTS, LAST_POINTS = 10, 1


def points_for(seat: int, places: Mapping[int, int]) -> int:
    """Points go by the share of the others beaten, so that a small heat is worth as much as a large one."""
    others = [place for other, place in places.items() if other != seat]
    beaten = sum(1 if place > places[seat] else 0.5 if place == places[seat] else 0 for place in others)
    return LAST_POINTS + round((FIRST_POINTS - LAST_POINTS) * beaten / len(others))


def after_heat(cup: Cup, heat: Heat, gone: Collection[int], history: Sequence[Event]) -> Cup:
    """`gone` are the seats that bots had taken over by the end. They score nothing."""
    races = [*_close_races(heat, history), *([cup.closest] if cup.closest else [])]
    closest = min(races, key=lambda race: race.margin_ns, default=None)
    scored = replace(cup, heats=(*cup.heats, heat), closest=closest)
    if heat.final:
        winner = min(cup.ranked, key=lambda one: (one.seat in gone, heat.places[one.seat]))
        return replace(scored, champion=winner.character)

    def moved_on(entrant: Entrant) -> Entrant:
        here = entrant.seat not in gone
        gain = cup.worth * points_for(entrant.seat, heat.places) if here else 0
        return replace(
            entrant, points=entrant.points + gain, gains=(*entrant.gains, gain), turns=scored.turn, here=here
        )

    scored = scored.with_changed(map(moved_on, cup.ranked))
    if scored.duel and scored.ranked:
        leader = scored.ranked[0]
        if scored.score(leader) >= DUEL_WINS or scored.turn >= DUEL_HEATS:
            return replace(scored, champion=leader.character)
    return scored


def _close_races(heat: Heat, history: Sequence[Event]) -> Iterator[CloseRace]:
    """The two slaps that settled each race: the last two or, where the first wins, the first two."""
    for result in fair_races(history):
        pair = result.ranked[-2:] if result.outcome == "last" else result.ranked[:2]
        if len(pair) == 2 and clearly_before(*pair):
            yield CloseRace(pair, (heat.seats.get(pair[0].seat), heat.seats.get(pair[1].seat)))
