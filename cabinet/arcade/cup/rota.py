"""Who plays next.

Invariant: in a big party everybody has one turn in each round of heats, and plays at most one heat later in it than
they did in the round before. So nobody waits more than one heat longer than the numbers force.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations
from math import ceil

from cabinet.arcade.cup.state import Cup, Entrant

_HEATS_WANTED = 12
_FEWEST_TURNS, _MOST_TURNS = 2, 6


def turns_for(guests: int, pads: int) -> int:
    return max(_FEWEST_TURNS, min(_MOST_TURNS, _HEATS_WANTED // ceil(guests / pads)))


def next_up(cup: Cup, pads: Sequence[int]) -> dict[int, int]:
    """The character at each seat."""
    playing = cup.ranked[:2] if cup.at_the_final else _due(cup, len(pads)) if cup.big else cup.ranked
    seats = pads if cup.big else [entrant.seat for entrant in playing]
    return dict(sorted(zip(seats, (entrant.character for entrant in playing), strict=False)))


def _due(cup: Cup, pads: int) -> list[Entrant]:
    """Heats grow through a round, so there is always room for those who have waited longest."""
    due = [entrant for entrant in cup.entrants if entrant.here and entrant.turns == cup.turn]
    if not due:
        return []
    longest_wait = ceil(len(cup.ranked) / pads)
    met = Counter(pair for heat in cup.heats for pair in permutations(heat.seats.values(), 2))
    size = len(due) // ceil(len(due) / pads)
    played_alone = Counter(one for heat in cup.heats if len(heat.seats) == size == 1 for one in heat.seats.values())
    chosen: list[Entrant] = []
    for _ in range(size):
        chosen.append(
            min(
                (entrant for entrant in due if entrant not in chosen),
                key=lambda one: (
                    one.waited < longest_wait,
                    sum(met[one.character, other.character] for other in chosen),
                    played_alone[one.character],
                    -one.waited,
                ),
            )
        )
    return chosen
