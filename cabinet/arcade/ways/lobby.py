"""Who plays what: the lobby, the roll call and the practice race, and the way to play that they lead to."""

from collections.abc import Callable
from typing import NamedTuple

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.ceremony import Ceremony
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.payment import WAIT_NS, Payment
from cabinet.arcade.acts.roll_call import RollCall
from cabinet.arcade.characters import changed
from cabinet.arcade.house import BIG_PARTY, CUP, SPRINT, Choice, Party, choice_of
from cabinet.arcade.venue import Venue
from cabinet.arcade.ways import cup, paying, single_game, sprint
from cabinet.arcade.ways.door import dress
from cabinet.arcade.ways.phone_checks import pairing_needed, with_possible_hands
from cabinet.arcade.ways.route import Next, Route
from cabinet.support.structs import replace
from cabinet.timing.edges import Press


class Way(NamedTuple):
    start: Callable[[Venue, Party, int], Next]
    deal: Callable[[Venue, Party, int], Next]
    """What follows a practice race."""


_WAYS = {CUP: Way(cup.start, cup.deal), BIG_PARTY: Way(cup.start, cup.deal), SPRINT: Way(sprint.start, sprint.deal)}
"""A row for each of the house's `WAYS`."""


def _after_lobby(venue: Venue, lobby: Lobby, now_ns: int) -> Next:
    return _begin(venue, lobby.party, Lesson.after(lobby, now_ns), now_ns)


def _after_payment(venue: Venue, payment: Payment, now_ns: int) -> Next:
    party = payment.party
    if party.way == SPRINT and len(party.people) > 1:
        party = replace(party, way="")
    return (
        _begin(venue, party, Lesson.unhurried(party, now_ns), now_ns) if paying.can_pay(venue, party.way) else None
    )


def _count_coins(venue: Venue, payment: Payment, now_ns: int) -> Payment:
    return dress(venue, payment.counting(venue.till.credits, now_ns), now_ns)


def _begin(venue: Venue, party: Party, lesson: Lesson, now_ns: int) -> Next:
    venue.keep_only(party.people)
    if not paying.pay(venue, party.way, now_ns):
        return Payment(party, venue.till.credits, now_ns, now_ns + WAIT_NS)
    if party.way:
        return _WAYS[party.way].start(venue, party, now_ns)
    if _pupils(party) <= venue.taught:
        return single_game.deal(venue, party, now_ns)
    return pairing_needed(venue, party, now_ns, taught=False) or lesson


def _change_pig(venue: Venue, lobby: Lobby, press: Press, now_ns: int) -> Lobby:
    if press.seat in lobby.party.people:
        venue.characters = changed(venue.characters, press.seat)
    return lobby.held(press, now_ns)


def _after_lesson(venue: Venue, lesson: Lesson, now_ns: int) -> Next:
    venue.taught |= _pupils(lesson.party)
    deal = _WAYS[lesson.party.way].deal if lesson.party.way else single_game.deal
    return deal(venue, lesson.party, now_ns)


def _pupils(party: Party) -> set[tuple[int, Choice]]:
    return {(seat, choice_of(party.game, party.options)) for seat in party.people}


def after_awards(venue: Venue, awards: Awards, now_ns: int) -> Next:
    if not awards.rematch:
        return None
    before = awards.party
    options = replace(before.options, hands=venue.house.options.hands)
    party = replace(before, house=venue.house, people=awards.answered, options=options, why_open="")
    return RollCall.of(with_possible_hands(venue, party), before.people, now_ns)


ROUTES: dict[type, Route] = {
    Lobby: Route(_after_lobby, dress, held=_change_pig),
    RollCall: Route(_after_lobby, dress, held=_change_pig),
    Lesson: Route(_after_lesson, dress),
    Payment: Route(_after_payment, _count_coins),
    Awards: Route(after_awards),
    Ceremony: Route(after_awards),
}
