"""One game: dealing it, taking it up again, and its awards."""

from functools import partial

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.characters import dressed
from cabinet.arcade.honours import give_awards
from cabinet.arcade.house import Party, choice_of
from cabinet.arcade.reactions import personal_bests
from cabinet.arcade.saved_game import SavedGame
from cabinet.arcade.table import Table
from cabinet.arcade.venue import Venue
from cabinet.arcade.ways import paying
from cabinet.arcade.ways.door import after_abandoned
from cabinet.arcade.ways.phone_checks import pairing_needed
from cabinet.arcade.ways.route import Deal, Next
from cabinet.arcade.ways.signing import sign
from cabinet.games.inputs import Handicaps
from cabinet.support.structs import replace


def deal(venue: Venue, party: Party, now_ns: int) -> Next:
    if pairing := pairing_needed(venue, party, now_ns, taught=True):
        return pairing
    bots = dict.fromkeys(party.bots, party.bot_level)
    return Deal(party.setup(venue.seed), bots, partial(after_game, party), won=settle, even=party.even)


def resume(venue: Venue, saved: SavedGame) -> Next:
    venue.unfinished, setup = None, saved.journal.setup
    venue.characters = dressed(venue.characters, saved.people)
    venue.taught |= {(seat, choice_of(setup.game, setup.options)) for seat in saved.people}
    party = replace(
        Party.at(venue.house), game=setup.game, options=setup.options, handicaps=setup.handicaps, way=""
    )
    even = any(isinstance(item, Handicaps) for item in saved.journal.inputs)
    then = partial(after_game, replace(party, even=even))
    return Deal(setup, saved.bots, then, saved.journal, won=settle, even=even)


def settle(venue: Venue, table: Table) -> None:
    paying.settle(venue)


def after_game(before: Party, venue: Venue, table: Table, now_ns: int) -> Next:
    """Whoever a bot was standing in for has gone, and is not expected at the roll call."""
    if table.abandoned:
        return after_abandoned(venue, table, now_ns)
    game = table.game.setup.game
    people = table.present
    party = replace(before, house=venue.house, people=()).joined_by(*people, *table.waiting)
    if venue.records:
        venue.records.count_game(game, venue.house.pads if table.people else ())
    awards = Awards(party, table.showing(), give_awards(table.history, people), now_ns)
    return sign(venue, personal_bests(table.history, people, game), awards)
