"""What the host needs to know of Run Piggy Run, and can tell it."""

from functools import partial

from cabinet.games import showdown as showdowns
from cabinet.games.catalogue import Extras, matches_in_hands
from cabinet.games.deck import COPIES
from cabinet.games.events import Chant, Event
from cabinet.games.inputs import Held, Note
from cabinet.games.run_piggy_run.state import State
from cabinet.games.run_piggy_run.views import Detail
from cabinet.games.showdown import Showdown
from cabinet.games.tips import race_tip
from cabinet.games.view import View
from cabinet.support.structs import replace
from cabinet.timing.units import MS


def _scores(state: State) -> dict[int, int]:
    return {seat: -letters for seat, letters in state.letters.items()}


def _note(state: State, note: Note) -> State:
    if isinstance(note, Held) and isinstance(state.phase, Showdown):
        return replace(state, phase=showdowns.hold(state.phase, note))
    return replace(state, hosting=state.hosting.noting(note))


def _tip(event: Event, view: View[Detail]) -> str:
    return "sliding" if isinstance(event, Chant) else race_tip(event, no_match="five")


EXTRAS = Extras(_scores, _note, partial(matches_in_hands, alike=COPIES), 60 * MS, _tip)
