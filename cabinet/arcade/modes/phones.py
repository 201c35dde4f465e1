"""The route through pairing, before a game or a Cup with private hands."""

from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.pairing import Pairing
from cabinet.arcade.modes import single_game
from cabinet.arcade.modes.cup import heats
from cabinet.arcade.modes.entry import assign_characters
from cabinet.arcade.modes.route import Next, Route
from cabinet.arcade.state import ArcadeState
from cabinet.timing.edges import Press


def _update(state: ArcadeState, pairing: Pairing, now_ns: int) -> Pairing:
    assert state.phones is not None
    handsets, invitation = state.phones.handsets, state.phones.invitation
    if not pairing.done and (handsets, invitation) != (pairing.handsets, pairing.invitation):
        pairing = pairing.updated(handsets, invitation, now_ns)
    return assign_characters(state, pairing, now_ns)


def _held(state: ArcadeState, pairing: Pairing, press: Press, now_ns: int) -> Pairing:
    assert state.phones is not None
    return pairing if state.phones.is_cued(press.seat) else pairing.held(press, now_ns)


def _after(state: ArcadeState, pairing: Pairing, now_ns: int) -> Next:
    if pairing.party.mode:
        return heats.start(state, pairing.party, now_ns)
    if pairing.taught:
        return single_game.deal(state, pairing.party, now_ns)
    return Lesson.unhurried(pairing.party, now_ns)


ROUTES: dict[type, Route] = {Pairing: Route(_after, _update, held=_held)}
