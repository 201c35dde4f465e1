"""From the first slap to the letters: the race, and as many slap-offs as it takes.

Invariant: it never puts out everyone who is left.
"""

from cabinet.games import race as races
from cabinet.games.chance import Chance
from cabinet.games.events import Event, Judged, SlapOffBegun, SlapOffSignal
from cabinet.games.inputs import Held, RuleInput, Shown
from cabinet.games.race import Race, Result
from cabinet.games.rulings import MOST_SLAP_OFFS, Times
from cabinet.games.setup import Setup
from cabinet.support.structs import Struct, replace
from cabinet.timing.edges import Press
from cabinet.timing.ties import tied_first
from cabinet.timing.units import NEVER


class Showdown(Struct, frozen=True):
    race: Race
    on_last_letter: tuple[int, ...]
    """Everyone who is still in, if each is one letter from going out. Otherwise it is empty."""
    since_ns: int
    """When the present race, verdict or signal began."""
    slap_offs: int = 0
    saving: bool = False
    """Everyone would go out, so the slap-off saves its winner, where others pick a loser."""
    signal_ns: int = NEVER
    """When the slap-off's signal is due."""
    signalled: bool = False
    result: Result | None = None
    """While set, the verdict is on show and slaps do nothing."""
    verdict_ns: int = 0
    """How long the verdict is on show."""
    for_the_win: bool = False
    """It gives no letter: whoever it saves wins the game."""
    held: frozenset[int] = frozenset()
    """Callers whose buttons are still down. They may be asking for a pause, so the verdict waits."""
    let_go_ns: int = -NEVER

    @property
    def saved(self) -> tuple[int, ...]:
        """The seats that a saving slap-off has saved, once it is decided."""
        return tuple(seat for seat in self.on_last_letter if self.result and seat not in self.result.losers)

    @property
    def decided(self) -> bool:
        return self.result is not None and not self.result.slap_off


def save_one(seats: tuple[int, ...], setup: Setup, now_ns: int) -> Showdown:
    """A showdown with no race before it, in which all but the first of `seats` lose."""
    race = Race(seats, None, handicaps=setup.handicaps)
    result = Result("not_first", (), (), None, slap_off=seats)
    return Showdown(race, seats, now_ns, saving=True, result=result, verdict_ns=setup.times.verdict)


def play_off(seats: tuple[int, ...], setup: Setup, now_ns: int) -> Showdown:
    """A slap-off that settles a tie for the win."""
    return replace(save_one(seats, setup, now_ns), for_the_win=True)


def after_pause(showdown: Showdown, now_ns: int) -> Showdown | None:
    """After a halt, the slap-off that it cut short or kept waiting. None if there was no such thing."""
    result = showdown.result
    if result is None and showdown.slap_offs:
        result = Result("not_first", (), (), None, slap_off=showdown.race.seats)
    if result is None or not result.slap_off:
        return None
    return replace(showdown, since_ns=now_ns, result=result, verdict_ns=0, held=frozenset())


def hold(showdown: Showdown, note: Held, *, any_call: bool = False) -> Showdown:
    """Only a false call waits for its button to be let go or, with `any_call`, one that may be a bluff."""
    if not note.down:
        waited = note.seat in showdown.held
        return replace(showdown, held=showdown.held - {note.seat}, let_go_ns=note.time_ns) if waited else showdown
    race = showdown.race
    called = showdown.result is None and note.seat in races.seats_of(tied_first(race.slaps))
    at_risk = races.false_call(race) or (any_call and not showdown.slap_offs)
    return replace(showdown, held=showdown.held | {note.seat}) if called and at_risk else showdown


def deadline(showdown: Showdown, times: Times) -> int:
    if showdown.result is not None:
        return showdown.since_ns + showdown.verdict_ns
    if showdown.held:
        return NEVER
    return min(showdown.signal_ns, max(races.closes_ns(showdown.race, times.race), showdown.let_go_ns))


def cue(showdown: Showdown) -> int | None:
    waiting = showdown.signalled and showdown.race.shown_ns is None and showdown.result is None
    return showdown.since_ns if waiting else None


def step(showdown: Showdown, item: RuleInput) -> tuple[Showdown, list[Event]]:
    if isinstance(item, Shown):
        race = replace(showdown.race, shown_ns=item.time_ns)
        return replace(showdown, race=race), [SlapOffSignal(item.time_ns)]
    if not isinstance(item, Press) or item.button != "slap" or showdown.result is not None:
        return showdown, []
    race = races.with_slap(showdown.race, item)
    # Once somebody has jumped the gun, the signal never comes.
    return replace(showdown, race=race, signal_ns=NEVER if race.slaps else showdown.signal_ns), []


def expire(showdown: Showdown, now_ns: int, setup: Setup, chance: Chance) -> tuple[Showdown, list[Event]]:
    """Act on the deadline of a showdown that is not yet decided."""
    times = setup.times
    if showdown.result is not None:
        seats = showdown.result.slap_off
        slap_off = Showdown(
            Race(seats, shown_ns=None, callers=seats, handicaps=showdown.race.handicaps),
            showdown.on_last_letter,
            since_ns=now_ns,
            slap_offs=showdown.slap_offs + 1,
            saving=showdown.saving,
            for_the_win=showdown.for_the_win,
            signal_ns=now_ns + chance.between(times.signal_least, times.signal_most),
        )
        return slap_off, [SlapOffBegun(now_ns, seats)]
    if now_ns == showdown.signal_ns:
        return replace(showdown, since_ns=now_ns, signal_ns=NEVER, signalled=True), []

    result = races.judge(showdown.race)
    saving = showdown.saving
    if saving:
        result = _save_one(showdown, result)
    elif result.losers and result.losers == showdown.on_last_letter:
        result, saving = replace(result, losers=(), slap_off=result.losers), True
    elif showdown.slap_offs and result.outcome == "too_early" and len(result.losers) > 1:
        result = replace(result, losers=(), slap_off=result.losers)
    if setup.bounded and result.slap_off and showdown.slap_offs >= MOST_SLAP_OFFS:
        result = _by_lot(result, showdown.on_last_letter if saving else (), chance)
    verdict_ns = times.verdict + (times.slow_motion if result.close else 0)
    showdown = replace(showdown, since_ns=now_ns, saving=saving, result=result, verdict_ns=verdict_ns)
    return showdown, [Judged(now_ns, result)]


def _by_lot(result: Result, at_stake: tuple[int, ...], chance: Chance) -> Result:
    """One of the tied seats is saved, and the rest of `at_stake` lose. With nobody at stake, nobody loses."""
    saved = result.slap_off[chance.below(len(result.slap_off))]
    losers = tuple(seat for seat in at_stake if seat != saved)
    return replace(result, outcome="not_first", losers=losers, slap_off=(), by_lot=True)


def _save_one(showdown: Showdown, result: Result) -> Result:
    """Narrow the field to the first, or to those who did not jump the gun, until one is left."""
    race = showdown.race
    first = races.seats_of(tied_first(result.ranked))
    if result.outcome == "too_early":
        hopefuls = tuple(seat for seat in race.seats if seat not in first)
    else:
        hopefuls = first
        result = replace(result, outcome="not_first") if first else result
    if len(hopefuls) != 1:
        return replace(result, losers=(), slap_off=hopefuls or race.seats)
    return replace(result, losers=tuple(s for s in showdown.on_last_letter if s not in hopefuls), slap_off=())
