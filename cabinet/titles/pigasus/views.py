"""What can be seen of a game of Pigasus, from one seat or on the shared screen."""

from collections.abc import Collection, Mapping

from cabinet.games.deck import Cards, left_of
from cabinet.games.race import false_call, seats_of
from cabinet.games.showdown import Showdown
from cabinet.games.view import SeatView, View, showdown_view
from cabinet.support.structs import Struct, field, replace
from cabinet.timing.ties import tied_first
from cabinet.titles.pigasus.challenge import Challenge
from cabinet.titles.pigasus.dares import PickingDare
from cabinet.titles.pigasus.signs import Inventing, Trying
from cabinet.titles.pigasus.state import WORD, Beat, Move, Over, Pause, State


class Detail(Struct, frozen=True):
    pen: int
    dealer: int
    move: Move | None = None
    length_ns: int = 0
    """How long the cards stay up, which the chant counts out, or how long each offered sign is lit."""
    callers: tuple[int, ...] = ()
    challengers: tuple[int, ...] = ()
    sign: str = ""
    """While the dealer is inventing, what they have tapped so far."""
    progress: Mapping[int, int] = field(default_factory=dict)
    first_offer: int = 0


def view(state: State, viewer: int | None) -> View[Detail]:
    seen = state.tally.shown_in(_view(state, viewer))
    dare = state.phase.offers[0] if isinstance(state.phase, PickingDare) else state.dare
    seen = replace(seen, twist=state.setup.twist, golden=state.golden, wolf=state.wolf is not None, dare=dare)
    if state.signing is None:
        return seen
    taps = 0 if seen.stage in ("invent", "try") else len(state.signing.sign)
    return replace(seen, taps=taps, reads_releases=True)


def backed_by(state: State, seat: int) -> int | None:
    """In a final, the player that a seat which is out is cheering for."""
    if seat not in state.setup.lives or seat in state.piles:
        return None
    chosen = state.backing.get(seat, seat)
    return chosen if chosen in state.piles else left_of(chosen, state.seats_in)


def _view(state: State, viewer: int | None) -> View[Detail]:
    phase = state.phase
    match phase:
        case Beat(True, move, cue_ns, length_ns):
            seats = _seats(state, state.hands, _in_sight(state, viewer))
            return View("up", cue_ns, seats, _detail(state, move, length_ns), WORD)
        case Beat(_, move, cue_ns):
            return View("down", cue_ns, _seats(state, state.hands), _detail(state, move), WORD)
        case Showdown():
            return _showdown(state, phase, viewer)
        case Pause(reason, since_ns):
            return View(reason, since_ns, _seats(state, state.hands), Detail(len(state.pen), state.dealer), WORD)
        case Challenge():
            seen = _showdown(state, phase.showdown, viewer)
            stage = "challenge" if phase.open else "before_challenge"
            detail = replace(seen.detail, challengers=phase.challengers)
            return replace(seen, stage=stage, since_ns=phase.since_ns, detail=detail)
        case PickingDare(since_ns):
            detail = _detail(state, length_ns=state.times.sign_offer)
            return View("pick_dare", since_ns, _seats(state, {}), detail, WORD, beckons=(state.dealer,))
        case Inventing(since_ns, first_offer):
            tapped = state.signing.marks(state.dealer) if state.signing else ""
            detail = Detail(0, state.dealer, length_ns=state.times.sign_offer, sign=tapped, first_offer=first_offer)
            return View("invent", since_ns, _seats(state, {}), detail, WORD, beckons=(state.dealer,))
        case Trying(since_ns, _, done):
            detail = _detail(state)
            detail = replace(detail, progress={**detail.progress, **dict.fromkeys(done, len(detail.sign))})
            waiting = tuple(seat for seat in state.piles if seat not in done)
            return View("try", since_ns, _seats(state, {}), detail, WORD, beckons=waiting)
        case Over(winners, showdown, since_ns):
            if showdown is None:
                return View("over", since_ns, _seats(state, {}), _detail(state), WORD, winners=winners)
            return replace(_showdown(state, showdown, viewer), stage="over", winners=winners)


def _in_sight(state: State, viewer: int | None) -> Collection[int | None]:
    if state.setup.options.hands == "private":
        return (viewer,)
    return () if state.veiled else state.setup.seats


def _showdown(state: State, showdown: Showdown, viewer: int | None) -> View[Detail]:
    race, options = showdown.race, state.setup.options
    callers = seats_of(tied_first(race.slaps))
    shown = _in_sight(state, viewer)
    if false_call(race) == "cards_down":
        shown = ()
    elif showdown.result is not None and (state.challengers or not options.bluff):
        shown = state.setup.seats if options.hands == "open" else (*callers, viewer)
    seats = _seats(state, {} if showdown.slap_offs or showdown.for_the_win else state.seen_hands, shown)
    detail = replace(_detail(state), callers=callers, challengers=state.challengers)
    return showdown_view(showdown, seats, detail, WORD)


def _detail(state: State, move: Move | None = None, length_ns: int = 0) -> Detail:
    signing = state.signing
    if signing is None:
        return Detail(len(state.pen), state.dealer, move, length_ns)
    progress = {seat: signing.progress(seat) for seat in signing.taps}
    return Detail(len(state.pen), state.dealer, move, length_ns, sign=signing.sign, progress=progress)


def _seats(state: State, hands: Mapping[int, Cards], shown: Collection[int | None] = ()) -> dict[int, SeatView]:
    hands = state.with_wolf(hands) if state.wolf else hands
    return {
        seat: replace(
            state.tally.seat_view(state.setup, seat),
            out=seat not in state.piles,
            pile=len(state.piles.get(seat, ())),
            hand_size=len(hands.get(seat, ())),
            hand=hands.get(seat, ()) if seat in shown else (),
            marker=state.markers.get(seat),
            backs=backed_by(state, seat),
        )
        for seat in state.setup.seats
    }
