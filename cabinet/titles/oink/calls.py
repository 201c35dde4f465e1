"""What a slap in Oink wins or costs."""

from collections.abc import Mapping, Sequence

from cabinet.games import showdown as showdowns
from cabinet.games.chance import Chance
from cabinet.games.deck import clockwise_from
from cabinet.games.events import Capture, Event, GameOver, Out, Penalty, PigPen, Shielded
from cabinet.games.race import Result, handicapped, seats_of
from cabinet.games.rulings import FREEZE_FROM_WRONG_CALL, FROZEN_FLIPS, OINK_GATHER_NS, OINK_TIE_NS, TOO_EARLY_NS
from cabinet.support.structs import replace
from cabinet.timing.edges import Press
from cabinet.timing.ties import tolerance_between
from cabinet.titles.oink import piles as moves
from cabinet.titles.oink.piles import Piles, matches
from cabinet.titles.oink.state import Flipping, News, Over, State, Step, WrongCall, own_card_only

Prize = tuple[int, ...]
"""The seats whose piles a call is for. With none, it is for the Pen."""


def prize_on(
    tops: Mapping[int, int], pen_top: int | None, flippers: Sequence[int], seat: int, *, own_card_only: bool
) -> Prize | None:
    """What a call by `seat` would be for: the largest match that it may call, or else the Pen."""
    groups = [group for group in matches(tops) if seat in group or not own_card_only]
    if groups:
        return max(groups, key=len)
    return () if seat in flippers and pen_top is not None and tops.get(seat) == pen_top else None


def slap(state: State, phase: Flipping, press: Press) -> Step:
    if press.seat in (*state.frozen, *seats_of(phase.calls), *(wrong.seat for wrong in state.owing)):
        return state, []
    if phase.calls or _prize(state, phase, press) is not None:
        return replace(state, phase=replace(phase, calls=(*phase.calls, press))), []
    return _miss(state, phase, press, press.time_ns)


def closes_ns(state: State, phase: Flipping) -> int:
    first = handicapped(phase.calls, state.setup.handicaps)[0]
    return max(first.time_ns + max(OINK_GATHER_NS, first.tolerance_ns + 1), phase.calls[-1].time_ns)


def judge(state: State, phase: Flipping, now_ns: int) -> Step:
    """Work through the gathered slaps, fastest first. Later ones find the table as the earlier left it."""
    true_slaps = {press.seat: press for press in phase.calls}
    waiting = list(handicapped(phase.calls, state.setup.handicaps))
    tie_ns = OINK_TIE_NS // len(state.callers)
    state = replace(state, phase=replace(phase, calls=(), next_flip_ns=max(phase.next_flip_ns, now_ns)))
    events: list[Event] = []
    while waiting and isinstance(now := state.phase, Flipping):
        first = waiting.pop(0)
        prize = _prize(state, now, true_slaps[first.seat])
        if prize is None:
            state, more = _miss(state, now, true_slaps[first.seat], now_ns)
        else:
            tied = [
                other
                for other in waiting
                if other.time_ns - first.time_ns <= max(tie_ns, tolerance_between(first, other))
                and prize
                and _prize(state, now, true_slaps[other.seat]) == prize
            ]
            rivals = (first, *(other for other in waiting if _prize(state, now, true_slaps[other.seat]) == prize))
            slaps = tuple(press for press in phase.calls if press.seat in seats_of(rivals))
            # A slap too early for the last flip answered an earlier one, and has no reaction time.
            shown_ns = phase.shown_ns if slaps[0].time_ns >= phase.shown_ns + TOO_EARLY_NS else None
            result = Result("not_first", slaps, rivals, shown_ns)
            waiting = [other for other in waiting if other not in tied]
            state, more = _award(state, now, seats_of([first, *tied]), prize, result, now_ns)
        events += more
    return state, events


def _prize(state: State, phase: Flipping, press: Press) -> Prize | None:
    piles, tops, flippers = state.piles, state.piles.tops, state.flippers
    if _too_early(phase, press):
        tops, flippers = {s: kind for s, kind in state.tops_before.items() if s in tops}, state.flippers_before
    pen_top = piles.pen[0] if piles.pen else None
    return prize_on(tops, pen_top, flippers, press.seat, own_card_only=own_card_only(state.setup))


def _award(
    state: State, phase: Flipping, seats: tuple[int, ...], prize: Prize, result: Result, now_ns: int
) -> Step:
    before, seat = state.piles, seats[0]
    tops = before.tops if result.shown_ns is not None else {**before.tops, **state.tops_before}
    card = tops[prize[0]] if prize else before.pen[0]
    news: News
    if len(seats) > 1:
        piles, news = moves.to_pen(before, prize), PigPen(now_ns, seats, prize, card, result)
    else:
        if prize and state.setup.twist == "clean_sweep":
            prize = tuple(before.tops)
        piles = moves.capture(before, seat, prize) if prize else moves.take_pen(before, seat)
        news = Capture(now_ns, seat, piles.count(seat) - before.count(seat), prize, card, result)
    late_ns = now_ns + state.setup.times.late
    # The table stays still for as long as a call is only late, so that no slap can be taken two ways.
    phase = replace(phase, next_flip_ns=max(phase.next_flip_ns, late_ns))
    hosting = state.hosting.after_call(state.setup.times, late=False)
    state = replace(state, tops_before={}, forgiven_ns=late_ns, hosting=hosting, races=state.races + 1)
    return _moved(state, phase, piles, news)


def _miss(state: State, phase: Flipping, press: Press, now_ns: int) -> Step:
    if press.time_ns - press.tolerance_ns <= state.forgiven_ns:
        if state.setup.rulings.hosting and matches(state.tops_before):  # Its match was covered too soon for it.
            state = replace(state, hosting=state.hosting.after_call(state.setup.times, late=True), tops_before={})
        return state, []
    wrong = _why_wrong(state, phase, press)
    if state.setup.rulings.hosting:  # An instant later, by when the host has said whether the button is held.
        return replace(state, owing=(*state.owing, replace(wrong, due_ns=now_ns + 1))), []
    return penalise(state, phase, wrong, now_ns)


def _why_wrong(state: State, phase: Flipping, press: Press) -> WrongCall:
    tops = state.piles.tops
    if _too_early(phase, press):
        return WrongCall(press.seat, "too_early", tops)
    if matches(tops):
        return WrongCall(press.seat, "not_yours", tops)
    return WrongCall(press.seat, "gone" if matches(state.tops_before) else "no_match", tops)


def _too_early(phase: Flipping, press: Press) -> bool:
    return press.time_ns + press.tolerance_ns < phase.shown_ns + TOO_EARLY_NS


def penalise(state: State, phase: Flipping, wrong: WrongCall, now_ns: int) -> Step:
    seat, before, rulings = wrong.seat, state.piles, state.setup.rulings
    if state.shields.get(seat):
        state = replace(state, shields={**state.shields, seat: state.shields[seat] - 1}, wrong=wrong)
        state, events = _moved(state, phase, before, Penalty(now_ns, seat, (), shielded=True))
        return state, [*events, Shielded(now_ns, seat)]
    most = before.count(seat) * rulings.most_penalty_percent // 100
    takers = tuple(other for other in clockwise_from(seat, before.holders) if other != seat)[:most]
    count = state.wrong_calls.get(seat, 0) + 1
    piles = moves.pay(before, seat, takers, Chance(state.setup.seed, "penalty", seat, count))
    state = replace(state, wrong_calls={**state.wrong_calls, seat: count}, wrong=wrong)
    if (state.setup.options.speedy or rulings.always_freeze) and count >= FREEZE_FROM_WRONG_CALL:
        state = replace(state, frozen_until={**state.frozen_until, seat: state.flips + FROZEN_FLIPS})
    if not before.count(seat):
        state = replace(state, callers=tuple(other for other in state.callers if other != seat))
    if len(matches(piles.tops)) < len(matches(before.tops)):
        state = replace(state, forgiven_ns=now_ns + state.setup.times.late)
    return _moved(state, phase, piles, Penalty(now_ns, seat, takers))


def _moved(state: State, phase: Flipping, piles: Piles, news: News) -> Step:
    """Cards have changed hands: see who is out, and whether that ends the game."""
    now_ns, holders = news.time_ns, piles.holders
    events: list[Event] = [news, *(Out(now_ns, seat) for seat in state.piles.holders if seat not in holders)]
    callers = state.callers if state.setup.options.length == "quick" else holders
    state = replace(state, phase=replace(phase, since_ns=now_ns), piles=piles, callers=callers, news=news)
    if len(holders) == 1:
        state, ending = win(state, holders[0], now_ns)
        return state, events + ending
    if not holders and isinstance(news, PigPen):
        state = replace(state, phase=showdowns.save_one(news.seats, state.setup, now_ns))
    return state, events


def win(state: State, seat: int, now_ns: int) -> Step:
    return replace(state, piles=moves.take_pen(state.piles, seat), phase=Over((seat,), now_ns)), [
        GameOver(now_ns, (seat,))
    ]
