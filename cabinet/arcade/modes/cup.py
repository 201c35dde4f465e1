"""A Cup from its first heat to its ceremony. `state.cup` holds it as it stood after the last finished heat."""

from functools import partial

from cabinet.arcade.acts.call_up import CallUp
from cabinet.arcade.acts.ceremony import Ceremony
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.sign_in import SignIn
from cabinet.arcade.acts.standings import Standings
from cabinet.arcade.credits import paying
from cabinet.arcade.cup import programme, rota, scoring
from cabinet.arcade.cup.state import Crowned, Cup, Entrant, Heat, PointsGiven
from cabinet.arcade.events import Abandoned
from cabinet.arcade.modes.entry import after_abandoned
from cabinet.arcade.modes.route import Deal, Next, Route
from cabinet.arcade.seats.characters import with_characters
from cabinet.arcade.settings.owner import BIG_PARTY, CUP, Choice, Party, choice_of
from cabinet.arcade.state import ArcadeState
from cabinet.arcade.table.auto_handicap import AutoHandicap
from cabinet.arcade.table.table import Table
from cabinet.games.catalogue import listed_games
from cabinet.support.structs import replace
from cabinet.timing.edges import SEATS
from cabinet.timing.units import SECOND

_WINNERS_NS = 2 * SECOND
_EVENED = 0.65
"""Enough that the sharpest player can be beaten, and not so much that being sharp is no use."""


def start(state: ArcadeState, party: Party, now_ns: int) -> Next:
    """Hands are open, so that nobody has to pair a phone between heats."""
    characters = with_characters(state.characters, party.seats)
    options = replace(party.options, hands="open")
    if party.mode == BIG_PARTY:
        cup = Cup(tuple(Entrant(characters[seat]) for seat in party.people), options, (), big=True)
        return SignIn(
            cup, party.owner_settings.pads, now_ns, {seat: (characters[seat], now_ns) for seat in party.people}
        )
    entrants = (Entrant(characters[seat], seat, party.bot_level * (seat in party.bots)) for seat in party.seats)
    state.cup = Cup(tuple(entrants), options, scoring.WORTHS, handicaps=dict(party.handicaps))
    return call_up(state, now_ns)


def call_up(state: ArcadeState, now_ns: int) -> Next:
    cup, pads = _cup(state), state.owner_settings.pads
    for entrant in cup.ranked:
        if not (cup.big or entrant.bot or entrant.seat in pads):
            cup = cup.left_by(entrant.seat)
    if all(entrant.bot for entrant in cup.ranked):
        drop(state, now_ns)
        return None
    if len(cup.ranked) == 1 and not cup.big:
        cup = cup.joined(min(set(SEATS) - cup.seated.keys()), state.owner_settings.bot_level)
    seats = rota.next_up(cup, pads)
    choices = programme.choices(cup, state.owner_settings.games, max(2, len(seats)))
    choice = cup.chosen if cup.chosen and cup.chosen in choices else choices[0]
    state.cup = cup = replace(cup, chosen=choice)
    state.characters = seats if cup.big else _characters(cup)
    return CallUp(cup, Heat(choice, seats, final=cup.at_the_final), now_ns)


def deal(state: ArcadeState, party: Party, now_ns: int) -> Next:
    """`party` has the heat's people and its game."""
    cup = _cup(state)
    seats = dict(state.characters) if cup.big else rota.next_up(cup, ())
    heat = Heat(choice_of(party.game, party.options), seats, final=cup.at_the_final)
    bots = {seat: bot for seat, character in seats.items() if (bot := cup.entrant(character).bot)}
    spare = [seat for seat in SEATS if seat not in seats][
        : max(0, listed_games()[party.game].fewest_players - len(seats))
    ]
    setup = party.setup_for((*seats, *spare), state.seed)
    seconds = (
        programme.FINAL_SECONDS if heat.final else programme.BIG_HEAT_SECONDS if cup.big else programme.HEAT_SECONDS
    )
    if cup.big:  # What was learnt of each pad was learnt of somebody else.
        state.memory.auto_handicap = AutoHandicap()
    return Deal(
        setup.as_heat(seconds),
        bots | dict.fromkeys(spare, state.owner_settings.bot_level),
        _after_heat,
        winners_ns=_WINNERS_NS,
        won=partial(_score, heat),
        even=_EVENED * setup.rulings.hosting,
    )


def drop(state: ArcadeState, now_ns: int) -> None:
    if state.cup:
        state.cup = None
        state.events.append(Abandoned(now_ns))


def _cup(state: ArcadeState) -> Cup:
    assert state.cup is not None
    return state.cup


def _characters(cup: Cup) -> dict[int, int]:
    return {seat: entrant.character for seat, entrant in cup.seated.items()}


def _after_sign_in(state: ArcadeState, sign_in: SignIn, now_ns: int) -> Next:
    turns = rota.turns_for(len(sign_in.cup.entrants), len(sign_in.pads))
    state.cup = replace(sign_in.cup, worths=scoring.worths_for(turns))
    return call_up(state, now_ns)


def _after_call_up(state: ArcadeState, call: CallUp, now_ns: int) -> Next:
    heat, cup = call.heat, call.cup
    if call.awaited:
        state.cup = scoring.passed_over(cup, [heat.seats[seat] for seat in call.awaited])
        if not call.came and _called_in_vain(state.cup, len(heat.seats)):
            drop(state, now_ns)
            return None
        if heat.final or not call.came:
            return call_up(state, now_ns)
        state.characters = {seat: heat.seats[seat] for seat in call.came}
    people = [seat for seat, pig in heat.seats.items() if seat not in call.awaited and not cup.entrant(pig).bot]
    party = Party(state.owner_settings, heat.choice.game, heat.choice.options(cup.options), cup.handicaps, mode=CUP)
    party, plain = party.joined_by(*people), Choice(heat.choice.game)
    taught = cup.turn > 0 if cup.big else all((seat, plain) in state.taught for seat in people)
    return deal(state, party, now_ns) if taught or heat.choice.variants else Lesson.unhurried(party, now_ns)


def _called_in_vain(cup: Cup, heat_size: int) -> bool:
    """Three heats' worth of guests have not come, with no heat played since. The party has gone home."""
    return sum(entrant.waited < 0 for entrant in cup.entrants) >= min(3 * heat_size, len(cup.entrants))


def _score(heat: Heat, state: ArcadeState, table: Table) -> None:
    game, now_ns = table.game, table.game.now_ns
    heat = replace(heat, places=game.places())
    state.cup = cup = scoring.after_heat(_cup(state), heat, table.stand_ins, table.history)
    seats = {character: seat for seat, character in heat.seats.items()}
    if state.records:
        state.records.count_game(game.setup.game, state.owner_settings.pads)
    if cup.champion is None:
        points = {seat: cup.entrant(character).points for character, seat in seats.items()}
        table.history.append(PointsGiven(now_ns, points))
    else:
        table.history.append(Crowned(now_ns, seats[cup.champion], cup.champion))
        paying.settle(state)


def _after_heat(state: ArcadeState, table: Table, now_ns: int) -> Next:
    cup = _cup(state)
    if table.abandoned:
        if cup.champion is None and cup.at_the_final and (table.waiting or cup.big) and not table.ended:
            finalists = [cup.entrant(state.characters[seat]) for seat in table.people]
            state.cup = cup.with_changed(replace(entrant, here=False) for entrant in finalists)
            return call_up(state, now_ns)
        state.cup = None
        return after_abandoned(state, table, now_ns)
    if cup.champion is not None:
        state.cup = None
        people = [seat for seat, entrant in cup.seated.items() if not entrant.bot]
        party = replace(Party.at(state.owner_settings), mode=BIG_PARTY if cup.big else CUP, handicaps=cup.handicaps)
        return Ceremony(party.joined_by(*people), table.showing(), (), now_ns, cup=cup)
    for seat in () if cup.big else sorted(table.waiting):
        cup = cup.joined(seat)
    return Standings.of(cup, state.owner_settings, now_ns)


def _show_standings(state: ArcadeState, standings: Standings, now_ns: int) -> Standings:
    if state.cup is not standings.cup:
        state.cup, state.characters = standings.cup, _characters(standings.cup)
    return standings


def _after_standings(state: ArcadeState, standings: Standings, now_ns: int) -> Next:
    state.cup = replace(standings.cup, chosen=standings.choice)
    return call_up(state, now_ns)


ROUTES: dict[type, Route] = {
    SignIn: Route(_after_sign_in),
    CallUp: Route(_after_call_up),
    Standings: Route(_after_standings, _show_standings, held=lambda _, standings, press, __: standings.held(press)),
}
