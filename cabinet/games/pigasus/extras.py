"""What the host needs to know of Pigasus, and can tell it."""

from cabinet.games import showdown as showdowns
from cabinet.games.catalogue import Extras, matches_in_hands
from cabinet.games.events import CardsCovered, Challenged, Event
from cabinet.games.inputs import Held, Note
from cabinet.games.pigasus import challenge as challenges
from cabinet.games.pigasus.challenge import Challenge
from cabinet.games.pigasus.state import State
from cabinet.games.pigasus.views import Detail
from cabinet.games.showdown import Showdown
from cabinet.games.tips import race_tip
from cabinet.games.view import View
from cabinet.support.structs import replace
from cabinet.timing.units import MS


def _scores(state: State) -> dict[int, int]:
    return {seat: -letters for seat, letters in state.letters.items()}


def _note(state: State, note: Note) -> State:
    match state.phase, note:
        case Showdown() as showdown, Held() as held:
            return replace(state, phase=showdowns.hold(showdown, held, any_call=state.setup.options.bluff))
        case Challenge() as challenge, Held() as held:
            return replace(state, phase=challenges.hold(challenge, held))
        case _:
            return replace(state, hosting=state.hosting.noting(note))


def _tip(event: Event, view: View[Detail]) -> str:
    match event:
        case CardsCovered(move="pass"):
            return "passing"
        case Challenged(caught=False):
            return "challenge"
        case _:
            return race_tip(event, no_match="decoy")


EXTRAS = Extras(_scores, _note, matches_in_hands, 250 * MS, _tip, up_ns=lambda view: view.detail.length_ns)
