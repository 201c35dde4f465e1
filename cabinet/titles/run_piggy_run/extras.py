"""What the table needs to know about this game, and the news that it passes on."""

from cabinet.games import showdown as showdowns
from cabinet.games.events import Chant, Event
from cabinet.games.inputs import Held, Note
from cabinet.games.showdown import Showdown
from cabinet.games.tips import race_tip
from cabinet.games.view import View
from cabinet.support.structs import replace
from cabinet.titles.run_piggy_run.state import State
from cabinet.titles.run_piggy_run.views import Detail


def scores(state: State) -> dict[int, int]:
    return {seat: -letters for seat, letters in state.tally.letters.items()}


def take_note(state: State, note: Note) -> State:
    if isinstance(note, Held) and isinstance(state.phase, Showdown):
        return replace(state, phase=showdowns.hold(state.phase, note))
    return replace(state, hosting=state.hosting.noting(note))


def tip(event: Event, view: View[Detail]) -> str:
    return "sliding" if isinstance(event, Chant) else race_tip(event, no_match="five")
