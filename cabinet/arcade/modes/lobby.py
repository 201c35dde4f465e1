"""Who plays what: the lobby, the roll call and the practice race, and the way to play that they lead to."""

from collections.abc import Callable
from typing import NamedTuple

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.ceremony import Ceremony
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.payment import WAIT_NS, Payment
from cabinet.arcade.acts.roll_call import RollCall
from cabinet.arcade.credits import paying
from cabinet.arcade.modes import cup, single_game, sprint
from cabinet.arcade.modes.entry import assign_characters
from cabinet.arcade.modes.phone_checks import pairing_needed, with_possible_hands
from cabinet.arcade.modes.route import Next, Route
from cabinet.arcade.seats.characters import changed
from cabinet.arcade.settings.owner import BIG_PARTY, CUP, SPRINT, Choice, Party, choice_of
from cabinet.arcade.state import ArcadeState
from cabinet.support.structs import replace
from cabinet.timing.edges import Press


class Way(NamedTuple):
    start: Callable[[ArcadeState, Party, int], Next]
    deal: Callable[[ArcadeState, Party, int], Next]
    """What follows a practice race."""


_WAYS = {CUP: Way(cup.start, cup.deal), BIG_PARTY: Way(cup.start, cup.deal), SPRINT: Way(sprint.start, sprint.deal)}
"""A row for each of the house's `MODES`."""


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
    state.keep_only(party.people)
    if not paying.pay(state, party.mode, now_ns):
        return Payment(party, state.till.credits, now_ns, now_ns + WAIT_NS)
    if party.mode:
        return _WAYS[party.mode].start(state, party, now_ns)
    if _pupils(party) <= state.taught:
        return single_game.deal(state, party, now_ns)
    return pairing_needed(state, party, now_ns, taught=False) or lesson


def _change_pig(state: ArcadeState, lobby: Lobby, press: Press, now_ns: int) -> Lobby:
    if press.seat in lobby.party.people:
        state.characters = changed(state.characters, press.seat)
    return lobby.held(press, now_ns)


def _after_lesson(state: ArcadeState, lesson: Lesson, now_ns: int) -> Next:
    state.taught |= _pupils(lesson.party)
    deal = _WAYS[lesson.party.mode].deal if lesson.party.mode else single_game.deal
    return deal(state, lesson.party, now_ns)


def _pupils(party: Party) -> set[tuple[int, Choice]]:
    return {(seat, choice_of(party.game, party.options)) for seat in party.people}


def after_awards(state: ArcadeState, awards: Awards, now_ns: int) -> Next:
    if not awards.rematch:
        return None
    before = awards.party
    options = replace(before.options, hands=state.owner_settings.options.hands)
    party = replace(
        before, owner_settings=state.owner_settings, people=awards.answered, options=options, why_open=""
    )
    return RollCall.of(with_possible_hands(state, party), before.people, now_ns)


ROUTES: dict[type, Route] = {
    Lobby: Route(_after_lobby, assign_characters, held=_change_pig),
    RollCall: Route(_after_lobby, assign_characters, held=_change_pig),
    Lesson: Route(_after_lesson, assign_characters),
    Payment: Route(_after_payment, _count_coins),
    Awards: Route(after_awards),
    Ceremony: Route(after_awards),
}
