"""What the table needs to know about this game, and the news that it passes on."""

from cabinet.games import showdown as showdowns
from cabinet.games.deck import Cards, matched_kinds
from cabinet.games.events import Capture, CardsShown, Event, Penalty, PigPen
from cabinet.games.inputs import Held, Note
from cabinet.games.rules import Matches
from cabinet.games.setup import Setup
from cabinet.games.showdown import Showdown
from cabinet.games.view import View
from cabinet.support.structs import replace
from cabinet.timing.units import NEVER
from cabinet.titles.oink.state import State, WrongCall, own_card_only
from cabinet.titles.oink.views import Detail


def scores(state: State) -> dict[int, int]:
    return {seat: state.piles.count(seat) for seat in state.setup.seats}


def take_note(state: State, note: Note) -> State:
    if not isinstance(note, Held):
        return replace(state, hosting=state.hosting.noting(note))
    if isinstance(state.phase, Showdown):
        return replace(state, phase=showdowns.hold(state.phase, note))
    return replace(state, owing=tuple(_held(wrong, note) for wrong in state.owing))


def _held(wrong: WrongCall, note: Held) -> WrongCall:
    return replace(wrong, due_ns=NEVER if note.down else note.time_ns) if wrong.seat == note.seat else wrong


def matches(setup: Setup, shown: CardsShown) -> Matches:
    tops: Cards = sum(shown.cards.values(), ())
    kinds = matched_kinds(tops)
    if not own_card_only(setup):
        return Matches(setup.seats, kinds)
    return Matches([seat for seat, top in shown.cards.items() if top[0] in kinds], kinds)


def tip(event: Event, view: View[Detail]) -> str:
    if isinstance(event, Penalty):
        return "own_card" if view.detail.wrong and view.detail.wrong.why == "not_yours" else "penalty"
    return "pen" if isinstance(event, PigPen) else "shout" if isinstance(event, Capture) else ""
