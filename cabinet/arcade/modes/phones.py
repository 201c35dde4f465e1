"""Pairing the phones, before a game with private hands."""

from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.modes import single_game
from cabinet.arcade.modes.cup import heats
from cabinet.arcade.modes.route import Next, Route
from cabinet.arcade.state import ArcadeState
from cabinet.timing.edges import Press, Signal


def _update(state: ArcadeState, pairing: Pairing, now_ns: int) -> Pairing:
    if not state.phones:
        return pairing
    for seat in pairing.party.people:
        state.phones.invite(seat)
    handsets, invitation = state.phones.handsets, state.phones.invitation
    if pairing.done or (handsets is pairing.handsets and invitation == pairing.invitation):
        return pairing
    return pairing.seeing(handsets, now_ns, invitation)


def _hear(state: ArcadeState, pairing: Pairing, press: Press | Signal) -> Pairing:
    if state.phones and isinstance(press, Press) and press.button == "slap":
        state.phones.confirm(press.seat)
    return pairing


def _held(state: ArcadeState, pairing: Pairing, press: Press, now_ns: int) -> Pairing:
    return pairing.held(press.seat, now_ns)


def _after(state: ArcadeState, pairing: Pairing, now_ns: int) -> Next:
    if state.phones:
        state.phones.stop_inviting()
    if pairing.party.mode:
        return heats.start(state, pairing.party, now_ns)
    return (
        single_game.deal(state, pairing.party, now_ns)
        if pairing.taught
        else Lesson.unhurried(pairing.party, now_ns)
    )


ROUTES: dict[type, Route] = {Pairing: Route(_after, _update, _hear, held=_held)}
