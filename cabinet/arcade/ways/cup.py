"""A Cup from its first heat to its ceremony. `venue.cup` holds it as it stood after the last finished heat."""

from functools import partial

from cabinet.arcade.acts.call_up import CallUp
from cabinet.arcade.acts.ceremony import Ceremony
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.sign_in import SignIn
from cabinet.arcade.acts.standings import Standings
from cabinet.arcade.characters import dressed
from cabinet.arcade.cup import programme, rota, scoring
from cabinet.arcade.cup.state import Crowned, Cup, Entrant, Heat, PointsGiven
from cabinet.arcade.evening_up import EvenUp
from cabinet.arcade.events import Abandoned
from cabinet.arcade.house import BIG_PARTY, CUP, Choice, Party, choice_of
from cabinet.arcade.table import Table
from cabinet.arcade.venue import Venue
from cabinet.arcade.ways import paying
from cabinet.arcade.ways.door import after_abandoned
from cabinet.arcade.ways.route import Deal, Next, Route
from cabinet.games.catalogue import BOXES
from cabinet.support.structs import replace
from cabinet.timing.edges import SEATS
from cabinet.timing.units import SECOND

_WINNERS_NS = 2 * SECOND
_EVENED = 0.65
"""Enough that the sharpest player can be beaten, and not so much that being sharp is no use."""


def start(venue: Venue, party: Party, now_ns: int) -> Next:
    """Hands are open, so that nobody has to pair a phone between heats."""
    characters = dressed(venue.characters, party.seats)
    options = replace(party.options, hands="open")
    if party.way == BIG_PARTY:
        cup = Cup(tuple(Entrant(characters[seat]) for seat in party.people), options, (), big=True)
        return SignIn(cup, party.house.pads, now_ns, {seat: (characters[seat], now_ns) for seat in party.people})
    entrants = (Entrant(characters[seat], seat, party.bot_level * (seat in party.bots)) for seat in party.seats)
    venue.cup = Cup(tuple(entrants), options, scoring.WORTHS, handicaps=dict(party.handicaps))
    return call_up(venue, now_ns)


def call_up(venue: Venue, now_ns: int) -> Next:
    cup, pads = _cup(venue), venue.house.pads
    for entrant in cup.ranked:
        if not (cup.big or entrant.bot or entrant.seat in pads):
            cup = cup.left_by(entrant.seat)
    if all(entrant.bot for entrant in cup.ranked):
        drop(venue, now_ns)
        return None
    if len(cup.ranked) == 1 and not cup.big:
        cup = cup.joined(min(set(SEATS) - cup.seated.keys()), venue.house.bot_level)
    seats = rota.next_up(cup, pads)
    choices = programme.choices(cup, venue.house.games, max(2, len(seats)))
    choice = cup.chosen if cup.chosen and cup.chosen in choices else choices[0]
    venue.cup = cup = replace(cup, chosen=choice)
    venue.characters = seats if cup.big else _characters(cup)
    return CallUp(cup, Heat(choice, seats, final=cup.at_the_final), now_ns)


def deal(venue: Venue, party: Party, now_ns: int) -> Next:
    """`party` has the heat's people and its game."""
    cup = _cup(venue)
    seats = dict(venue.characters) if cup.big else rota.next_up(cup, ())
    heat = Heat(choice_of(party.game, party.options), seats, final=cup.at_the_final)
    bots = {seat: bot for seat, character in seats.items() if (bot := cup.entrant(character).bot)}
    spare = [seat for seat in SEATS if seat not in seats][: max(0, BOXES[party.game].fewest_players - len(seats))]
    setup = party.setup_for((*seats, *spare), venue.seed)
    seconds = (
        programme.FINAL_SECONDS if heat.final else programme.BIG_HEAT_SECONDS if cup.big else programme.HEAT_SECONDS
    )
    if cup.big:  # What was learnt of each pad was learnt of somebody else.
        venue.memory.even_up = EvenUp()
    return Deal(
        setup.as_heat(seconds),
        bots | dict.fromkeys(spare, venue.house.bot_level),
        _after_heat,
        winners_ns=_WINNERS_NS,
        won=partial(_score, heat),
        even=_EVENED * setup.rulings.hosting,
    )


def drop(venue: Venue, now_ns: int) -> None:
    if venue.cup:
        venue.cup = None
        venue.events.append(Abandoned(now_ns))


def _cup(venue: Venue) -> Cup:
    assert venue.cup is not None
    return venue.cup


def _characters(cup: Cup) -> dict[int, int]:
    return {seat: entrant.character for seat, entrant in cup.seated.items()}


def _after_sign_in(venue: Venue, sign_in: SignIn, now_ns: int) -> Next:
    turns = rota.turns_for(len(sign_in.cup.entrants), len(sign_in.pads))
    venue.cup = replace(sign_in.cup, worths=scoring.worths_for(turns))
    return call_up(venue, now_ns)


def _after_call_up(venue: Venue, call: CallUp, now_ns: int) -> Next:
    heat, cup = call.heat, call.cup
    if call.awaited:
        venue.cup = scoring.passed_over(cup, [heat.seats[seat] for seat in call.awaited])
        if not call.came and _called_in_vain(venue.cup, len(heat.seats)):
            drop(venue, now_ns)
            return None
        if heat.final or not call.came:
            return call_up(venue, now_ns)
        venue.characters = {seat: heat.seats[seat] for seat in call.came}
    people = [seat for seat, pig in heat.seats.items() if seat not in call.awaited and not cup.entrant(pig).bot]
    party = Party(venue.house, heat.choice.game, heat.choice.options(cup.options), cup.handicaps, way=CUP)
    party, plain = party.joined_by(*people), Choice(heat.choice.game)
    taught = cup.turn > 0 if cup.big else all((seat, plain) in venue.taught for seat in people)
    return deal(venue, party, now_ns) if taught or heat.choice.variants else Lesson.unhurried(party, now_ns)


def _called_in_vain(cup: Cup, heat_size: int) -> bool:
    """Three heats' worth of guests have not come, with no heat played since. The party has gone home."""
    return sum(entrant.waited < 0 for entrant in cup.entrants) >= min(3 * heat_size, len(cup.entrants))


def _score(heat: Heat, venue: Venue, table: Table) -> None:
    game, now_ns = table.game, table.game.now_ns
    heat = replace(heat, places=game.places())
    venue.cup = cup = scoring.after_heat(_cup(venue), heat, table.stand_ins, table.history)
    seats = {character: seat for seat, character in heat.seats.items()}
    if venue.records:
        venue.records.count_game(game.setup.game, venue.house.pads)
    if cup.champion is None:
        points = {seat: cup.entrant(character).points for character, seat in seats.items()}
        table.history.append(PointsGiven(now_ns, points))
    else:
        table.history.append(Crowned(now_ns, seats[cup.champion], cup.champion))
        paying.settle(venue)


def _after_heat(venue: Venue, table: Table, now_ns: int) -> Next:
    cup = _cup(venue)
    if table.abandoned:
        if cup.champion is None and cup.at_the_final and (table.waiting or cup.big) and not table.ended:
            finalists = [cup.entrant(venue.characters[seat]) for seat in table.people]
            venue.cup = cup.with_changed(replace(entrant, here=False) for entrant in finalists)
            return call_up(venue, now_ns)
        venue.cup = None
        return after_abandoned(venue, table, now_ns)
    if cup.champion is not None:
        venue.cup = None
        people = [seat for seat, entrant in cup.seated.items() if not entrant.bot]
        party = replace(Party.at(venue.house), way=BIG_PARTY if cup.big else CUP, handicaps=cup.handicaps)
        return Ceremony(party.joined_by(*people), table.showing(), (), now_ns, cup=cup)
    for seat in () if cup.big else sorted(table.waiting):
        cup = cup.joined(seat)
    return Standings.of(cup, venue.house, now_ns)


def _show_standings(venue: Venue, standings: Standings, now_ns: int) -> Standings:
    if venue.cup is not standings.cup:
        venue.cup, venue.characters = standings.cup, _characters(standings.cup)
    return standings


def _after_standings(venue: Venue, standings: Standings, now_ns: int) -> Next:
    venue.cup = replace(standings.cup, chosen=standings.choice)
    return call_up(venue, now_ns)


ROUTES: dict[type, Route] = {
    SignIn: Route(_after_sign_in),
    CallUp: Route(_after_call_up),
    Standings: Route(_after_standings, _show_standings, held=lambda _, standings, press, __: standings.held(press)),
}
