"""One game: the lobby, the lesson, the game, signing a record, and the awards."""

from functools import partial

from cabinet.arcade.acts.awards import Awards, give_awards, personal_bests
from cabinet.arcade.acts.initials import Initials
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.acts.lobby import Lobby
from cabinet.arcade.house import Party
from cabinet.arcade.saved_game import SavedGame
from cabinet.arcade.table import Table
from cabinet.arcade.venue import Venue
from cabinet.arcade.ways.phone_checks import pairing_needed, with_possible_hands
from cabinet.arcade.ways.route import Deal, Next, Route
from cabinet.support.structs import replace


def begin(venue: Venue, seat: int, now_ns: int) -> Next:
    return Lobby.opened_by(with_possible_hands(venue, Party.at(venue.house)), seat, now_ns)


def deal(venue: Venue, party: Party, now_ns: int) -> Next:
    if pairing := pairing_needed(venue, party, now_ns, taught=True):
        return pairing
    return Deal(party.setup(venue.seed), dict.fromkeys(party.bots, party.bot_level), partial(after_game, party))


def resume(venue: Venue, saved: SavedGame) -> Next:
    venue.unfinished, setup = None, saved.journal.setup
    party = replace(Party.at(venue.house), handicaps=setup.handicaps)
    return Deal(setup, saved.bots, partial(after_game, party), saved.journal)


def after_game(before: Party, venue: Venue, table: Table, now_ns: int) -> Next:
    """Whoever a bot was standing in for has gone, and is not kept a seat."""
    if table.abandoned:
        return None
    setup = table.game.setup
    people = [seat for seat in table.people if seat not in table.stand_ins]
    party = Party(venue.house, setup.game, setup.options, before.handicaps).joined_by(*people, *table.waiting)
    awards = Awards(party, table.showing(), give_awards(table.history, people), now_ns)
    scores = {}
    if venue.records:
        venue.records.count_game(setup.game, venue.house.pads if table.people else ())
        scores = venue.records.placed(personal_bests(table.history, people, setup.game))
    return Initials.before(awards, scores) if scores else awards


def _after_lobby(venue: Venue, lobby: Lobby, now_ns: int) -> Next:
    return pairing_needed(venue, lobby.party, now_ns, taught=False) or Lesson.after(lobby, now_ns)


def _after_lesson(venue: Venue, lesson: Lesson, now_ns: int) -> Next:
    return deal(venue, lesson.party, now_ns)


def _after_initials(venue: Venue, initials: Initials, now_ns: int) -> Next:
    for entry in initials.entries.values():
        if venue.records:
            venue.records.add_score(entry.signed)
    return replace(initials.awards, since_ns=now_ns)


def _after_awards(venue: Venue, awards: Awards, now_ns: int) -> Next:
    return deal(venue, awards.party, now_ns) if awards.rematch else None


ROUTES: dict[type, Route] = {
    Lobby: Route(_after_lobby),
    Lesson: Route(_after_lesson),
    Initials: Route(_after_initials, cut_short=_after_initials),
    Awards: Route(_after_awards),
}
