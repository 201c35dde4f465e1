"""What the table needs to know about this game, and the news that it passes on."""

from cabinet.games import showdown as showdowns
from cabinet.games.events import CardsCovered, Challenged, Event
from cabinet.games.inputs import Held, Note
from cabinet.games.showdown import Showdown
from cabinet.games.tips import race_tip
from cabinet.games.view import View
from cabinet.support.structs import replace
from cabinet.titles.pigasus import challenge as challenges
from cabinet.titles.pigasus.challenge import Challenge
from cabinet.titles.pigasus.state import State
from cabinet.titles.pigasus.views import Detail


def scores(state: State) -> dict[int, int]:
    return {seat: -letters for seat, letters in state.tally.letters.items()}


def take_note(state: State, note: Note) -> State:
    match state.phase, note:
        case Showdown() as showdown, Held() as held:
            return replace(state, phase=showdowns.hold(showdown, held, any_call=state.setup.options.bluff))
        case Challenge() as challenge, Held() as held:
            return replace(state, phase=challenges.hold(challenge, held))
        case _:
            return replace(state, hosting=state.hosting.noting(note))


def tip(event: Event, view: View[Detail]) -> str:
    match event:
        case CardsCovered(move="pass"):
            return "passing"
        case Challenged(caught=False):
            return "challenge"
        case _:
            return race_tip(event, no_match="decoy")
