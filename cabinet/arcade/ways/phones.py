"""Pairing the phones, before a game with private hands."""

from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.venue import Venue
from cabinet.arcade.ways import single_game
from cabinet.arcade.ways.route import Next, Route
from cabinet.timing.edges import Press, Signal


def _update(venue: Venue, pairing: Pairing, now_ns: int) -> Pairing:
    if not venue.phones:
        return pairing
    for seat in pairing.party.people:
        venue.phones.invite(seat)
    handsets, invitation = venue.phones.handsets, venue.phones.invitation
    if pairing.done or (handsets is pairing.handsets and invitation == pairing.invitation):
        return pairing
    return pairing.seeing(handsets, now_ns, invitation)


def _hear(venue: Venue, pairing: Pairing, press: Press | Signal) -> Pairing:
    if venue.phones and isinstance(press, Press) and press.button == "slap":
        venue.phones.confirm(press.seat)
    return pairing


def _held(venue: Venue, pairing: Pairing, press: Press, now_ns: int) -> Pairing:
    return pairing.held(press.seat, now_ns)


def _after(venue: Venue, pairing: Pairing, now_ns: int) -> Next:
    if venue.phones:
        venue.phones.stop_inviting()
    return (
        single_game.deal(venue, pairing.party, now_ns)
        if pairing.taught
        else Lesson.unhurried(pairing.party, now_ns)
    )


ROUTES: dict[type, Route] = {Pairing: Route(_after, _update, _hear, held=_held)}
