"""Putting scores on the boards, under a name."""

from collections.abc import Mapping

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.initials import Initials
from cabinet.arcade.modes.route import Next, Route
from cabinet.arcade.scores.boards import Best
from cabinet.arcade.state import ArcadeState
from cabinet.support.structs import replace


def sign(state: ArcadeState, bests: Mapping[int, Best], awards: Awards) -> Next:
    """Whoever has signed before is not asked again. `awards` follow."""
    unsigned = {}
    for seat, best in (state.records.placed(bests) if state.records else {}).items():
        score = best._replace(character=state.characters.get(seat), name=state.names.get(seat, ""))
        if state.records and seat in state.names:
            state.records.add_score(score)
            awards = replace(awards, placed=(*awards.placed, seat))
        else:
            unsigned[seat] = score
    return Initials.before(awards, unsigned) if unsigned else awards


def _after(state: ArcadeState, initials: Initials, now_ns: int) -> Next:
    for seat, entry in initials.entries.items():
        state.names[seat] = entry.signed.name
        if state.records:
            state.records.add_score(entry.signed)
    return replace(initials.awards, since_ns=now_ns, placed=(*initials.awards.placed, *initials.entries))


ROUTES: dict[type, Route] = {
    Initials: Route(_after, cut_short=_after, held=lambda _, initials, press, now_ns: initials.held(press, now_ns))
}
