"""Putting scores on the boards, under a name."""

from collections.abc import Mapping

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.initials import Initials
from cabinet.arcade.boards import Best
from cabinet.arcade.venue import Venue
from cabinet.arcade.ways.route import Next, Route
from cabinet.support.structs import replace


def sign(venue: Venue, bests: Mapping[int, Best], awards: Awards) -> Next:
    """Whoever has signed before is not asked again. `awards` follow."""
    unsigned = {}
    for seat, best in (venue.records.placed(bests) if venue.records else {}).items():
        score = best._replace(character=venue.characters.get(seat), name=venue.names.get(seat, ""))
        if venue.records and seat in venue.names:
            venue.records.add_score(score)
            awards = replace(awards, placed=(*awards.placed, seat))
        else:
            unsigned[seat] = score
    return Initials.before(awards, unsigned) if unsigned else awards


def _after(venue: Venue, initials: Initials, now_ns: int) -> Next:
    for seat, entry in initials.entries.items():
        venue.names[seat] = entry.signed.name
        if venue.records:
            venue.records.add_score(entry.signed)
    return replace(initials.awards, since_ns=now_ns, placed=(*initials.awards.placed, *initials.entries))


ROUTES: dict[type, Route] = {
    Initials: Route(_after, cut_short=_after, held=lambda _, initials, press, now_ns: initials.held(press, now_ns))
}
