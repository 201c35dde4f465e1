"""The solo sprint: a practice, one minute, and a place on its board."""

from functools import partial

from cabinet.arcade.acts.awards import Awards
from cabinet.arcade.acts.lesson import Lesson
from cabinet.arcade.boards import Best
from cabinet.arcade.honours import Award
from cabinet.arcade.house import SPRINT, Choice, Party
from cabinet.arcade.table import Table
from cabinet.arcade.venue import Venue
from cabinet.arcade.ways.door import after_abandoned
from cabinet.arcade.ways.route import Deal, Next
from cabinet.arcade.ways.signing import sign
from cabinet.arcade.ways.single_game import settle
from cabinet.games.sprint.rules import SECONDS, Detail
from cabinet.support.structs import replace


def start(venue: Venue, party: Party, now_ns: int) -> Next:
    party = party.set_on(Choice(SPRINT))
    taught = (party.people[0], Choice(SPRINT)) in venue.taught
    return deal(venue, party, now_ns) if taught else Lesson.unhurried(party, now_ns)


def deal(venue: Venue, party: Party, now_ns: int) -> Next:
    return Deal(party.setup(venue.seed).as_heat(SECONDS), {}, partial(_after, party), won=settle)


def _after(before: Party, venue: Venue, table: Table, now_ns: int) -> Next:
    if table.abandoned:
        return after_abandoned(venue, table, now_ns)
    detail: Detail = table.game.view.detail
    party = replace(Party.at(venue.house), way=SPRINT).joined_by(*before.people, *table.waiting)
    won = (Award("score", before.people, detail.points), Award("spotted", before.people, detail.hits))
    if venue.records:
        venue.records.count_game(SPRINT, venue.house.pads)
    best = Best("", SPRINT, 0, 0, reactions=detail.hits, points=detail.points)
    bests = {before.people[0]: best} if detail.earned else {}
    return sign(venue, bests, Awards(party, table.showing(), won, now_ns))
