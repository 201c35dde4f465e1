"""One game: dealing it, taking it up again, and its awards."""

from functools import partial

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.credits import paying
from cabinet.arcade.modes.entry import after_abandoned
from cabinet.arcade.modes.phone_checks import pairing_needed
from cabinet.arcade.modes.route import Deal, Next
from cabinet.arcade.modes.signing import sign
from cabinet.arcade.scores.honours import give_awards
from cabinet.arcade.scores.reactions import personal_bests
from cabinet.arcade.settings.owner import Party, choice_of
from cabinet.arcade.state import ArcadeState
from cabinet.arcade.table.saved_game import SavedGame
from cabinet.arcade.table.table import Table
from cabinet.games.inputs import Handicaps
from cabinet.support.structs import replace


def deal(state: ArcadeState, party: Party, now_ns: int) -> Next:
    if pairing := pairing_needed(state, party, now_ns, taught=True):
        return pairing
    bots = dict.fromkeys(party.bots, party.owner_settings.bot_level)
    return Deal(party.setup(state.seed), bots, partial(after_game, party), won=settle, mixed_ages=party.mixed_ages)


def resume(state: ArcadeState, saved: SavedGame) -> Next:
    setup, usual = saved.journal.setup, Party.at(state.owner_settings)
    state.take_unfinished()
    state.guests.give_pigs(saved.people)
    state.guests.teach(saved.people, choice_of(setup.game, setup.options))
    mixed_ages = any(isinstance(item, Handicaps) for item in saved.journal.inputs)
    options = replace(setup.options, pace=usual.options.pace)
    party = replace(usual, game=setup.game, options=options, mode="", mixed_ages=mixed_ages)
    return Deal(setup, saved.bots, partial(after_game, party), saved.journal, won=settle, mixed_ages=mixed_ages)


def settle(state: ArcadeState, table: Table) -> None:
    paying.settle(state)


def after_game(before: Party, state: ArcadeState, table: Table, now_ns: int) -> Next:
    """Whoever a bot was standing in for has gone, and is not expected at the roll call."""
    if table.abandoned:
        return after_abandoned(state, table, now_ns)
    game = table.game.setup.game
    people = table.lineup.present
    state.guests.count_win(seat for seat in table.game.view.winners if seat in people)
    party = replace(before, owner_settings=state.owner_settings, people=(), wins=state.guests.wins)
    party = party.joined_by(*people, *table.lineup.waiting)
    state.records.count_game(game, state.owner_settings.pads if table.lineup.people else ())
    awards = Awards(party=party, play=table.showing(), awards=give_awards(table.history, people), since_ns=now_ns)
    return sign(state, personal_bests(table.history, people, game), awards)
