"""Who sits where in a Cup, as people join, leave, come back and change pads."""

from collections.abc import Collection, Mapping

from cabinet.arcade.modes.cup.state import Cup, Entrant
from cabinet.arcade.seats.characters import PLAYERS, next_free, usual_character
from cabinet.support.structs import replace


def left(cup: Cup, seats: Collection[int]) -> Cup:
    """Their points wait for them."""
    return cup.with_changed(replace(one, here=False) for one in cup.entrants if one.seat in seats)


def swapped(cup: Cup, swaps: Mapping[int, int]) -> Cup:
    return cup.with_changed(replace(one, seat=swaps[one.seat]) for one in cup.ranked if one.seat in swaps)


def absent_from(cup: Cup, seat: int) -> Entrant | None:
    """The person who left that pad last, if nobody has taken it since."""
    if seat in cup.seated:
        return None
    leavers = (one for one in cup.entrants if one.seat == seat and not one.bot)
    return max(leavers, key=lambda one: one.turns, default=None)


def returned(cup: Cup, seat: int) -> Cup:
    leaver = absent_from(cup, seat)
    return _seated(cup, leaver, seat) if leaver else cup


def after_roll_call(cup: Cup, came: Collection[int]) -> Cup:
    """`came` are the pads that answered. A free pad that answers in place of a silent one is the same player."""
    arrivals = sorted(set(came) - set(cup.people))
    silent = [one for one in cup.ranked if not one.bot and one.seat not in came]
    just_left = [one for one in cup.entrants if not (one.here or one.bot) and one.turns == cup.turn]
    # When more are silent than have arrived, they are only not paying attention.
    movers = [*(silent if len(silent) <= len(arrivals) else ()), *just_left]
    for seat in arrivals:
        cup = _seated(cup, movers.pop(0), seat) if movers else _joined(cup, seat)
    missing = set(cup.people) - set(came)
    return left(cup, missing) if cup.at_the_final and 2 * len(missing) < len(cup.people) else cup


def _seated(cup: Cup, entrant: Entrant, seat: int) -> Cup:
    return left(cup, [seat]).with_changed([replace(entrant, seat=seat, here=True)])


def _joined(cup: Cup, seat: int) -> Cup:
    """A newcomer starts level with the last player, and takes the seat from any bot. The final takes nobody new."""
    if cup.turn >= len(cup.worths) or len(cup.entrants) >= len(PLAYERS):
        return cup
    character = next_free(usual_character(seat), [entrant.character for entrant in cup.entrants])
    points = min((entrant.points for entrant in cup.ranked), default=0)
    newcomer = Entrant(character=character, seat=seat, points=points, turns=cup.turn)
    return replace(cup, entrants=(*left(cup, [seat]).entrants, newcomer))
