"""The beat of Pigasus: dealing, and turning the cards down and up for each pass and draw.

Invariant: no time and no draw of luck here depends on whether there is a match.
"""

from cabinet.games.chance import Chance
from cabinet.games.deck import DECK, deal, left_of, matched_kinds, pass_cards
from cabinet.games.events import CardsCovered, CardsShown, Dealt, PigOut, SwapCalled
from cabinet.games.rulings import FULL_HAND, SHOWINGS_A_WOLF
from cabinet.support.structs import replace
from cabinet.timing.units import NEVER
from cabinet.titles.pigasus.state import CARDS_DRAWN, Beat, Move, Pause, State, Step


def deal_again(state: State, now_ns: int) -> Step:
    state = _dealt(state)
    return replace(state, phase=Pause("deal", now_ns), rounds=0), [Dealt(now_ns, state.dealer)]


def _dealt(state: State) -> State:
    seats = state.seats_in
    dealer = left_of(state.dealer, seats)
    deals = state.deals + 1
    piles = deal(DECK, seats, dealer, Chance(state.setup.seed, "deal", deals), {})
    return replace(state, piles=piles, hands=dict.fromkeys(seats, ()), pen=(), dealer=dealer, deals=deals)


def open_round(state: State, now_ns: int) -> Step:
    state = replace(
        state.with_signs_restarted(), seen_hands={}, shown_ns=None, challengers=(), challenger_owes=False, wolf=None
    )
    rulings = state.setup.rulings
    if state.tally.swap_due(state.setup):
        return replace(state, phase=Pause("swap", now_ns), tally=replace(state.tally, races=0)), [
            SwapCalled(now_ns)
        ]
    if (state.signing or state.dare) and 0 < rulings.rounds_a_sign <= state.rounds:
        return deal_again(state, now_ns)
    if state.pen and min(map(len, state.piles.values())) < rulings.fresh_pile:
        state = _dealt(state)
    state = replace(state, rounds=state.rounds + 1)
    return _pig_out(state, now_ns) if _uses_up_a_pile(state, "open") else turn_down(state, "open", now_ns)


def turn_down(state: State, move: Move, now_ns: int) -> Step:
    times, beats = state.times, state.beats + 1
    length_ns = Chance(state.setup.seed, "down", beats).between(times.down_least, times.down_most)
    return replace(state, phase=Beat(False, move, now_ns, length_ns), beats=beats), []


def turn_up(state: State, move: Move, now_ns: int) -> Step:
    """Make the move, which waits until now so that a slap in the grace time finds the hands it saw."""
    if _uses_up_a_pile(state, move):
        return _pig_out(state, now_ns)
    count, seats, times = CARDS_DRAWN[move], state.seats_in, state.times
    if move == "pass":
        hands = pass_cards(state.hands, state.markers, {seat: left_of(seat, seats) for seat in seats})
    else:
        hands = {seat: hand + state.piles[seat][:count] for seat, hand in state.hands.items()}
    size = len(hands[seats[0]])
    coming: Move = "draw" if move == "pass" and size < FULL_HAND else "pass"
    chance = Chance(state.setup.seed, "markers", state.beats)
    in_sight = size * len(seats) if state.setup.options.hands == "open" else size
    length_ns = times.up + times.up_per_card * max(0, in_sight - 4) + state.hosting.patience_ns
    return replace(
        state,
        phase=Beat(True, coming, now_ns, length_ns),
        missed_match=not state.wolf and any(map(matched_kinds, state.hands.values())),
        wolf=_wolf(state, size),
        piles={seat: pile[count:] for seat, pile in state.piles.items()},
        hands=hands,
        markers={seat: chance.below(size) for seat in seats} if coming == "pass" else {},
        seen_hands=hands,
        shown_ns=None,
        veil_ns=NEVER,
        veiled=False,
    ), []


def seen(state: State, beat: Beat, time_ns: int) -> Step:
    phase, options = replace(beat, seen_ns=time_ns), state.setup.options
    if not beat.face_up:
        return replace(state, phase=phase), [CardsCovered(time_ns, beat.move)]
    veil_ns = NEVER
    if options.hands == "open" and (options.bluff or state.setup.twist == "blink"):
        veil_ns = time_ns + (state.times.veil if options.bluff else state.times.blink)
    state = replace(state.with_signs_restarted(), phase=phase, shown_ns=time_ns, veil_ns=veil_ns)
    return state, [CardsShown(time_ns, state.with_wolf(state.hands))]


def _wolf(state: State, hand_size: int) -> tuple[int, int] | None:
    if state.setup.twist != "wolf":
        return None
    chance, seats = Chance(state.setup.seed, "wolf", state.beats), state.seats_in
    return None if chance.below(SHOWINGS_A_WOLF) else (seats[chance.below(len(seats))], chance.below(hand_size))


def _uses_up_a_pile(state: State, move: Move) -> bool:
    return any(len(pile) <= CARDS_DRAWN[move] for pile in state.piles.values())


def _pig_out(state: State, now_ns: int) -> Step:
    return replace(state, phase=Pause("pig_out", now_ns), markers={}), [PigOut(now_ns)]
