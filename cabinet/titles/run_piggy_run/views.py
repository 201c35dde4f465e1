"""What can be seen of a game of Run Piggy Run, from one seat or on the shared screen."""

from collections.abc import Collection

from cabinet.games.deck import COPIES
from cabinet.games.race import seats_of
from cabinet.games.showdown import Showdown
from cabinet.games.view import SeatView, View, showdown_view
from cabinet.support.structs import Struct, replace
from cabinet.timing.ties import tied_first
from cabinet.titles.run_piggy_run.state import Beat, Lap, Over, State


class Detail(Struct, frozen=True):
    length_ns: int = 0
    piggies: tuple[int, ...] = ()
    lap_started_ns: int = 0
    lap_ns: int | None = None
    live_chant: bool = False
    """The count is made while a slap is a call, and there is no time for choosing."""


def view(state: State, viewer: int | None) -> View[Detail]:
    return replace(state.tally.shown_in(_view(state, viewer)), twist=state.setup.twist)


def _view(state: State, viewer: int | None) -> View[Detail]:
    phase, word = state.phase, state.tally.word
    in_sight = state.hands if state.setup.options.hands == "open" else (viewer,)
    match phase:
        case Beat(stage, cue_ns, length_ns):
            seats = _seats(
                state, in_sight, face_up=stage in ("up", "wait", "chant"), held=stage not in ("deal", "swap")
            )
            return View(
                stage,
                cue_ns,
                seats,
                Detail(length_ns, live_chant=state.live_chant),
                word,
                taps=int(stage != "chant"),
                still_live=stage in ("wait", "chant"),
            )
        case Showdown():
            callers = seats_of(tied_first(phase.race.slaps)) if phase.result else ()
            return showdown_view(
                phase,
                _seats(state, (*in_sight, *callers), held=not (phase.slap_offs or phase.for_the_win)),
                Detail(),
                word,
            )
        case Lap(pads, started_ns, since_ns):
            detail = Detail(piggies=state.runners, lap_started_ns=started_ns)
            return View(
                "lap", since_ns, _seats(state, (), held=False), detail, word, beckons=pads[:1], any_pad=True, taps=0
            )
        case Over(since_ns, lap_ns):
            detail = Detail(piggies=state.runners, lap_ns=lap_ns)
            return View("over", since_ns, _seats(state, (), held=False), detail, word, winners=state.winners)


def _seats(
    state: State, in_sight: Collection[int | None], *, held: bool, face_up: bool = True
) -> dict[int, SeatView]:
    """An assisted marker tells something of its hand, so it is as private as the hand."""
    return {
        seat: replace(
            state.tally.seat_view(state.setup, seat),
            hand_size=COPIES if held else 0,
            hand=state.hands[seat] if held and face_up and seat in in_sight else (),
            marker=state.markers.get(seat) if seat in in_sight else None,
        )
        for seat in state.setup.seats
    }
