"""How a game of Pigasus moves on: which phase takes each input and each deadline."""

from cabinet.games import showdown as showdowns
from cabinet.games.chance import Chance
from cabinet.games.deck import DECK, KINDS, deal, left_of
from cabinet.games.events import DareChosen, Dealt, SignChosen, SignWanted
from cabinet.games.inputs import RuleInput, Shown
from cabinet.games.letters import Tally
from cabinet.games.rules import Rules, matches_in_hands
from cabinet.games.rulings import GOLDEN_KINDS
from cabinet.games.setup import Setup
from cabinet.games.showdown import Showdown
from cabinet.support.structs import replace
from cabinet.timing.edges import Press, Touch
from cabinet.timing.units import MS, NEVER
from cabinet.titles.pigasus import beat as beats
from cabinet.titles.pigasus import calls, extras, signs, views
from cabinet.titles.pigasus import challenge as challenges
from cabinet.titles.pigasus.challenge import Challenge
from cabinet.titles.pigasus.dares import PickingDare, offer_dares
from cabinet.titles.pigasus.signs import Inventing, Signing, Tap, Trying
from cabinet.titles.pigasus.state import WORD, Beat, Over, Pause, State, Step, cards


def start(setup: Setup, now_ns: int) -> Step:
    dealer = setup.seats[-1]
    golden = Chance(setup.seed, "golden").shuffled(KINDS)[:GOLDEN_KINDS] if setup.twist == "golden" else ()
    state = State(
        setup=setup,
        phase=Pause("deal", now_ns),
        dealer=dealer,
        tally=Tally.at_start(setup, WORD),
        piles=deal(DECK, setup.seats, dealer, Chance(setup.seed, "deal", 1), setup.tops),
        hands=dict.fromkeys(setup.seats, ()),
        markers={},
        seen_hands={},
        golden=tuple(sorted(golden)),
    )
    return state, [Dealt(now_ns, dealer)]


def deadline(state: State) -> int:
    times, due_ns = state.times, NEVER
    match state.phase:
        case Beat(seen_ns=int(seen_ns), length_ns=length_ns):
            due_ns = seen_ns + length_ns
        case Showdown() as showdown:
            due_ns = showdowns.deadline(showdown, times)
        case Pause(reason, since_ns):
            due_ns = (
                since_ns
                + {"deal": times.deal, "pig_out": times.pig_out, "dare": times.dare, "swap": times.swap}[reason]
            )
        case PickingDare(since_ns):
            due_ns = since_ns + times.sign_offer
        case Challenge() as challenge:
            due_ns = challenge.deadline(times)
        case Inventing() as inventing:
            due_ns = inventing.closes_ns(_dealers_taps(state), times)
        case Trying(closes_ns=closes_ns):
            due_ns = closes_ns
    return min(due_ns, state.veil_ns)


def cue(state: State) -> int | None:
    match state.phase:
        case Beat(seen_ns=None, cue_ns=cue_ns) | Challenge(open=True, seen_ns=None, since_ns=cue_ns):
            return cue_ns
        case Showdown() as showdown:
            return showdowns.cue(showdown)
        case _:
            return None


def step(state: State, item: RuleInput | None) -> Step:
    if item is None:
        return _expire(state, deadline(state))
    if isinstance(item, Shown):
        return _take(state, item) if item.cue_ns == cue(state) else (state, [])
    if item.seat not in state.piles:
        return _cheer(state, item), []
    if state.signing is not None and item.button == "slap" and not isinstance(state.phase, Challenge):
        return _sign(state, state.signing, item)
    return _take(state, item)


def resume(state: State, now_ns: int) -> Step:
    match state.phase:
        case Over():
            return state, []
        case Pause(reason):
            return replace(state, phase=Pause(reason, now_ns)), []
        case PickingDare() | Inventing() | Trying():
            return replace(state, phase=Pause("deal", now_ns)), []
        case Challenge(showdown) if state.setup.rulings.hosting:
            return replace(state, phase=Challenge(showdown, now_ns), veil_ns=NEVER), []
        case Showdown() as showdown if state.setup.rulings.hosting and (
            again := showdowns.after_pause(showdown, now_ns)
        ):
            return replace(state, phase=again, veil_ns=NEVER), []
        case _:
            return _next_round(replace(state.with_hands_penned(), markers={}, veil_ns=NEVER), now_ns)


def _cheer(state: State, touch: Touch) -> State:
    """In a final, a slap from somebody who is out moves their flag to the next pig."""
    backed = views.backed_by(state, touch.seat)
    if backed is None or not isinstance(touch, Press) or isinstance(state.phase, Over):
        return state
    return replace(state, backing={**state.backing, touch.seat: left_of(backed, state.seats_in)})


def _take_dare(state: State, dare: str, now_ns: int) -> Step:
    return replace(state, phase=Pause("dare", now_ns), dare=dare), [DareChosen(now_ns, dare)]


def _next_round(state: State, now_ns: int) -> Step:
    return calls.finish(state, None, now_ns) if state.ending else beats.open_round(state, now_ns)


def _take(state: State, item: RuleInput) -> Step:
    match state.phase, item:
        case Beat() as beat, Shown(time_ns):
            return beats.seen(state, beat, time_ns)
        case Beat() as beat, Press(button="slap") as slap:
            return calls.call(state, beat, slap, slap.time_ns), []
        case Beat(face_up=True, move="pass"), Press(seat=seat):
            place = (state.markers[seat] + 1) % len(state.hands[seat])
            return replace(state, markers={**state.markers, seat: place}), []
        case PickingDare(offers=offers), Press(button="slap") as slap if slap.seat == state.dealer:
            return _take_dare(state, offers[0], slap.time_ns)
        case Showdown() as showdown, _:
            showdown, events = showdowns.step(showdown, item)
            return replace(state.with_signs_restarted() if events else state, phase=showdown), events
        case Challenge() as challenge, _:
            challenge, events = challenges.step(challenge, item)
            return replace(state, phase=challenge), events
        case _:
            return state, []


def _sign(state: State, signing: Signing, item: Touch) -> Step:
    """A completed sign stands in for a slap."""
    match state.phase:
        case Inventing() if item.seat == state.dealer:
            pass
        case Beat() | Trying() | Showdown(result=None):
            pass
        case _:
            return state, []
    signing, completed = signs.touch(signing, item)
    state = replace(state, signing=signing)
    if completed is None:
        return state, []
    match state.phase:
        case Beat() as beat:
            return calls.call(state, beat, *completed), []
        case Trying(since_ns, closes_ns, done) if item.seat not in done:
            done = (*done, item.seat)
            if len(done) == len(state.piles):
                closes_ns = item.time_ns + state.times.grace
            return replace(state, phase=Trying(since_ns, closes_ns, done)), []
        case _:
            return _take(state, completed.slap)


def _expire(state: State, now_ns: int) -> Step:
    if now_ns == state.veil_ns:
        return replace(state, veil_ns=NEVER, veiled=True), []
    match state.phase:
        case Beat(face_up=True, move=move):
            return beats.turn_down(state, move, now_ns)
        case Beat() | Pause() if state.ending:
            return calls.finish(replace(state, veil_ns=NEVER), None, now_ns)
        case Beat(move=move):
            return beats.turn_up(state, move, now_ns)
        case Showdown(decided=False) as showdown:
            return calls.judge(state.with_signs_restarted(), showdown, now_ns)
        case Challenge(open=False) as challenge:
            return replace(state, phase=replace(challenge, open=True, since_ns=now_ns)), []
        case Challenge() as challenge:
            return calls.close_challenge(state, challenge, now_ns)
        case Pause(reason="pig_out"):
            return beats.deal_again(state, now_ns)
        case Pause(reason="deal") if state.setup.options.new_sign and state.setup.rulings.dares:
            picking = offer_dares(state.setup.seed, state.deals, state.dare, now_ns)
            return replace(state, phase=picking), [SignWanted(now_ns, state.dealer)]
        case PickingDare(offers=(dare,)):
            return _take_dare(state, dare, now_ns)
        case PickingDare(offers=offers):
            return replace(state, phase=PickingDare(now_ns, offers[1:])), []
        case Pause(reason="deal") if state.setup.options.new_sign:
            inventing = Inventing(now_ns, Chance(state.setup.seed, "sign", state.deals).below(len(signs.OFFERED)))
            return replace(state, phase=inventing, signing=Signing()), [SignWanted(now_ns, state.dealer)]
        case Inventing() as inventing:
            sign = inventing.chosen(_dealers_taps(state), state.times)
            trying = Trying(now_ns, now_ns + state.times.sign_trial)
            return replace(state, phase=trying, signing=Signing(sign)), [SignChosen(now_ns, sign)]
        case _:
            return _next_round(state, now_ns)


def _dealers_taps(state: State) -> tuple[Tap, ...]:
    return state.signing.taps.get(state.dealer, ()) if state.signing else ()


RULES = Rules(
    start=start,
    step=step,
    resume=resume,
    deadline=deadline,
    cue=cue,
    view=views.view,
    cards=cards,
    scores=extras.scores,
    note=extras.take_note,
    matches=matches_in_hands,
    point_ns=250 * MS,
    tip=extras.tip,
    up_ns=lambda view: view.detail.length_ns,
)
