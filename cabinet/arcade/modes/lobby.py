"""Who plays what: the lobby, the roll call and the practice race, and the mode that they lead to."""

from collections.abc import Callable
from typing import NamedTuple

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.ceremony import Ceremony
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.payment import WAIT_NS, Payment
from cabinet.arcade.acts.roll_call import RollCall
from cabinet.arcade.credits import paying
from cabinet.arcade.modes import single_game, sprint
from cabinet.arcade.modes.cup import heats
from cabinet.arcade.modes.entry import assign_characters
from cabinet.arcade.modes.phone_checks import pairing_needed, with_possible_hands
from cabinet.arcade.modes.route import Next, Route
from cabinet.arcade.settings.owner import CUP, SPRINT, TEAMS, Party, choice_of
from cabinet.arcade.state import ArcadeState
from cabinet.support.structs import replace
from cabinet.timing.edges import Press, Signal


class Mode(NamedTuple):
    start: Callable[[ArcadeState, Party, int], Next]
    deal: Callable[[ArcadeState, Party, int], Next]
    """What follows a practice race."""


_MODES = {
    CUP: Mode(heats.start, heats.deal),
    TEAMS: Mode(heats.start, heats.deal),
    SPRINT: Mode(sprint.start, sprint.deal),
}
"""There is a row for each of `MODES`."""


def _after_lobby(state: ArcadeState, lobby: Lobby, now_ns: int) -> Next:
    return _begin(state, lobby.party, Lesson.after(lobby, now_ns), now_ns)


def _after_payment(state: ArcadeState, payment: Payment, now_ns: int) -> Next:
    party = payment.party
    if party.mode == SPRINT and len(party.people) > 1:
        party = replace(party, mode="")
    return (
        _begin(state, party, Lesson.unhurried(party, now_ns), now_ns) if paying.can_pay(state, party.mode) else None
    )


def _count_coins(state: ArcadeState, payment: Payment, now_ns: int) -> Payment:
    return assign_characters(state, payment.counting(state.till.credits, now_ns), now_ns)


def _begin(state: ArcadeState, party: Party, lesson: Lesson, now_ns: int) -> Next:
    state.guests.keep_only(party.people)
    if not paying.pay(state, party.mode, now_ns):
        return Payment(party, state.till.credits, now_ns, now_ns + WAIT_NS)
    if party.mode:
        return _MODES[party.mode].start(state, party, now_ns)
    if state.guests.all_know(party.people, choice_of(party.game, party.options)):
        return single_game.deal(state, party, now_ns)
    return pairing_needed(state, party, now_ns, taught=False) or lesson


def _change_pig(state: ArcadeState, lobby: Lobby, press: Press | Signal) -> Lobby:
    if isinstance(press, Press) and press.button == "pick" and press.seat in lobby.party.people:
        state.guests.change_pig(press.seat)
    return lobby


def _after_lesson(state: ArcadeState, lesson: Lesson, now_ns: int) -> Next:
    party = lesson.party
    state.guests.teach(party.people, choice_of(party.game, party.options))
    if party.mode == SPRINT and len(party.people) > 1:
        # A friend has come, so the two of them get the usual game for the same price.
        party = replace(with_possible_hands(state, Party.at(state.owner_settings)), mode="", people=party.people)
        return Lesson.unhurried(party, now_ns)
    deal = _MODES[party.mode].deal if party.mode else single_game.deal
    return deal(state, party, now_ns)


def after_awards(state: ArcadeState, awards: Awards, now_ns: int) -> Next:
    if not awards.rematch:
        return None
    before, swaps = awards.party, state.guests.finish_moves()
    answered, expected = (
        tuple(sorted(swaps.get(seat, seat) for seat in seats)) for seats in (awards.answered, before.people)
    )
    options = replace(before.options, hands=state.owner_settings.options.hands)
    party = replace(
        before,
        owner_settings=state.owner_settings,
        people=answered,
        options=options,
        why_open="",
        wins=state.guests.wins,
    )
    return RollCall.of(with_possible_hands(state, party), expected, now_ns)


ROUTES: dict[type, Route] = {
    Lobby: Route(_after_lobby, assign_characters, _change_pig),
    RollCall: Route(_after_lobby, assign_characters, _change_pig),
    Lesson: Route(_after_lesson, assign_characters),
    Payment: Route(_after_payment, _count_coins),
    Awards: Route(after_awards),
    Ceremony: Route(after_awards),
}
