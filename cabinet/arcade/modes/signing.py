"""Putting scores on the boards, under a name."""

from collections.abc import Mapping

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.initials import Initials
from cabinet.arcade.modes.route import Next, Route
from cabinet.arcade.scores.boards import Best, Placing
from cabinet.arcade.state import ArcadeState
from cabinet.support.structs import replace


def sign(state: ArcadeState, bests: Mapping[int, Best], awards: Awards) -> Next:
    """Whoever has signed before is not asked again. `awards` follow."""
    guests, placings, unsigned = state.guests, state.records.placed(bests), {}
    for seat, (best, rank) in placings.items():
        score = best._replace(character=state.characters.get(seat), name=guests.name_at(seat))
        if guests.has_signed(seat):
            state.records.add_score(score)
        else:
            unsigned[seat] = Placing(score, rank)
    awards = replace(awards, placed={seat: placing.rank for seat, placing in placings.items()})
    recent = [name for name in state.records.recent_names if name not in guests.names]
    return Initials.before(awards, unsigned, recent) if unsigned else awards


def _after(state: ArcadeState, initials: Initials, now_ns: int) -> Next:
    for seat, entry in initials.entries.items():
        state.guests.sign(seat, entry.signed.name)
        state.records.add_score(entry.signed)
    return replace(initials.awards, since_ns=now_ns)


ROUTES: dict[type, Route] = {
    Initials: Route(_after, cut_short=_after, held=lambda _, initials, press, now_ns: initials.held(press, now_ns))
}
