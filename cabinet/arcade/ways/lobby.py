"""Who plays what: the lobby, the roll call and the practice race, and the way to play that they lead to."""

from collections.abc import Callable

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.acts.roll_call import RollCall
from cabinet.arcade.characters import changed
from cabinet.arcade.house import Choice, Party, choice_of
from cabinet.arcade.venue import Venue
from cabinet.arcade.ways import single_game
from cabinet.arcade.ways.door import dress
from cabinet.arcade.ways.phone_checks import pairing_needed, with_possible_hands
from cabinet.arcade.ways.route import Next, Route
from cabinet.support.structs import replace
from cabinet.timing.edges import Press

STARTS: dict[str, Callable[[Venue, Party, int], Next]] = {}
"""How each of `WAYS` begins."""


def _after_lobby(venue: Venue, lobby: Lobby, now_ns: int) -> Next:
    party = lobby.party
    venue.keep_only(party.people)
    if party.way in STARTS:
        return STARTS[party.way](venue, party, now_ns)
    if _pupils(party) <= venue.taught:
        return single_game.deal(venue, party, now_ns)
    return pairing_needed(venue, party, now_ns, taught=False) or Lesson.after(lobby, now_ns)


def _change_pig(venue: Venue, lobby: Lobby, press: Press, now_ns: int) -> Lobby:
    if press.seat in lobby.party.people:
        venue.characters = changed(venue.characters, press.seat)
    return lobby.held(press, now_ns)


def _after_lesson(venue: Venue, lesson: Lesson, now_ns: int) -> Next:
    venue.taught |= _pupils(lesson.party)
    return single_game.deal(venue, lesson.party, now_ns)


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
    Awards: Route(after_awards),
}
